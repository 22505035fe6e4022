//! The files of the web app, from `site/`. They are served as they are written: there is no build step.
//!
//! ```
//! let page = whodunit_web::file("index.html").unwrap();
//! assert_eq!(page.media_type, "text/html; charset=utf-8");
//! assert!(whodunit_web::paths().any(|path| path == "app/main.js"));
//! ```

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "site"]
struct Site;

/// One file of the app.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct File {
    /// The content.
    pub bytes: Cow<'static, [u8]>,
    /// The value for a `Content-Type` header.
    pub media_type: String,
    /// Hexadecimal digits that change with the content.
    pub hash: String,
}

/// Every file's path from the root of the site.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Site::iter()
}

/// The file at one of the [`paths`].
pub fn file(path: &str) -> Option<File> {
    let file = Site::get(path)?;
    let media_type = file.metadata.mimetype();
    let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    Some(File {
        media_type: format!("{media_type}{charset}"),
        hash: file.metadata.sha256_hash()[..16].iter().map(|byte| format!("{byte:02x}")).collect(),
        bytes: file.data,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Under `nosniff`, a browser refuses a file of unknown type.
    #[test]
    fn every_file_has_a_media_type() {
        let unknown = |path: &Cow<str>| file(path).unwrap().media_type == "application/octet-stream";
        assert_eq!(paths().filter(unknown).collect::<Vec<_>>(), [""; 0]);
    }
}
