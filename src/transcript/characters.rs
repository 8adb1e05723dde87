//! Characters that mean the same as plainer ones, or nothing.

/// A full-width character as its ASCII twin; any other as it is.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '\u{3000}' | '\u{a0}' | '\u{202f}' => ' ',
        '、' => ',',
        other => other,
    }
}

/// Marks that copying from a page or a chat leaves in text, where nobody can see them.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
