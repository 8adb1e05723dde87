use crate::scene::Markup;

/// Safe as text and inside quotes, in XML and HTML. Braces are escaped for Liquid and MDX.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\n' | '\'' | '{' | '}' | '`' => safe += &format!("&#{};", u32::from(character)),
            _ => safe.push(character),
        }
    }
    safe
}

/// As XML, without what only matters to a widget that can be operated.
pub fn write(markup: &Markup) -> String {
    let is_kept = |name: &str| {
        name == "aria-current"
            || !(name.starts_with("aria-")
                || ["role", "tabindex", "style", "data-item"].contains(&name))
    };
    let mut xml = ["<", markup.name].concat();
    for (name, value) in markup.attributes.iter().filter(|(name, _)| is_kept(name)) {
        xml.extend([" ", name, "=\"", &escaped(value), "\""]);
    }
    let content: String = markup
        .children
        .iter()
        .filter(|child| child.get("data-toggle").is_none())
        .map(write)
        .collect();
    xml.extend([">", &escaped(&markup.text), &content, "</", markup.name, ">"]);
    xml
}
