//! Putting clauses together into events. An answer may stand on the line of its question, or on the next ones.

use smallvec::{SmallVec, smallvec};
use whodunit_core::{
    Answer, Answering, CardSet, Deck, Entry, Event, Holder, Player, PlayerSet, Response, Setup,
};

use super::clause::{CardList, Clause, Extent, Holding, Note, Reply, Stance};
use super::refusal::{Faults, HOW_TO_ANSWER, HOW_TO_END_ACCUSATION, unreadable};
use crate::{Code, Problem};

type Events = SmallVec<[Event; 1]>;

/// The events of the lines so far.
pub(super) struct Turns<'a> {
    setup: &'a Setup,
    /// Each with the line on which it begins.
    entries: Vec<(usize, Entry)>,
    faults: Faults,
    latest: Option<Statement>,
    /// After a bad line, an answer without a question is no fault of its own.
    is_lost: bool,
}

/// What the clauses since the last question or fact have said.
struct Statement {
    line: usize,
    gist: Gist,
    ignored: bool,
    seen_by: Option<PlayerSet>,
}

enum Gist {
    Suggestion(Player, CardSet, Answers),
    Accusation(Player, CardSet, Option<bool>),
    Facts(Events),
}

#[derive(Default)]
struct Answers {
    responses: SmallVec<[(Player, Response); 4]>,
    nobody_shows: bool,
    /// Nothing follows for the players who are not listed.
    nobody_else_asked: bool,
    skipped: PlayerSet,
}

impl<'a> Turns<'a> {
    pub(super) fn new(setup: &'a Setup) -> Self {
        Self { setup, entries: Vec::new(), faults: Faults::default(), latest: None, is_lost: false }
    }

    /// Whether to stop reading: there are too many events, or faults enough.
    pub(super) fn is_full(&self) -> bool {
        self.entries.len() > whodunit_core::limits::EVENTS || self.faults.is_full()
    }

    pub(super) fn add(&mut self, line: usize, clauses: Result<Vec<Clause>, Problem>) {
        let added = clauses.and_then(|clauses| {
            let mut clauses = clauses.into_iter().enumerate();
            clauses.try_for_each(|(index, clause)| self.add_clause(line, clause, index == 0))
        });
        if let Err(problem) = added {
            self.faults.add(line, problem);
            // The bad line may have been the missing answer.
            self.latest.take_if(|latest| latest.line == line || latest.awaits_more(self.setup));
            self.close();
            self.is_lost = true;
        }
    }

    pub(super) fn finish(mut self) -> (Vec<(usize, Entry)>, Faults) {
        self.close();
        (self.entries, self.faults)
    }

    fn add_clause(&mut self, line: usize, clause: Clause, begins_line: bool) -> Result<(), Problem> {
        let (setup, deck) = (self.setup, self.setup.deck());
        let mut seen_by = None;
        let latest = self.latest.as_mut().filter(|latest| !begins_line || latest.awaits_more(setup));
        let gist = match (clause, latest) {
            (Clause::Suggests(by, cards), _) => cards
                .one_of_each(deck, Extent::Whole)
                .map(|cards| Gist::Suggestion(by, cards, Answers::default())),
            (Clause::Accuses(by, cards, correct), _) => {
                cards.one_of_each(deck, Extent::Whole).map(|cards| Gist::Accusation(by, cards, correct))
            }
            (Clause::Holds(holding), _) => holding.events(deck).map(Gist::Facts),
            (Clause::Solution(cards, extent), _) => {
                solution(deck, cards, extent).map(|cards| Gist::Facts(has_each(Holder::Envelope, cards)))
            }
            (Clause::Leaves(player, cards), _) => {
                cards.cards(deck).map(|cards| Gist::Facts(smallvec![Event::Leaves { player, cards }]))
            }
            (Clause::Reply(Reply { players, response: Response::Showed(Some(card)), to }), latest)
                if latest.as_ref().is_none_or(|latest| matches!(latest.gist, Gist::Facts(_))) =>
            {
                seen_by = to.and_then(|to| witnesses(setup, [players[0], to]));
                Ok(Gist::Facts(smallvec![Event::Has { holder: players[0].into(), card }]))
            }
            (clause, Some(latest)) => return latest.continue_with(clause, setup),
            (_, None) if self.is_lost => return Ok(()),
            (_, None) => return Err(out_of_place()),
        };
        self.close();
        self.latest = Some(Statement { line, gist: gist?, ignored: false, seen_by });
        self.is_lost = false;
        Ok(())
    }

