//! Embeds each file in `vocabularies/`, without its comments, and with each key on one line.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=vocabularies");
    let mut files = Vec::new();
    for entry in fs::read_dir("vocabularies")? {
        let path = entry?.path();
        let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt")) else {
            continue;
        };
        let text = fs::read_to_string(&path)?;
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
        files.push((tag.to_owned(), lines.join("\n").replace("\n|", " |").replace(" | ", "|")));
    }
    files.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("vocabularies.rs"), format!("{files:?}"))
}
