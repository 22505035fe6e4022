//! Turns the files in `editions/` into a table, so that nothing is parsed at run time.
//! docs/game-format.md describes the files.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

#[derive(Clone, Default)]
struct Edition {
    id: String,
    settings: BTreeMap<String, String>,
    categories: Vec<Category>,
}

#[derive(Clone)]
struct Category {
    name: String,
    role: Option<String>,
    hidden: String,
    cards: Vec<Card>,
}

#[derive(Clone)]
struct Card {
    id: String,
    art: String,
    name: String,
    short: String,
    aliases: Vec<String>,
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=editions");
    let mut paths =
        fs::read_dir("editions")?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let mut editions = Vec::new();
    for path in paths {
        let edition = read(&path, &fs::read_to_string(&path)?, &editions);
        editions.push(edition.unwrap_or_else(|cause| panic!("{}: {cause}", path.display())));
    }
    let table = format!("[{}]", joined(&editions, Edition::to_rust));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("editions.rs"), table)
}

fn read(path: &Path, text: &str, earlier: &[Edition]) -> Result<Edition, String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (_, id) = stem.split_once('-').ok_or("name the file like 01-classic.txt")?;
    let mut edition = Edition { id: id.into(), ..Edition::default() };
    let mut base = &Edition::default();
    let mut current = None;
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (key, value) = line.split_once('=').map_or((line, ""), |(key, value)| (key.trim(), value.trim()));
        if let Some((name, setting)) = key.strip_prefix('[').and_then(|key| key.split_once(']')) {
            current = Some(edition.begin_category(name, setting.trim(), value));
        } else if let Some(index) = current {
            edition.categories[index].cards.extend(cards(key, value, base)?);
        } else if key == "base" {
            base = earlier.iter().find(|it| it.id == value).ok_or("the base must be an earlier edition")?;
            edition.categories.clone_from(&base.categories);
        } else if ["title", "language", "answering", "players", "leftovers", "groups"].contains(&key) {
            edition.settings.insert(key.into(), value.into());
        } else {
            return Err(format!("there is no setting {key}"));
        }
    }
    match ["title", "language"].iter().find(|&&key| !edition.settings.contains_key(key)) {
        Some(key) => Err(format!("the {key} is missing")),
        None => Ok(edition),
    }
}

/// The card of `id (art) = Name / Alias`, or the base's cards of `id, id`.
fn cards(key: &str, names: &str, base: &Edition) -> Result<Vec<Card>, String> {
    let inherited = |id: &str| base.categories.iter().flat_map(|it| &it.cards).find(|card| card.id == id);
    if names.is_empty() {
        let take = |id: &str| inherited(id.trim()).cloned().ok_or(format!("the base has no card {id}"));
        return key.split(',').map(take).collect();
    }
    let (id, art) = key.trim_end_matches(')').split_once(" (").unwrap_or((key, key));
    let mut names = names.split('/').map(str::trim);
    let marked = names.next().unwrap_or_default();
    let (name, short) = (marked.replace(['[', ']'], ""), marked.split(['[', ']']).nth(1).unwrap_or(marked));
    let older = inherited(id).into_iter().flat_map(|card| [&card.name].into_iter().chain(&card.aliases));
    let mut aliases: Vec<String> = Vec::new();
    for alias in [short].into_iter().chain(names).chain(older.map(String::as_str)) {
        if alias != name && !aliases.iter().any(|known| known == alias) {
            aliases.push(alias.into());
        }
    }
    Ok(vec![Card { id: id.into(), art: art.into(), name, short: capitalized(short), aliases }])
}

impl Edition {
    /// Adds an empty category, in the place of the base's one of that name if there is one.
    fn begin_category(&mut self, name: &str, setting: &str, value: &str) -> usize {
        let role = (setting == "role").then(|| value.into());
        let hidden = if setting == "hidden" { value } else { "1" }.into();
        let index = self.categories.iter().take_while(|category| category.name != name).count();
        let replaced = index..self.categories.len().min(index + 1);
        self.categories.splice(replaced, [Category { name: name.into(), role, hidden, cards: Vec::new() }]);
        index
    }

    fn to_rust(&self) -> String {
        let Self { id, settings, categories } = self;
        let (title, language) = (&settings["title"], &settings["language"]);
        let answering = capitalized(settings.get("answering").map_or("first", String::as_str));
        let players =
            settings.get("players").map_or("1..=limits::PLAYERS".into(), |it| it.replace(" to ", "..="));
        let face_up = settings.get("leftovers").is_some_and(|it| it == "face up");
        let groups: Vec<&str> = settings.get("groups").into_iter().flat_map(|it| it.split(", ")).collect();
        format!(
            "Printing {{ id: {id:?}, title: {title:?}, language: {language:?}, \
             answering: Answering::{answering}, players: {players}, has_face_up_leftovers: {face_up}, \
             groups: &{groups:?}, categories: &[{}] }}",
            joined(categories, Category::to_rust)
        )
    }
}

impl Category {
    fn to_rust(&self) -> String {
        let role =
            self.role.as_deref().map_or("None".into(), |role| format!("Some(Role::{})", capitalized(role)));
        let card = |Card { id, art, name, short, aliases }: &Card| {
            format!(
                "PrintedCard {{ id: {id:?}, art: {art:?}, name: {name:?}, short: {short:?}, aliases: &{aliases:?} }}"
            )
        };
        format!(
            "PrintedCategory {{ name: {:?}, role: {role}, hidden: {}, cards: &[{}] }}",
            self.name,
            self.hidden,
            joined(&self.cards, card)
        )
    }
}

/// `Room` for `room`, which is also the Rust variant for a keyword.
fn capitalized(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

fn joined<T>(items: &[T], to_rust: impl Fn(&T) -> String) -> String {
    items.iter().map(to_rust).collect::<Vec<_>>().join(",\n")
}
