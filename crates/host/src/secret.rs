//! Ids and tokens from the system's randomness, and the hashes that are stored in place of secrets.

use getrandom::SysRng;
use rand::rand_core::UnwrapErr;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

const ID_BYTES: usize = 10;

/// Repeating a join or a creation gives its token, so its key must be one that others cannot guess.
pub(crate) const SECRET_KEY_CHARS: usize = 16;

/// Without the characters that are mistaken for each other: 0, O, 1, I and L.
const CODE_ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 6;
const SEAT_KEY_LENGTH: usize = 8;

/// A SHA-256 hash in hexadecimal. Tokens are random, so they need neither salt nor a slow hash.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Digest(String);

impl Digest {
    /// The hash of `parts`. The first part names the purpose, so hashes for different purposes never collide.
    pub(crate) fn of(parts: &[&str]) -> Self {
        let mut hasher = Sha256::new();
        for part in parts {
            hasher.update((part.len() as u64).to_be_bytes());
            hasher.update(part);
        }
        Self(hex(&hasher.finalize()))
    }

    pub(crate) fn of_token(token: &str) -> Self {
        Self::of(&["token", token])
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Asks the system for every number, so there is no state that a player could work out from their hand.
pub(crate) fn system_rng() -> impl Rng {
    UnwrapErr(SysRng)
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    system_rng().fill_bytes(&mut bytes);
    bytes
}

pub(crate) fn new_token() -> String {
    hex(&random_bytes::<32>())
}

/// A token that can be computed again from `parts`, and does not reveal them.
pub(crate) fn derived_token(parts: &[&str]) -> String {
    Digest::of(parts).0
}

pub(crate) fn new_id() -> String {
    hex(&random_bytes::<ID_BYTES>())
}

pub(crate) fn derived_id(parts: &[&str]) -> String {
    derived_token(parts)[..2 * ID_BYTES].to_owned()
}

pub(crate) fn is_id(text: &str) -> bool {
    text.len() == 2 * ID_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub(crate) fn new_join_code() -> String {
    let symbol = |_| char::from(CODE_ALPHABET[system_rng().random_range(..CODE_ALPHABET.len())]);
    (0..CODE_LENGTH).map(symbol).collect()
}

/// Like [`derived_token`], but short enough to be read out.
pub(crate) fn derived_seat_key(parts: &[&str]) -> String {
    let hash = Sha256::digest(derived_token(parts));
    let symbol = |pair: &[u8]| {
        char::from(CODE_ALPHABET[usize::from(u16::from_be_bytes([pair[0], pair[1]])) % CODE_ALPHABET.len()])
    };
    hash.chunks(2).take(SEAT_KEY_LENGTH).map(symbol).collect()
}

/// A `typed` join code or seat key in upper case, without spaces and hyphens.
pub(crate) fn normalize_code(typed: &str) -> String {
    typed.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase()
}

/// The join code that was `typed`, if it has the form of one.
pub(crate) fn parse_join_code(typed: &str) -> Option<String> {
    let code = normalize_code(typed);
    (code.len() == CODE_LENGTH && code.bytes().all(|symbol| CODE_ALPHABET.contains(&symbol))).then_some(code)
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}
