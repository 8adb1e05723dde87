//! `print`, `input` and `open`, the standard streams, their bytes, and the module `io`.

use super::errors::{mistyped, no_more_keywords};
use super::kinds::{self, class_name, inside, is_instance};
use super::{module_names, names, strings};
use crate::languages::library::{Answer, Cure, Input, Owner, Table, Textual};
use crate::languages::library::{builtin, function, method, property, streams, texts};
use crate::machine::*;

/// `sys.stdin.buffer`. Its one field is the stream of text.
static BUFFER: Tag = Tag::named("buffer");
/// Its one field is a builder of what was written.
static TEXT_IN_MEMORY: Tag = Tag::named("StringIO");

pub static GLOBALS: Table = Table {
    owner: Owner::GLOBAL,
    members: &[
        function("print", builtin!(Prints, print)),
        function("input", builtin!(Other, input)),
        function("open", builtin!(Other, open)),
    ],
};

pub static STREAM: Table = Table {
    owner: Owner::class("TextIOWrapper", |value| value.stream().is_some())
        .listing(names::STREAM)
        .curing(&[
            Cure { written: "readLine", instead: "readline" },
            Cure { written: "print", instead: "write" },
        ]),
    members: &[
        method("readline", builtin!(Other, reading(Machine::read_line))),
        method("read", builtin!(Other, reading(read_all))),
        method("readlines", builtin!(Other, read_lines)),
        method("write", WRITE),
        method("writelines", builtin!(Appends, write_lines)),
        method("flush", builtin!(Appends, Machine::flush)),
        method("close", builtin!(Other, close)),
        method("fileno", builtin!(Other, file_number)),
        property("buffer", builtin!(Builds, |it: &Value| Value::tagged(&BUFFER, vec![it.clone()]))),
    ],
};

pub static BYTE_STREAM: Table = Table {
    owner: Owner::class("buffer", |value| value.tag() == Some(&BUFFER)),
    members: &[
        method("readline", builtin!(Other, reading_bytes(Machine::read_line))),
        method("read", builtin!(Other, reading_bytes(read_all))),
        method("write", builtin!(Appends, write_bytes)),
    ],
};

pub static BYTES: Table = Table {
    owner: Owner::class("bytes", |value| value.tag() == Some(&kinds::BYTES)).listing(names::BYTES),
    members: &[
        method("decode", builtin!(Builds, decode)),
        method("split", builtin!(Other, split_bytes)),
        method("strip", builtin!(Builds, trimmed_bytes(str::trim_ascii))),
        method("rstrip", builtin!(Builds, trimmed_bytes(str::trim_ascii_end))),
    ],
};

pub static IO: Table = Table {
    owner: Owner::module("io").listing(module_names::IO),
    members: &[function("StringIO", builtin!(Builds, new_string_io))],
};

pub static STRING_IO: Table = Table {
    owner: Owner::class("StringIO", |value| value.tag() == Some(&TEXT_IN_MEMORY))
        .listing(names::STRING_IO),
    members: &[
        method("write", WRITE),
        method("writelines", builtin!(Appends, write_lines)),
        method("getvalue", builtin!(Builds, |memory: &Value| sink(memory).map(|it| it.to_text()))),
    ],
};

const WRITE: Builtin = builtin!(Appends, write);
pub const TO_BYTES: Builtin = builtin!(Builds, |text: &Value| to_bytes(text.clone()));
/// `with open(0) as source`. Nothing else that we have can stand after `with`.
pub const ENTER: Builtin = builtin!(Other, |source: Input| source.value.clone());

/// Where the text goes that is written to a file.
fn sink(file: &Value) -> Outcome {
    match file.stream() {
        Some(Stream::Output | Stream::Errors) => Ok(file.clone()),
        _ if let Some(builder) = inside(file, &TEXT_IN_MEMORY) => Ok(builder),
        None if !is_instance(file) && file.tag().is_none() => {
            Err(fail(Cause::NoMember { owner: class_name(file).into(), instead: None }, "write"))
        }
        _ => Err(refuse("write")),
    }
}

#[inline]
fn print(machine: &mut Machine, items: &[Value]) -> Outcome<()> {
    if machine.keywords.is_empty() {
        streams::print(machine, &Value::OUTPUT, items, " ", "\n")
    } else {
        print_with_keywords(machine, items)
    }
}

fn print_with_keywords(machine: &mut Machine, items: &[Value]) -> Outcome<()> {
    let [between, end, file, flush] = ["sep", "end", "file", "flush"]
        .map(|name| machine.keyword(name).filter(|value| !value.is_nil()));
    no_more_keywords(machine)?;
    if let Some(other) = between.iter().chain(&end).find(|value| !value.is_text()) {
        return Err(mistyped(&format!("print(sep, end: {})", class_name(other)), &[other]));
    }
    let target = file.as_ref().map_or(Ok(Value::OUTPUT), sink)?;
    let [between, end] = [between, end].map(|text| text.map(|text| String::from(text.str())));
    let (between, end) = (between.as_deref().unwrap_or(" "), end.as_deref().unwrap_or("\n"));
    streams::print(machine, &target, items, between, end)?;
    match flush {
        Some(flush) if machine.truth(&flush)? => machine.flush(&target),
        _ => Ok(()),
    }
}

