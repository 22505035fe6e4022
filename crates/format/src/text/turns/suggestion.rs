//! A suggestion, while its answers are being collected.

use smallvec::SmallVec;
use whodunit_core::{
    Answer, Answering, Asking, Card, CardSet, Event, Player, PlayerSet, Response, Setup, limits,
};
use whodunit_messages::message;

use super::out_of_place;
use crate::text::clause::{Clause, Note, Reply, showable};
use crate::text::refusal::unreadable;
use crate::text::write::{card_name, player_name};
use crate::{Code, Problem};

pub(super) struct Suggestion<'a> {
    setup: &'a Setup,
    by: Player,
    cards: CardSet,
    /// The players who have left the game, and are not asked.
    gone: PlayerSet,
    responses: SmallVec<[(Player, Response); 4]>,
    /// A player who is only implied to have shown a card.
    implied_shower: Option<Player>,
    skipped: PlayerSet,
    nobody_shows: bool,
    /// The players who are not listed passed.
    others_pass: bool,
    /// Nothing follows for the players who are not listed.
    nobody_else_asked: bool,
}

impl<'a> Suggestion<'a> {
    pub(super) fn new(setup: &'a Setup, by: Player, cards: CardSet, gone: PlayerSet) -> Self {
        Self {
            setup,
            by,
            cards,
            gone,
            responses: SmallVec::new(),
            implied_shower: None,
            skipped: PlayerSet::EMPTY,
            nobody_shows: false,
            others_pass: false,
            nobody_else_asked: false,
        }
    }

    /// Whether a line below may add an answer.
    pub(super) fn is_open(&self) -> bool {
        !(self.is_refuted() || self.nobody_shows || self.nobody_else_asked)
    }

    fn is_refuted(&self) -> bool {
        self.setup.answering() == Answering::First && self.anyone_showed()
    }

    /// Whether some player's answer may still be missing.
    pub(super) fn lacks_answers(&self) -> bool {
        self.is_open() && !self.others_pass && self.unlisted().next().is_some()
    }

    fn may_ask_anyone(&self) -> bool {
        self.setup.asking() == Asking::Anyone
    }

    fn anyone_showed(&self) -> bool {
        self.responses.iter().any(|&(_, response)| response != Response::Passed)
    }

    /// The players who could be asked, and whose answer is not listed.
    fn unlisted(&self) -> impl Iterator<Item = Player> {
        let listed: PlayerSet = self.responses.iter().map(|&(player, _)| player).collect();
        let accounted_for = [listed, self.gone, self.skipped];
        self.setup
            .players_after(self.by)
            .filter(move |&player| !accounted_for.iter().any(|it| it.contains(player)))
    }

    pub(super) fn add(&mut self, clause: Clause) -> Result<(), Problem> {
        let last = self.responses.last().copied();
        match clause {
            Clause::Reply(reply) => self.add_reply(&reply)?,
            Clause::ShowsCardOrTo { player, card, namesakes } => {
                self.add_reply(&Reply::new([player], self.card_or_asker(player, card, namesakes)?))?;
            }
            Clause::NobodyShowsTo(to) => {
                self.check_is_asker(to)?;
                self.nobody_shows = true;
            }
            Clause::NothingShown => match last {
                Some((player, _)) if self.lacks_answers() => {
                    let player = player_name(self.setup, player);
                    return Err(unreadable(message!("text-nothing-shown-by-whom", player)));
                }
                None if self.may_ask_anyone() => return Err(unreadable(message!("text-who-was-asked"))),
                _ => self.nobody_shows = true,
            },
            Clause::NobodyShows => self.nobody_shows = true,
            Clause::OthersPass => self.others_pass = true,
            Clause::NobodyAsked if last.is_none() => self.nobody_else_asked = true,
            Clause::Note(Note::NobodyElseAsked) => self.nobody_else_asked = true,
            Clause::Note(Note::Skipped(players)) => {
                self.skipped = self.skipped.iter().chain(players.iter()).collect()
            }
            Clause::Note(Note::Unseen) if matches!(last, Some((_, Response::Showed(None)))) => {}
            Clause::Note(Note::Public) if matches!(last, Some((_, Response::Showed(Some(_))))) => {}
            Clause::Verdict(..) => return Err(unreadable(message!("text-hint-answer"))),
            _ => return Err(out_of_place()),
        }
        Ok(())
    }

