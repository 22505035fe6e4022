//! Enums that documents write as words.

use std::fmt;

use serde::de::{Error, Visitor};

/// Parses a keyword with `find`. An error lists the known `words`.
#[doc(hidden)]
pub struct KeywordVisitor<F> {
    pub find: F,
    pub words: &'static [&'static str],
}

impl<T, F: FnOnce(&str) -> Option<T>> Visitor<'_> for KeywordVisitor<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("keyword")
    }

    #[inline]
    fn visit_str<E: Error>(self, word: &str) -> Result<T, E> {
        (self.find)(word).ok_or_else(|| E::unknown_variant(word, self.words))
    }
}

/// Declares an enum that is written as one of a few words, and parsed whatever its letter case and punctuation.
#[macro_export]
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$inner])* $variant,)+ }

        impl $name {
            /// Every word that a document may use.
            pub const WORDS: &[&str] = &[$($word),+];

            /// The word that documents use.
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }

            /// The value that `word` stands for, however it is typed.
            #[inline]
            pub fn find(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)+
                    $(_ if whodunit_core::same_name(word, $word) => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            #[inline]
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                from.deserialize_str($crate::KeywordVisitor { find: Self::find, words: Self::WORDS })
            }
        }
    };
}
