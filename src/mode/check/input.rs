//! What the learner handed in, and what the worker makes of it.

use crate::transcript::{Corrections, Digest, check_with_progress};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// A text area lays out all its text, which freezes the page long before a checker would.
pub const MOST_EDITED_BYTES: usize = 50_000;
const OPENING_CHARS: usize = 400;

/// A shared value that is equal only to itself, since comparing two would read megabytes.
pub struct Shared<T: ?Sized>(pub Arc<T>);

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Shared(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> fmt::Debug for Shared<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Shared")
    }
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Text(Arc<str>),
    /// A file or a long paste. It stays with the browser, which hands it to the worker.
    Held(Shared<dyn Any + Send + Sync>),
}

/// How a checked text is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Excerpt {
    Whole(String),
    Opening { text: String, bytes: u64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub excerpt: Excerpt,
    pub digest: Digest,
}

impl Answer {
    pub fn of(text: &str, corrections: Corrections, progress: &dyn Fn(f32)) -> Answer {
        let excerpt = match text.len() {
            ..=MOST_EDITED_BYTES => Excerpt::Whole(text.into()),
            bytes => Excerpt::Opening {
                text: text.chars().take(OPENING_CHARS).collect(),
                bytes: bytes as u64,
            },
        };
        Answer { excerpt, digest: check_with_progress(text, corrections, progress).into() }
    }
}

/// Whether one character was typed, deleted or replaced.
pub fn is_keystroke(before: &str, after: &str) -> bool {
    let same_start = before.chars().zip(after.chars()).take_while(|(a, b)| a == b).count();
    let [before, after] =
        [before, after].map(|text| text.chars().skip(same_start).collect::<Vec<_>>());
    let same_end = before.iter().rev().zip(after.iter().rev()).take_while(|(a, b)| a == b).count();
    before.len().max(after.len()) - same_end <= 1
}
