//! Checks any text, and writes out everything that the page would say of it.
#![no_main]

use hanoi_in_order::scene::report;
use hanoi_in_order::settings::{Lang, Settings};
use hanoi_in_order::text::{Words, check::verdict};
use hanoi_in_order::transcript::{Corrections, Judge, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reading = Some(bytes.len() % 8).filter(|&index| index < 3);
    let corrections = Corrections { reading, ..Corrections::default() };
    let checked = check(&String::from_utf8_lossy(bytes), corrections);
    let settings = Settings { judge: Judge::Boj1914, ..Settings::default() };
    let words = Words { lang: Lang::English, pegs: settings.pegs.clone() };
    assert!(!report::findings(&checked, &settings, &words).is_empty());
    if let Ok(judged) = &checked.result {
        report::reading(&checked.source, judged, &words);
        verdict::caption(&words, &checked.source, judged, judged.steps());
    }
});
