//! Prints the HTML that the release page shows until its wasm is there.

fn main() {
    print!("{}", hanoi_in_order::export::first_frame::templates());
}
