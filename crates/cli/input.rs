//! Reads the files that commands are given. The path `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use whodunit_api::board::BoardDocument;
use whodunit_format::{DeckDocument, Encoding, Label, MAX_DOCUMENT_BYTES, Problem, parse_json};
use whodunit_messages::message;

use crate::Failure;

/// How a command decodes its files. Every command that reads one has this argument.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Files {
    /// The text encoding of the input files, such as windows-1252 [default: UTF-8, or UTF-16 with a byte order mark]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Files {
    pub(crate) fn encoding(self) -> Encoding {
        self.encoding.unwrap_or_default()
    }

    /// Reads, decodes and parses one document.
    pub(crate) fn parse<T>(self, path: &Path, parse: fn(&str) -> Result<T, Problem>) -> Result<T, Failure> {
        Ok(parse(&self.encoding().decode(&read_document(path)?)?)?)
    }

    pub(crate) fn deck(self, argument: &str) -> Result<DeckDocument, Failure> {
        self.id_or_file(argument, DeckDocument::Edition, DeckDocument::parse)
    }

    pub(crate) fn board(self, argument: &str) -> Result<BoardDocument, Failure> {
        self.id_or_file(argument, BoardDocument::BuiltIn, |text| parse_json(text))
    }

    /// The document in the file that `argument` names, or the built-in one with that id. No id has a dot or a slash.
    fn id_or_file<T>(
        self,
        argument: &str,
        built_in: fn(Label) -> T,
        parse: fn(&str) -> Result<T, Problem>,
    ) -> Result<T, Failure> {
        if !argument.contains(['.', '/', '\\']) {
            return Ok(built_in(argument.into()));
        }
        let bytes = read_document(Path::new(argument))?;
        let document = self.encoding().decode(&bytes).and_then(|text| parse(&text));
        Ok(document
            .map_err(|problem| problem.wrap(|problem| message!("cli-in-file", file = argument, problem)))?)
    }
}

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, &error))?))
}

/// Stops one byte past the size limit, which is enough for the decoder to refuse the document.
fn read_document(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let mut source = open(path)?.take(MAX_DOCUMENT_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(message!("cli-cannot-read", file = path.display().to_string(), cause = error.to_string()))
}
