//! The lines that set a game up, each a keyword, a colon and a value.

use std::borrow::Cow;

use whodunit_core::{Deck, Setup, SetupDraft, limits, nearest, same_name};

use super::grammar::vocabulary::AND;
use super::refusal::{Faults, unreadable};
use super::token::{Span, Token, tokenize, without_emphasis, without_emphasis_but_names};
use crate::json::quote;
use crate::{
    AnsweringRule, CategoryDocument, CategoryRole, Code, CustomDeck, DeckDocument, GameDocument, Label,
    Labels, PlayerDocument, Problem, Warning, WarningKind, find_cards,
};

/// "And" in the editions' other languages. It may join two players, or be part of one's name.
const FOREIGN_ANDS: [&str; 7] = ["und", "et", "y", "e", "en", "+", "/"];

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

const PLAIN_KEYS: [(&str, Key<'static>); 9] = [
    ("Deck", Key::Deck),
    ("Rules", Key::Rules),
    ("Players", Key::Players),
    ("Me", Key::Me),
    ("Hand", Key::Hand),
    ("My hand", Key::Hand),
    ("My cards", Key::Hand),
    ("Face up", Key::FaceUp),
    ("Face down", Key::FaceDown),
];

/// The keywords that a name follows.
pub(super) const NAMED_KEYS: [&str; 2] = ["Category", "Hand of"];

/// The keyword of every kind of header line.
pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    PLAIN_KEYS.iter().map(|key| key.0).filter(|key| !key.starts_with("My ")).chain(NAMED_KEYS)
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

/// Whether `line` gives players or cards their names.
pub(super) fn introduces_names(line: &str) -> bool {
    matches!(split(Span::new(&tokenize(line))), Some((Key::Players | Key::Category(_), _)))
}

/// `line` without emphasis, other than what belongs to the names that it introduces.
pub(super) fn plain(line: &str) -> Cow<'_, str> {
    match without_emphasis(line) {
        Cow::Owned(plain) if introduces_names(&plain) => {
            without_emphasis_but_names(line, line.find(char::is_alphabetic).unwrap_or(0))
        }
        plain => plain,
    }
}

/// The error for a line that looks like a header line and is none.
pub(super) fn unknown_key(typed: &str) -> Problem {
    let detail = format!(
        "There is no header \"{}\" (known: {}). A comment begins with #.",
        quote(typed),
        keywords().collect::<Vec<_>>().join(", ")
    );
    Problem::new(Code::UnknownField, detail).suggesting(nearest(typed, keywords()))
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
    pub(super) warnings: Vec<Warning>,
    /// Whether a line about the deck was bad, so that its cards are not known.
    is_deck_lost: bool,
    is_begun: bool,
}

impl Header {
    pub(super) fn is_empty(&self) -> bool {
        !self.is_begun
    }

    pub(super) fn lacks_players(&self) -> bool {
        self.document.players.is_empty()
    }

    pub(super) fn add(&mut self, line: usize, key: Key<'_>, value: Span<'_>) -> Result<(), Problem> {
        self.is_begun = true;
        let added = self.read(line, key, value);
        self.is_deck_lost |= added.is_err() && matches!(key, Key::Deck | Key::Category(_));
        added
    }

