//! Arithmetic, at each language's widths.

use super::{
    Cause, Outcome, Overflow, Rules, Stage, Stop, Typing, Value, fail, invalid, refuse, undefined,
};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};
use std::cmp::Ordering;
use std::rc::Rc;

/// Of an integer with no width.
const MOST_BITS: u64 = 1 << 14;
const LARGEST_SAFE: f64 = 9007199254740992.0;

/// Where two meet, the later one is the result's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    /// A literal that takes the type of what it meets.
    Untyped,
    /// C's `char`.
    Byte,
    I8,
    U8,
    I16,
    U16,
    Char,
    I32,
    U32,
    I64,
    U64,
    I128,
    U128,
    /// The language's one kind of integer, which has no limit.
    Whole,
    /// A big integer, in a language that has smaller ones too.
    Big,
    /// JavaScript's number, while it is a whole one.
    Double,
    /// C's `long double`, where a `Float` cannot hold it.
    Extended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    Single,
    Double,
    Extended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    /// Integers are rounded towards zero.
    Div,
    Rem,
    FloorDiv,
    FloorRem,
    /// It always gives a float.
    TrueDiv,
    Pow,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    UnsignedShr,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

impl Op {
    pub const ALL: [Op; 21] = {
        use Op::*;
        [
            Add,
            Sub,
            Mul,
            Div,
            Rem,
            FloorDiv,
            FloorRem,
            TrueDiv,
            Pow,
            And,
            Or,
            Xor,
            Shl,
            Shr,
            UnsignedShr,
            Eq,
            Ne,
            Lt,
            Le,
            Gt,
            Ge,
        ]
    };

    pub fn symbol(self) -> &'static str {
        [
            "+", "-", "*", "/", "%", "//", "%", "/", "**", "&", "|", "^", "<<", ">>", ">>>", "==",
            "!=", "<", "<=", ">", ">=",
        ][self as usize]
    }

    /// As C means it.
    pub fn of(symbol: &str) -> Option<Op> {
        Op::ALL.into_iter().find(|op| op.symbol() == symbol)
    }

    pub fn compares(self) -> bool {
        self as u8 >= Op::Eq as u8
    }

    #[inline(always)]
    pub fn holds(self, order: Option<Ordering>) -> bool {
        match self {
            Op::Eq => order == Some(Ordering::Equal),
            Op::Ne => order != Some(Ordering::Equal),
            Op::Lt => order == Some(Ordering::Less),
            Op::Gt => order == Some(Ordering::Greater),
            Op::Le => order.is_some_and(Ordering::is_le),
            _ => order.is_some_and(Ordering::is_ge),
        }
    }
}

