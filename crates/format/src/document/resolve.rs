//! From an event document to a checked event. Errors point into the event.

use whodunit_core::{Answer, Count, Entry, Event, Game, Player, Response, Setup};
use whodunit_messages::message;

use super::names::{
    At, field_not_allowed, find_cards, find_cards_or_groups, find_holder, find_players, find_solution,
    find_suggested, is_nobody, required,
};
use crate::{Code, EventDocument, EventKind, Label, Problem, ResponseDocument};

impl EventDocument {
    /// Checks the event and appends it to `game`.
    #[inline]
    pub fn append_to(&self, game: &mut Game) -> Result<(), Problem> {
        let entry = self.to_entry(game.setup())?;
        Ok(game.push(entry)?)
    }

    /// Resolves the names. [`Game::push`] checks the rest, which depends on the earlier events.
    pub fn to_entry(&self, setup: &Setup) -> Result<Entry, Problem> {
        self.check_fields()?;
        let mut entry = Entry::from(self.to_event(setup)?);
        entry.ignored = self.ignored;
        entry.seen_by =
            self.seen_by.as_ref().map(|names| find_players(setup, names)).transpose().at("/seen_by")?;
        Ok(entry)
    }

    /// Each field, whether it is given, and whether this kind of event has it.
    #[inline]
    fn fields(&self) -> [(&'static str, bool, bool); 12] {
        use EventKind::{Accusation, Count, Has, HasOneOf, Lacks, Suggestion};
        let kind = self.kind;
        let is_question = matches!(kind, Suggestion | Accusation);
        [
            ("by", self.by.is_some(), is_question || kind == Count),
            ("player", self.player.is_some(), !is_question),
            ("cards", self.cards.is_some(), kind != Has),
            ("card", self.card.is_some(), kind == Has),
            ("min", self.min.is_some(), kind == Count),
            ("max", self.max.is_some(), kind == Count),
            ("refuted_by", self.refuted_by.is_some(), kind == Suggestion),
            ("shown", self.shown.is_some(), kind == Suggestion),
            ("skipped", !self.skipped.is_empty(), kind == Suggestion),
            ("responses", self.responses.is_some(), kind == Suggestion),
            ("correct", self.correct.is_some(), kind == Accusation),
            ("seen_by", self.seen_by.is_some(), matches!(kind, Has | Lacks | HasOneOf | Count)),
        ]
    }

    #[inline]
    fn check_fields(&self) -> Result<(), Problem> {
        let is_valid = self.fields().iter().all(|&(_, given, belongs)| belongs || !given);
        if is_valid { Ok(()) } else { Err(self.misplaced_field()) }
    }

    #[cold]
    fn misplaced_field(&self) -> Problem {
        let (allowed, others): (Vec<_>, Vec<_>) =
            self.fields().into_iter().partition(|&(.., belongs)| belongs);
        let field = others.iter().find(|&&(_, given, _)| given).map_or("", |&(name, ..)| name);
        let allowed: Vec<&str> = allowed.iter().map(|&(name, ..)| name).collect();
        field_not_allowed(field, self.kind.as_str(), &allowed)
    }

    fn to_event(&self, setup: &Setup) -> Result<Event, Problem> {
        let (deck, kind) = (setup.deck(), self.kind.as_str());
        let player = || required(&self.player, "player", kind);
        let holder = || find_holder(setup, player()?).at("/player");
        let cards = || required(&self.cards, "cards", kind);
        let some_cards = || find_cards_or_groups(deck, cards()?).at("/cards");
        let by = || setup.find_player(required(&self.by, "by", kind)?).at("/by");
        Ok(match self.kind {
            EventKind::Suggestion => Event::Suggestion {
                by: by()?,
                cards: find_suggested(setup, cards()?).at("/cards")?,
                answer: self.to_answer(setup)?,
            },
            EventKind::Accusation => Event::Accusation {
                by: by()?,
                cards: find_solution(deck, cards()?).at("/cards")?,
                correct: *required(&self.correct, "correct", kind)?,
            },
            EventKind::Count => Event::Count {
                by: self.by.is_some().then(by).transpose()?,
                count: Count::new(holder()?, some_cards()?, self.min, self.max)?,
            },
            EventKind::Has => Event::Has {
                holder: holder()?,
                card: deck.find(required(&self.card, "card", kind)?).at("/card")?,
            },
            EventKind::Lacks => Event::Lacks { holder: holder()?, cards: some_cards()? },
            EventKind::HasOneOf => Event::HasOneOf { holder: holder()?, cards: some_cards()? },
            EventKind::Leaves => Event::Leaves {
                player: setup.find_player(player()?).at("/player")?,
                cards: find_cards(deck, cards()?).at("/cards")?,
            },
        })
    }

    fn to_answer(&self, setup: &Setup) -> Result<Answer, Problem> {
        let refuse = |pointer, message| Err(Problem::new(Code::InvalidEvent, message).at(pointer));
        match (&self.refuted_by, &self.responses) {
            (Some(refuter), None) => Ok(Answer::InOrder {
                refuter: find_refuter(setup, refuter).at("/refuted_by")?,
                shown: seen(&self.shown).map(|card| setup.deck().find(card)).transpose().at("/shown")?,
                skipped: find_players(setup, &self.skipped).at("/skipped")?,
            }),
            (None, None) => refuse("/refuted_by", message!("answer-missing")),
            (Some(_), Some(_)) => refuse("/responses", message!("answer-given-twice")),
            _ if self.shown.is_some() => refuse("/shown", message!("shown-beside-responses")),
            _ if !self.skipped.is_empty() => refuse("/skipped", message!("skipped-beside-responses")),
            (None, Some(responses)) => {
                let resolve = |(index, response): (usize, &ResponseDocument)| {
                    response.resolve(setup).map_err(|problem| problem.at(format_args!("/responses/{index}")))
                };
                responses.iter().enumerate().map(resolve).collect::<Result<_, _>>().map(Answer::Listed)
            }
        }
    }
}

/// A shown card, unless it is left out or forgotten.
fn seen(card: &Option<Label>) -> Option<&Label> {
    card.as_ref().filter(|card| **card != super::FORGOTTEN)
}

fn find_refuter(setup: &Setup, name: &str) -> Result<Option<Player>, Problem> {
    // This comes first because a failed search for a player is slow: it looks for similar names.
    if name.eq_ignore_ascii_case(super::NOBODY) {
        return Ok(None);
    }
    setup.find_player(name).map(Some).or_else(|_| {
        if is_nobody(name) {
            return Ok(None);
        }
        let known = setup.players().map(|player| setup.name_of(player)).chain([super::NOBODY]);
        let message = message!("unknown-player", name = crate::json::quote(name));
        Err(Problem::new(Code::UnknownName, message).suggesting(whodunit_core::nearest(name, known)))
    })
}

impl ResponseDocument {
    fn resolve(&self, setup: &Setup) -> Result<(Player, Response), Problem> {
        let player = setup.find_player(&self.player).at("/player")?;
        let response = match seen(&self.card) {
            Some(_) if self.showed == Some(false) => {
                let message = message!("card-beside-pass", player = setup.name_of(player));
                return Err(Problem::new(Code::InvalidEvent, message).at("/card"));
            }
            Some(card) => Response::Showed(Some(setup.deck().find(card).at("/card")?)),
            None => match self.showed {
                Some(true) => Response::Showed(None),
                Some(false) => Response::Passed,
                None => {
                    return Err(Problem::new(Code::MissingField, message!("showed-missing")).at("/showed"));
                }
            },
        };
        Ok((player, response))
    }
}
