//! Splitting a stream of bytes into lines, in bounded memory.

use std::collections::VecDeque;
use std::mem;

use encoding_rs::{Decoder, DecoderResult};
use whodunit_format::json::is_fence;
use whodunit_format::{Encoding, MAX_DOCUMENT_BYTES, Problem, encoding};

/// How many blank bytes may stand before the first item of an array.
const LEADING_BLANKS: usize = 256;
/// How many bytes of text are decoded at a time.
const DECODED_BYTES: usize = 16 << 10;

/// One line of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    number: u64,
    text: Result<String, Defect>,
}

/// Why the text of a line was not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Defect {
    TooLong,
    Malformed { encoding: &'static str },
}

impl Line {
    /// The line with this number, from 1, and this content in UTF-8.
    pub fn new(number: u64, bytes: impl Into<Vec<u8>>) -> Self {
        let text = match String::from_utf8(bytes.into()) {
            Ok(text) if text.len() > MAX_DOCUMENT_BYTES => Err(Defect::TooLong),
            text => text.map_err(|_| Defect::Malformed { encoding: "UTF-8" }),
        };
        Self { number, text }
    }

    /// The place in the batch, from 1. Blank lines count.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The content, unless it is too long or could not be decoded.
    pub fn text(&self) -> Result<&str, Problem> {
        match &self.text {
            Ok(text) => Ok(without_mark(text)),
            Err(Defect::TooLong) => Err(encoding::too_large()),
            Err(Defect::Malformed { encoding }) => Err(encoding::malformed(encoding)),
        }
    }
}

/// In files that were joined, any line may begin with a byte order mark.
fn without_mark(line: &str) -> &str {
    line.trim_start_matches('\u{feff}')
}

/// Splits a batch into lines as its bytes arrive, and leaves out blank lines and Markdown's code fences.
///
/// A batch that is a JSON array of objects is split into its items, which are numbered as lines would be.
/// A line that is malformed or longer than [`MAX_DOCUMENT_BYTES`] yields a [`Line`] that says so, and the
/// other lines are not affected.
///
/// ```
/// let mut splitter = whodunit_api::LineSplitter::default();
/// splitter.push(b"one\r\n\ntw");
/// assert_eq!(splitter.next_line().unwrap().text().unwrap(), "one");
/// assert_eq!(splitter.next_line(), None);
/// splitter.push(b"o");
/// splitter.finish();
/// assert_eq!(splitter.next_line(), Some(whodunit_api::Line::new(3, "two")));
/// ```
pub struct LineSplitter {
    /// `None` once the batch has ended.
    decoder: Option<Decoder>,
    lines: Lines,
}

impl Default for LineSplitter {
    fn default() -> Self {
        Self::new(Encoding::default())
    }
}

impl LineSplitter {
    /// A splitter for a batch in this encoding.
    pub fn new(encoding: Encoding) -> Self {
        Self { decoder: Some(encoding.new_decoder()), lines: Lines::default() }
    }

    /// Takes the next bytes of the batch.
    pub fn push(&mut self, bytes: &[u8]) {
        if let Some(decoder) = &mut self.decoder {
            self.lines.decode(decoder, bytes, false);
        }
    }

    /// Ends the batch, and with it a last line that has no line break.
    pub fn finish(&mut self) {
        if let Some(mut decoder) = self.decoder.take() {
            self.lines.decode(&mut decoder, &[], true);
            self.lines.finish();
        }
    }

    /// The next line that is complete.
    pub fn next_line(&mut self) -> Option<Line> {
        self.lines.ready.pop_front()
    }
}

#[derive(Default)]
struct Lines {
    ready: VecDeque<Line>,
    ended: u64,
    current: String,
    defect: Option<Defect>,
    /// The name of the encoding in use, for errors.
    encoding: &'static str,
    /// Whether the last character was a carriage return, so that a line feed ends no further line.
    is_after_return: bool,
    layout: Layout,
}

