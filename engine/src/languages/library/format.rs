//! Numbers as text, and the formats with braces.

use super::math::real;
pub use super::percent::Percent;
use crate::machine::numbers::to_big;
use crate::machine::*;
use num_bigint::BigInt;

/// After the point.
const MOST_PLACES: usize = 4096;

/// Writing a float is about as much work as this many items.
const ITEMS_IN_A_FLOAT: usize = 200;

/// Where two last digits are as near, as for `1501199875790165.25`, Rust alone takes the higher.
fn nearest_to_even(number: f64) -> String {
    let written = format!("{number:e}");
    let places = written.find('e').unwrap_or(0).saturating_sub(2);
    let even = (places >= 14).then(|| format!("{number:.places$e}"));
    even.filter(|even| even.parse() == Ok(number)).unwrap_or(written)
}

/// The fewest digits that identify a number, and the power of ten of the first.
pub fn shortest(number: f64, precision: Precision) -> (String, i32) {
    count_work(ITEMS_IN_A_FLOAT);
    let written = if precision == Precision::Single {
        format!("{:e}", number.abs() as f32)
    } else {
        nearest_to_even(number.abs())
    };
    let (digits, exponent) = written.split_once('e').unwrap_or((&written, "0"));
    (digits.replace('.', ""), exponent.parse().unwrap_or(0))
}

/// How Java and Kotlin write a float.
pub const JVM_FLOATS: Notation =
    Notation { plain: -3..7, whole: [".0", ".0"], exponent: |exponent| format!("E{exponent}") };

/// As `shortest`, but as Java 17 finds them. Where a `long` holds the number, it rounds away only
/// the digits that the doubles' spacing surely hides, so 2 to the 62nd ends in 79 and not in 8.
pub fn jvm_digits(number: f64, precision: Precision) -> (String, i32) {
    let is_power_of_two = number.is_finite() && number.to_bits() << 12 == 0;
    if precision == Precision::Double && is_power_of_two && number.abs() >= 2f64.powi(63) {
        return digits_of_power(number.abs());
    }
    if precision != Precision::Double || !(9e15..2f64.powi(63)).contains(&number.abs()) {
        return shortest(number, precision);
    }
    let whole = number.abs() as u64;
    let unit = 10u64.pow((1u64 << whole.ilog2().saturating_sub(54)).ilog10());
    let digits = ((whole + unit / 2) / unit * unit).to_string();
    (digits.trim_end_matches('0').into(), digits.len() as i32 - 1)
}

/// The double below a power of two is nearer than the one above, and Java keeps that near on
/// both sides.
fn digits_of_power(power: f64) -> (String, i32) {
    let exact = BigInt::from(1) << ((power.to_bits() >> 52) - 1023);
    let (margin, length) = (&exact >> 54u32, exact.to_string().len() as u32);
    let rounded = |dropped: u32| {
        let unit = BigInt::from(10).pow(dropped);
        (&exact + &unit / 2u32) / &unit * &unit
    };
    let is_near = |near: &BigInt| (near - &exact).magnitude() < margin.magnitude();
    let digits = (0..length).rev().map(rounded).find(is_near).unwrap_or_default().to_string();
    (digits.trim_end_matches('0').into(), digits.len() as i32 - 1)
}

/// How a language writes a float that no format is given for.
pub struct Notation {
    /// The powers of ten at which it needs no exponent.
    pub plain: std::ops::Range<i32>,
    /// What follows a whole number, without and with an exponent.
    pub whole: [&'static str; 2],
    pub exponent: fn(i32) -> String,
}

/// As in `1e+06`.
pub fn two_digit_exponent(exponent: i32) -> String {
    format!("e{exponent:+03}")
}

impl Notation {
    pub fn write(&self, number: f64, precision: Precision, text: &mut Text) -> Outcome<()> {
        if !number.is_finite() {
            return Err(refuse("inf, nan"));
        }
        let (digits, exponent) = shortest(number, precision);
        let pointed = |at: usize, whole: &str| match digits.split_at_checked(at) {
            Some((before, after)) if !after.is_empty() => [before, ".", after].concat(),
            _ => format!("{digits:0<at$}{whole}"),
        };
        text.push(if number.is_sign_negative() { "-" } else { "" });
        text.push(&match exponent {
            _ if !self.plain.contains(&exponent) => {
                pointed(1, self.whole[1]) + &(self.exponent)(exponent)
            }
            ..0 => ["0.", &"0".repeat((-exponent - 1) as usize), &digits].concat(),
            _ => pointed(exponent as usize + 1, self.whole[0]),
        });
        Ok(())
    }
}

/// The digits, and the power of ten of the first.
fn scientific(number: f64, places: usize) -> (String, i32) {
    count_work(ITEMS_IN_A_FLOAT + 8 * places);
    let written = format!("{number:.places$e}");
    let (digits, exponent) = written.split_once('e').unwrap_or((&written, "0"));
    (digits.into(), exponent.parse().unwrap_or(0))
}

/// C's `%g`.
pub fn general(number: f64, significant: usize) -> String {
    let trim = |digits: String| {
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.').into()
        } else {
            digits
        }
    };
    let (digits, exponent) = scientific(number, significant.max(1) - 1);
    match usize::try_from(significant.max(1) as i32 - 1 - exponent) {
        Ok(places) if exponent >= -4 => trim(format!("{number:.places$}")),
        _ => trim(digits) + &two_digit_exponent(exponent),
    }
}

