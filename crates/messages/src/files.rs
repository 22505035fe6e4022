//! The embedded Fluent files.

use crate::Language;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Files;

/// A set of messages that is loaded as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catalog {
    /// The messages in the API's documents and errors.
    Engine,
    /// The web app's own text, from a language's `app` folder.
    App,
}

impl Catalog {
    /// The catalog's files in `language` as one Fluent file, without comments. Both catalogs have `locale.ftl`.
    pub fn source(self, language: Language) -> String {
        let folder = format!("{language}/");
        let belongs = |name: &str| name == "locale.ftl" || name.starts_with("app/") == (self == Self::App);
        let paths = Files::iter().filter(|path| path.strip_prefix(&folder).is_some_and(belongs));
        let mut source = String::new();
        for file in paths.filter_map(|path| Files::get(&path)) {
            let text = String::from_utf8_lossy(&file.data);
            let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            source.extend(lines.flat_map(|line| [line, "\n"]));
        }
        source
    }
}
