//! Telling a title, which is skipped, from a line above the header that may bear on the game.

use whodunit_core::{Card, CardSet, Edition, Player, Setup, same_name};
use whodunit_messages::{Message, message};

use super::clause::Clause;
use super::grammar::EVENT;
use super::header::after_similar_key;
use super::refusal::unreadable;
use super::token::{Span, Token, tokenize};
use super::vocabulary::*;
use crate::json::quote;
use crate::{Problem, Warning, WarningKind};

/// A longer line is no title.
const MAX_TITLE_BYTES: usize = 500;
/// The most words that are tried as one name.
const MAX_NAME_WORDS: usize = 3;
/// How many words or cells of a line are searched for an edition, or for a row of a table.
const MAX_SEARCHED: usize = 16;
/// The game's names, after which a year is an edition.
const GAME_NAMES: [&str; 2] = ["Clue", "Cluedo"];

/// A line above the header.
struct Title<'a> {
    setup: &'a Setup,
    text: &'a str,
    span: Span<'a>,
    /// Its words, without the marks around them.
    words: Vec<&'a str>,
    /// The players that it names, each with the index of the word after the name.
    players: Vec<(usize, Player)>,
}

/// Refuses a line that is a header line but for its colon.
pub(super) fn check_not_header(line: Span<'_>) -> Result<(), Problem> {
    for key in MAIN_KEYS {
        let Some(value) = after_similar_key(line, key) else { continue };
        let mut starts = (1..=value.tokens().len().min(MAX_NAME_WORDS)).map(|index| value.split_at(index).0);
        let fits = match key {
            KEY_FACE_DOWN => starts.any(|start| start.number().is_some()),
            KEY_RULES => {
                starts.any(|start| start.is_one_of(EVERYONE_ANSWERS) || start.is_one_of(FIRST_ANSWERS))
            }
            KEY_DECK => starts.any(|start| Edition::find(&start.text()).is_ok()),
            KEY_CATEGORY => value.items().nth(1).is_some(),
            _ => false,
        };
        if fits {
            return Err(unreadable(message!("text-key-without-colon", key = key.usual())));
        }
    }
    Ok(())
}

/// Refuses a title that may say something about this game's seating, rules or cards.
pub(super) fn check_tells_nothing(text: &str, setup: &Setup) -> Result<(), Problem> {
    if text.len() > MAX_TITLE_BYTES {
        return Err(unreadable(message!("text-title-too-long")));
    }
    let tokens = tokenize(text);
    let title = Title::new(text, &tokens, setup);
    title.objection().map_or(Ok(()), |message| Err(unreadable(message)))
}

/// Says that a title is skipped, and whether it names another edition.
pub(super) fn warning(line: usize, text: &str, setup: &Setup) -> Warning {
    let tokens = tokenize(text);
    let (named, title) = (Title::new(text, &tokens, setup).edition(), quote(text.trim()));
    match named.zip(setup.deck().edition()).filter(|(named, own)| named != own) {
        Some((named, own)) => {
            let message = message!("text-title-names-edition", title, deck = own.id(), edition = named.id());
            Warning::new(WarningKind::TitleNamesEdition, line, message)
        }
        None => Warning::new(WarningKind::Unread, line, message!("text-title-skipped", title)),
    }
}

impl<'a> Title<'a> {
    fn new(text: &'a str, tokens: &'a [Token<'a>], setup: &'a Setup) -> Self {
        let words = tokens.iter().filter_map(|token| match token {
            Token::Word(word) => Some(*word),
            Token::Quoted(name) => Some(name.as_str()),
            _ => None,
        });
        let is_break = |c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '’' | '\u{300}'..='\u{333}');
        let words: Vec<&str> =
            words.flat_map(|word| word.split(is_break)).filter(|word| !word.is_empty()).collect();
        let player_at = |start: usize| {
            let mut ends = (start + 1..=words.len().min(start + MAX_NAME_WORDS)).rev();
            ends.find_map(|end| Some((end, setup.player_named(&words[start..end].join(" "))?)))
        };
        let players = (0..words.len()).filter_map(player_at).collect();
        Self { setup, text, span: Span::new(tokens), words, players }
    }

