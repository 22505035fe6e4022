//! Putting clauses together into events. An answer may stand on the line of its question, or on the next ones.

mod facts;
mod pronoun;
mod restatement;
mod suggestion;

use smallvec::smallvec;
use whodunit_core::{Card, CardSet, Entry, Event, Holder, Player, PlayerSet, Response, Setup, limits};
use whodunit_messages::message;

pub(super) use self::facts::solution;
use self::facts::{Events, has_each, set_asker};
use self::suggestion::Suggestion;
use super::clause::{Clause, Extent, Note, Reply};
use super::refusal::{LineErrors, unreadable};
use super::write::{card_name, player_name};
use crate::{Code, Problem};

/// The most lines of moves and rolls: two for each event that a game can have.
const MAX_SKIPPED_LINES: usize = 2 * limits::EVENTS;

/// What the lines of a text say.
#[derive(Default)]
pub(super) struct Record {
    /// The events, each with the line on which it begins.
    pub(super) entries: Vec<(usize, Entry)>,
    /// The lines that have only moves and rolls.
    pub(super) skipped: Vec<usize>,
    pub(super) errors: LineErrors,
}

/// Builds a [`Record`], line by line.
pub(super) struct Turns<'a> {
    setup: &'a Setup,
    record: Record,
    latest: Option<Statement<'a>>,
    /// The players who have left the game.
    gone: PlayerSet,
    /// Whether a move came last, and no answer was due before it. "Ana passes" is then about her turn.
    is_between_turns: bool,
    /// How many answers may still belong to a question on a bad line. They are not errors of their own.
    orphans_allowed: usize,
}

/// A question or a fact, and what later clauses have added to it.
struct Statement<'a> {
    line: usize,
    content: Content<'a>,
    ignored: bool,
    seen_by: Option<PlayerSet>,
}

enum Content<'a> {
    Suggestion(Suggestion<'a>),
    Accusation(Player, CardSet, Option<bool>),
    Facts(Events),
}

impl<'a> Turns<'a> {
    pub(super) fn new(setup: &'a Setup) -> Self {
        Self {
            setup,
            record: Record::default(),
            latest: None,
            gone: PlayerSet::EMPTY,
            is_between_turns: false,
            orphans_allowed: 0,
        }
    }

    /// Whether to stop reading, because the text is past a limit or has errors enough.
    pub(super) fn is_full(&self) -> bool {
        let Record { entries, skipped, errors } = &self.record;
        entries.len() > limits::EVENTS || skipped.len() > MAX_SKIPPED_LINES || errors.is_full()
    }

    pub(super) fn add(&mut self, line: usize, clauses: Result<Vec<Clause>, Problem>) {
        if let Err(problem) = clauses.and_then(|clauses| self.add_line(line, clauses)) {
            self.record.errors.add(line, problem);
            // The bad line may have been the missing answer.
            self.latest.take_if(|latest| latest.line == line || latest.is_open());
            self.close();
            self.orphans_allowed = limits::PLAYERS;
        }
    }

    pub(super) fn finish(mut self) -> Record {
        self.close();
        self.record
    }

    fn add_line(&mut self, line: usize, mut clauses: Vec<Clause>) -> Result<(), Problem> {
        if self.is_between_turns && matches!(clauses[..], [Clause::LonePass(_)]) {
            clauses[0] = Clause::Move;
        }
        if !clauses.is_empty() && clauses.iter().all(|clause| matches!(clause, Clause::Move)) {
            self.record.skipped.push(line);
            if self.record.skipped.len() > MAX_SKIPPED_LINES {
                return Err(Problem::new(
                    Code::TooLarge,
                    message!("text-too-many-moves", limit = MAX_SKIPPED_LINES),
                ));
            }
        }
        for (index, clause) in clauses.into_iter().enumerate() {
            if self.is_full() {
                break;
            }
            self.add_clause(line, clause, index == 0)?;
        }
        Ok(())
    }