fn input(machine: &mut Machine, prompt: Option<&Value>) -> Outcome<String> {
    prompt.map_or(Ok(()), |prompt| machine.write_value(&Value::OUTPUT, prompt))?;
    machine.read_bare_line().ok_or_else(|| fail(Cause::InputEnded, ""))
}

/// `open(0)` is the input, and `open("input.txt")` is a file that a judge does not have.
fn open(machine: &mut Machine, path: &Value, options: &[Value]) -> Outcome {
    let mode = machine.keyword("mode").or(options.first().cloned());
    machine.keyword("encoding");
    let reads = options.len() < 2 && mode.is_none_or(|mode| ["r", "rt"].contains(&&*mode.str()));
    match path {
        Value::Int(0, ..) if reads => Ok(Value::INPUT),
        Value::Str(..) if reads && &*path.str() == "/dev/stdin" => Ok(Value::INPUT),
        Value::Str(..) if reads && !path.str().starts_with("/dev/") => {
            Err(fail(Cause::LocalFile, &path.str()))
        }
        _ => Err(refuse("open")),
    }
}

fn read_all(machine: &mut Machine) -> String {
    machine.take_input(usize::MAX)
}

/// `sys.stdin.readline("Disks: ")` is a `TypeError`: its argument is a size, and no prompt.
fn reading(
    read: fn(&mut Machine) -> String,
) -> impl Fn(&mut Machine, &Value, Option<&Value>) -> Outcome<Answer<String>> {
    move |machine, source, size| match (source.stream(), size) {
        (Some(Stream::Input), None) => Ok(Answer::Gives(read(machine))),
        (_, Some(Value::Str(..))) => Ok(Answer::Declines),
        _ => Err(refuse("read")),
    }
}

fn read_lines(machine: &mut Machine, source: &Value, size: &[Value]) -> Outcome<Vec<Value>> {
    if size.is_empty() { machine.items(source) } else { Err(refuse("readlines")) }
}

/// `sys.stdout.write(3)` is a `TypeError`.
#[inline]
fn write(machine: &mut Machine, file: &Value, text: Textual) -> Outcome<usize> {
    machine.write_value(&sink(file)?, &text)?;
    Ok(machine.text_length(&text))
}

fn write_lines(machine: &mut Machine, file: &Value, lines: &Value) -> Outcome<()> {
    let (target, lines) = (sink(file)?, machine.iterate(lines)?);
    while let Some(line) = machine.next(&lines)? {
        if !line.is_text() {
            return Err(mistyped(&format!("write({})", class_name(&line)), &[&line]));
        }
        machine.spend(8)?;
        machine.write_value(&target, &line)?;
    }
    Ok(())
}

fn close(stream: &Value) -> Outcome<()> {
    if stream.stream() == Some(Stream::Input) { Ok(()) } else { Err(refuse("close")) }
}

fn file_number(stream: &Value) -> Option<i64> {
    stream.stream().map(|stream| stream as i64)
}

fn new_string_io(start: &[Value]) -> Outcome {
    let memory = Value::tagged(&TEXT_IN_MEMORY, vec![Value::builder(String::new())]);
    if start.is_empty() { Ok(memory) } else { Err(refuse("StringIO")) }
}

fn to_bytes(text: Value) -> Value {
    Value::tagged(&kinds::BYTES, vec![text])
}

/// The text of a method's bytes, where the method has no further arguments.
fn spelled(given: &[Value]) -> Outcome {
    match given {
        [bytes] if let Some(text) = inside(bytes, &kinds::BYTES) => Ok(text),
        _ => Err(refuse("bytes")),
    }
}

fn reading_bytes(read: fn(&mut Machine) -> String) -> impl Fn(&mut Machine, &[Value]) -> Outcome {
    move |machine, given| match given {
        [buffer] if inside(buffer, &BUFFER).and_then(|it| it.stream()) == Some(Stream::Input) => {
            Ok(to_bytes(Value::string(read(machine))))
        }
        _ => Err(refuse("read")),
    }
}

/// The text that `print` holds back would come after these bytes, so a mixture is refused.
fn write_bytes(machine: &mut Machine, buffer: &Value, bytes: &Value) -> Outcome<Answer<usize>> {
    /// How much of the output was written as bytes.
    #[derive(Default)]
    struct Written {
        length: usize,
    }
    let Some(text) = inside(bytes, &kinds::BYTES) else { return Ok(Answer::Declines) };
    let target = sink(&inside(buffer, &BUFFER).unwrap_or_default())?;
    if machine.output.len() != machine.state::<Written>().length {
        return Err(refuse("buffer.write"));
    }
    machine.write_value(&target, &text)?;
    *machine.state() = Written { length: machine.output.len() };
    Ok(Answer::Gives(text.str().len()))
}

fn decode(bytes: &Value, encoding: &[Value]) -> Outcome {
    let text = inside(bytes, &kinds::BYTES).filter(|_| strings::is_utf8(encoding));
    text.ok_or_else(|| refuse("decode"))
}

fn split_bytes(machine: &mut Machine, given: &[Value]) -> Outcome<Vec<Value>> {
    Ok(texts::split(machine, &spelled(given)?, None)?.into_iter().map(to_bytes).collect())
}

fn trimmed_bytes(trim: fn(&str) -> &str) -> impl Fn(&[Value]) -> Outcome {
    move |given| Ok(to_bytes(Value::string(trim(&spelled(given)?.str()).to_owned())))
}