    /// Why the line cannot be skipped, if it cannot.
    fn objection(&self) -> Option<Message> {
        let text = quote(self.text.trim());
        if self.is_event() || self.is_about_cards() || self.is_table_row() {
            Some(message!("text-title-is-event", text))
        } else if self.is_about_players() || self.is_setting() {
            Some(message!("text-title-is-setting", text))
        } else {
            None
        }
    }

    fn is_event(&self) -> bool {
        let parsed = EVENT.parse(self.span.tokens(), self.setup);
        // Two of an event's three parts are enough, since the third may be mistyped.
        let is_verb_of_event = |(at, &word): (usize, &&str)| {
            let object = &self.words[at + 1..];
            let has_subject = at <= MAX_NAME_WORDS && self.players.first().is_some_and(|&(end, _)| end == at);
            let is_verb = VERBS.iter().any(|verbs| verbs.has(word));
            let is_like_verb = EVENT_VERBS.all().iter().any(|verb| resembles(word, verb));
            has_subject && (is_like_verb || self.card_at(object).is_some())
                || (is_like_verb || PLAIN_VERBS.has(word) || is_verb && self.has_player())
                    && self.leads_to_card(object)
        };
        parsed.is_ok_and(|clauses| clauses.iter().any(Clause::is_clearly_event))
            || self.words.iter().enumerate().any(is_verb_of_event)
    }

    /// Whether it names a card as a note would, and not as "Murder in the Library" does.
    fn is_about_cards(&self) -> bool {
        let is_card = |item: &Span<'_>| self.setup.deck().named(&item.text()).is_some();
        let is_mark = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !".,:!-–—()'’\"“”".contains(c);
        let is_in_name = |word: &&str| ARTICLE.has(word) || !self.setup.deck().fitting(word).is_empty();
        let value = self.span.split_once(&Token::Colon).and_then(|(_, value)| value.items().next());
        let mut after_keys = MAIN_KEYS.iter().filter_map(|&key| after_similar_key(self.span, key));
        (0..self.words.len()).any(|at| self.card_at(&self.words[at..]).is_some())
            && (self.has_player()
                || RELATION_WORDS.occurs_in(&self.words)
                || self.text.contains(is_mark)
                || self.words.iter().all(is_in_name)
                || self.span.items().filter(is_card).nth(1).is_some()
                || value.is_some_and(|value| is_card(&value))
                || after_keys.next().is_some())
    }

    /// Whether it is a turn from a table, however its names are shortened.
    fn is_table_row(&self) -> bool {
        let cells = self.text.split([',', ';', '\t', '|']).map(str::trim).filter(|cell| !cell.is_empty());
        let cells: Vec<&str> = cells.take(MAX_SEARCHED).collect();
        let deck = self.setup.deck();
        let starts_word = |cell: &str, name: &str| {
            name.split(' ')
                .any(|word| word.get(..cell.len()).is_some_and(|start| start.eq_ignore_ascii_case(cell)))
        };
        let others: Vec<&str> =
            cells.iter().copied().filter(|cell| self.setup.player_named(cell).is_none()).collect();
        let has_cell = |cards: CardSet| {
            cards.iter().any(|card| others.iter().any(|it| starts_word(it, deck.name(card))))
        };
        let is_numbered = cells.len() > 4 && cells[0].parse::<u8>().is_ok();
        is_numbered || cells.len() > 2 && deck.categories().iter().filter(|it| has_cell(it.cards)).count() > 1
    }

