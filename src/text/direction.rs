//! Names in Hebrew or Arabic, in a figure that runs from left to right.

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// `name`, such that what follows it stands on its right. Two such names in a row would otherwise
/// change places around the arrow or the comma between them.
pub fn kept_in_place(name: &str) -> String {
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    name.chars().chain(name.contains(is_right_to_left).then_some(LEFT_TO_RIGHT_MARK)).collect()
}

/// `A → B`, with any arrow.
pub fn in_order(names: &[&str], arrow: &str) -> String {
    names.iter().map(|name| kept_in_place(name)).collect::<Vec<_>>().join(arrow)
}
