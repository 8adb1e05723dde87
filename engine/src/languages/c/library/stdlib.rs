//! C's `<stdlib.h>`, `<string.h>`, `<ctype.h>` and the smaller headers.

use super::declaration::Slot::*;
use super::declaration::*;
use super::memory::{self, store_text};
use super::positions::{Position, Span};
use crate::languages::library::{builtin, math, rows, values};
use crate::machine::*;

const COPY_MEMORY: Builtin = builtin!(Other, memory::memcpy);

pub const MODULES: &[Module] = &[
    Module {
        header: "stdlib.h",
        namespace: Namespace::Global,
        members: &[
            alias("size_t", SIZE),
            alias("ssize_t", LONG),
            alias("uint", UNSIGNED),
            alias("ulong", SIZE),
            integer("EXIT_SUCCESS", INT, 0),
            integer("EXIT_FAILURE", INT, 1),
            integer("RAND_MAX", INT, i32::MAX as i64),
            function("exit", &[INT], Void).runs(values::EXIT),
            function("abort", &[], Void),
            function("system", &[Chars], INT).runs(builtin!(Other, system)),
            function("malloc", &[SIZE], Fresh).runs(builtin!(Other, memory::malloc)),
            function("calloc", &[SIZE, SIZE], Fresh).runs(builtin!(Other, memory::calloc)),
            function("realloc", &[Memory, SIZE], Fresh).runs(builtin!(Other, memory::realloc)),
            function("free", &[Memory], Void).runs(values::NOTHING),
            function("abs", &[Signed], Signed).runs(math::ABS),
            function("labs", &[LONG], LONG).runs(math::ABS),
            function("llabs", &[LONG_LONG], LONG_LONG).runs(math::ABS),
            function("atoi", &[Chars], INT).runs(builtin!(Other, to_integer(Width::I32))),
            function("atol", &[Chars], LONG).runs(builtin!(Other, to_integer(Width::I64))),
            function("atoll", &[Chars], LONG_LONG).runs(builtin!(Other, to_integer(Width::I64))),
            function("atof", &[Chars], DOUBLE),
            function("strtol", &[Chars, PointerTo(&Buffer), INT], LONG)
                .runs(builtin!(Other, strtol)),
            function("qsort", &[Memory, SIZE, SIZE, Comparison], Void).runs(builtin!(Other, qsort)),
            function("rand", &[], INT).runs(values::UNKNOWN),
            function("random", &[], LONG).runs(values::UNKNOWN),
            function("srand", &[UNSIGNED], Void).runs(values::NOTHING),
        ],
    },
    Module {
        header: "string.h",
        namespace: Namespace::Global,
        members: &[
            function("strlen", &[Chars], SIZE).runs(builtin!(Computes, strlen)),
            function("strcmp", &[Chars, Chars], INT).runs(builtin!(Computes, strcmp)),
            function("strncmp", &[Chars, Chars, SIZE], INT).runs(builtin!(Computes, strcmp)),
            function("strcpy", &[Buffer, Chars], Buffer).runs(builtin!(Other, strcpy)),
            function("strncpy", &[Buffer, Chars, SIZE], Buffer),
            function("strcat", &[Buffer, Chars], Buffer).runs(builtin!(Other, strcat)),
            function("strchr", &[Chars, INT], Buffer),
            function("strtok", &[Buffer, Chars], Buffer),
            function("memset", &[Memory, INT, SIZE], Memory).runs(builtin!(Other, memory::memset)),
            function("memcpy", &[Memory, Memory, SIZE], Memory).runs(COPY_MEMORY),
            function("memmove", &[Memory, Memory, SIZE], Memory).runs(COPY_MEMORY),
        ],
    },
    Module {
        header: "ctype.h",
        namespace: Namespace::Global,
        members: &[
            function("isdigit", &[INT], INT)
                .runs(builtin!(Computes, class_of(u8::is_ascii_digit, 1))),
            function("isalpha", &[INT], INT)
                .runs(builtin!(Computes, class_of(u8::is_ascii_alphabetic, 1024))),
            function("isupper", &[INT], INT)
                .runs(builtin!(Computes, class_of(u8::is_ascii_uppercase, 256))),
            function("islower", &[INT], INT)
                .runs(builtin!(Computes, class_of(u8::is_ascii_lowercase, 512))),
            function("isspace", &[INT], INT)
                .runs(builtin!(Computes, class_of(u8::is_ascii_whitespace, 8192))),
            function("toupper", &[INT], INT)
                .runs(builtin!(Computes, recased(u8::to_ascii_uppercase))),
            function("tolower", &[INT], INT)
                .runs(builtin!(Computes, recased(u8::to_ascii_lowercase))),
        ],
    },
    Module {
        header: "locale.h",
        namespace: Namespace::Global,
        members: &[
            integer("LC_CTYPE", INT, 0),
            integer("LC_ALL", INT, 6),
            // A judge has no locale but the plain one.
            function("setlocale", &[INT, Chars], Buffer).runs(values::UNKNOWN),
        ],
    },
    Module {
        header: "unistd.h",
        namespace: Namespace::Global,
        members: &[
            function("sleep", &[UNSIGNED], UNSIGNED).runs(values::UNKNOWN),
            function("usleep", &[UNSIGNED], INT).runs(values::UNKNOWN),
            function("pause", &[], INT),
            function("sync", &[], Void),
        ],
    },
    Module {
        header: "stddef.h",
        namespace: Namespace::Global,
        members: &[alias("ptrdiff_t", LONG)],
    },
    Module {
        header: "assert.h",
        namespace: Namespace::Global,
        members: &[function("assert", &[T], Void).by(Rule::Assert)],
    },
];

