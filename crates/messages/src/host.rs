//! In WebAssembly the host words messages, so the module holds no sentences and no locale data.

use std::fmt;
use std::sync::OnceLock;

use crate::Message;

/// Words a message in the current language. Until it is set, a message is written as its id.
pub static HOST_WORDING: OnceLock<fn(&Message) -> String> = OnceLock::new();

pub(crate) fn write(message: &Message, out: &mut impl fmt::Write) -> fmt::Result {
    match HOST_WORDING.get() {
        Some(word) => out.write_str(&word(message)),
        None => out.write_str(message.id()),
    }
}
