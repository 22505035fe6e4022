//! A place in JSON text. It follows brackets and plain strings, and leaves escapes and fractions to serde_json.

use serde::Deserialize;
use serde::de::{IgnoredAny, Unexpected};

use super::mismatch::Mismatch;

/// Reading recurses, so nesting is bounded.
const DEPTH: usize = 127;

/// The text that is still to be read.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a str,
    depth: usize,
}

/// The start of a value. A list or an object is not entered yet.
pub(super) enum Token<'a> {
    Plain(&'a str),
    Escaped(String),
    Unsigned(u64),
    Negative(i64),
    Fraction(f64),
    Truth(bool),
    Null,
    List,
    Object,
}

impl Token<'_> {
    pub(super) fn unexpected(&self) -> Unexpected<'_> {
        match *self {
            Self::Plain(text) => Unexpected::Str(text),
            Self::Escaped(ref text) => Unexpected::Str(text),
            Self::Unsigned(number) => Unexpected::Unsigned(number),
            Self::Negative(number) => Unexpected::Signed(number),
            Self::Fraction(number) => Unexpected::Float(number),
            Self::Truth(truth) => Unexpected::Bool(truth),
            Self::Null => Unexpected::Unit,
            Self::List => Unexpected::Seq,
            Self::Object => Unexpected::Map,
        }
    }
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, depth: 0 }
    }

    /// Moves past any blanks, and gives the byte after them.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<u8> {
        loop {
            match self.rest.bytes().next()? {
                b' ' | b'\n' | b'\r' | b'\t' => self.rest = &self.rest[1..],
                byte => return Some(byte),
            }
        }
    }

    /// Moves past `mark`, an ASCII character, if it comes next.
    #[inline]
    pub(crate) fn eat(&mut self, mark: u8) -> bool {
        if self.rest.bytes().next() != Some(mark) {
            self.peek();
        }
        self.rest.strip_prefix(char::from(mark)).map(|rest| self.rest = rest).is_some()
    }

    /// Moves past `text`, if exactly that comes next.
    #[inline]
    pub(crate) fn eat_text(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    /// Moves past a string without escapes, if one comes next.
    #[inline(always)]
    pub(crate) fn plain_string(&mut self) -> Option<&'a str> {
        if !self.rest.starts_with('"') {
            self.peek();
        }
        let inside = self.rest.strip_prefix('"')?;
        let (text, after) = inside.split_at_checked(plain_length(inside.as_bytes()))?;
        self.rest = after.strip_prefix('"')?;
        Some(text)
    }

    #[inline]
    pub(super) fn token(&mut self) -> Result<Token<'a>, Mismatch> {
        match self.plain_string() {
            Some(text) => Ok(Token::Plain(text)),
            None => self.other_token(),
        }
    }

    fn other_token(&mut self) -> Result<Token<'a>, Mismatch> {
        Ok(match self.peek() {
            Some(b'{') => Token::Object,
            Some(b'[') => Token::List,
            Some(b'"') => Token::Escaped(
                self.by_library().ok_or_else(|| Mismatch::saying("A \\u escape is half of a character"))?,
            ),
            Some(b'-' | b'0'..=b'9') => self.number()?,
            _ if self.eat_text("null") => Token::Null,
            _ if self.eat_text("true") => Token::Truth(true),
            _ if self.eat_text("false") => Token::Truth(false),
            _ => return Err(Mismatch::syntax()),
        })
    }

    fn number(&mut self) -> Result<Token<'a>, Mismatch> {
        let in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E');
        let (number, after) = self.rest.split_at(self.rest.bytes().take_while(in_number).count());
        // Rust reads 007 and -0 as whole numbers. In JSON the first is none, and the second is a fraction.
        let is_whole = number == "0" || !number.starts_with('0') && !number.starts_with("-0");
        let whole = number.parse().map(Token::Unsigned).or_else(|_| number.parse().map(Token::Negative));
        match whole {
            Ok(token) if is_whole => {
                self.rest = after;
                Ok(token)
            }
            _ => self
                .by_library()
                .map(Token::Fraction)
                .ok_or_else(|| Mismatch::saying("The number is too large")),
        }
    }

    /// Moves past the next value, and gives its text.
    pub(super) fn skip(&mut self) -> Result<&'a str, Mismatch> {
        self.peek();
        let before = self.rest;
        self.by_library::<IgnoredAny>().ok_or_else(Mismatch::syntax)?;
        Ok(&before[..before.len() - self.rest.len()])
    }

    fn by_library<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter();
        let value = values.next()?.ok()?;
        self.rest = &self.rest[values.byte_offset()..];
        Some(value)
    }

    /// Moves past the opening `bracket`, and tells whether it was there.
    #[inline]
    pub(super) fn enter(&mut self, bracket: u8) -> Result<bool, Mismatch> {
        self.depth += 1;
        if self.depth > DEPTH {
            Err(Mismatch::saying("This is nested too deeply"))
        } else {
            Ok(self.eat(bracket))
        }
    }

    /// Moves past the closing `bracket`.
    #[inline]
    pub(super) fn leave(&mut self, bracket: u8) -> Result<(), Mismatch> {
        self.depth -= 1;
        if self.eat(bracket) { Ok(()) } else { Err(Mismatch::saying("This has more entries than it should")) }
    }
}

/// How many bytes come before the first quote, backslash or control character. It looks at eight at a time.
#[inline(always)]
pub(crate) fn plain_length(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    // The lowest byte that is below `limit` gets its top bit set. Those above it may be wrong.
    let below = |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word;
    let mut length = 0;
    while let Some(&chunk) = bytes[length..].first_chunk() {
        let word = u64::from_le_bytes(chunk);
        // With the second bit flipped, a quote is 0x20, and control characters stay below it.
        let marks = below(word ^ (ONES * 2), 0x21) | below(word ^ (ONES * u64::from(b'\\')), 1);
        match marks & (ONES << 7) {
            0 => length += chunk.len(),
            marks => return length + marks.trailing_zeros() as usize / 8,
        }
    }
    length + bytes[length..].iter().take_while(|byte| !matches!(byte, b'"' | b'\\' | ..b' ')).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_byte_is_told_apart_at_any_place() {
        for (byte, place) in (0..=255).flat_map(|byte| (0..20).map(move |place| (byte, place))) {
            for filler in [b' ', b'!', b'#', b']', 0xdc] {
                let mut bytes = [filler; 20];
                bytes[place] = byte;
                let ends = byte == b'"' || byte == b'\\' || byte < b' ';
                assert_eq!(plain_length(&bytes), if ends { place } else { 20 }, "{byte} at {place}");
            }
        }
    }
}