    fn close(&mut self) {
        let Some(Statement { line, gist, ignored, seen_by }) = self.latest.take() else { return };
        let mut keep = |event| {
            let mut entry = Entry::from(event);
            (entry.ignored, entry.seen_by) = (ignored, seen_by);
            self.entries.push((line, entry));
        };
        match gist {
            Gist::Suggestion(by, cards, answers) => match answers.into_answer() {
                Ok(answer) => keep(Event::Suggestion { by, cards, answer }),
                Err(problem) => self.faults.add(line, problem),
            },
            Gist::Accusation(by, cards, Some(correct)) => keep(Event::Accusation { by, cards, correct }),
            Gist::Accusation(.., None) => self.faults.add(line, unreadable(HOW_TO_END_ACCUSATION)),
            Gist::Facts(events) => events.into_iter().for_each(keep),
        }
    }
}

/// Who saw a card that was shown in private, if the record has the hand of anyone else, whose view would differ.
fn witnesses(setup: &Setup, pair: [Player; 2]) -> Option<PlayerSet> {
    let seen_by: PlayerSet = pair.into_iter().chain(setup.me()).collect();
    setup
        .players()
        .any(|other| !seen_by.contains(other) && setup.seat(other).hand.is_some())
        .then_some(seen_by)
}

fn out_of_place() -> Problem {
    unreadable("This answer or note does not fit what stands before it.")
}

impl Statement {
    /// Whether a line below may go on with this.
    fn awaits_more(&self, setup: &Setup) -> bool {
        match &self.gist {
            Gist::Suggestion(.., answers) => {
                let is_refuted = setup.answering() == Answering::First && answers.anyone_showed();
                !(is_refuted || answers.nobody_shows || answers.nobody_else_asked)
            }
            Gist::Accusation(.., correct) => correct.is_none(),
            Gist::Facts(_) => false,
        }
    }

    fn continue_with(&mut self, clause: Clause, setup: &Setup) -> Result<(), Problem> {
        match (&mut self.gist, clause) {
            (_, Clause::Note(Note::Ignored)) => self.ignored = true,
            (Gist::Facts(events), Clause::Note(Note::SeenBy(players)))
                if !matches!(events[0], Event::Leaves { .. }) =>
            {
                self.seen_by = Some(self.seen_by.unwrap_or_default().iter().chain(players.iter()).collect());
            }
            (
                Gist::Suggestion(by, ..),
                Clause::Reply(Reply { to: Some(to), .. }) | Clause::NobodyShowsTo(to),
            ) if to != *by => {
                let (by, to) = (setup.name_of(*by), setup.name_of(to));
                return Err(Problem::new(
                    Code::InvalidEvent,
                    format!("{by} asked, so {to} is not shown the card."),
                ));
            }
            (Gist::Suggestion(.., answers), Clause::Reply(reply)) => {
                answers.responses.extend(reply.players.iter().map(|&player| (player, reply.response)));
            }
            (Gist::Suggestion(.., answers), Clause::NobodyShows | Clause::NobodyShowsTo(_)) => {
                answers.nobody_shows = true
            }
            (Gist::Suggestion(.., answers), Clause::NobodyAsked) if answers.responses.is_empty() => {
                answers.nobody_else_asked = true;
            }
            (Gist::Suggestion(.., answers), Clause::Note(Note::NobodyElseAsked)) => {
                answers.nobody_else_asked = true
            }
            (Gist::Suggestion(.., answers), Clause::Note(Note::Skipped(players))) => {
                answers.skipped = answers.skipped.iter().chain(players.iter()).collect();
            }
            (Gist::Accusation(by, _, correct), Clause::Verdict(who, verdict))
                if who.is_none_or(|who| who == *by) && correct.is_none_or(|correct| correct == verdict) =>
            {
                *correct = Some(verdict);
            }
            (Gist::Suggestion(..), Clause::Verdict(..)) => return Err(unreadable(HOW_TO_ANSWER)),
            (Gist::Accusation(..), _) => return Err(unreadable(HOW_TO_END_ACCUSATION)),
            _ => return Err(out_of_place()),
        }
        Ok(())
    }
}

