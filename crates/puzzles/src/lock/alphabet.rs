//! The characters that a lock's symbols are typed as.

use whodunit_format::Problem;
use whodunit_messages::message;

use super::{Code, MAX_SYMBOLS};
use crate::errors::{check_range, malformed};

#[derive(Clone, Debug)]
pub(super) struct Alphabet(Vec<char>);

impl Alphabet {
    pub(super) fn new(text: &str) -> Result<Self, Problem> {
        check_range("/symbols", symbol_count(text), 1..=MAX_SYMBOLS, |value| {
            message!("lock-symbol-count", value, limit = MAX_SYMBOLS)
        })?;
        let symbols: Vec<char> = visible(text).collect();
        for (index, symbol) in symbols.iter().enumerate() {
            // `escape_debug` escapes the characters that cannot be printed alone, and also quotes and backslashes.
            let message = if symbol.escape_debug().len() > 1 && !symbol.is_ascii_graphic() {
                message!("lock-symbol-unprintable", symbol = symbol.escape_debug().to_string())
            } else if symbols[..index].contains(symbol) {
                message!("lock-symbol-twice", symbol = *symbol)
            } else {
                continue;
            };
            return Err(malformed("/symbols", message));
        }
        Ok(Self(symbols))
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn get(&self, symbol: usize) -> Option<char> {
        self.0.get(symbol).copied()
    }

    /// The characters of the symbols whose bits are `set`.
    pub(super) fn select(&self, set: u64) -> Vec<char> {
        self.0.iter().enumerate().filter(|(symbol, _)| set >> symbol & 1 == 1).map(|(_, &c)| c).collect()
    }

    pub(super) fn parse(&self, guess: &str, length: usize) -> Result<Code, Problem> {
        let count = symbol_count(guess);
        if count != length {
            return Err(malformed("/guess", message!("lock-guess-length", count, length)));
        }
        Ok(Code::new(visible(guess).map(|typed| self.find(typed)).collect::<Result<Vec<_>, _>>()?))
    }

    /// Letter case counts only in an alphabet that has both forms of the letter.
    fn find(&self, typed: char) -> Result<usize, Problem> {
        let exact = self.0.iter().position(|&known| known == typed);
        let in_any_case = || self.0.iter().position(|known| known.to_lowercase().eq(typed.to_lowercase()));
        exact.or_else(in_any_case).ok_or_else(|| {
            let symbols: String = self.0.iter().collect();
            malformed(
                "/guess",
                message!("lock-unknown-symbol", symbol = typed.escape_debug().to_string(), symbols),
            )
        })
    }
}

/// How many symbols `text` has as an alphabet or a guess, in which spacing does not count.
pub fn symbol_count(text: &str) -> usize {
    visible(text).count()
}

/// Leaves out spacing, and the variation selectors that keyboards put after emoji.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '\u{fe0e}' | '\u{fe0f}'))
}
