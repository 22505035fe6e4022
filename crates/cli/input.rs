//! Reading the files that commands are given. The path `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use whodunit_format::{DeckDocument, Label, MAX_DOCUMENT_BYTES, Problem};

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

/// The document in the file that `argument` names, or else the built-in one with that id. No id has a dot or a slash.
pub(crate) fn id_or_file<T>(
    argument: &str,
    built_in: fn(Label) -> T,
    parse: fn(&[u8]) -> Result<T, Problem>,
) -> Result<T, Failure> {
    if !argument.contains(['.', '/', '\\']) {
        return Ok(built_in(argument.into()));
    }
    Ok(parse(&read(Path::new(argument))?).map_err(|problem| problem.within(argument))?)
}

pub(crate) fn deck(argument: &str) -> Result<DeckDocument, Failure> {
    id_or_file(argument, DeckDocument::Edition, DeckDocument::read)
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("Cannot read {}: {error}", path.display()))
}
