//! The one way into each language's code. With the `on-demand` feature nothing here reaches that
//! code until the host has provided it, so that it can be a download of its own.

use super::lowering::Dialect;
use super::{c, csharp, go, java, javascript, kotlin, python, ruby, rust, swift};
use crate::syntax::Language;
use std::cell::RefCell;

/// A language's checker, lowering and library.
#[derive(Clone, Copy)]
pub struct FrontEnd {
    dialect: &'static Dialect,
}

thread_local! {
    static PROVIDED: RefCell<Vec<(Language, FrontEnd)>> = const { RefCell::new(Vec::new()) };
}

impl FrontEnd {
    pub const fn of(language: Language) -> FrontEnd {
        let dialect = match language {
            Language::Python => &python::PYTHON,
            Language::Java => &java::JAVA,
            Language::Cpp | Language::C => &c::C,
            Language::JavaScript | Language::TypeScript => &javascript::JAVASCRIPT,
            Language::CSharp => &csharp::CSHARP,
            Language::Kotlin => &kotlin::KOTLIN,
            Language::Go => &go::GO,
            Language::Rust => &rust::RUST,
            Language::Swift => &swift::SWIFT,
            Language::Ruby => &ruby::RUBY,
        };
        FrontEnd { dialect }
    }

    pub fn provide_for(self, language: Language) {
        PROVIDED.with_borrow_mut(|provided| provided.push((language, self)));
    }
}

pub(super) fn dialect(language: Language) -> Option<&'static Dialect> {
    if !cfg!(feature = "on-demand") {
        return Some(FrontEnd::of(language).dialect);
    }
    PROVIDED.with_borrow(|provided| {
        let (_, front_end) = provided.iter().find(|(served, _)| *served == language)?;
        Some(front_end.dialect)
    })
}
