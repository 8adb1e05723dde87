//! Lengths are CSS pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

/// A generous estimate: system fonts differ, and exports have no layout to ask.
pub fn text_width(text: &str, font_size: f32) -> f32 {
    text.chars().map(ems).sum::<f32>() * font_size
}

/// The same for a fixed-width font, where East Asian characters are wider.
pub fn code_width(text: &str, font_size: f32) -> f32 {
    let ems = |character: char| if character < '\u{2e80}' { 0.605 } else { ems(character) };
    text.chars().map(ems).sum::<f32>() * font_size
}

fn ems(character: char) -> f32 {
    match character {
        ' ' | ',' | '.' | ':' | '’' | 'i' | 'l' => 0.34,
        '\u{200e}' => 0.0,
        'f' | 'r' | 't' => 0.42,
        'm' | 'w' | 'M' | 'W' | '@' | '→' | '…' | '①'..='③' => 0.95,
        'A'..='Z' => 0.72,
        ..'\u{2e80}' => 0.62,
        '\u{1f000}'.. => 1.3,
        _ => 1.0,
    }
}

/// The text, cut with an ellipsis if it is wider than `width`.
pub fn ellipsized(text: &str, font_size: f32, width: f32) -> String {
    if text_width(text, font_size) <= width {
        return text.to_owned();
    }
    let mut left = width / font_size - ems('…');
    let kept = text.chars().take_while(|&character| {
        left -= ems(character);
        left >= 0.0
    });
    kept.chain(['…']).collect()
}
