//! Reading the files that commands are given. The path `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use whodunit_api::{DeckDocument, Label, MAX_DOCUMENT_BYTES, read_json};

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

/// The document in the .json file that `argument` names, or else the built-in one with that id.
pub(crate) fn id_or_file<T: DeserializeOwned>(
    argument: &str,
    built_in: fn(Label) -> T,
) -> Result<T, Failure> {
    let file = Path::new(argument);
    let is_file = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    Ok(if is_file { read_json(&read(file)?)? } else { built_in(argument.into()) })
}

/// The deck of a `--deck` flag. No edition's id has a dot or a slash, and so these mean a file.
pub(crate) fn deck(value: &str) -> Result<DeckDocument, Failure> {
    if !value.contains(['.', '/', '\\']) {
        return Ok(DeckDocument::Edition(value.into()));
    }
    Ok(DeckDocument::read(&read(Path::new(value))?).map_err(|problem| problem.within(value))?)
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("Cannot read {}: {error}", path.display()))
}
