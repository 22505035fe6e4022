//! Bytes as editors save them, turned into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Code, Problem};

/// The most bytes in a document, or in a line of a batch: 2 MiB.
pub const MAX_DOCUMENT_BYTES: usize = 2 << 20;

/// The text of a document in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if bytes.len() > MAX_DOCUMENT_BYTES {
        return Err(too_large());
    }
    let (encoding, mark) = sniff(bytes);
    let body = &bytes[mark..];
    match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) => Ok(text),
        None if encoding == UTF_8 && mark == 0 => Ok(WINDOWS_1252.decode_without_bom_handling(body).0),
        None => Err(Problem::new(
            Code::Unreadable,
            format!("The text is damaged: it is not {}.", encoding.name()),
        )),
    }
}

/// The encoding that the first bytes show, and the length of their byte order mark.
pub fn sniff(start: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(start).unwrap_or(match start {
        [1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

pub fn too_large() -> Problem {
    let detail = format!("The document is larger than the limit of 2 MiB ({MAX_DOCUMENT_BYTES} bytes).");
    Problem::new(Code::TooLarge, detail)
}
