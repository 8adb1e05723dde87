/// With a comma between thousands, as both languages write it.
pub fn grouped(number: impl Into<u128> + ToString) -> String {
    group(&number.to_string())
}

fn group(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A move number for a narrow place: past seven digits, the last six, which tell neighbours apart.
pub fn shortened(number: u64) -> String {
    let text = grouped(number);
    if number < 10_000_000 { text } else { ["…", &text[text.len() - 7..]].concat() }
}

/// `2⁶⁴`.
pub fn power_of_two(exponent: u8) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let mut text = String::from("2");
    text.extend(exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]));
    text
}

/// The moves of a tower: in digits while they are few, else as `2⁶⁴−1`.
pub fn tower_moves(largest: crate::puzzle::Disk) -> String {
    if largest.number() <= 24 {
        grouped(largest.tower_moves())
    } else {
        power_of_two(largest.number()) + "−1"
    }
}

/// In digits while they are few, else by a power of two.
pub fn compact(count: u128) -> String {
    match count {
        ..100_000 => grouped(count),
        _ if count.is_power_of_two() => power_of_two(count.ilog2() as u8),
        _ if count.count_ones() == count.trailing_ones() => {
            power_of_two(count.count_ones() as u8) + "−1"
        }
        _ => ["> ", &power_of_two(count.ilog2() as u8)].concat(),
    }
}