impl Width {
    /// Its bits, and whether it has a sign. `None` if it has no limit.
    pub fn shape(self) -> Option<(u32, bool)> {
        Some(match self {
            Width::Byte | Width::I8 => (8, true),
            Width::U8 => (8, false),
            Width::I16 => (16, true),
            Width::U16 | Width::Char => (16, false),
            Width::I32 => (32, true),
            Width::U32 => (32, false),
            Width::I64 => (64, true),
            Width::U64 => (64, false),
            Width::I128 => (128, true),
            Width::U128 => (128, false),
            _ => return None,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Width::Byte | Width::Char => "char",
            Width::I8 | Width::U8 => "byte",
            Width::I16 | Width::U16 => "short",
            Width::I64 | Width::U64 => "long",
            Width::Big | Width::I128 | Width::U128 => "big integer",
            Width::Double | Width::Extended => "number",
            _ => "int",
        }
    }

    pub fn is_character(self) -> bool {
        matches!(self, Width::Byte | Width::Char)
    }

    pub fn fits(self, number: &BigInt) -> bool {
        to_big(&wrapped(number.clone(), self)).as_ref() == Some(number)
    }
}

pub fn to_big(value: &Value) -> Option<BigInt> {
    match value {
        Value::Int(number, Width::U64, _) => Some((*number as u64).into()),
        Value::Int(number, ..) => Some((*number).into()),
        Value::Big(number, _) => Some((**number).clone()),
        Value::Bool(truth) => Some(u8::from(*truth).into()),
        _ => None,
    }
}

pub fn to_float(value: &Value) -> Option<f64> {
    match value {
        Value::Float(number, _) => Some(*number),
        Value::Int(number, width, _) if *width != Width::U64 => Some(*number as f64),
        _ => to_big(value)?.to_f64(),
    }
}

/// Cut to the width's bits.
#[inline]
pub fn wrapped_small(number: i64, width: Width) -> i64 {
    match width.shape() {
        Some((bits @ ..64, true)) => number << (64 - bits) >> (64 - bits),
        Some((bits @ ..64, false)) => number & ((1 << bits) - 1),
        _ => number,
    }
}

pub fn wrapped(mut number: BigInt, width: Width) -> Value {
    if let Some((bits, is_signed)) = width.shape() {
        let span = BigInt::from(1) << bits;
        number = number.mod_floor(&span);
        if is_signed && number.bit(u64::from(bits) - 1) {
            number -= span;
        }
    }
    let small =
        if width == Width::U64 { number.to_u64().map(|all| all as i64) } else { number.to_i64() };
    small.map_or_else(|| Value::Big(Rc::new(number), width), |small| Value::int(small, width))
}

/// JavaScript's number.
pub fn loose(number: f64) -> Value {
    let is_whole = number.fract() == 0.0
        && number.abs() <= LARGEST_SAFE
        && (number != 0.0 || number.is_sign_positive());
    if is_whole { Value::int(number as i64, Width::Double) } else { Value::double(number) }
}

pub fn float(number: f64, precision: Precision) -> Value {
    Value::Float(
        if precision == Precision::Single { (number as f32).into() } else { number },
        precision,
    )
}

/// Rounded to the 64 bits of a `long double`.
pub fn extended(number: BigInt) -> Value {
    let dropped = number.bits().saturating_sub(64);
    let (mut kept, rest) = number.div_mod_floor(&(BigInt::from(1) << dropped));
    let (twice, unit): (BigInt, _) = (rest * 2, BigInt::from(1) << dropped);
    if twice > unit || twice == unit && kept.is_odd() {
        kept += 1;
    }
    let number = kept << dropped;
    match number.to_f64().filter(|near| BigInt::from_f64(*near).as_ref() == Some(&number)) {
        Some(exact) => Value::Float(exact, Precision::Extended),
        None => Value::Big(Rc::new(number), Width::Extended),
    }
}

/// Without its fraction.
pub fn truncated(value: &Value) -> Option<BigInt> {
    to_big(value).or_else(|| BigInt::from_f64(to_float(value)?.trunc()))
}

fn precision(value: &Value) -> Option<Precision> {
    match value {
        Value::Float(_, precision) => Some(*precision),
        Value::Big(_, Width::Extended) => Some(Precision::Extended),
        _ => None,
    }
}

/// `None` unless both are numbers.
pub fn binary(rules: &Rules, op: Op, left: &Value, right: &Value) -> Option<Outcome> {
    let width = |value: &Value| match value {
        Value::Bool(_) => rules.counts_truth.then_some(rules.int),
        Value::Float(..) => Some(rules.int),
        _ => value.width(),
    };
    let widths = [width(left)?, width(right)?];
    let is_big = widths.map(|width| width == Width::Big);
    if is_big[0] != is_big[1]
        && !rules.mixes_big
        && !(is_big[0] && rules.int != Width::Double && matches!(op, Op::Shl | Op::Shr | Op::Pow))
    {
        return (rules.int == Width::Double && op.compares())
            .then(|| Ok(Value::Bool(op.holds(to_float(left).partial_cmp(&to_float(right))))));
    }
    Some(match precision(left).max(precision(right)) {
        _ if widths[0] == Width::Double => of_loose(op, to_float(left)?, to_float(right)?),
        Some(Precision::Extended) => of_extended(rules, op, left, right),
        Some(precision) => of_floats(rules, op, [to_float(left)?, to_float(right)?], precision),
        None if op == Op::TrueDiv || op == Op::Pow && to_float(right)? < 0.0 => {
            of_floats(rules, op, [to_float(left)?, to_float(right)?], Precision::Double)
        }
        None => of_integers(rules, op, [left, right], widths),
    })
}

fn of_loose(op: Op, left: f64, right: f64) -> Outcome {
    let bits = |number: f64| {
        if number.is_finite() { number.trunc().rem_euclid(4294967296.0) as u32 } else { 0 }
    };
    let (signed, shift) = (bits(left) as i32, bits(right) % 32);
    Ok(loose(match op {
        Op::And => (signed & bits(right) as i32).into(),
        Op::Or => (signed | bits(right) as i32).into(),
        Op::Xor => (signed ^ bits(right) as i32).into(),
        Op::Shl => (signed << shift).into(),
        Op::Shr => (signed >> shift).into(),
        Op::UnsignedShr => (bits(left) >> shift).into(),
        _ if op.compares() => return Ok(Value::Bool(op.holds(left.partial_cmp(&right)))),
        _ => calculated(op, left, right).unwrap_or(f64::NAN),
    }))
}

fn calculated(op: Op, left: f64, right: f64) -> Option<f64> {
    let floor_rem = || match left % right {
        0.0 => 0f64.copysign(right),
        rest if (rest < 0.0) != (right < 0.0) => rest + right,
        rest => rest,
    };
    Some(match op {
        Op::Add => left + right,
        Op::Sub => left - right,
        Op::Mul => left * right,
        Op::Div | Op::TrueDiv => left / right,
        Op::Rem => left % right,
        Op::FloorRem => floor_rem(),
        Op::FloorDiv => {
            let rest = left % right;
            let quotient =
                (left - rest) / right - f64::from(rest != 0.0 && (rest < 0.0) != (right < 0.0));
            (quotient.floor() + f64::from(quotient - quotient.floor() > 0.5)).copysign(left / right)
        }
        Op::Pow => left.powf(right),
        _ => return None,
    })
}

fn of_floats(rules: &Rules, op: Op, [left, right]: [f64; 2], precision: Precision) -> Outcome {
    if op.compares() {
        return Ok(Value::Bool(op.holds(left.partial_cmp(&right))));
    }
    if right == 0.0 && matches!(op, Op::TrueDiv | Op::FloorDiv | Op::FloorRem)
        || left == 0.0 && right < 0.0 && op == Op::Pow
    {
        return Err(if rules.counts_truth {
            fail(Cause::Division, "")
        } else {
            refuse(op.symbol())
        });
    }
    let narrow =
        |number: f64| if precision == Precision::Single { (number as f32).into() } else { number };
    match calculated(op, narrow(left), narrow(right)) {
        Some(result) if op == Op::Pow && !result.is_finite() => Err(refuse(op.symbol())),
        Some(result) => Ok(float(result, precision)),
        None => Err(rules.mistyped(&["double ", op.symbol()].concat())),
    }
}

/// Only whole numbers are exact here, so others are refused.
fn of_extended(rules: &Rules, op: Op, left: &Value, right: &Value) -> Outcome {
    let whole =
        |value| truncated(value).filter(|_| to_float(value).is_some_and(|all| all.fract() == 0.0));
    let Some((left, right)) = whole(left).zip(whole(right)) else {
        return Err(refuse("long double"));
    };
    match op {
        _ if op.compares() => Ok(Value::Bool(op.holds(Some(left.cmp(&right))))),
        Op::Add | Op::Sub | Op::Mul => Ok(extended(exactly(rules, op, left, right)?)),
        Op::Div if !right.is_zero() && left.is_multiple_of(&right) => Ok(extended(left / right)),
        _ => Err(refuse("long double")),
    }
}

fn exactly(rules: &Rules, op: Op, left: BigInt, right: BigInt) -> Outcome<BigInt> {
    let too_large = || Stop::new(Stage::Limit, Cause::Memory, "");
    let count = || match right.is_negative() {
        true => Err(refuse(op.symbol())),
        false => {
            right.to_u32().filter(|&count| u64::from(count) <= MOST_BITS).ok_or_else(too_large)
        }
    };
    let result = match op {
        Op::Div | Op::Rem | Op::FloorDiv | Op::FloorRem if right.is_zero() => {
            return Err(rules.misstep(Cause::Division, ""));
        }
        Op::Add => left + right,
        Op::Sub => left - right,
        Op::Mul => left * right,
        Op::Div => left / right,
        Op::Rem => left % right,
        Op::FloorDiv => left.div_floor(&right),
        Op::FloorRem => left.mod_floor(&right),
        Op::And => left & right,
        Op::Or => left | right,
        Op::Xor => left ^ right,
        Op::Pow if left.bits() * u64::from(count()?) > 2 * MOST_BITS => return Err(too_large()),
        Op::Pow => left.pow(count()?),
        Op::Shl => left << count()?,
        _ => left >> count()?,
    };
    if result.bits() > MOST_BITS { Err(too_large()) } else { Ok(result) }
}

fn of_integers(rules: &Rules, op: Op, values: [&Value; 2], widths: [Width; 2]) -> Outcome {
    let promoted =
        widths.map(|width| if rules.typing.promotes() { width.max(Width::I32) } else { width });
    let shifts = matches!(op, Op::Shl | Op::Shr | Op::UnsignedShr);
    let width = if shifts || op == Op::Pow { promoted[0] } else { promoted[0].max(promoted[1]) };
    if rules.typing == Typing::Exact
        && !shifts
        && op != Op::Pow
        && widths[0] != widths[1]
        && !widths.contains(&Width::Untyped)
    {
        return Err(refuse(&[widths[0].name(), op.symbol(), widths[1].name()].join(" ")));
    }
    if let Some(result) = quickly(op, values, width) {
        return Ok(result);
    }
    let [left, mut right] = values.map(|value| to_big(value).unwrap_or_default());
    let cast = |number: BigInt, width| to_big(&wrapped(number, width)).unwrap_or_default();
    let mut left = cast(left, width);
    match width.shape() {
        Some((bits, _)) if shifts => {
            let is_within = right.to_u32().is_some_and(|count| count < bits);
            match rules.overflow {
                _ if is_within => {}
                Overflow::Wraps => right = right.mod_floor(&bits.into()),
                Overflow::ShiftsOut => right = right.min(bits.into()),
                Overflow::Undefined => return Err(undefined(Cause::Overflow, op.symbol())),
                Overflow::Stops => return Err(fail(Cause::Overflow, op.symbol())),
            }
            if op == Op::UnsignedShr {
                left = left.mod_floor(&(BigInt::from(1) << bits));
            }
        }
        Some(_) if op != Op::Pow => right = cast(right, width),
        _ => {}
    }
    if op.compares() {
        return Ok(Value::Bool(op.holds(Some(left.cmp(&right)))));
    }
    let exact = exactly(rules, op, left, right)?;
    if width == Width::Untyped && !rules.int.fits(&exact) {
        return Err(refuse(op.symbol()));
    }
    let is_signed = width.shape().is_some_and(|(_, is_signed)| is_signed);
    match rules.overflow {
        _ if shifts || width.fits(&exact) => {}
        Overflow::Undefined if is_signed => return Err(undefined(Cause::Overflow, op.symbol())),
        Overflow::Stops => return Err(fail(Cause::Overflow, op.symbol())),
        _ => {}
    }
    Ok(wrapped(exact, width))
}

/// The common case, without a big integer: nothing overflows, and no sign is lost.
fn quickly(op: Op, values: [&Value; 2], width: Width) -> Option<Value> {
    let [&Value::Int(left, left_width, _), &Value::Int(right, right_width, _)] = values else {
        return None;
    };
    let is_unsigned = |width: Width| width.shape().is_some_and(|(_, is_signed)| !is_signed);
    let is_safe =
        left >= 0 && right >= 0 || ![width, left_width, right_width].into_iter().any(is_unsigned);
    let result = match op {
        _ if !is_safe => return None,
        _ if op.compares() => return Some(Value::Bool(op.holds(Some(left.cmp(&right))))),
        Op::Add => left.checked_add(right)?,
        Op::Sub => left.checked_sub(right)?,
        Op::Mul => left.checked_mul(right)?,
        Op::Div => left.checked_div(right)?,
        Op::Rem => left.checked_rem(right)?,
        Op::FloorDiv if right > 0 => left.div_euclid(right),
        Op::FloorRem if right > 0 => left.rem_euclid(right),
        Op::And => left & right,
        Op::Or => left | right,
        Op::Xor => left ^ right,
        Op::Shl if (0..31).contains(&right) && width.shape().is_none_or(|shape| shape.0 >= 32) => {
            left.checked_mul(1 << right)?
        }
        Op::Shr if (0..8).contains(&right) => left >> right,
        _ => return None,
    };
    let bounded = if width == Width::Untyped { Width::I32 } else { width };
    let fits = wrapped_small(result, bounded) == result && (result >= 0 || !is_unsigned(width));
    fits.then_some(Value::int(result, width))
}

/// A literal's digits, in any of the usual bases, with `_` or `'` between them.
pub fn parse_integer(digits: &str) -> Outcome<BigInt> {
    let plain = digits.replace(['_', '\''], "").to_ascii_lowercase();
    let bases = [("0x", 16), ("0b", 2), ("0o", 8), ("0", 8)];
    let based = bases.iter().find_map(|&(mark, base)| {
        Some((plain.strip_prefix(mark).filter(|rest| !rest.is_empty())?, base))
    });
    let (rest, base) = based.unwrap_or((&plain, 10));
    BigInt::parse_bytes(rest.as_bytes(), base)
        .filter(|_| rest.len() < 400)
        .ok_or_else(|| invalid(Cause::Syntax, digits))
}
