//! A picture's colours. Image viewers do not all know CSS variables, so a picture carries the
//! figure's style sheet with these written in. A test keeps them equal to style/theme.css.

use std::fmt;
use std::sync::LazyLock;

const FIGURE: &str =
    concat!(include_str!("../../style/figure.css"), include_str!("../../style/sheet.css"));
const FONT: &str = "system-ui,Segoe UI,Apple SD Gothic Neo,Malgun Gothic,sans-serif";
const CODE_FONT: &str = "ui-monospace,SF Mono,Menlo,Consolas,monospace";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u32);

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Colour(rgb) = self;
        write!(out, "#{rgb:06x}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub surface: Colour,
    pub shade: Colour,
    pub line: Colour,
    pub stroke: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub wash: Colour,
    pub warning: Colour,
    pub wood: Colour,
    pub on_disk: Colour,
    pub from: Colour,
    pub via: Colour,
    pub to: Colour,
}

impl Palette {
    pub const LIGHT: Palette = Palette {
        surface: Colour(0xffffff),
        shade: Colour(0xefede8),
        line: Colour(0xdfdcd4),
        stroke: Colour(0x8d8a83),
        text: Colour(0x22252b),
        muted: Colour(0x5d616a),
        accent: Colour(0x2553b8),
        on_accent: Colour(0xffffff),
        wash: Colour(0xe8eefb),
        warning: Colour(0xa6331b),
        wood: Colour(0xb3ada1),
        on_disk: Colour(0x1b1d22),
        from: Colour(0x0a6b62),
        via: Colour(0x7a5600),
        to: Colour(0x8a2f7c),
    };

    pub const DARK: Palette = Palette {
        surface: Colour(0x1e2128),
        shade: Colour(0x2b2f38),
        line: Colour(0x363b46),
        stroke: Colour(0x767d8c),
        text: Colour(0xe8e9ec),
        muted: Colour(0xa6abb6),
        accent: Colour(0x8fb2ff),
        on_accent: Colour(0x10182b),
        wash: Colour(0x25314d),
        warning: Colour(0xffa08c),
        wood: Colour(0x626977),
        on_disk: Colour(0x1b1d22),
        from: Colour(0x62d2c3),
        via: Colour(0xe2bd62),
        to: Colour(0xeba3df),
    };

    /// The same in both palettes.
    pub const DISKS: [Colour; 8] = [
        Colour(0xf29b88),
        Colour(0xf2c261),
        Colour(0x7dcdab),
        Colour(0x82bdf0),
        Colour(0xc2a5ec),
        Colour(0xf0a3c8),
        Colour(0xbdd073),
        Colour(0x6fd0d8),
    ];

    /// Each colour, by the name of its variable in the style sheets.
    pub fn variables(&self) -> [(&'static str, Colour); 15] {
        [
            ("surface", self.surface),
            ("shade", self.shade),
            ("line", self.line),
            ("stroke", self.stroke),
            ("text", self.text),
            ("muted", self.muted),
            ("accent", self.accent),
            ("on-accent", self.on_accent),
            ("wash", self.wash),
            ("warning", self.warning),
            ("wood", self.wood),
            ("on-disk", self.on_disk),
            ("from", self.from),
            ("via", self.via),
            ("to", self.to),
        ]
    }

    pub fn sheet(&self) -> String {
        let colours = self.variables().into_iter();
        colours.fold(THEMELESS_SHEET.clone(), |rules, (name, colour)| {
            rules.replace(&format!("var(--{name})"), &colour.to_string())
        })
    }

    /// With both palettes as variables. The dark one holds while the root is the address's target.
    pub fn switching_sheet() -> String {
        let [light, dark] = [Palette::LIGHT, Palette::DARK].map(|palette| {
            palette.variables().map(|(name, colour)| format!("--{name}:{colour};")).concat()
        });
        format!(":root{{{light}}}:root:target{{{dark}}}{}", *THEMELESS_SHEET)
    }
}

/// With all written in that is the same in both palettes.
static THEMELESS_SHEET: LazyLock<String> = LazyLock::new(|| {
    let values = [("disk", "currentColor"), ("font", FONT), ("mono", CODE_FONT)];
    let rules = values.iter().fold(FIGURE.to_owned(), |rules, (name, value)| {
        rules.replace(&format!("var(--{name})"), value)
    });
    let disks = (1..)
        .zip(Palette::DISKS)
        .map(|(number, colour)| format!(".colour-{number}{{color:{colour}}}"));
    let rules: String = rules.lines().map(str::trim).collect();
    rules + ".colour-none{color:#d5d2ca}" + &disks.collect::<String>()
});
