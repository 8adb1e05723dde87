//! The screen's style sheet with its variables resolved, since image viewers do not all know them.

const THEME: &str = include_str!("../../style/theme.css");
const FIGURE: &str = include_str!("../../style/figure.css");
const FONT: &str = "system-ui,Segoe UI,Apple SD Gothic Neo,Malgun Gothic,sans-serif";

pub fn sheet(is_dark: bool) -> String {
    let mut sheet = FIGURE
        .split_once("*/")
        .map_or(FIGURE, |(_, rules)| rules)
        .replace(":where(.board, .diagram) ", "");
    let mut disks = 0;
    for declaration in THEME.split(';') {
        let Some((before, value)) = declaration.split_once(": var(") else { continue };
        let name = before.split_whitespace().last().unwrap_or_default();
        let colours: Vec<&str> =
            value.match_indices('#').filter_map(|(start, _)| value.get(start..start + 7)).collect();
        let Some(colour) = (if is_dark { colours.last() } else { colours.first() }) else {
            continue;
        };
        if name == "--disk" {
            disks += 1;
            sheet += &format!(".colour-{disks}{{color:{colour}}}");
        } else {
            sheet = sheet.replace(&format!("var({name})"), colour);
        }
    }
    let sheet = sheet.replace("var(--disk)", "currentColor").replace("var(--font)", FONT);
    sheet.split_whitespace().collect::<Vec<_>>().join(" ")
}
