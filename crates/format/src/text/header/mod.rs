//! The lines that set a game up, each a key, a colon and a value.

mod key;
mod rules;
pub(super) mod value;

use whodunit_core::{Deck, Player, Setup, SetupDraft, is_spelling_of, limits, nearest};
use whodunit_messages::message;

pub(super) use self::key::{Key, after_similar_key, check_no_mistyped_key, introduces_names, plain, split};
use self::rules::Rule;
use super::markup::is_struck_out;
use super::refusal::{LineErrors, unreadable};
use super::token::Span;
use super::vocabulary::CUSTOM;
use crate::document::group_pointer;
use crate::json::quote;
use crate::{
    CategoryDocument, Code, CustomDeck, DeckDocument, DirectionRule, GameDocument, Label, Labels, Problem,
    Warning, WarningKind,
};

/// Stands among the pointers for a `Turn order` line, which has no field of its own.
const TURN_ORDER: &str = "/turn_order";

/// The set-up so far. It is collected in the same document as JSON is, and checked by the same code.
#[derive(Default)]
pub(super) struct Header {
    document: GameDocument,
    /// The edition that a `Deck` line named.
    edition: Option<Label>,
    categories: Vec<CategoryDocument>,
    groups: Vec<(Label, Labels)>,
    /// The players of a `Turn order` line.
    turn_order: Option<Labels>,
    /// The line, the player and the cards of each `Hand of` line.
    hands: Vec<(usize, Label, Labels)>,
    /// For each part of the document, its pointer and the line that it came from.
    sources: Vec<(String, usize)>,
    pub(super) warnings: Vec<Warning>,
    /// Whether a line about the deck was bad, so that its cards are not known.
    has_bad_deck: bool,
    has_lines: bool,
    /// The edition of the header's language, for a text that names no deck.
    pub(super) usual_edition: Option<Label>,
}

impl Header {
    pub(super) fn is_empty(&self) -> bool {
        !self.has_lines
    }

    pub(super) fn lacks_players(&self) -> bool {
        self.document.players.is_empty()
    }

    pub(super) fn add(&mut self, line: usize, key: Key<'_>, value: Span<'_>) -> Result<(), Problem> {
        self.has_lines = true;
        let added = self.parse(line, key, value);
        self.has_bad_deck |= added.is_err() && matches!(key, Key::Deck | Key::Category(_) | Key::Group(_));
        added
    }

    fn parse(&mut self, line: usize, key: Key<'_>, value: Span<'_>) -> Result<(), Problem> {
        if let Some(word) = value.words().find(|word| is_struck_out(word)) {
            return Err(unreadable(message!("text-struck-out", word = quote(word))));
        }
        let too_many = |limit| Problem::new(Code::TooLarge, message!("text-too-many-such-lines", limit));
        let document = &mut self.document;
        let pointer = match key {
            Key::Deck => {
                self.edition = Some(value::edition(value)?);
                "/deck"
            }
            Key::Category(_) if self.categories.len() == limits::CATEGORIES => {
                return Err(too_many(limits::CATEGORIES));
            }
            Key::Category(name) => {
                let pointer = format!("/deck/categories/{}", self.categories.len());
                self.categories.push(value::category(name, value)?);
                return self.note_source(pointer, line);
            }
            Key::Group(_) if self.groups.len() == limits::GROUPS => return Err(too_many(limits::GROUPS)),
            Key::Group(name) => {
                let name = name.name()?;
                self.note_source(format!("/deck{}", group_pointer(&name)), line)?;
                self.groups.push((name, value::names(value, limits::CARDS)?));
                return Ok(());
            }
            Key::Rules => {
                return rules::list(value)?.into_iter().try_for_each(|rule| self.set_rule(rule, line));
            }
            Key::Direction => return self.set_rule(rules::direction(value)?, line),
            Key::TurnOrder => match rules::direction(value) {
                Ok(rule) => return self.set_rule(rule, line),
                Err(_) => {
                    self.turn_order = Some(value::names(value, limits::PLAYERS)?);
                    TURN_ORDER
                }
            },
            Key::Players => {
                document.players = value::players(value)?;
                let joined = value.items().filter_map(value::joined_players);
                self.warnings
                    .extend(joined.map(|message| Warning::new(WarningKind::JoinedPlayers, line, message)));
                "/players"
            }
            Key::Me => {
                document.me = (!value.is_empty()).then(|| value.name()).transpose()?;
                "/me"
            }
            Key::Hand => {
                document.hand = Some(value::names(value, limits::CARDS)?);
                "/hand"
            }
            Key::HandOf(_) if self.hands.len() == limits::PLAYERS => return Err(too_many(limits::PLAYERS)),
            Key::HandOf(player) => {
                self.hands.push((line, player.name()?, value::names(value, limits::CARDS)?));
                return Ok(());
            }
            Key::FaceUp => {
                document.face_up = value::names(value, limits::CARDS)?;
                "/face_up"
            }
            Key::FaceDown => {
                document.face_down =
                    Some(value.number().ok_or_else(|| unreadable(message!("text-bad-face-down")))?);
                "/face_down"
            }
        };
        self.note_source(pointer.into(), line)
    }

