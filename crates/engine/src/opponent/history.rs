//! What each rival has done and seen, extracted from the game's events.

use rand::{Rng, RngExt};
use smallvec::SmallVec;
use whodunit_core::{
    Answer, Card, CardSet, Deal, Entry, Event, Fact, Game, Holder, Player, PlayerSet, Response, Setup,
};

use super::knowledge::PublicKnowledge;
use crate::Position;

/// Only this many of a player's latest named cards, and of their latest shows, count as evidence. That is enough
/// to learn their habits, bounds the work, and keeps a product of chances within the range of a float.
const RECENT_CHOICES: usize = 96;

/// Whether the player who made the last suggestion can still accuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastTurn {
    Open,
    Ended,
}

/// One thing that a rival did or learnt. `public` is what everyone knew at that moment.
#[derive(Debug)]
pub(super) enum Action {
    Suggested {
        cards: CardSet,
        public: PublicKnowledge,
    },
    Accused {
        cards: CardSet,
        public: PublicKnowledge,
    },
    /// They ended a turn without accusing.
    Waited {
        public: PublicKnowledge,
    },
    Saw(CardSet),
    /// They saw the card of the next of [`History::hidden_shows`].
    SawHidden,
}

/// The rival was shown a card, or looked at a face-down one, and the record does not say which.
#[derive(Clone, Copy, Debug)]
pub(super) struct HiddenShow {
    pub(super) from: Holder,
    /// The cards that it can have been.
    pub(super) cards: CardSet,
    /// Those of `cards` that the rival suggested again later.
    pub(super) named_again: CardSet,
    /// Whether the rival has made a suggestion since.
    pub(super) has_suggested_since: bool,
}

/// Draws the card of each of `shows`, given each holder's `hand`. No face-down card is looked at twice.
pub(super) fn draw_cards<'a>(
    shows: impl Iterator<Item = &'a HiddenShow>,
    hand: impl Fn(Holder) -> CardSet,
    rng: &mut impl Rng,
) -> impl Iterator<Item = (Holder, Card)> {
    let mut looked_at = CardSet::EMPTY;
    shows.filter_map(move |show| {
        let card = random_card((show.cards & hand(show.from)) - looked_at, rng)?;
        if show.from == Holder::FaceDown {
            looked_at |= card;
        }
        Some((show.from, card))
    })
}

/// One of `cards`, unless there is none.
pub(super) fn random_card(cards: CardSet, rng: &mut impl Rng) -> Option<Card> {
    if !cards.has_several() {
        return cards.first();
    }
    cards.iter().nth(rng.random_range(0..cards.len() as u32) as usize)
}

/// The rival showed a card, and the record says which.
#[derive(Clone, Copy, Debug)]
pub(super) struct VisibleShow {
    /// The suggested cards that were not shown.
    pub(super) others: CardSet,
    /// The cards that the rival is known to have shown the same player before.
    pub(super) earlier: CardSet,
    /// Whether the shown card is one of `earlier`.
    pub(super) is_repeat: bool,
}

/// One rival's part in the game.
#[derive(Debug)]
pub(crate) struct History {
    pub(crate) player: Player,
    pub(super) actions: Vec<Action>,
    /// The answers to their recent suggestions.
    pub(super) hidden_shows: Vec<HiddenShow>,
    /// The answers to suggestions that are too old to count as evidence.
    old_hidden_shows: Vec<HiddenShow>,
    pub(super) visible_shows: Vec<VisibleShow>,
    /// All their suggestions.
    pub(super) suggestions: Vec<CardSet>,
    /// How many face-down cards they have looked at.
    looks: usize,
}

impl History {
    fn new(player: Player) -> Self {
        let (actions, hidden_shows, old_hidden_shows, visible_shows, suggestions) = Default::default();
        Self { player, actions, hidden_shows, old_hidden_shows, visible_shows, suggestions, looks: 0 }
    }

    /// What the rival would know if `deal` were the true one: `recorded`, which is the record as they saw it,
    /// with their hand and with a random card for each hidden show.
    pub(crate) fn position_in<'a>(
        &self,
        recorded: &Position<'a>,
        deal: &Deal,
        rng: &mut impl Rng,
    ) -> Position<'a> {
        let mut position = recorded.clone();
        let (setup, hand) = (position.setup(), deal[self.player]);
        position.add(Fact::Has(self.player.into(), hand));
        if setup.seat(self.player).may_have_extra {
            position.add(Fact::Lacks(self.player.into(), setup.hidden_cards() - hand));
        }
        let shows = self.old_hidden_shows.iter().chain(&self.hidden_shows);
        for (holder, card) in draw_cards(shows, |holder| deal[holder], rng) {
            position.add(Fact::Has(holder, card.into()));
        }
        position
    }

    fn see_hidden(&mut self, from: Holder, cards: CardSet, is_evidence: bool) {
        let show = HiddenShow { from, cards, named_again: CardSet::EMPTY, has_suggested_since: false };
        if is_evidence {
            self.actions.push(Action::SawHidden);
            self.hidden_shows.push(show);
        } else {
            self.old_hidden_shows.push(show);
        }
    }

    fn see(&mut self, card: Card) {
        match self.actions.last_mut() {
            Some(Action::Saw(seen)) => *seen |= card,
            _ => self.actions.push(Action::Saw(card.into())),
        }
    }
}

/// The result of going through a game's events.
pub(crate) struct Observed {
    /// The history of each player but the game's `me`.
    pub(crate) rivals: Vec<History>,
    /// What everyone knows after the last event.
    pub(super) public: PublicKnowledge,
}

