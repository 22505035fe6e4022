//! Cutting a stream of bytes into lines, in bounded memory.

use std::collections::VecDeque;

use encoding_rs::{Decoder, UTF_8};
use whodunit_format::encoding::{sniff, too_large};
use whodunit_format::{MAX_DOCUMENT_BYTES, Problem};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// How many blank bytes may stand before the first item of an array.
const LEADING_BLANKS: usize = 256;

/// One line of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    number: u64,
    /// Nothing, for a line that was too long to keep.
    bytes: Option<Vec<u8>>,
}

impl Line {
    /// The line with this number, from 1, and this content.
    pub fn new(number: u64, bytes: impl Into<Vec<u8>>) -> Self {
        Self { number, bytes: Some(bytes.into()) }
    }

    /// The place in the batch, from 1. Blank lines count.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The content, unless it was over the limit.
    pub fn bytes(&self) -> Result<&[u8], Problem> {
        self.bytes.as_deref().ok_or_else(too_large)
    }
}

/// Cuts a batch into lines as its bytes arrive, and leaves out the blank ones.
///
/// A batch that is a JSON array of objects is cut into its items, which are numbered as lines would be.
/// It takes UTF-16 too, and any line ending. A line over [`MAX_DOCUMENT_BYTES`] is dropped as it comes in, and yields a
/// [`Line`] that says so.
///
/// ```
/// let mut splitter = whodunit_api::LineSplitter::default();
/// splitter.push(b"one\r\n\ntw");
/// assert_eq!(splitter.next_line().unwrap().bytes().unwrap(), b"one");
/// assert_eq!(splitter.next_line(), None);
/// splitter.push(b"o");
/// splitter.finish();
/// assert_eq!(splitter.next_line(), Some(whodunit_api::Line::new(3, "two")));
/// ```
#[derive(Default)]
pub struct LineSplitter {
    source: Source,
    lines: Lines,
}

#[derive(Default)]
enum Source {
    #[default]
    Unread,
    /// It takes two bytes to tell the encoding.
    FirstByte(u8),
    /// UTF-8 or Windows-1252, which each line's reader tells apart.
    Bytes,
    Utf16(Decoder),
}

impl LineSplitter {
    /// Takes the next bytes of the batch.
    pub fn push(&mut self, bytes: &[u8]) {
        match (&mut self.source, bytes) {
            (_, []) => {}
            (Source::Unread, [first, rest @ ..]) => {
                self.source = Source::FirstByte(*first);
                self.push(rest);
            }
            (&mut Source::FirstByte(first), [second, ..]) => {
                let (encoding, _) = sniff(&[first, *second]);
                self.source =
                    if encoding == UTF_8 { Source::Bytes } else { Source::Utf16(encoding.new_decoder()) };
                self.push(&[first]);
                self.push(bytes);
            }
            (Source::Bytes, _) => self.lines.push(bytes),
            (Source::Utf16(decoder), _) => self.lines.push_decoded(decoder, bytes, false),
        }
    }

    /// Ends the batch, and with it a last line that has no line break.
    pub fn finish(&mut self) {
        match std::mem::replace(&mut self.source, Source::Bytes) {
            Source::FirstByte(only) => self.lines.push(&[only]),
            Source::Utf16(mut decoder) => self.lines.push_decoded(&mut decoder, &[], true),
            Source::Unread | Source::Bytes => {}
        }
        self.lines.finish();
    }

    /// The next line that is whole.
    pub fn next_line(&mut self) -> Option<Line> {
        self.lines.ready.pop_front()
    }
}

#[derive(Default)]
struct Lines {
    ready: VecDeque<Line>,
    ended: u64,
    current: Vec<u8>,
    current_is_too_long: bool,
    /// Whether the last byte was a carriage return, so that a line feed ends no further line.
    is_after_return: bool,
    layout: Layout,
}

enum Layout {
    /// The bytes so far, which may still be the start of an array.
    Undecided(Vec<u8>),
    Array(Nesting),
    Lines,
}

impl Default for Layout {
    fn default() -> Self {
        Self::Undecided(Vec::new())
    }
}

/// Where a scan of an array's item stands.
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
    fn push(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            bytes = match &mut self.layout {
                Layout::Undecided(start) => {
                    start.push(bytes[0]);
                    self.decide(false);
                    &bytes[1..]
                }
                Layout::Array(nesting) => {
                    let Some(end) = bytes.iter().position(|&byte| nesting.ends_item(byte)) else { break };
                    if bytes[end] == b']' {
                        self.layout = Layout::Lines;
                    }
                    self.extend(&bytes[..end]);
                    self.end_line();
                    &bytes[end + 1..]
                }
                Layout::Lines => {
                    if std::mem::take(&mut self.is_after_return) {
                        bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
                    }
                    let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) else { break };
                    self.extend(&bytes[..end]);
                    self.end_line();
                    self.is_after_return = bytes[end] == b'\r';
                    &bytes[end + 1..]
                }
            };
        }
        self.extend(bytes);
    }

    /// Settles the layout, once the first bytes show it or there are no more.
    fn decide(&mut self, is_last: bool) {
        let Layout::Undecided(start) = &mut self.layout else { return };
        let text = start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start).trim_ascii_start();
        let item = text.strip_prefix(b"[").map(<[u8]>::trim_ascii_start);
        let may_be_array = BYTE_ORDER_MARK.starts_with(start) || item.unwrap_or(text).is_empty();
        if matches!(item, Some(b"{")) {
            self.layout = Layout::Array(Nesting::default());
            self.push(b"{");
        } else if !may_be_array || is_last || start.len() > LEADING_BLANKS {
            let start = std::mem::take(start);
            self.layout = Layout::Lines;
            self.push(&start);
        }
    }

    fn finish(&mut self) {
        self.decide(true);
        // An array that is not closed was cut off, and may have lost items.
        if matches!(self.layout, Layout::Array(_)) && self.current.trim_ascii().is_empty() {
            self.extend(b"[");
        }
        self.end_line();
    }

    fn push_decoded(&mut self, decoder: &mut Decoder, mut bytes: &[u8], last: bool) {
        let mut decoded = [0; 4096];
        loop {
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, &mut decoded, last);
            self.push(&decoded[..written]);
            bytes = &bytes[read..];
            if bytes.is_empty() {
                return;
            }
        }
    }

    fn extend(&mut self, bytes: &[u8]) {
        if self.current_is_too_long || self.current.len() + bytes.len() > MAX_DOCUMENT_BYTES {
            (self.current_is_too_long, self.current) = (true, Vec::new());
        } else {
            self.current.extend_from_slice(bytes);
        }
    }

    fn end_line(&mut self) {
        self.ended += 1;
        let bytes = std::mem::take(&mut self.current);
        if std::mem::take(&mut self.current_is_too_long) {
            self.ready.push_back(Line { number: self.ended, bytes: None });
        } else if !bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).trim_ascii().is_empty() {
            self.ready.push_back(Line::new(self.ended, bytes));
        }
    }
}