    fn read(&mut self, line: usize, key: Key<'_>, value: Span<'_>) -> Result<(), Problem> {
        let document = &mut self.document;
        let pointer = match key {
            Key::Deck => {
                self.edition = Some(value.name("an edition")?);
                "/deck"
            }
            Key::Category(name) => {
                let pointer = format!("/deck/categories/{}", self.categories.len());
                self.categories.push(parse_category(name, value)?);
                self.lines.push((pointer, line));
                return Ok(());
            }
            Key::Rules => {
                document.rules.answering = Some(parse_rule(value)?);
                "/rules"
            }
            Key::Players => {
                document.players = parse_players(value)?;
                self.warnings.extend(value.items().filter_map(|item| two_players_in_one(line, item)));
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
            return Err(Problem::new(Code::DuplicateField, detail));
        }
        self.lines.push((pointer, line));
        Ok(())
    }

    /// The set-up, unless something is wrong with it. `deck` is for a header that names none.
    pub(super) fn finish(&mut self, deck: Option<&DeckDocument>, faults: &mut Faults) -> Option<Setup> {
        match self.deck(deck) {
            Ok(deck) => self.document.deck = deck,
            Err(problem) => {
                self.is_deck_lost = true;
                self.blame(problem.at("/deck"), faults);
            }
        }
        // With too many players, the set-up is refused whatever the hands are.
        if (1..=limits::PLAYERS).contains(&self.document.players.len()) {
            for (line, player, hand) in std::mem::take(&mut self.hands) {
                self.give_hand(line, &player, hand).unwrap_or_else(|problem| faults.add(line, problem));
            }
        }
        if self.document.me.is_none() {
            // A spectator may leave "Me:" and "Hand:" blank.
            self.document.hand.take_if(|hand| hand.is_empty());
        }
        if self.line_of("/players").is_none() && faults.is_empty() {
            let detail = "The log names no players: it needs a line like \"Players: Ana, Ben, Cy\".";
            faults.add(1, Problem::new(Code::MissingField, detail));
        }
        if self.is_deck_lost {
            return None;
        }
        let setup = self.document.to_setup().or_else(|problem| {
            let deck = self.document.deck.to_deck().map_err(|_| problem)?;
            self.reread_lists(&deck, faults);
            self.document.to_setup()
        });
        // What is missing from the set-up may be on a bad line.
        setup.map_err(|problem| faults.is_empty().then(|| self.blame(problem, faults))).ok()
    }

    /// Parts the cards that "and" joins, and notes every list that has a bad card.
    fn reread_lists(&mut self, deck: &Deck, faults: &mut Faults) {
        let GameDocument { players, hand, face_up, .. } = &mut self.document;
        let hands = players
            .iter_mut()
            .enumerate()
            .map(|(seat, it)| (format!("/players/{seat}/hand"), it.hand.as_mut()));
        let mut problems = Vec::new();
        for (pointer, list) in
            hands.chain([("/hand".into(), hand.as_mut()), ("/face_up".into(), Some(face_up))])
        {
            let Some(list) = list else { continue };
            *list = list.iter().flat_map(|name| parted_at_and(deck, name)).collect();
            problems.extend(find_cards(deck, list).err().map(|problem| problem.at(pointer)));
        }
        problems.into_iter().for_each(|problem| self.blame(problem, faults));
    }

    /// A set-up with the right names and no more, against which the events of a bad header can still be read.
    pub(super) fn outline(&self) -> Option<Setup> {
        let deck = self.document.deck.to_deck().ok().filter(|_| !self.is_deck_lost)?;
        let mut draft =
            SetupDraft::new(deck, self.document.players.iter().map(|player| player.name.as_str()));
        draft.me = self
            .document
            .me
            .as_ref()
            .map(|me| draft.find_player(me).unwrap_or(whodunit_core::Player::new(0)));
        draft.answering = self.document.rules.answering.map_or(draft.answering, Into::into);
        draft.face_down = self.document.face_down.unwrap_or(0);
        draft.seats.first_mut()?.hand_size = draft.dealt().ok();
        Setup::new(draft).ok()
    }

    pub(super) fn deck(&mut self, usual: Option<&DeckDocument>) -> Result<DeckDocument, Problem> {
        let edition = self.edition.take();
        let is_custom = edition.as_ref().map(|id| same_name(id, "custom"));
        let categories = std::mem::take(&mut self.categories);
        match (is_custom, categories.is_empty(), usual) {
            (Some(false), false, _) => {
                Err(Problem::new(Code::InvalidDeck, "With \"Category\" lines, the deck is \"custom\"."))
            }
            (_, false, _) => Ok(DeckDocument::Custom(CustomDeck { categories })),
            (None | Some(true), true, Some(usual)) => Ok(usual.clone()),
            (Some(true), true, None) => {
                let detail = "A custom deck needs lines like \"Category weapon: Rope, Knife\".";
                Err(Problem::new(Code::InvalidDeck, detail))
            }
            (_, true, _) => Ok(edition.map(DeckDocument::Edition).unwrap_or_default()),
        }
    }

    fn give_hand(&mut self, line: usize, name: &str, hand: Labels) -> Result<(), Problem> {
        let players = &mut self.document.players;
        let Some(seat) = players.iter().position(|player| same_name(&player.name, name)) else {
            let problem = Problem::new(Code::UnknownName, format!("There is no player \"{}\".", quote(name)));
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

    fn blame(&self, problem: Problem, faults: &mut Faults) {
        faults.add(self.line_of(problem.pointer.as_deref().unwrap_or("/players")).unwrap_or(1), problem);
    }
}

/// "Rope and Hall" as two names, unless it is one card's.
fn parted_at_and(deck: &Deck, name: &Label) -> Vec<Label> {
    if deck.find(name).is_ok() {
        return vec![name.clone()];
    }
    let words: Vec<&str> = name.split(' ').collect();
    words
        .split(|word| AND.has(word))
        .filter(|part| !part.is_empty())
        .map(|part| part.join(" ").into())
        .collect()
}

/// `Category place (room): Hall, Billiard Room (Pool Room, Billiards)`.
fn parse_category(name: Span<'_>, cards: Span<'_>) -> Result<CategoryDocument, Problem> {
    let mut listed = Vec::new();
    for item in cards.items() {
        let (card, aliases) = item.bracketed().unwrap_or((item, Span::new(&[])));
        listed.push((card.name("a card")?, aliases.names("an alias")?));
    }
    let role = name.bracketed().map(|(_, role)| {
        let detail = "A category's role is (room) or (suspect). A name with brackets goes in quotes.";
        CategoryRole::find(&role.text()).ok_or_else(|| Problem::new(Code::UnknownValue, detail))
    });
    let name = name.bracketed().map_or(name, |(name, _)| name).name("a category")?;
    Ok(CategoryDocument::new(name, role.transpose()?, listed))
}

fn two_players_in_one(line: usize, player: Span<'_>) -> Option<Warning> {
    let name = player.bracketed().map_or(player, |(name, _)| name);
    let [_, inner @ .., _] = name.tokens() else { return None };
    inner.iter().any(|token| matches!(token, Token::Word(word) if FOREIGN_ANDS.contains(word))).then(|| {
        let detail = format!(
            "\"{}\" is taken as one player. Put a comma between two players, or quotes around one name.",
            quote(&name.text())
        );
        Warning::new(WarningKind::JoinedPlayers, line, detail)
    })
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
        // After a comma, "and" can only begin the next player.
        let item = item.after("and").filter(|rest| !rest.is_empty()).unwrap_or(item);
        let (name, size) =
            item.split_once(&Token::Open).map_or((item, None), |(name, size)| (name, Some(size)));
        if name
            .tokens()
            .iter()
            .any(|token| matches!(token, Token::Word(word) if *word != "+" && AND.has(word)))
        {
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
