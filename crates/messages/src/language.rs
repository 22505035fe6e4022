//! The languages, and which of them messages are being worded in.

use std::cell::Cell;
use std::fmt;
use std::future::poll_fn;
use std::pin::pin;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Message, message};

/// A line for each language: its tag, which names its folder, and its own name for itself.
pub const LANGUAGES: &str = include_str!("../locales/languages.txt");

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language that messages can be worded in.
///
/// An interface runs a request inside [`Language::scope`], so no code below it passes a language along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    /// The default.
    pub const ENGLISH: Self = Self("en");

    /// Every language, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.lines().filter_map(|line| line.split(' ').next()).map(Self)
    }

    /// The language of the innermost scope on this thread, or English.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// The BCP 47 tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// Runs `work` with messages worded in this language.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    /// Like [`scope`](Self::scope), for a future, on whichever threads it is polled.
    pub async fn scope_future<T>(mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| {
            let poll;
            (poll, self) = self.scope(|| (work.as_mut().poll(context), Self::current()));
            poll
        })
        .await
    }

    /// Switches the innermost scope to this language, for a request that names it only in its body.
    pub fn select(self) {
        CURRENT.set(self);
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Tags are compared without regard to case.
impl FromStr for Language {
    type Err = Message;

    fn from_str(tag: &str) -> Result<Self, Message> {
        Self::all().find(|language| language.0.eq_ignore_ascii_case(tag)).ok_or_else(|| {
            message!("unknown-language", tag, known = Self::all().map(Self::tag).collect::<Vec<_>>())
        })
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.0)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Language {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .description(Some(
                "The language of sentences. It never changes a field, a code or a card's name.",
            ))
            .enum_values(Some(Self::all().map(Self::tag)))
            .into()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Language {}