/// C's `%f`.
pub fn fixed(value: &Value, places: usize) -> Outcome<String> {
    count_work(ITEMS_IN_A_FLOAT + 8 * places.min(MOST_PLACES));
    match value {
        Value::Big(number, Width::Extended) => {
            Ok([number.to_string(), ".".repeat(places.min(1)), "0".repeat(places)].concat())
        }
        _ if real(value)?.is_finite() && places <= MOST_PLACES => {
            Ok(format!("{:.places$}", real(value)?))
        }
        _ => Err(refuse("inf, nan")),
    }
}

/// How one value stands in its field: `*^8,.2`.
#[derive(Default)]
pub(super) struct Layout {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub width: usize,
    pub places: Option<usize>,
    pub groups: bool,
}

impl Layout {
    /// Reads `05,.2`, and gives what follows.
    pub(super) fn read<'a>(&mut self, mut spec: &'a str) -> &'a str {
        let number = |spec: &mut &'a str| {
            let (digits, rest) = spec.split_at(spec.bytes().take_while(u8::is_ascii_digit).count());
            *spec = rest;
            if digits.is_empty() { 0 } else { digits.parse().unwrap_or(usize::MAX) }
        };
        self.fill = self.fill.or(spec.starts_with('0').then_some('0'));
        self.width = number(&mut spec);
        if let Some(rest) = spec.strip_prefix(',') {
            (self.groups, spec) = (true, rest);
        }
        if let Some(rest) = spec.strip_prefix('.') {
            spec = rest;
            self.places = Some(number(&mut spec));
        }
        spec
    }

    /// `kind` is a conversion's letter, such as `d` or `f`.
    pub(super) fn write(
        &self,
        machine: &mut Machine,
        value: &Value,
        kind: char,
        default_align: char,
        text: &mut Text,
    ) -> Outcome<()> {
        let places = self.places.unwrap_or(6);
        if places > MOST_PLACES {
            return Err(refuse(&format!(".{places}")));
        }
        machine.room_for(i64::try_from(self.width).unwrap_or(i64::MAX) / 4)?;
        if matches!(kind, 's' | 'd') && self.width == 0 && !self.groups && self.places.is_none() {
            return machine.show(value, text);
        }
        machine.spend(ITEMS_IN_A_FLOAT)?;
        let whole = to_big(value).filter(|number| number.sign() != num_bigint::Sign::Minus);
        let mut written: Text = match (kind, whole) {
            ('s' | 'd', _) if self.places.is_none() => machine.shown(value)?,
            ('f', _) => fixed(value, places)?.into(),
            ('g', _) => general(real(value)?, places).into(),
            ('e', _) => {
                let (digits, exponent) = scientific(real(value)?, places);
                (digits + &two_digit_exponent(exponent)).into()
            }
            ('x', Some(number)) => format!("{number:x}").into(),
            ('b', Some(number)) => format!("{number:b}").into(),
            _ => return Err(refuse(&format!("%{kind}"))),
        };
        if self.groups {
            let (mut grouped, start) =
                (written.string.clone(), usize::from(written.string.starts_with('-')));
            (start + 1..=written.string.find('.').unwrap_or(written.len()))
                .rev()
                .step_by(3)
                .skip(1)
                .for_each(|at| grouped.insert(at, ','));
            written = grouped.into();
        }
        let room = self.width.saturating_sub(if machine.rules.character == Some(Width::Byte) {
            written.len()
        } else {
            written.string.chars().count()
        });
        if self.fill == Some('0') && (written.string.starts_with('-') || !value.is_number()) {
            return Err(refuse("0"));
        }
        let before = match self.align.unwrap_or(default_align) {
            '<' => 0,
            '^' => room / 2,
            _ => room,
        };
        let padding = |count| self.fill.unwrap_or(' ').to_string().repeat(count);
        text.push(&padding(before));
        text.append(&written);
        text.push(&padding(room - before));
        Ok(())
    }
}

