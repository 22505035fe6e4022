//! What JavaScript lends the module, so that it needs no Unicode tables and no sentences of its own.

#![expect(unsafe_code, reason = "calling an import is unsafe")]

use whodunit_core::unicode::{TABLES, Tables};
use whodunit_messages::{HOST_WORDING, Language, Message};

/// NFKD makes UTF-8 at most this many times as long.
const GROWTH: usize = 11;

#[link(wasm_import_module = "unicode")]
unsafe extern "C" {
    /// Writes up to `room` bytes to `out`, and returns their number.
    fn decompose(text: *const u8, length: usize, out: *mut u8, room: usize) -> usize;
    #[link_name = "isSpacingOrPunctuation"]
    safe fn is_spacing_or_punctuation(code: u32) -> bool;
}

#[link(wasm_import_module = "messages")]
unsafe extern "C" {
    /// Words the JSON `[language, message]`, and returns the sentence's length in bytes.
    fn word(json: *const u8, length: usize) -> usize;
    /// Writes that sentence to `out`.
    fn take(out: *mut u8);
}

pub(crate) fn install() {
    HOST_WORDING.get_or_init(|| worded);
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

fn worded(message: &Message) -> String {
    let json = serde_json::to_string(&(Language::current(), message)).expect("a message is plain JSON");
    // SAFETY: the pointer comes with the length of its buffer.
    let mut sentence = vec![0; unsafe { word(json.as_ptr(), json.len()) }];
    // SAFETY: the buffer has the length that `word` asked for.
    unsafe { take(sentence.as_mut_ptr()) };
    String::from_utf8(sentence).expect("JavaScript writes UTF-8")
}