    fn add_clause(&mut self, line: usize, clause: Clause, begins_line: bool) -> Result<(), Problem> {
        let (setup, deck) = (self.setup, self.setup.deck());
        let may_continue = |latest: &&mut Statement<'_>| {
            !begins_line || latest.is_open() || matches!(clause, Clause::Eliminated(_))
        };
        let latest = self.latest.as_mut().filter(may_continue);
        let is_answer = latest.as_ref().is_some_and(|latest| !matches!(latest.content, Content::Facts(_)));
        let mut seen_by = None;
        let content = match clause {
            Clause::Move => {
                self.is_between_turns |=
                    self.latest.as_ref().map_or(self.record.entries.is_empty(), Statement::is_complete);
                self.close();
                return Ok(());
            }
            Clause::ItIs(said) => {
                self.close();
                if self.is_between_turns {
                    restatement::check_after_move(said, setup)?;
                }
                pronoun::check_no_antecedent(said, line, &self.record.entries, setup)?;
                return self.add_clause(line, said.about_envelope(), begins_line);
            }
            Clause::LonePass(player) if is_answer || self.orphans_allowed > 0 => {
                return self.add_clause(
                    line,
                    Clause::Reply(Reply::new([player], Response::Passed)),
                    begins_line,
                );
            }
            Clause::LonePass(player) => {
                return Err(unreadable(message!("text-stray-pass", player = player_name(setup, player))));
            }
            Clause::Suggests(by, cards) => {
                self.close();
                let cards = cards.suggestion(setup)?;
                Content::Suggestion(Suggestion::new(setup, by, cards, self.gone))
            }
            Clause::Accuses(by, cards, correct) => {
                self.close();
                Content::Accusation(by, cards.solution(deck, Extent::Whole)?, correct)
            }
            Clause::Holds(holding) => {
                self.close();
                restatement::check_holding(
                    &holding,
                    self.record.entries.last().map(|(_, entry)| entry),
                    setup,
                )?;
                Content::Facts(holding.events(setup)?)
            }
            Clause::Solution(cards, extent) => {
                Content::Facts(has_each(Holder::Envelope, solution(deck, cards, extent)?))
            }
            Clause::Leaves(player, cards) => {
                Content::Facts(smallvec![Event::Leaves { player, cards: cards.cards(deck)? }])
            }
            Clause::Reply(Reply { players, response: Response::Showed(Some(card)), to, .. })
                if !is_answer =>
            {
                seen_by = to.and_then(|to| witnesses(setup, [players[0], to]));
                Content::Facts(has_each(players[0].into(), card.into()))
            }
            Clause::ShowsCardOrTo { player, card, namesakes } if !is_answer => {
                check_no_other_viewer(setup, player, card, namesakes)?;
                Content::Facts(has_each(player.into(), card.into()))
            }
            clause => {
                if let Some(latest) = latest {
                    return latest.add(clause);
                }
                self.orphans_allowed = self.orphans_allowed.checked_sub(1).ok_or_else(out_of_place)?;
                return Ok(());
            }
        };
        self.close();
        self.latest = Some(Statement { line, content, ignored: false, seen_by });
        (self.is_between_turns, self.orphans_allowed) = (false, 0);
        Ok(())
    }

    /// Adds the events of the latest statement to the record.
    fn close(&mut self) {
        let Some(Statement { line, content, ignored, seen_by }) = self.latest.take() else { return };
        let events = match content {
            Content::Suggestion(suggestion) => suggestion.into_event().map(|event| smallvec![event]),
            Content::Accusation(by, cards, Some(correct)) => {
                Ok(smallvec![Event::Accusation { by, cards, correct }])
            }
            Content::Accusation(.., None) => Err(unreadable(message!("text-hint-accusation"))),
            Content::Facts(events) => Ok(events),
        };
        for event in events.map_err(|problem| self.record.errors.add(line, problem)).unwrap_or_default() {
            if let (Event::Leaves { player, .. }, false) = (&event, ignored) {
                self.gone = self.gone.with(*player);
            }
            self.record.entries.push((line, Entry { event, ignored, seen_by }));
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

/// Refuses "Mustard showed Scarlet" outside a suggestion, where any other player could have been shown a card.
fn check_no_other_viewer(
    setup: &Setup,
    player: Player,
    card: Card,
    namesakes: PlayerSet,
) -> Result<(), Problem> {
    let Some(viewer) = namesakes.without(player).iter().next() else { return Ok(()) };
    let [player, viewer] = [player, viewer].map(|player| player_name(setup, player));
    Err(unreadable(message!(
        "text-shown-card-or-viewer",
        player,
        viewer,
        card = card_name(setup.deck(), card)
    )))
}

fn out_of_place() -> Problem {
    unreadable(message!("text-out-of-place"))
}

impl Statement<'_> {
    /// Whether a line below may go on with this.
    fn is_open(&self) -> bool {
        match &self.content {
            Content::Suggestion(suggestion) => suggestion.is_open(),
            Content::Accusation(.., correct) => correct.is_none(),
            Content::Facts(_) => false,
        }
    }

    /// Whether no answer is missing.
    fn is_complete(&self) -> bool {
        !matches!(&self.content, Content::Suggestion(suggestion) if suggestion.lacks_answers())
    }

    fn add(&mut self, clause: Clause) -> Result<(), Problem> {
        match (&mut self.content, clause) {
            (_, Clause::Note(Note::Ignored)) => self.ignored = true,
            (Content::Suggestion(suggestion), clause) => suggestion.add(clause)?,
            (Content::Facts(events), Clause::Note(Note::SeenBy(players)))
                if !matches!(events[0], Event::Leaves { .. }) =>
            {
                self.seen_by = Some(self.seen_by.unwrap_or_default().iter().chain(players.iter()).collect());
            }
            (Content::Facts(events), Clause::Note(Note::Public))
                if matches!(events[..], [Event::Has { .. }]) =>
            {
                self.seen_by = None;
            }
            (Content::Facts(events), Clause::Note(Note::AskedBy(asker))) => {
                if !events.iter_mut().all(|event| set_asker(event, asker)) {
                    return Err(out_of_place());
                }
            }
            (Content::Facts(_), _) => return Err(out_of_place()),
            (Content::Accusation(by, _, correct), Clause::Verdict(who, verdict))
                if who.is_none_or(|who| who == *by) && correct.is_none_or(|correct| correct == verdict) =>
            {
                *correct = Some(verdict);
            }
            (Content::Accusation(by, _, Some(false)), Clause::Eliminated(who))
                if who.is_none_or(|who| who == *by) => {}
            (Content::Accusation(..), _) => return Err(unreadable(message!("text-hint-accusation"))),
        }
        Ok(())
    }
}
