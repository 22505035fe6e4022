//! The lines that set a game up, each a keyword, a colon and a value.

use whodunit_core::{Setup, limits, nearest, same_name};

use super::refusal::{on_line, unreadable};
use super::token::{Span, Token};
use crate::json::quote;
use crate::{
    AnsweringRule, CategoryDocument, Code, CustomDeck, DeckDocument, GameDocument, Label, Labels,
    PlayerDocument, Problem,
};

/// The keyword of a header line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Key<'a> {
    Deck,
    Category(Span<'a>),
    Rules,
    Players,
    Me,
    Hand,
    HandOf(Span<'a>),
    FaceUp,
    FaceDown,
}

const PLAIN_KEYS: [(&str, Key<'static>); 7] = [
    ("Deck", Key::Deck),
    ("Rules", Key::Rules),
    ("Players", Key::Players),
    ("Me", Key::Me),
    ("Hand", Key::Hand),
    ("Face up", Key::FaceUp),
    ("Face down", Key::FaceDown),
];

/// The keywords that a name follows.
pub(super) const NAMED_KEYS: [&str; 2] = ["Category", "Hand of"];

/// The keyword of every kind of header line.
pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    PLAIN_KEYS.iter().map(|key| key.0).chain(NAMED_KEYS)
}

/// The keyword and the value of `line`, if it is a header line.
pub(super) fn split(line: Span<'_>) -> Option<(Key<'_>, Span<'_>)> {
    let (key, value) = line.split_once(&Token::Colon)?;
    let [category, hand_of] = NAMED_KEYS.map(|keyword| key.after(keyword));
    let plain = || {
        let typed = key.text();
        // A spreadsheet or a bare number may put "3" and a tab before the keyword.
        let typed = typed.trim_start_matches(|c: char| c.is_ascii_digit());
        PLAIN_KEYS.iter().find(|(keyword, _)| same_name(keyword, typed)).map(|key| key.1)
    };
    Some((category.map(Key::Category).or(hand_of.map(Key::HandOf)).or_else(plain)?, value))
}

/// The error for a line that looks like a header line and is none.
pub(super) fn unknown_key(typed: &str) -> Problem {
    let detail = format!(
        "There is no header \"{}\" (known: {}). A comment begins with #.",
        quote(typed),
        keywords().collect::<Vec<_>>().join(", ")
    );
    Problem::of(Code::UnknownField, detail).suggesting(nearest(typed, keywords()))
}

/// The set-up read so far.
#[derive(Default)]
pub(super) struct Header {
    document: GameDocument,
    /// The edition that a `Deck` line named.
    edition: Option<Label>,
    categories: Vec<CategoryDocument>,
    hands: Vec<(usize, Label, Labels)>,
    /// For each part of the document, its pointer and the line that it came from.
    lines: Vec<(String, usize)>,
}

impl Header {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.hands.is_empty()
    }

    pub(super) fn add(&mut self, line: usize, key: Key<'_>, value: Span<'_>) -> Result<(), Problem> {
        let document = &mut self.document;
        let pointer = match key {
            Key::Deck => {
                self.edition = Some(value.name("an edition")?);
                "/deck"
            }
            Key::Category(name) => {
                let pointer = format!("/deck/categories/{}", self.categories.len());
                self.categories
                    .push(CategoryDocument { name: name.name("a category")?, cards: value.names("a card")? });
                self.lines.push((pointer, line));
                return Ok(());
            }
            Key::Rules => {
                document.rules.answering = Some(parse_rule(value)?);
                "/rules"
            }
            Key::Players => {
                document.players = parse_players(value)?;
                "/players"
            }
            Key::Me => {
                document.me = (!value.is_empty()).then(|| value.name("a player")).transpose()?;
                "/me"
            }
            Key::Hand => {
                document.hand = Some(value.names("a card")?);
                "/hand"
            }
            Key::HandOf(player) => {
                self.hands.push((line, player.name("a player")?, value.names("a card")?));
                return Ok(());
            }
            Key::FaceUp => {
                document.face_up = value.names("a card")?;
                "/face_up"
            }
            Key::FaceDown => {
                let count = value.number();
                document.face_down =
                    Some(count.ok_or_else(|| unreadable("\"Face down\" takes a number of cards."))?);
                "/face_down"
            }
        };
        self.claim(pointer.into(), line)
    }

    /// Notes that `line` gives the part at `pointer`, which no earlier line may have done.
    fn claim(&mut self, pointer: String, line: usize) -> Result<(), Problem> {
        if let Some((_, earlier)) = self.lines.iter().find(|(known, _)| *known == pointer) {
            let detail = format!("Line {earlier} gives this already, and a log holds one game.");
            return Err(Problem::of(Code::DuplicateField, detail));
        }
        self.lines.push((pointer, line));
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Setup, Problem> {
        if self.line_of("/players").is_none() {
            let detail = "The log names no players: it needs a line like \"Players: Ana, Ben, Cy\".";
            return Err(on_line(Problem::of(Code::MissingField, detail), 1));
        }
        self.document.deck = self.deck().map_err(|problem| self.place(problem.at("/deck")))?;
        // With too many players, the set-up is refused whatever the hands are.
        if self.document.players.len() <= limits::PLAYERS {
            for (line, player, hand) in std::mem::take(&mut self.hands) {
                self.give_hand(line, &player, hand).map_err(|problem| on_line(problem, line))?;
            }
        }
        if self.document.me.is_none() {
            // A spectator may leave "Me:" and "Hand:" blank.
            self.document.hand.take_if(|hand| hand.is_empty());
        }
        self.document.to_setup().map_err(|problem| self.place(problem))
    }

    fn deck(&mut self) -> Result<DeckDocument, Problem> {
        let edition = self.edition.take();
        let is_custom = edition.as_ref().map(|id| same_name(id, "custom"));
        let categories = std::mem::take(&mut self.categories);
        match (is_custom, categories.is_empty()) {
            (Some(false), false) => {
                Err(Problem::of(Code::InvalidDeck, "With \"Category\" lines, the deck is \"custom\"."))
            }
            (Some(true), true) => {
                let detail = "A custom deck needs lines like \"Category weapon: Rope, Knife\".";
                Err(Problem::of(Code::InvalidDeck, detail))
            }
            (_, true) => Ok(edition.map(DeckDocument::Edition).unwrap_or_default()),
            (_, false) => Ok(DeckDocument::Custom(CustomDeck { categories })),
        }
    }

    fn give_hand(&mut self, line: usize, name: &str, hand: Labels) -> Result<(), Problem> {
        let players = &mut self.document.players;
        let Some(seat) = players.iter().position(|player| same_name(&player.name, name)) else {
            let problem = Problem::of(Code::UnknownName, format!("There is no player \"{}\".", quote(name)));
            return Err(problem.suggesting(nearest(name, players.iter().map(|player| player.name.as_str()))));
        };
        players[seat].hand = Some(hand);
        self.claim(format!("/players/{seat}/hand"), line)
    }

    /// The line of the smallest part that holds `pointer`, or else of the first part within it.
    fn line_of(&self, pointer: &str) -> Option<usize> {
        let holds = |outer: &str, inner: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let around =
            self.lines.iter().filter(|(part, _)| holds(part, pointer)).max_by_key(|(part, _)| part.len());
        around.or_else(|| self.lines.iter().find(|(part, _)| holds(pointer, part))).map(|&(_, line)| line)
    }

    fn place(&self, problem: Problem) -> Problem {
        let line = self.line_of(problem.pointer.as_deref().unwrap_or("/players"));
        on_line(problem, line.unwrap_or(1))
    }
}

fn parse_rule(value: Span<'_>) -> Result<AnsweringRule, Problem> {
    let rule = value.after("answering").map_or(value, Span::skip_colon);
    if rule.is_one_of(&["first", "first answers"]) {
        Ok(AnsweringRule::First)
    } else if rule.is_one_of(&["everyone", "everyone answers"]) {
        Ok(AnsweringRule::Everyone)
    } else {
        Err(unreadable("The rules are \"first answers\" or \"everyone answers\"."))
    }
}

fn parse_players(value: Span<'_>) -> Result<Vec<PlayerDocument>, Problem> {
    if value.tokens().len() > 1 && value.tokens().iter().all(|token| matches!(token, Token::Word(_))) {
        return Err(unreadable("Put commas between the players, or quotes around the name of the only one."));
    }
    let mut players: Vec<PlayerDocument> = Vec::new();
    for item in value.items() {
        let (name, size) =
            item.split_once(&Token::Open).map_or((item, None), |(name, size)| (name, Some(size)));
        if name.find(&[("and", ()), ("&", ())]).is_some() {
            return Err(unreadable(
                "Put commas between the players, and quotes around a name with \"and\" or \"&\" in it.",
            ));
        }
        // A tab may stand between a name and its size.
        if !name.is_empty() || players.last().is_none_or(|last| last.hand_size.is_some()) {
            players.push(name.name("a player")?.into());
        }
        if let (Some(size), Some(player)) = (size, players.last_mut()) {
            let size = size.tokens().strip_suffix(&[Token::Close]).and_then(|size| Span::new(size).number());
            player.hand_size = Some(size.ok_or_else(|| {
                unreadable(format!(
                    "Cannot read \"{}\": write a player like \"Ana (5)\".",
                    quote(&item.text())
                ))
            })?);
        }
    }
    Ok(players)
}
