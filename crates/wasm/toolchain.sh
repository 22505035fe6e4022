# Puts a Rust that can build for browsers, and wasm-opt, on the PATH, and cargo's arguments in $wasm. Sourced from the root.

rust=1.96.0
toolchain=${WASM_TOOLCHAIN:-$PWD/target/wasm-toolchain-$rust}
if [ ! -d "$toolchain/lib/rustlib/src" ] || [ ! -x "$toolchain/bin/wasm-opt" ]; then
  [ -d "$toolchain" ] && action=install || action=create
  micromamba "$action" --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
    "rust=$rust" "rust-src=$rust" "rust-std-wasm32-unknown-unknown=$rust" binaryen=121
fi

# Another compiler would invalidate the usual build, so it has a directory of its own.
export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=${WASM_TARGET_DIR:-target/wasm}
wasm=(--locked --package whodunit-wasm --no-default-features --target wasm32-unknown-unknown)
cargo fetch --locked --quiet --target wasm32-unknown-unknown