enum Layout {
    /// The text so far, which may still be the start of an array.
    Undecided(String),
    Array(Nesting),
    Lines,
}

impl Default for Layout {
    fn default() -> Self {
        Self::Undecided(String::new())
    }
}

/// The state of a scan through an array's item.
#[derive(Default)]
struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Takes the next byte, and tells whether it is the comma or the bracket after the item.
    fn ends_item(&mut self, byte: u8) -> bool {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'"' => self.is_in_string = !self.is_in_string,
            _ if self.is_in_string => self.is_escaped = byte == b'\\',
            b',' | b']' if self.depth == 0 => return true,
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        false
    }
}

impl Lines {
    fn decode(&mut self, decoder: &mut Decoder, mut bytes: &[u8], is_last: bool) {
        let mut buffer = String::with_capacity(DECODED_BYTES);
        loop {
            buffer.clear();
            let (result, read) = decoder.decode_to_string_without_replacement(bytes, &mut buffer, is_last);
            bytes = &bytes[read..];
            self.encoding = decoder.encoding().name();
            self.push(&buffer);
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                // A NUL spoils its line in the same way.
                DecoderResult::Malformed(..) => self.push("\0"),
            }
        }
    }

    fn push(&mut self, mut text: &str) {
        while let Some(first) = text.chars().next() {
            let end = match &mut self.layout {
                Layout::Undecided(start) => {
                    start.push(first);
                    self.decide(false);
                    text = &text[first.len_utf8()..];
                    continue;
                }
                Layout::Array(nesting) => text.bytes().position(|byte| nesting.ends_item(byte)),
                Layout::Lines => {
                    if mem::take(&mut self.is_after_return) {
                        text = text.strip_prefix('\n').unwrap_or(text);
                    }
                    memchr::memchr2(b'\n', b'\r', text.as_bytes())
                }
            };
            self.extend(&text[..end.unwrap_or(text.len())]);
            let Some(end) = end else { return };
            self.end_line();
            match text.as_bytes()[end] {
                b']' => self.layout = Layout::Lines,
                byte => self.is_after_return = byte == b'\r',
            }
            text = &text[end + 1..];
        }
    }

    /// Settles the layout, once the first characters show it or there are no more.
    fn decide(&mut self, is_last: bool) {
        let Layout::Undecided(start) = &mut self.layout else { return };
        let text = without_mark(start).trim_ascii_start();
        let item = text.strip_prefix('[').map(str::trim_ascii_start);
        if item == Some("{") {
            self.layout = Layout::Array(Nesting::default());
            self.push("{");
        } else if !item.unwrap_or(text).is_empty() || is_last || start.len() > LEADING_BLANKS {
            let start = mem::take(start);
            self.layout = Layout::Lines;
            self.push(&start);
        }
    }

    fn finish(&mut self) {
        self.decide(true);
        // An array that is not closed was cut off, and may have lost items.
        if matches!(self.layout, Layout::Array(_)) && self.current.trim_ascii().is_empty() {
            self.extend("[");
        }
        self.end_line();
    }

    fn extend(&mut self, text: &str) {
        if self.defect.is_some() {
            return;
        }
        if encoding::find_nul(text).is_some() {
            self.defect = Some(Defect::Malformed { encoding: self.encoding });
        } else if self.current.len() + text.len() > MAX_DOCUMENT_BYTES {
            self.defect = Some(Defect::TooLong);
        } else {
            self.current.push_str(text);
        }
    }

    fn end_line(&mut self) {
        self.ended += 1;
        let text = mem::take(&mut self.current);
        let content = without_mark(&text).trim_ascii();
        if self.defect.is_some() || !(content.is_empty() || is_fence(content)) {
            self.ready.push_back(Line { number: self.ended, text: self.defect.take().map_or(Ok(text), Err) });
        }
    }
}