    fn set_rule(&mut self, rule: Rule, line: usize) -> Result<(), Problem> {
        let pointer = rule.set(&mut self.document.rules);
        self.note_source(pointer.into(), line)
    }

    /// Refuses the rules of play below the `first_event`, where they may hold only from there on.
    pub(super) fn check_rules_precede(&self, first_event: usize, errors: &mut LineErrors) {
        let lines =
            ["/rules/direction", "/rules/asking", "/rules/question", TURN_ORDER].map(|it| self.line_of(it));
        for line in lines.into_iter().flatten().filter(|&line| line > first_event) {
            errors.add(line, unreadable(message!("text-rule-after-events")));
        }
    }

    /// Seats the players in the `order` of their turns. With a stated direction, the two only have to agree.
    fn follow_turn_order(&mut self, order: &[Label]) -> Result<(), Problem> {
        let seats = order.iter().map(|name| self.seat_of(name)).collect::<Result<Vec<_>, _>>()?;
        let players = &mut self.document.players;
        let count = players.len();
        if seats.len() != count || !(0..count).all(|seat| seats.contains(&seat)) {
            return Err(unreadable(message!("text-turn-order-incomplete")));
        }
        let step = match self.document.rules.direction {
            Some(DirectionRule::Clockwise) => 1,
            Some(DirectionRule::Counterclockwise) => count - 1,
            None => {
                *players = seats.iter().map(|&seat| players[seat].clone()).collect();
                return Ok(());
            }
        };
        let agrees = seats.windows(2).all(|pair| (pair[0] + step) % count == pair[1]);
        if agrees { Ok(()) } else { Err(unreadable(message!("text-turn-order-against-direction"))) }
    }

    /// Notes that `line` gives the part at `pointer`, which no earlier line may have done.
    fn note_source(&mut self, pointer: String, line: usize) -> Result<(), Problem> {
        if let Some(&(_, earlier)) = self.sources.iter().find(|(known, _)| *known == pointer) {
            return Err(Problem::new(Code::DuplicateField, message!("text-repeated-key", earlier)));
        }
        self.sources.push((pointer, line));
        Ok(())
    }

    /// The set-up, unless something is wrong with it. `deck` is for a header that names none.
    pub(super) fn finish(&mut self, deck: Option<&DeckDocument>, errors: &mut LineErrors) -> Option<Setup> {
        match self.deck(deck) {
            Ok(deck) => self.document.deck = deck,
            Err(problem) => {
                self.has_bad_deck = true;
                self.report(problem.at("/deck"), errors);
            }
        }
        if !self.lacks_players() {
            if let Some(Err(problem)) = self.turn_order.take().map(|order| self.follow_turn_order(&order)) {
                self.report(problem.at(TURN_ORDER), errors);
            }
            for (line, player, hand) in std::mem::take(&mut self.hands) {
                self.give_hand(line, &player, hand).unwrap_or_else(|problem| errors.add(line, problem));
            }
            if let Some(Err(problem)) = self.document.me.as_ref().map(|me| self.seat_of(me)) {
                self.report(problem.at("/me"), errors);
            }
        }
        if self.document.me.is_none() {
            // A spectator may leave "Me:" and "Hand:" blank.
            self.document.hand.take_if(|hand| hand.is_empty());
        }
        if self.line_of("/players").is_none() && errors.is_empty() {
            errors.add(1, Problem::new(Code::MissingField, message!("text-no-players")));
        }
        if self.has_bad_deck {
            return None;
        }
        if let Ok(deck) = self.document.deck.to_deck() {
            self.spell_out_cards(&deck, errors);
        }
        // What is missing from the set-up may be on a bad line.
        self.document
            .to_setup()
            .map_err(|problem| errors.is_empty().then(|| self.report(problem, errors)))
            .ok()
    }

