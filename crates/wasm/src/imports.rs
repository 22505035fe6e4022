//! Imports Unicode normalization and categories from JavaScript, so that the module needs no tables of its own.

#![expect(unsafe_code, reason = "only JavaScript can reach the browser's tables")]

use whodunit_core::unicode::{TABLES, Tables};

/// NFKD makes UTF-8 at most this many times as long.
const GROWTH: usize = 11;

#[link(wasm_import_module = "unicode")]
unsafe extern "C" {
    /// Writes up to `room` bytes to `out`, and returns their number.
    fn decompose(text: *const u8, length: usize, out: *mut u8, room: usize) -> usize;
    #[link_name = "isSpacingOrPunctuation"]
    safe fn is_spacing_or_punctuation(code: u32) -> bool;
}

pub(crate) fn use_browser_unicode() {
    TABLES.get_or_init(|| Tables {
        decomposed,
        is_spacing_or_punctuation: |c| is_spacing_or_punctuation(c.into()),
    });
}

fn decomposed(text: &str) -> Vec<char> {
    let mut out = vec![0; GROWTH * text.len()];
    // SAFETY: each pointer comes with the length of its buffer.
    let length = unsafe { decompose(text.as_ptr(), text.len(), out.as_mut_ptr(), out.len()) };
    String::from_utf8_lossy(&out[..length]).chars().collect()
}
