//! Compiles the gRPC messages, without `protoc`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // `proto` links to the repository's folder, which is how packages get a copy. A checkout made
    // without symbolic links has a plain file there.
    let root = if Path::new("proto").is_dir() { "proto" } else { "../../proto" };
    println!("cargo::rerun-if-changed={root}/whodunit");

    let mut compiler = protox::Compiler::new([root])?;
    compiler.include_imports(true).include_source_info(true).open_file("whodunit/v1/service.proto")?;
    fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin"),
        compiler.encode_file_descriptor_set(),
    )?;
    let messages_only = tonic_prost_build::configure().build_client(false).build_server(false);
    Ok(messages_only.btree_map(".").compile_fds(compiler.file_descriptor_set())?)
}
