//! What names need from Unicode's tables.
//!
//! The tables would be an eighth of the browser's engine, and a browser has its own. With the feature `lent-unicode`,
//! the program supplies them instead.

#[cfg(not(feature = "lent-unicode"))]
pub(crate) use self::built_in::{decomposed, is_spacing_or_punctuation};
#[cfg(feature = "lent-unicode")]
pub use self::lent::{TABLES, Tables};
#[cfg(feature = "lent-unicode")]
pub(crate) use self::lent::{decomposed, is_spacing_or_punctuation};

#[cfg(not(feature = "lent-unicode"))]
mod built_in {
    use unicode_normalization::UnicodeNormalization;
    use unicode_properties::GeneralCategory::{Control, Format};
    use unicode_properties::GeneralCategoryGroup::{Punctuation, Separator};
    use unicode_properties::UnicodeGeneralCategory;

    pub(crate) fn decomposed(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
        text.nfkd()
    }

    pub(crate) fn is_spacing_or_punctuation(c: char) -> bool {
        matches!(c.general_category(), Control | Format)
            || matches!(c.general_category_group(), Punctuation | Separator)
    }
}

#[cfg(feature = "lent-unicode")]
mod lent {
    use std::sync::OnceLock;

    /// To be set before the first name is read.
    pub static TABLES: OnceLock<Tables> = OnceLock::new();

    /// Lookups in the tables that the program supplies.
    pub struct Tables {
        /// The text in the form NFKD.
        pub decomposed: fn(&str) -> Vec<char>,
        /// Whether the general category is Cc or Cf, or in the group P or Z.
        pub is_spacing_or_punctuation: fn(char) -> bool,
    }

    fn tables() -> &'static Tables {
        TABLES.get().expect("a program with this feature lends the tables first")
    }

    pub(crate) fn decomposed(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
        (tables().decomposed)(&text.collect::<String>()).into_iter()
    }

    pub(crate) fn is_spacing_or_punctuation(c: char) -> bool {
        (tables().is_spacing_or_punctuation)(c)
    }
}
