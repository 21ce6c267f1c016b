//! Embedding a folder does not by itself tell Cargo to watch it.

fn main() {
    println!("cargo::rerun-if-changed=campaigns");
}
