//! The wasm module. Scripts enter it through the exports of `host`.

fn main() {
    #[cfg(target_arch = "wasm32")]
    hanoi_in_order::host::report_panics();
}