impl Answers {
    fn anyone_showed(&self) -> bool {
        self.responses.iter().any(|&(_, response)| response != Response::Passed)
    }

    fn into_answer(self) -> Result<Answer, Problem> {
        let refuse = |detail| Err(Problem::new(Code::InvalidEvent, detail));
        let skipped = self.skipped;
        match self.responses[..] {
            _ if self.nobody_shows && self.anyone_showed() => refuse("A card is shown, yet nobody shows."),
            [_, ..] if self.nobody_shows && self.nobody_else_asked => {
                Ok(Answer::Listed(self.responses.into_vec()))
            }
            _ if self.nobody_shows => Ok(Answer::InOrder { refuter: None, shown: None, skipped }),
            [] if !self.nobody_else_asked => Err(unreadable(HOW_TO_ANSWER)),
            // A lone "Cy shows" is the usual turn, in which everyone before Cy passed.
            [(refuter, Response::Showed(shown))] if !self.nobody_else_asked => {
                Ok(Answer::InOrder { refuter: Some(refuter), shown, skipped })
            }
            _ if !skipped.is_empty() => refuse("In a list of answers, just leave out who was skipped."),
            _ => Ok(Answer::Listed(self.responses.into_vec())),
        }
    }
}

/// The cards that are said to be in the envelope.
pub(super) fn solution(deck: &Deck, cards: CardList, extent: Extent) -> Result<CardSet, Problem> {
    let cards = cards.one_of_each(deck, extent)?;
    if cards.is_empty() {
        Err(Problem::new(Code::InvalidValue, "Name at least one card."))
    } else {
        Ok(cards)
    }
}

fn has_each(holder: Holder, cards: CardSet) -> Events {
    cards.iter().map(|card| Event::Has { holder, card }).collect()
}

impl Holding {
    pub(super) fn events(&self, deck: &Deck) -> Result<Events, Problem> {
        let mut events = Events::new();
        for &holder in &self.holders {
            events.extend(facts(deck, holder, self.stance, self.cards)?);
            if let Some(except) = self.except {
                let is_positive = matches!(self.stance, Stance::Has | Stance::HasOneOf);
                let denied = if is_positive {
                    facts(deck, holder, Stance::DoesNotHave, except)
                } else {
                    Err(unclear())
                };
                events.extend(denied?);
            }
        }
        Ok(events)
    }
}

fn facts(deck: &Deck, holder: Holder, stance: Stance, list: CardList) -> Result<Events, Problem> {
    let cards = list.cards(deck)?;
    Ok(match (stance, list.has_and, list.has_or) {
        (_, true, true) | (Stance::DoesNotHave, true, _) | (Stance::Lacks, _, true) => return Err(unclear()),
        (Stance::Has, _, false) => has_each(holder, cards),
        (Stance::Has | Stance::HasOneOf, ..) => smallvec![Event::HasOneOf { holder, cards }],
        (Stance::DoesNotHave | Stance::Lacks | Stance::HasNoneOf, ..) => {
            smallvec![Event::Lacks { holder, cards }]
        }
    })
}

fn unclear() -> Problem {
    unreadable("This can be read in two ways. Use \"has none of\", \"has one of\", or a line for each card.")
}
