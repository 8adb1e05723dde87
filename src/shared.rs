use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// A shared value that is equal only to itself, since comparing two would read megabytes.
#[derive(Serialize, Deserialize)]
pub struct Shared<T: ?Sized> {
    pub held: Arc<T>,
}

impl<T> Shared<T> {
    pub fn new(value: T) -> Shared<T> {
        Shared { held: Arc::new(value) }
    }
}

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Shared { held: self.held.clone() }
    }
}

impl<T: ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.held, &other.held)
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
        &self.held
    }
}
