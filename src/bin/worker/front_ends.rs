//! Each language's part of the worker. All that only one of these functions reaches is cut out of the
//! wasm and travels in that language's grammar file. `front-ends.js` links it back before it calls here.

use engine::languages::FrontEnd;
use engine::syntax::Language;
use std::task::{Context, Poll, Waker};

macro_rules! front_ends {
    ($($part:ident: $language:ident,)+) => {
        $(
            #[wasm_split_helpers::wasm_split($part)]
            fn $part() -> FrontEnd {
                const { FrontEnd::of(Language::$language) }
            }
        )+

        async fn front_end(language: Language) -> FrontEnd {
            match language {
                $(Language::$language => $part().await,)+
            }
        }
    };
}

front_ends! {
    python: Python,
    java: Java,
    c: C,
    cpp: Cpp,
    javascript: JavaScript,
    typescript: TypeScript,
    csharp: CSharp,
    kotlin: Kotlin,
    go: Go,
    rust: Rust,
    swift: Swift,
    ruby: Ruby,
}

/// The part is linked by now, so its loader answers at once and there is nothing to wait for.
pub fn provide(language: Language) {
    let mut loading = std::pin::pin!(front_end(language));
    loop {
        if let Poll::Ready(front_end) =
            loading.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return front_end.provide_for(language);
        }
    }
}
