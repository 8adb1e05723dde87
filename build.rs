//! The splitter needs the linker's relocations, in the two binaries that it cuts.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "split") {
        for name in ["app", "worker"] {
            println!("cargo::rustc-link-arg-bin={name}=--emit-relocs");
        }
    }
}
