//! What each rival has chosen to do, picked out of the log.

use smallvec::SmallVec;
use whodunit_core::{CardSet, Entry, Event, Game, Player, PlayerSet, Response, Setup};

use super::common::Common;
use crate::Position;

/// Only a player's latest so many named cards and shows are weighed. That is plenty to learn their habits
/// from, bounds the work, and keeps a product of chances within the range of a float.
const MOST_CHOICES: usize = 96;

/// One thing that a rival did or learnt.
#[derive(Debug)]
pub(super) enum Act {
    /// They named `cards` when everyone knew `common`.
    Asked { cards: CardSet, common: Common },
    /// They accused `cards` when everyone knew `common`.
    Accused { cards: CardSet, common: Common },
    /// They ended a turn without accusing when everyone knew `common`.
    Waited { common: Common },
    /// They saw these cards.
    Saw(CardSet),
    /// They were shown a card, which is not in the record: the next of [`Conduct::unseen`].
    SawUnseen,
}

/// An answer whose card is not in the record.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unseen {
    pub(super) from: Player,
    pub(super) cards: CardSet,
    /// Those of the cards that the asker went on to name again.
    pub(super) named_again: CardSet,
    /// Whether the asker has asked since.
    pub(super) followed: bool,
}

/// An answer whose card is in the record.
#[derive(Clone, Copy, Debug)]
pub(super) struct Show {
    /// The named cards that were not shown.
    pub(super) others: CardSet,
    /// What the same player is known to have shown the same asker before.
    pub(super) earlier: CardSet,
    pub(super) repeated: bool,
}

/// One rival's part in the game.
#[derive(Debug)]
pub(super) struct Conduct {
    pub(super) player: Player,
    pub(super) acts: Vec<Act>,
    /// The answers that they got and the record lacks.
    pub(super) unseen: Vec<Unseen>,
    /// The answers that they gave and the record has.
    pub(super) shows: Vec<Show>,
    /// All their questions.
    pub(super) questions: Vec<CardSet>,
}

/// The conduct of each player but the game's `me`, and what everyone knows in the end.
/// `turn_over` tells that whoever asked last has let their chance to accuse go by.
pub(super) fn observe(game: &Game, turn_over: bool) -> (Vec<Conduct>, Common) {
    let setup = &**game.setup();
    let spectator = setup.seen_by(None);
    let mut public = Position::new(&spectator);
    let mut observer = Observer::new(game);
    let mut pondering = None;
    for (entry, gone) in game.timeline().filter(|(entry, _)| !entry.ignored) {
        if let Event::Suggestion { by, .. } | Event::Accusation { by, .. } = entry.event {
            let accuses = matches!(entry.event, Event::Accusation { .. });
            observer.wait(pondering.take().filter(|&asker| !(accuses && asker == by)), &mut public);
        }
        if observer.note(entry, gone, &mut public)
            && let Event::Suggestion { by, .. } = entry.event
        {
            pondering = Some(by);
        }
        let seen = entry.seen_by(None);
        if !seen.ignored {
            seen.event.for_each_fact(&spectator, gone, |fact| public.add(fact));
        }
    }
    observer.wait(pondering.filter(|_| turn_over), &mut public);
    let mut rivals = observer.players;
    rivals.retain(|conduct| Some(conduct.player) != setup.me());
    rivals
        .iter_mut()
        .for_each(|rival| _ = rival.shows.drain(..rival.shows.len().saturating_sub(MOST_CHOICES)));
    (rivals, snapshot(&mut public))
}

fn snapshot(public: &mut Position) -> Common {
    // These facts are part of a game that fits a deal, so they cannot clash.
    let _ = public.simplify();
    Common::of(public)
}

struct Observer<'a> {
    setup: &'a Setup,
    players: Vec<Conduct>,
    /// How many questions and accusations each player has still to make.
    ahead: SmallVec<[usize; 8]>,
    /// What each player is known to have shown to each asker, by the one and then the other.
    shown: Vec<Vec<CardSet>>,
}

impl<'a> Observer<'a> {
    fn new(game: &'a Game) -> Self {
        let setup = &**game.setup();
        let seats = setup.seats().len();
        let mut ahead = SmallVec::from_elem(0, seats);
        for entry in game.entries().iter().filter(|entry| !entry.ignored) {
            if let Event::Suggestion { by, .. } | Event::Accusation { by, .. } = entry.event {
                ahead[by.index()] += 1;
            }
        }
        let blank =
            |player| Conduct { player, acts: vec![], unseen: vec![], shows: vec![], questions: vec![] };
        let shown = vec![vec![CardSet::EMPTY; seats]; seats];
        Self { setup, players: setup.players().map(blank).collect(), ahead, shown }
    }

    fn wait(&mut self, player: Option<Player>, public: &mut Position) {
        if let Some(player) = player {
            self.players[player.index()].acts.push(Act::Waited { common: snapshot(public) });
        }
    }

    /// Counts off a choice of `player`, and tells whether it is one to weigh.
    fn weighs(&mut self, player: Player) -> bool {
        self.ahead[player.index()] -= 1;
        Some(player) != self.setup.me()
            && self.ahead[player.index()] < MOST_CHOICES / self.setup.deck().categories().len()
    }

    /// Tells whether the entry is a choice that is weighed.
    fn note(&mut self, entry: &Entry, gone: PlayerSet, public: &mut Position) -> bool {
        match entry.event {
            Event::Suggestion { by, cards, ref answer } => {
                let weighed = self.weighs(by);
                let asker = &mut self.players[by.index()];
                asker.questions.push(cards);
                if weighed {
                    asker.acts.push(Act::Asked { cards, common: snapshot(public) });
                }
                for unseen in &mut asker.unseen {
                    (unseen.named_again, unseen.followed) =
                        (unseen.named_again | (unseen.cards & cards), true);
                }
                answer.for_each_response(self.setup, by, gone, |from, response| match response {
                    Response::Showed(Some(card)) => {
                        self.see(by, card.into());
                        let earlier = self.shown[from.index()][by.index()];
                        let show = Show { others: cards - card, earlier, repeated: earlier.contains(card) };
                        self.players[from.index()].shows.push(show);
                        self.shown[from.index()][by.index()] |= card;
                    }
                    Response::Showed(None) if weighed => {
                        let cards = cards | self.setup.deck().unnamed_categories(cards);
                        let asker = &mut self.players[by.index()];
                        asker.acts.push(Act::SawUnseen);
                        asker.unseen.push(Unseen {
                            from,
                            cards,
                            named_again: CardSet::EMPTY,
                            followed: false,
                        });
                    }
                    Response::Showed(None) | Response::Passed => {}
                });
                weighed
            }
            Event::Accusation { by, cards, .. } => {
                let weighed = self.weighs(by);
                if weighed {
                    self.players[by.index()].acts.push(Act::Accused { cards, common: snapshot(public) });
                }
                weighed
            }
            Event::Has { card, .. } => {
                let witnesses = entry.seen_by.unwrap_or_default();
                self.setup
                    .players()
                    .filter(|&it| witnesses.contains(it))
                    .for_each(|it| self.see(it, card.into()));
                false
            }
            Event::Lacks { .. } | Event::HasOneOf { .. } | Event::Leaves { .. } => false,
        }
    }

    fn see(&mut self, player: Player, cards: CardSet) {
        match &mut self.players[player.index()].acts[..] {
            [.., Act::Saw(seen)] => *seen |= cards,
            _ => self.players[player.index()].acts.push(Act::Saw(cards)),
        }
    }
}