    fn add_reply(&mut self, reply: &Reply) -> Result<(), Problem> {
        reply.to.map_or(Ok(()), |to| self.check_is_asker(to))?;
        if self.responses.len() >= limits::PLAYERS {
            return Err(Problem::new(Code::InvalidEvent, message!("text-too-many-answers")));
        }
        if reply.is_implied && reply.response != Response::Passed {
            self.implied_shower = Some(reply.players[0]);
        }
        // The first card that is shown ends the answers, so one of the two sentences may mean something else.
        if let Some(player) = self.implied_shower
            && self.is_refuted()
        {
            return Err(unreadable(message!(
                "text-answer-after-show",
                player = player_name(self.setup, player)
            )));
        }
        self.responses.extend(reply.players.iter().map(|&player| (player, reply.response)));
        Ok(())
    }

    fn check_is_asker(&self, to: Player) -> Result<(), Problem> {
        if to == self.by {
            return Ok(());
        }
        let [asker, player] = [self.by, to].map(|player| player_name(self.setup, player));
        Err(Problem::new(Code::InvalidEvent, message!("text-not-shown-to", asker, player)))
    }

    /// The response in "Mustard showed Scarlet". Only the asker is shown a card, and only a suggested card is shown.
    fn card_or_asker(&self, player: Player, card: Card, namesakes: PlayerSet) -> Result<Response, Problem> {
        match (namesakes.contains(self.by), showable(self.setup, self.cards).contains(card)) {
            (false, _) => Ok(Response::Showed(Some(card))),
            (true, false) => Ok(Response::Showed(None)),
            (true, true) => {
                let [player, asker] = [player, self.by].map(|player| player_name(self.setup, player));
                let card = card_name(self.setup.deck(), card);
                Err(unreadable(message!("text-shown-card-or-asker", player, card, asker)))
            }
        }
    }

    pub(super) fn into_event(self) -> Result<Event, Problem> {
        let (by, cards) = (self.by, self.cards);
        Ok(Event::Suggestion { by, cards, answer: self.into_answer()? })
    }

    fn into_answer(mut self) -> Result<Answer, Problem> {
        let invalid = |message| Err(Problem::new(Code::InvalidEvent, message));
        if self.others_pass {
            self.list_other_passes()?;
        }
        let skipped = self.skipped;
        match self.responses[..] {
            _ if self.nobody_shows && self.anyone_showed() => invalid(message!("text-shown-yet-nobody")),
            [_, ..] if self.nobody_shows && self.nobody_else_asked => {
                Ok(Answer::Listed(self.responses.into_vec()))
            }
            // In "Ben passes, nobody shows", Ben may be the only one who was asked.
            [_, ..]
                if self.nobody_shows
                    && self.may_ask_anyone()
                    && !self.others_pass
                    && self.unlisted().next().is_some() =>
            {
                Err(unreadable(message!("text-who-was-asked")))
            }
            _ if self.nobody_shows => Ok(Answer::InOrder { refuter: None, shown: None, skipped }),
            [] if !self.nobody_else_asked => Err(unreadable(message!("text-hint-answer"))),
            // A lone "Cy shows" is the usual turn, in which the rules say who passed before.
            [(refuter, Response::Showed(shown))] if !self.nobody_else_asked => {
                Ok(Answer::InOrder { refuter: Some(refuter), shown, skipped })
            }
            _ if !skipped.is_empty() => invalid(message!("text-skipped-in-list")),
            _ => Ok(Answer::Listed(self.responses.into_vec())),
        }
    }

    /// Spells out "everyone else passed".
    fn list_other_passes(&mut self) -> Result<(), Problem> {
        if self.nobody_else_asked {
            return Err(out_of_place());
        }
        let Some(&(refuter, _)) = self.responses.iter().find(|(_, response)| *response != Response::Passed)
        else {
            self.nobody_shows = true;
            return Ok(());
        };
        let others: Vec<Player> = self.unlisted().collect();
        let mut after_refuter = self.setup.players_after(self.by).skip_while(|&player| player != refuter);
        if self.setup.answering() == Answering::First
            && !self.may_ask_anyone()
            && let Some(other) = after_refuter.find(|player| others.contains(player))
        {
            let [player, other] = [refuter, other].map(|player| player_name(self.setup, player));
            return Err(unreadable(message!("text-others-not-asked", player, other)));
        }
        self.responses.extend(others.into_iter().map(|player| (player, Response::Passed)));
        let order = self.setup.players_after(self.by);
        self.responses.sort_by_key(|&(player, _)| order.clone().position(|it| it == player));
        // The list leaves out who was skipped, and is complete even if it has one answer.
        (self.skipped, self.nobody_else_asked) = (PlayerSet::EMPTY, true);
        Ok(())
    }
}
