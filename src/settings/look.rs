//! The language, the theme and the notation.

use super::setting::{declare, store};
use super::{Allowed, Choice, DiskNames, PegNames, choice, typed};
use crate::puzzle::Role;

choice!(Lang { English = "en", Korean = "ko" });
choice!(Theme { Auto = "auto", Light = "light", Dark = "dark", Page = "page" });
choice!(Code { Python = "python", Java = "java", Cpp = "cpp", JavaScript = "javascript", Rust = "rust" });
choice!(Args { FromToVia = "from,to,via", FromViaTo = "from,via,to", FromTo = "from,to" });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// `None` where the surroundings decide.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub pegs: PegNames,
    pub disks: DiskNames,
    pub code: Code,
    pub args: Args,
}

impl Lang {
    /// Reads a language tag such as `ko-KR` or `en_US`.
    pub fn of_tag(tag: &str) -> Option<Lang> {
        Lang::read(typed::word(tag).split(['-', '_']).next()?)
    }
}

impl Args {
    /// The pegs that follow n in a call.
    pub fn roles(self) -> &'static [Role] {
        match self {
            Args::FromToVia => &[Role::From, Role::To, Role::Via],
            Args::FromViaTo => &[Role::From, Role::Via, Role::To],
            Args::FromTo => &[Role::From, Role::To],
        }
    }
}

declare! {
    CODE "code" = look.code: Code { is_about_code: true, }
    ARGS "args" {
        read: |all, text| store(&mut all.look.args, Args::read(&typed::list(text).join(","))),
        write: |all| all.look.args.word().into(),
        allowed: |_| Allowed::OneOf(Args::WORDS),
        is_about_code: true,
    }
    LANG "lang" {
        read: |all, text| store(&mut all.look.lang, Lang::of_tag(text).map(Some)),
        write: |all| all.look.lang.map_or("", Choice::word).into(),
        allowed: |_| Allowed::OneOf(Lang::WORDS),
    }
    THEME "theme" = look.theme: Theme {}
}
