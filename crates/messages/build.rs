//! Rebuilds the crate when a Fluent file is added. Debug builds read the files from disk, and need no rebuild.

fn main() {
    let is_debug = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some();
    println!("cargo::rerun-if-changed={}", if is_debug { "build.rs" } else { "locales" });
}
