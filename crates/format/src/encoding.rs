//! Decoding bytes into text. The encoding is never guessed, because a wrong guess changes names silently.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use whodunit_messages::message;

use crate::json::quote;
use crate::{Code, Problem};

/// The most bytes in a document, or in a line of a batch: 2 MiB.
pub const MAX_DOCUMENT_BYTES: usize = 2 << 20;

/// An encoding of the WHATWG Encoding Standard, UTF-8 by default. A byte order mark overrides it.
///
/// ```
/// use whodunit_format::Encoding;
///
/// assert!(Encoding::default().decode(b"\xa3ucja").is_err());
/// assert_eq!("windows-1250".parse::<Encoding>()?.decode(b"\xa3ucja")?, "Łucja");
/// # Ok::<(), whodunit_format::Problem>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The text of a document.
    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
        check_length(bytes.len())?;
        let (text, used, is_malformed) = self.0.decode(bytes);
        let first_error = if is_malformed { text.find(char::REPLACEMENT_CHARACTER) } else { None };
        match first_error.or_else(|| find_nul(&text)) {
            Some(offset) => Err(malformed_after(&text.as_bytes()[..offset], used.name())),
            None => Ok(text),
        }
    }

    /// A decoder for input that arrives in pieces.
    pub fn new_decoder(self) -> encoding_rs::Decoder {
        self.0.new_decoder()
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Problem;

    fn from_str(label: &str) -> Result<Self, Problem> {
        let unknown = || Problem::new(Code::UnknownValue, message!("unknown-encoding", label = quote(label)));
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(unknown)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// The text of a document in the default [`Encoding`].
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    Encoding::default().decode(bytes)
}

/// The text of a document that can only be UTF-8. Unlike [`decode`], this links no encoding tables.
pub fn decode_utf8(bytes: &[u8]) -> Result<&str, Problem> {
    check_length(bytes.len())?;
    let text =
        str::from_utf8(bytes).map_err(|error| malformed_after(&bytes[..error.valid_up_to()], "UTF-8"))?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// The offset of the first NUL. No text has one, but UTF-16 without a byte order mark has many, and is valid UTF-8.
pub fn find_nul(text: &str) -> Option<usize> {
    memchr::memchr(0, text.as_bytes())
}

fn check_length(bytes: usize) -> Result<(), Problem> {
    if bytes > MAX_DOCUMENT_BYTES { Err(too_large()) } else { Ok(()) }
}

/// The error for a document of more than [`MAX_DOCUMENT_BYTES`].
pub fn too_large() -> Problem {
    let message = message!("document-too-large", mib = MAX_DOCUMENT_BYTES >> 20, bytes = MAX_DOCUMENT_BYTES);
    Problem::new(Code::TooLarge, message)
}

/// The error for bytes that are not text in the `encoding` of this name.
pub fn malformed(encoding: &str) -> Problem {
    Problem::new(Code::Unreadable, message!("malformed-text", encoding))
}

fn malformed_after(valid: &[u8], encoding: &str) -> Problem {
    malformed(encoding).on_line(1 + memchr::memchr_iter(b'\n', valid).count())
}