    /// Whether it may give an order of play or a hand size, and not just say who came.
    fn is_about_players(&self) -> bool {
        let named = &self.players;
        let descents =
            named.iter().zip(named.iter().cycle().skip(1)).filter(|(a, b)| b.1.index() < a.1.index());
        let has_count =
            |&(end, _): &(usize, Player)| self.words.get(end).is_some_and(|it| it.parse::<u8>().is_ok());
        let follows_key = MAIN_KEYS.iter().any(|&key| after_similar_key(self.span, key).is_some());
        !named.is_empty()
            && (descents.count() > 1
                || named.len() == self.words.len()
                || named.iter().any(has_count)
                || RELATION_WORDS.occurs_in(&self.words)
                || follows_key)
    }

    /// Whether it has a word or an arrow of the rules, or a label that is not known to be harmless.
    fn is_setting(&self) -> bool {
        let is_arrow =
            |c| matches!(c, '←'..='⇿' | '⟰'..='⟿' | '⤀'..='⥿' | '⬅'..='⬇' | '➔'..='➾' | '🔁'..='🔄');
        let has_arrow =
            self.text.contains(is_arrow) || ["->", "<-", "=>"].iter().any(|it| self.text.contains(it));
        let is_unknown_setting = |(label, value): (Span<'_>, Span<'_>)| {
            let has = |words: Phrases| label.words().any(|word| words.has(word));
            let is_time =
                label.words().last().is_some_and(|word| word.ends_with(|c: char| c.is_ascii_digit()));
            let other_edition =
                Edition::find(&value.text()).is_ok_and(|it| Some(it) != self.setup.deck().edition());
            let has_key = label.words().any(|word| MAIN_KEYS.iter().any(|key| same_name(word, key.usual())));
            has_key
                || !has(TITLE_LABELS) && !is_time
                || has(EDITION_LABELS) && other_edition
                || value.is_one_of(EVERYONE_ANSWERS)
        };
        SETUP_WORDS.occurs_in(&self.words)
            || has_arrow
            || self.span.split_once(&Token::Colon).is_some_and(is_unknown_setting)
    }

    fn has_player(&self) -> bool {
        !self.players.is_empty() || MYSELF.occurs_in(&self.words)
    }

    /// The card whose name `words` begin with, unless a player has that name too.
    fn card_at(&self, words: &[&str]) -> Option<Card> {
        let names = (1..=words.len().min(MAX_NAME_WORDS)).map(|length| words[..length].join(" "));
        names
            .filter(|name| self.setup.player_named(name).is_none())
            .find_map(|name| self.setup.deck().named(&name))
    }

    /// Whether `words` begin with a card, perhaps after something like "me the" or "at least one of".
    fn leads_to_card(&self, words: &[&str]) -> bool {
        let is_filler = |word: &&&str| {
            [FUNCTION_WORDS, ARTICLE, QUANTIFIERS].iter().any(|it| it.has(word))
                || self.setup.player_named(word).is_some()
        };
        self.card_at(&words[words.iter().take_while(is_filler).count()..]).is_some()
    }

    /// An edition that it names. A year must stand alone, follow the game's name, or come before "edition".
    fn edition(&self) -> Option<Edition> {
        let value = self.span.split_once(&Token::Colon).map_or(self.span, |(_, value)| value);
        let words = &self.words[..self.words.len().min(MAX_SEARCHED)];
        let runs = (1..=MAX_NAME_WORDS).rev().flat_map(|length| words.windows(length));
        let mut names = Vec::new();
        for edition in Edition::all().filter(|&it| it != Edition::default()) {
            let (id, title) = (edition.id(), edition.short_title());
            if id.starts_with(char::is_numeric) {
                names.extend(GAME_NAMES.map(|game| (format!("{game} {id}"), edition)));
            } else {
                names.push((id.to_owned(), edition));
            }
            names.extend((title != Edition::default().title()).then(|| (title.to_owned(), edition)));
        }
        let mentioned =
            |phrase: String| names.iter().find(|(name, _)| same_name(&phrase, name)).map(|it| it.1);
        Edition::find(&value.text()).ok().or_else(|| runs.map(|run| run.join(" ")).find_map(mentioned))
    }
}
