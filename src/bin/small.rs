//! The wasm of a first visit: the stepper without the parts that open on request.

/// Smaller than the default allocator, and as quick for the small blocks that this build needs.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    #[cfg(target_arch = "wasm32")]
    hanoi_in_order::host::start(None);
}
