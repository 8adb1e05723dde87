//! `JSON.stringify` and `JSON.parse`, which learners use to print an array and to copy one.

use super::conversions::to_string;
use super::kinds::{argument, is_array, is_big_int, mistyped, new_record};
use super::{names, objects};
use crate::languages::library::{Owner, Table, builtin, function};
use crate::machine::numbers::loose;
use crate::machine::*;

pub static JSON: Table = Table {
    owner: Owner::module("JSON").listing(names::JSON),
    members: &[
        function("stringify", builtin!(Builds, stringify)),
        function("parse", builtin!(Other, parse)),
    ],
};

/// `undefined` and functions are left out of an object, and are `null` in an array.
fn is_omitted(value: &Value) -> bool {
    matches!(value, Value::Nil | Value::Unset) || value.is_callable()
}

fn stringify(machine: &mut Machine, value: &Value, options: &[Value]) -> Outcome<Option<Text>> {
    let indent = match (options.first().is_none_or(Value::is_nil), argument(options, 1)) {
        (true, None) => String::new(),
        (true, Some(&Value::Int(spaces, ..))) => " ".repeat(spaces.clamp(0, 10) as usize),
        _ => return Err(refuse("JSON.stringify")),
    };
    let mut writer = Stringifier { text: Text::default(), indent, depth: 0 };
    if is_omitted(value) {
        Ok(None)
    } else {
        writer.write(machine, value).map(|()| Some(writer.text))
    }
}

/// The text so far.
struct Stringifier {
    text: Text,
    /// Empty if all is on one line.
    indent: String,
    depth: usize,
}

impl Stringifier {
    fn write(&mut self, machine: &mut Machine, value: &Value) -> Outcome<()> {
        machine.spend(8).and(machine.reserve(self.text.len()))?;
        match value {
            _ if is_big_int(value) => Err(mistyped("JSON.stringify", value)),
            _ if is_omitted(value) => self.text.end_with("null"),
            Value::Float(number, _) if !number.is_finite() => self.text.end_with("null"),
            Value::Str(..) => self.write_string(value),
            _ if is_array(value) => {
                let items = machine.items(value)?.into_iter().map(|item| (None, item));
                self.write_parts(machine, ["[", "]"], items.collect())
            }
            Value::Row(_) | Value::Map(_) => {
                let entries = objects::entries(machine, value)?.into_iter();
                let kept = entries.filter(|[_, value]| !is_omitted(value));
                self.write_parts(
                    machine,
                    ["{", "}"],
                    kept.map(|[key, it]| (Some(key), it)).collect(),
                )
            }
            _ => machine.show(value, &mut self.text),
        }
    }

    fn write_string(&mut self, string: &Value) -> Outcome<()> {
        count_work(string.str().len());
        self.text.push("\"");
        if !string.str().contains(|letter| matches!(letter, ..' ' | '"' | '\\')) {
            self.text.append(&string.to_text());
            return self.text.end_with("\"");
        }
        for letter in string.str().chars() {
            match letter {
                '"' | '\\' | '\n' | '\r' | '\t' => {
                    self.text.push(&letter.escape_default().to_string())
                }
                ..' ' => return Err(refuse("JSON.stringify")),
                _ => self.text.push_char(letter, 0),
            }
        }
        self.text.end_with("\"")
    }

    fn break_line(&mut self) {
        if !self.indent.is_empty() {
            self.text.push(&["\n", &self.indent.repeat(self.depth)].concat());
        }
    }

    /// Each part is a value, after its key if it has one.
    fn write_parts(
        &mut self,
        machine: &mut Machine,
        [opening, closing]: [&str; 2],
        parts: Vec<(Option<Value>, Value)>,
    ) -> Outcome<()> {
        self.text.push(opening);
        self.depth += 1;
        for (at, (key, value)) in parts.iter().enumerate() {
            self.text.push(if at > 0 { "," } else { "" });
            self.break_line();
            if let Some(key) = key {
                self.write_string(key)?;
                self.text.push(if self.indent.is_empty() { ":" } else { ": " });
            }
            machine.nested(|machine| self.write(machine, value))?;
        }
        self.depth -= 1;
        if !parts.is_empty() {
            self.break_line();
        }
        self.text.end_with(closing)
    }
}

/// What is no JSON is refused, and so is a string with an escape.
fn parse(machine: &mut Machine, source: &Value) -> Outcome {
    let source = to_string(machine, source)?;
    let whole = source.str();
    let mut reader = Reader { rest: &whole };
    let value = reader.value(machine)?;
    if reader.rest.trim_ascii().is_empty() { Ok(value) } else { Err(unreadable()) }
}

fn unreadable() -> Box<Stop> {
    refuse("JSON.parse")
}

/// The text that is left.
struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn takes(&mut self, word: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, machine: &mut Machine) -> Outcome {
        machine.spend(16)?;
        if self.takes("[") {
            self.parts(machine, "]").map(Value::list)
        } else if self.takes("{") {
            let record = new_record();
            let keys_and_values = self.parts(machine, "}")?;
            let (entries, _) = keys_and_values.as_chunks();
            for [key, value] in entries {
                record.insert(
                    Some(key).filter(|key| key.is_text()).ok_or_else(unreadable)?,
                    value.clone(),
                )?;
            }
            Ok(Value::Map(record))
        } else if self.takes("\"") {
            let string = self.rest.split_once('"').filter(|(it, _)| !it.contains(['\\', '\n']));
            let (string, rest) = string.ok_or_else(unreadable)?;
            self.rest = rest;
            Ok(Value::string(string.to_owned()))
        } else {
            self.word()
        }
    }

    fn word(&mut self) -> Outcome {
        let is_end = |letter: char| letter.is_ascii_whitespace() || ",]}".contains(letter);
        let (word, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest;
        match word {
            "null" => Ok(Value::Null),
            "true" | "false" => Ok(Value::Bool(word == "true")),
            _ => {
                let number =
                    word.parse::<f64>().ok().filter(|it| it.is_finite() && it.to_string() == word);
                number.map(loose).ok_or_else(unreadable)
            }
        }
    }

    /// An array's items, or an object's keys, each followed by its value.
    fn parts(&mut self, machine: &mut Machine, closing: &str) -> Outcome<Vec<Value>> {
        let mut parts = Vec::new();
        loop {
            let follows_key = closing == "}" && parts.len() % 2 == 1;
            if !follows_key && self.takes(closing) {
                return Ok(parts);
            } else if !parts.is_empty() && !self.takes(if follows_key { ":" } else { "," }) {
                return Err(unreadable());
            }
            parts.push(machine.nested(|machine| self.value(machine))?);
        }
    }
}
