//! The wasm of a first visit: the stepper without the parts that open on request.

fn main() {
    #[cfg(target_arch = "wasm32")]
    hanoi_in_order::host::start(None);
}