/// A judge's shell has neither of Windows' commands.
fn system(command: &Value) -> Outcome<i64> {
    let is_absent =
        ["pause", "cls"].iter().any(|absent| command.str().eq_ignore_ascii_case(absent));
    if is_absent { Ok(127 << 8) } else { Err(refuse("system")) }
}

/// How many bytes at the start of a text are a sign and digits. 0 if there are no digits.
pub fn integer_length(text: &str) -> usize {
    let sign = usize::from(text.starts_with(['+', '-']));
    let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 { 0 } else { sign + digits }
}

/// `None` if it does not fit.
pub fn parsed(digits: &str, width: Width) -> Option<Value> {
    let number: i128 = digits.parse().ok()?;
    let small = i64::try_from(number)
        .ok()
        .or(u64::try_from(number).ok().filter(|_| width == Width::U64).map(|all| all as i64))?;
    let is_unsigned = width.is_unsigned();
    let cut = numbers::wrapped_small(small, width);
    (cut == small || is_unsigned && small < 0).then_some(Value::int(cut, width))
}

fn to_integer(width: Width) -> impl Fn(&mut Machine, &Value) -> Outcome {
    move |machine, text| {
        let text = machine.c_text(text)?.string;
        match &text.trim_start()[..integer_length(text.trim_start())] {
            "" => Ok(Value::int(0, width)),
            digits => parsed(digits, width).ok_or_else(|| undefined(Cause::Overflow, digits)),
        }
    }
}

fn strtol(machine: &mut Machine, text: &Value, end: &Value, base: i64) -> Outcome {
    if end.is_nil() && base == 10 {
        to_integer(Width::I64)(machine, text)
    } else {
        Err(refuse("strtol"))
    }
}

/// The GNU library's is a stable merge.
fn qsort(
    machine: &mut Machine,
    array: &Value,
    length: i64,
    _size: i64,
    order: &Value,
) -> Outcome<()> {
    let span = Span { start: Position::of(machine, array)?, length };
    let places = (0..machine.room_for(length)? as i64).map(|at| span.start.moved(at).value());
    let sorted =
        rows::sorted(machine, places.collect::<Outcome<_>>()?, &|machine, left, right| {
            Ok(machine.call(order, &[left.clone(), right.clone()])?.whole()? > 0)
        })?;
    let copy = |place: &Value| machine.deref(place).and_then(|item| machine.copied(item));
    let items: Vec<_> = sorted.iter().map(copy).collect::<Outcome<_>>()?;
    (0..).zip(items).try_for_each(|(at, item)| span.start.moved(at).set(machine, item))
}

fn strlen(machine: &mut Machine, text: &Value) -> Outcome<usize> {
    Ok(machine.c_text(text)?.len())
}

fn strcmp(machine: &mut Machine, left: &Value, right: &Value, most: Option<i64>) -> Outcome<i64> {
    let (left, right) = (machine.c_text(left)?.string, machine.c_text(right)?.string);
    let pairs = left.bytes().chain([0]).zip(right.bytes().chain([0]));
    let compared = pairs.take(most.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX));
    Ok(compared
        .map(|(one, other)| i64::from(one) - i64::from(other))
        .find(|&gap| gap != 0)
        .unwrap_or(0))
}

fn strcpy(machine: &mut Machine, into: &Value, from: &Value) -> Outcome {
    let (start, text) = (Position::of(machine, into)?, machine.c_text(from)?);
    store_text(machine, &start, text).map(|_| into.clone())
}

fn strcat(machine: &mut Machine, into: &Value, from: &Value) -> Outcome {
    let (length, text) = (strlen(machine, into)?, machine.c_text(from)?);
    machine.count_copy(length);
    let end = Position::of(machine, into)?.moved(length as i64);
    store_text(machine, &end, text).map(|_| into.clone())
}

/// The GNU library gives a bit of its table for a character that passes.
fn class_of(test: fn(&u8) -> bool, bit: i64) -> impl Fn(i64) -> i64 {
    move |code| if u8::try_from(code).is_ok_and(|code| test(&code)) { bit } else { 0 }
}

fn recased(change: fn(&u8) -> u8) -> impl Fn(i64) -> i64 {
    move |code| u8::try_from(code).map_or(code, |code| change(&code).into())
}