    /// Gives the cards of each list their full names, and reports every list that has a bad card.
    fn spell_out_cards(&mut self, deck: &Deck, errors: &mut LineErrors) {
        let GameDocument { players, hand, face_up, .. } = &mut self.document;
        let hands = players.iter_mut().enumerate();
        let hands = hands.filter_map(|(seat, it)| Some((it.hand.as_mut()?, format!("/players/{seat}/hand"))));
        let lists = hands
            .chain(hand.as_mut().map(|hand| (hand, "/hand".into())))
            .chain([(face_up, "/face_up".into())]);
        let mut problems = Vec::new();
        for (list, pointer) in lists {
            match value::spell_out(deck, list) {
                Ok(spelled) => *list = spelled,
                Err(problem) => problems.push(problem.at(pointer)),
            }
        }
        problems.into_iter().for_each(|problem| self.report(problem, errors));
    }

    /// A set-up with the right names and no more, against which the events of a bad header can still be checked.
    pub(super) fn names_only(&self) -> Option<Setup> {
        let document = &self.document;
        let deck = document.deck.to_deck().ok().filter(|_| !self.has_bad_deck)?;
        let mut draft = SetupDraft::new(deck, document.players.iter().map(|player| player.name.as_str()));
        draft.me = document.me.as_ref().map(|me| Player::new(self.seat_of(me).unwrap_or(0)));
        document.rules.apply_to(&mut draft);
        draft.face_down = document.face_down.unwrap_or(0);
        draft.seats.iter_mut().for_each(|seat| seat.hand_size = Some(0));
        draft.seats.first_mut()?.hand_size = draft.dealt().ok();
        Setup::new(draft).ok()
    }

    /// The deck that the header gives, or else `default`.
    pub(super) fn deck(&mut self, default: Option<&DeckDocument>) -> Result<DeckDocument, Problem> {
        let edition = self.edition.take();
        let is_custom = edition.as_ref().map(|id| CUSTOM.has(id));
        let categories = std::mem::take(&mut self.categories);
        let groups = std::mem::take(&mut self.groups);
        let invalid = |message| Err(Problem::new(Code::InvalidDeck, message));
        match (is_custom, categories.is_empty(), default) {
            (Some(false), false, _) => invalid(message!("text-edition-with-categories")),
            (_, false, _) => {
                Ok(DeckDocument::Custom(CustomDeck { categories, groups: groups.into_iter().collect() }))
            }
            _ if !groups.is_empty() => invalid(message!("text-group-without-categories")),
            (None | Some(true), true, Some(default)) => Ok(default.clone()),
            (Some(true), true, None) => invalid(message!("text-custom-without-categories")),
            (_, true, _) => {
                Ok(edition.or(self.usual_edition.take()).map(DeckDocument::Edition).unwrap_or_default())
            }
        }
    }

    fn seat_of(&self, name: &str) -> Result<usize, Problem> {
        let names = || self.document.players.iter().map(|player| player.name.as_str());
        names().position(|known| is_spelling_of(name, known)).ok_or_else(|| {
            let message = message!("unknown-player", name = quote(name));
            Problem::new(Code::UnknownName, message).suggesting(nearest(name, names()))
        })
    }

    fn give_hand(&mut self, line: usize, name: &str, hand: Labels) -> Result<(), Problem> {
        let seat = self.seat_of(name)?;
        self.document.players[seat].hand = Some(hand);
        self.note_source(format!("/players/{seat}/hand"), line)
    }

    /// The line of the smallest part that holds `pointer`, or else of the first part within it.
    fn line_of(&self, pointer: &str) -> Option<usize> {
        let holds = |outer: &str, inner: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let around =
            self.sources.iter().filter(|(part, _)| holds(part, pointer)).max_by_key(|(part, _)| part.len());
        around.or_else(|| self.sources.iter().find(|(part, _)| holds(pointer, part))).map(|&(_, line)| line)
    }

    /// Adds `problem` to the line that its pointer leads to.
    fn report(&self, problem: Problem, errors: &mut LineErrors) {
        errors.add(self.line_of(problem.pointer.as_deref().unwrap_or("/players")).unwrap_or(1), problem);
    }
}
