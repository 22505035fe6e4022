//! The files of the web app, from `site/`. They are served as they are written: there is no build step.
//!
//! ```
//! let page = whodunit_web::file("index.html", whodunit_web::Hosting::Server).unwrap();
//! assert_eq!(page.media_type, "text/html; charset=utf-8");
//! assert!(whodunit_web::paths().any(|path| path == "app/main.js"));
//! ```

use std::borrow::Cow;
use std::collections::BTreeMap;

use rust_embed::Embed;
use sha2::{Digest, Sha256};

/// The content security policy: the app's own files and its own server, and nothing inline. `data:` images are QR codes.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                          img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
                          base-uri 'none'; form-action 'none'";

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

/// Where the app is served from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    /// Whodunit's server, which sends the [`POLICY`] as a header.
    Server,
    /// Any host of static files. The app then offers only what needs no server.
    Static,
}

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
    /// The first half of the content's SHA-256, in hexadecimal.
    pub hash: String,
}

/// Every file's path from the root of the site.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Site::iter()
}

/// The file at one of the [`paths`].
pub fn file(path: &str, hosting: Hosting) -> Option<File> {
    let file = Site::get(path)?;
    let media_type = file.metadata.mimetype();
    let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    let media_type = format!("{media_type}{charset}");
    let source = || String::from_utf8_lossy(&file.data);
    let made = match path {
        PAGE if hosting == Hosting::Static => source().replacen("<title>", &static_marks(), 1),
        SERVICE_WORKER => format!("{}{}", inventory(hosting), source()),
        _ => return Some(File { media_type, hash: digits(&file.metadata.sha256_hash()), bytes: file.data }),
    };
    Some(File { media_type, hash: digits(&Sha256::digest(&made)), bytes: made.into_bytes().into() })
}

fn static_marks() -> String {
    format!(
        r#"<meta name="static-site"><meta http-equiv="Content-Security-Policy" content="{POLICY}"><title>"#
    )
}

/// What the service worker keeps. Any changed file changes the worker, which is how browsers learn of an upgrade.
fn inventory(hosting: Hosting) -> String {
    let kept = paths().filter(|path| path != SERVICE_WORKER);
    let hashes: BTreeMap<_, _> =
        kept.filter_map(|path| file(&path, hosting).map(|file| (path, file.hash))).collect();
    let files = serde_json::json!(hashes).to_string();
    format!("const VERSION = \"{}\";\nconst FILES = {files};\n\n", digits(&Sha256::digest(&files)))
}

fn digits(sha256: &[u8]) -> String {
    sha256[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Under `nosniff`, a browser refuses a file of unknown type.
    #[test]
    fn every_file_has_a_media_type() {
        let unknown =
            |path: &Cow<str>| file(path, Hosting::Static).unwrap().media_type == "application/octet-stream";
        assert_eq!(paths().filter(unknown).collect::<Vec<_>>(), [""; 0]);
    }
}
