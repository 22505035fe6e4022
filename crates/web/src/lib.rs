//! The files of the web app, from `site/`. There is no build step, but the folder `app/` is served under a name
//! that contains a hash of its content. So a page loads only files of its own version, whatever is cached.
//!
//! ```
//! use whodunit_web::{Hosting, Site};
//!
//! let site = Site::new(Hosting::Static);
//! assert_eq!(site.file("index.html").unwrap().media_type, "text/html; charset=utf-8");
//! assert!(site.paths().contains(&format!("{}main.js", site.folder())));
//! ```

use std::borrow::Cow;
use std::collections::BTreeMap;

use rust_embed::Embed;
use sha2::{Digest, Sha256};
use whodunit_messages::{Catalog, LANGUAGES, Language};

#[derive(Embed)]
#[folder = "site"]
struct Source;

/// The content security policy: the app's own files and origin, and nothing inline. QR codes are `data:` images,
/// and Chromium checks one against `connect-src` if it is drawn while its page closes.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                          img-src 'self' data:; connect-src 'self' data:; manifest-src 'self'; \
                          worker-src 'self'; base-uri 'none'; form-action 'none'";

/// The name of the app's folder in the source, without a version.
pub const SOURCE_FOLDER: &str = "app/";

/// The list of files for the service worker to cache, in the app's folder.
const LIST: &str = "files.json";

const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

/// The files outside the versioned folder. They refer to the files inside it.
const ENTRY_POINTS: [&str; 3] = ["manifest.webmanifest", "index.html", "sw.js"];

/// What serves the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    /// Whodunit's server, which has the API and sends the [`POLICY`] as a header.
    Server,
    /// Any static file host. The app offers only what needs no server.
    Static,
}

/// One version of the app.
#[derive(Clone, Debug)]
pub struct Site {
    hosting: Hosting,
    folder: String,
    /// The languages' files, by their paths in the app's folder.
    messages: BTreeMap<String, String>,
}

/// One file of the app.
#[derive(Clone, Debug)]
pub struct File {
    /// The content.
    pub bytes: Cow<'static, [u8]>,
    /// The value for a `Content-Type` header.
    pub media_type: String,
}

impl Site {
    /// The app as it is embedded.
    pub fn new(hosting: Hosting) -> Self {
        let mut digest = Sha256::new_with_prefix(format!("{hosting:?} {POLICY}"));
        for (path, file) in Source::iter().filter_map(|path| Source::get(&path).map(|file| (path, file))) {
            digest.update(path.as_bytes());
            digest.update(file.metadata.sha256_hash());
        }
        let messages = message_files();
        messages.values().for_each(|text| digest.update(text));
        let version: String = digest.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        Self { hosting, folder: format!("app-{version}/"), messages }
    }

    /// The name of the app's folder in this version, with its slash.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// Every file's path from the root of the site. Entry points come last, so writing the files in this order
    /// never leaves a broken site.
    pub fn paths(&self) -> Vec<String> {
        let list = format!("{}{LIST}", self.folder);
        self.contents().chain([list]).chain(ENTRY_POINTS.map(String::from)).collect()
    }

    /// The file at one of the [`paths`](Self::paths).
    pub fn file(&self, path: &str) -> Option<File> {
        match path.strip_prefix(&self.folder) {
            Some(LIST) => {
                let list = serde_json::to_vec(&self.contents().collect::<Vec<_>>()).ok()?;
                Some(File { bytes: list.into(), media_type: "application/json".into() })
            }
            Some(name) => match self.messages.get(name) {
                Some(text) => {
                    Some(File { bytes: text.clone().into_bytes().into(), media_type: PLAIN_TEXT.into() })
                }
                None => embedded(&format!("{SOURCE_FOLDER}{name}")),
            },
            None if ENTRY_POINTS.contains(&path) => embedded(path).map(|file| self.with_version(file)),
            None => None,
        }
    }

    fn contents(&self) -> impl Iterator<Item = String> {
        let written = Source::iter().filter_map(|path| path.strip_prefix(SOURCE_FOLDER).map(String::from));
        written.chain(self.messages.keys().cloned()).map(|name| format!("{}{name}", self.folder))
    }

    fn with_version(&self, file: File) -> File {
        let quoted = |folder: &str| format!("\"{folder}");
        let mut text =
            String::from_utf8_lossy(&file.bytes).replace(&quoted(SOURCE_FOLDER), &quoted(&self.folder));
        if self.hosting == Hosting::Static {
            let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#);
            text = text.replacen("<title>", &format!(r#"<meta name="static-site">{policy}<title>"#), 1);
            // Some hosts have no directory index. The manifest has no `id`, so this address identifies the app.
            text = text.replacen(r#""start_url": "./""#, r#""start_url": "index.html""#, 1);
        }
        File { bytes: text.into_bytes().into(), ..file }
    }
}

fn message_files() -> BTreeMap<String, String> {
    let catalogs = Language::all().flat_map(|language| {
        [("app", Catalog::App), ("engine", Catalog::Engine)]
            .map(|(name, catalog)| (format!("messages/{language}/{name}.ftl"), catalog.source(language)))
    });
    catalogs.chain([("messages/languages.txt".into(), LANGUAGES.into())]).collect()
}

fn embedded(path: &str) -> Option<File> {
    let file = Source::get(path)?;
    let media_type = file.metadata.mimetype();
    let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    Some(File { media_type: format!("{media_type}{charset}"), bytes: file.data })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(site: &Site, path: &str) -> String {
        String::from_utf8_lossy(&site.file(path).unwrap().bytes).into_owned()
    }

    /// Under `nosniff`, a browser refuses a file of unknown type.
    #[test]
    fn every_file_has_a_media_type() {
        let site = Site::new(Hosting::Server);
        let unknown = |path: &String| site.file(path).unwrap().media_type == "application/octet-stream";
        assert_eq!(site.paths().into_iter().filter(unknown).collect::<Vec<_>>(), [""; 0]);
        assert_eq!(site.paths().len(), Source::iter().count() + site.messages.len() + 1);
    }

    #[test]
    fn no_file_names_the_folder_without_its_version() {
        let site = Site::new(Hosting::Server);
        let is_unversioned = |path: &String| {
            ["\"app/", "`app/", "/app/"].iter().any(|start| text(&site, path).contains(start))
        };
        let written = site.paths().into_iter().filter(|path| !path.ends_with(".wasm"));
        assert_eq!(written.filter(is_unversioned).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn only_a_static_page_carries_the_policy() {
        let has_policy = |hosting| text(&Site::new(hosting), "index.html").contains(POLICY);
        assert_eq!([Hosting::Server, Hosting::Static].map(has_policy), [false, true]);
    }
}
