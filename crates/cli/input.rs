//! Reading the files that commands are given. The path `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use whodunit_api::MAX_DOCUMENT_BYTES;

use crate::Failure;

/// Opens `path` for reading.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, &error))?))
}

/// The bytes of one document. Of one that is too large, just enough for its reader to refuse it.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let mut source = open(path)?.take(MAX_DOCUMENT_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("Cannot read {}: {error}", path.display()))
}