pub(crate) fn observe(game: &Game, last_turn: LastTurn) -> Observed {
    let spectator = game.setup().seen_by(None);
    let mut observer = Observer::new(game, &spectator);
    game.timeline()
        .filter(|(entry, _)| !entry.ignored)
        .for_each(|(entry, gone)| observer.record(entry, gone));
    if last_turn == LastTurn::Ended {
        observer.end_turn();
    }
    let public = observer.snapshot();
    let mut rivals = observer.histories;
    rivals.retain(|history| Some(history.player) != game.setup().me());
    for History { visible_shows, .. } in &mut rivals {
        visible_shows.drain(..visible_shows.len().saturating_sub(RECENT_CHOICES));
    }
    Observed { rivals, public }
}

struct Observer<'a> {
    setup: &'a Setup,
    /// What a spectator knows so far.
    public: Position<'a>,
    histories: Vec<History>,
    /// How many suggestions and accusations of each player are still to come.
    choices_left: SmallVec<[usize; 8]>,
    /// The cards that are known to have been shown, by who showed them and then by who saw them.
    shown: Vec<Vec<CardSet>>,
    /// The rival who has just made a suggestion, and can still accuse.
    may_accuse: Option<Player>,
}

impl<'a> Observer<'a> {
    fn new(game: &'a Game, spectator: &'a Setup) -> Self {
        let setup = &**game.setup();
        let seats = setup.seats().len();
        let mut choices_left = SmallVec::from_elem(0, seats);
        for entry in game.entries().iter().filter(|entry| !entry.ignored) {
            if let Event::Suggestion { by, .. } | Event::Accusation { by, .. } = entry.event {
                choices_left[by.index()] += 1;
            }
        }
        Self {
            setup,
            public: Position::new(spectator),
            histories: setup.players().map(History::new).collect(),
            choices_left,
            shown: vec![vec![CardSet::EMPTY; seats]; seats],
            may_accuse: None,
        }
    }

    fn record(&mut self, entry: &Entry, gone: PlayerSet) {
        match entry.event {
            Event::Suggestion { by, cards, ref answer } => {
                self.end_turn();
                self.record_suggestion(by, cards, answer, gone);
            }
            Event::Accusation { by, cards, .. } => {
                self.may_accuse.take_if(|&mut player| player == by);
                self.end_turn();
                if self.count_choice(by) {
                    let public = self.snapshot();
                    self.histories[by.index()].actions.push(Action::Accused { cards, public });
                }
            }
            // A player's own look is secret, even if their record does not say so.
            Event::Has { holder: Holder::FaceDown, .. }
                if self.setup.peek() && self.setup.me().is_some() && entry.seen_by.is_none() =>
            {
                return;
            }
            Event::Has { card, .. } => {
                let witnesses = entry.seen_by.unwrap_or_default();
                witnesses.iter().for_each(|witness| self.histories[witness.index()].see(card));
            }
            Event::Lacks { .. } | Event::HasOneOf { .. } | Event::Count { .. } | Event::Leaves { .. } => {}
        }
        let seen = entry.seen_by(None);
        if !seen.ignored {
            self.public.add_event(&seen.event, gone);
        }
    }

    fn record_suggestion(&mut self, by: Player, cards: CardSet, answer: &Answer, gone: PlayerSet) {
        let is_evidence = self.count_choice(by);
        if is_evidence {
            let public = self.snapshot();
            self.histories[by.index()].actions.push(Action::Suggested { cards, public });
            self.may_accuse = Some(by);
        }
        let history = &mut self.histories[by.index()];
        history.suggestions.push(cards);
        for show in &mut history.hidden_shows {
            show.named_again |= show.cards & cards;
            show.has_suggested_since = true;
        }
        answer.for_each_response(self.setup, by, gone, |from, response| match response {
            Response::Showed(Some(card)) => {
                self.histories[by.index()].see(card);
                let earlier = self.shown[from.index()][by.index()];
                let show = VisibleShow { others: cards - card, earlier, is_repeat: earlier.contains(card) };
                self.histories[from.index()].visible_shows.push(show);
                self.shown[from.index()][by.index()] |= card;
            }
            Response::Showed(None) => {
                let cards = cards | self.setup.forgotten_cards(cards);
                self.histories[by.index()].see_hidden(from.into(), cards, is_evidence);
            }
            Response::Passed => {}
        });
        // A look follows from the rules, so the record need not mention it.
        let history = &mut self.histories[by.index()];
        if self.setup.peek() && answer.is_unanswered() && history.looks < self.setup.size_of(Holder::FaceDown)
        {
            history.looks += 1;
            history.see_hidden(Holder::FaceDown, self.setup.hidden_cards(), is_evidence);
        }
    }

    fn end_turn(&mut self) {
        if let Some(player) = self.may_accuse.take() {
            let public = self.snapshot();
            self.histories[player.index()].actions.push(Action::Waited { public });
        }
    }

    /// Counts a suggestion or accusation of `player`, and returns whether it is evidence: recent, and a rival's.
    fn count_choice(&mut self, player: Player) -> bool {
        self.choices_left[player.index()] -= 1;
        Some(player) != self.setup.me()
            && self.choices_left[player.index()] < RECENT_CHOICES / self.setup.deck().categories().len()
    }

    fn snapshot(&mut self) -> PublicKnowledge {
        // These facts come from a game that fits a deal, so they cannot contradict each other.
        let _ = self.public.simplify();
        PublicKnowledge::of(&self.public)
    }
}
