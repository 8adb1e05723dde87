//! The ways in: the page and its history, the custom element, the worker and the exported functions.
//! The scripts in `shim` load the wasm and call these, through the binaries.

pub mod drawing;
#[cfg(feature = "ui")]
pub mod element;
pub mod functions;
#[cfg(feature = "ui")]
mod history;
#[cfg(feature = "ui")]
pub mod page;
mod parser;
pub mod programs;

/// A program's run is mostly small allocations, at which this is quicker than Rust's default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