/// One value, by a specification such as Python's `>5d`.
pub fn by_spec(machine: &mut Machine, value: &Value, spec: &str, text: &mut Text) -> Outcome<()> {
    let (mut layout, mut rest) = (Layout::default(), spec);
    if let Some((at, align)) =
        spec.char_indices().take(2).filter(|(_, one)| "<>^".contains(*one)).last()
    {
        (layout.fill, layout.align, rest) =
            (spec[..at].chars().next(), Some(align), &spec[at + 1..]);
    }
    let is_number = value.is_number() && !value.width().is_some_and(Width::is_character);
    let kind = match layout.read(rest) {
        "" if spec.is_empty() || is_number || value.is_text() || value.is_integer() => 's',
        "d" if value.is_integer() => 'd',
        "s" if value.is_text() => 's',
        "d" | "s" => return Err(fail(Cause::Format, spec)),
        kind @ ("f" | "e" | "g" | "x" | "b") if is_number => kind.chars().next().unwrap_or('s'),
        _ => return Err(refuse(spec)),
    };
    layout.write(machine, value, kind, if is_number { '>' } else { '<' }, text)
}

/// `{}`, `{0}` and `{name}`, each perhaps with a specification. `spec_of` is given a hole's key and
/// its specification, and says what that is in `by_spec`'s terms.
pub fn braces(
    machine: &mut Machine,
    format: &Value,
    given: &[Value],
    spec_of: fn(key: &str, spec: &str) -> Outcome<String>,
    text: &mut Text,
) -> Outcome<()> {
    let (format, named, mut next) =
        (String::from(format.str()), std::mem::take(&mut machine.keywords), 0);
    let mut rest = &*format;
    while let Some(at) = rest.find(['{', '}']) {
        machine.spend(16 + named.len())?;
        text.push(&rest[..at]);
        rest = &rest[at..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            text.push(&rest[..1]);
            rest = &rest[2..];
            continue;
        }
        let (hole, after) = rest
            .strip_prefix('{')
            .and_then(|inside| inside.split_once('}'))
            .ok_or_else(|| fail(Cause::Format, &format))?;
        let (key, spec) = hole.split_once(':').unwrap_or((hole, ""));
        next += usize::from(key.is_empty());
        let value = match if key.is_empty() { Ok(next - 1) } else { key.parse::<usize>() } {
            Ok(at) => given.get(at).ok_or_else(|| fail(Cause::Format, &format))?,
            Err(_) => {
                &named
                    .iter()
                    .find(|keyword| machine.program.spelled(keyword.name) == key)
                    .ok_or_else(|| refuse(hole))?
                    .value
            }
        };
        by_spec(machine, value, &spec_of(key, spec)?, text)?;
        rest = after;
    }
    text.push(rest);
    Ok(())
}

/// Items between brackets.
pub fn enclosed(
    machine: &mut Machine,
    items: &[Value],
    [opening, between, closing]: [&str; 3],
    text: &mut Text,
    show: fn(&mut Machine, &Value, &mut Text) -> Outcome<()>,
) -> Outcome<()> {
    text.push(opening);
    for (at, item) in items.iter().enumerate() {
        text.push(if at > 0 { between } else { "" });
        machine.nested(|machine| show(machine, item, text))?;
    }
    text.push(closing);
    machine.spend(8 + items.len()).and(machine.reserve(text.len()))
}

/// In quotes, if it needs no escapes but the plainest.
pub fn quoted(value: &Value, quote: &str, text: &mut Text) -> Outcome<()> {
    if value.str().contains(|one: char| one.is_control() && one != '\n' || "'\"\\".contains(one)) {
        return Err(refuse(&value.str()));
    }
    text.push(quote);
    if value.str().contains('\n') {
        text.push_stamped(&value.str().replace('\n', "\\n"), value.stamp())
    } else {
        text.append(&value.to_text())
    }
    text.push(quote);
    Ok(())
}
