//! An observation as a fixed number of flags, for agents that learn.
//!
//! Players are numbered from the observing seat, so that one policy serves every seat.

use whodunit_core::{CardSet, Deal, Event, Fact, Holder, Player, PlayerSet, Response};
use whodunit_format::Keyed;
use whodunit_play::board::{BoardTurn, TurnStage};

use super::Observation;
use super::action::Declaration;

/// The flags so far, and the name and shape of each block of them.
struct Features<'a> {
    observation: &'a Observation,
    flags: Vec<bool>,
    layout: Vec<(&'static str, Vec<usize>)>,
}

/// One event, as the flags spell it out.
#[derive(Clone, Copy, Default)]
struct Turn {
    by: PlayerSet,
    cards: CardSet,
    passed: PlayerSet,
    showed: PlayerSet,
    seen: CardSet,
    is_accusation: bool,
}

impl Observation {
    /// The observation as flags, in the order of [`Observation::layout`].
    pub fn features(&self) -> Vec<bool> {
        Features::of(self).flags
    }

    /// The name and the shape of each block of flags. They are the same throughout an environment.
    pub fn layout(&self) -> Keyed<Vec<usize>> {
        Features::of(self).layout.into_iter().collect()
    }

    /// The players, from this one on.
    fn seats(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        std::iter::once(self.me).chain(self.game.setup().players_after(self.me))
    }

    /// What each holder is known to have, and to lack.
    fn sheet(&self) -> (Deal, Deal) {
        let setup = self.game.setup();
        let (mut has, mut lacks) = (Deal::default(), Deal::default());
        if let Some(deduction) = self.deduction() {
            for holder in setup.holders() {
                has[holder] = deduction.has(holder);
                lacks[holder] = setup.deck().cards() - has[holder] - deduction.maybe(holder);
            }
            return (has, lacks);
        }
        has[self.me] = setup.seat(self.me).hand.unwrap_or_default();
        lacks[self.me] = setup.deck().cards() - has[self.me];
        self.game.for_each_fact(|_, fact| match fact {
            Fact::Has(holder, cards) => has[holder] |= cards,
            Fact::Lacks(holder, cards) => lacks[holder] |= cards,
            Fact::AtLeast(..) | Fact::FewerThan(..) => {}
        });
        (has, lacks)
    }

    /// The latest suggestions and accusations, newest first, and then blanks.
    fn history(&self) -> Vec<Turn> {
        let entries = self.game.entries().iter().filter(|entry| entry.as_look().is_none());
        let latest = entries.rev().map(|entry| self.turn_of(&entry.event));
        latest.chain(std::iter::repeat(Turn::default())).take(self.environment.0.history).collect()
    }

    fn turn_of(&self, event: &Event) -> Turn {
        let named = |by, cards| Turn { by: PlayerSet::EMPTY.with(by), cards, ..Turn::default() };
        if let Event::Accusation { by, cards, .. } = *event {
            return Turn { is_accusation: true, ..named(by, cards) };
        }
        let Event::Suggestion { by, cards, ref answer } = *event else { return Turn::default() };
        let mut turn = named(by, cards);
        answer.for_each_response(
            self.game.setup(),
            by,
            PlayerSet::EMPTY,
            |player, response| match response {
                Response::Passed => turn.passed = turn.passed.with(player),
                Response::Showed(card) => {
                    turn.showed = turn.showed.with(player);
                    turn.seen |= card.into_iter().collect::<CardSet>();
                }
            },
        );
        turn
    }
}

impl<'a> Features<'a> {
    fn of(observation: &'a Observation) -> Self {
        let setup = observation.game.setup();
        let mut all = Self { observation, flags: Vec::new(), layout: Vec::new() };
        all.add("seat", &[setup.seats().len()], setup.players().map(|player| player == observation.me));
        all.players("turn", &[], [observation.turn.into_iter().collect()]);
        all.players("out", &[], [observation.out]);

        let others = setup.holders().filter(|holder| holder.player().is_none());
        let holders: Vec<Holder> = observation.seats().map(Holder::from).chain(others).collect();
        let (has, lacks) = observation.sheet();
        all.cards("has", &[holders.len()], holders.iter().map(|&holder| has[holder]));
        all.cards("lacks", &[holders.len()], holders.iter().map(|&holder| lacks[holder]));
        all.cards("face_up", &[], [setup.face_up()]);
        all.cards("suggestion", &[], [observation.suggestion.unwrap_or_default()]);

        let declaration = observation.partial.map(|partial| partial.declaration);
        all.add(
            "naming",
            &[2],
            [Declaration::Suggestion, Declaration::Accusation].map(|it| Some(it) == declaration),
        );
        all.cards("named", &[], [observation.partial.map(|partial| partial.cards).unwrap_or_default()]);

        let history = observation.history();
        let rows = [history.len()];
        all.players("event_by", &rows, history.iter().map(|turn| turn.by));
        all.cards("event_cards", &rows, history.iter().map(|turn| turn.cards));
        all.players("event_passed", &rows, history.iter().map(|turn| turn.passed));
        all.players("event_showed", &rows, history.iter().map(|turn| turn.showed));
        all.cards("event_seen", &rows, history.iter().map(|turn| turn.seen));
        all.add("event_accusation", &rows, history.iter().map(|turn| turn.is_accusation));

        observation.at.iter().for_each(|at| all.board(at));
        all
    }

    fn board(&mut self, at: &BoardTurn) {
        let spare = at.pawns.iter().filter(|pawn| pawn.player.is_none());
        let pawns: Vec<_> =
            self.observation.seats().map(|player| &at.pawns[player.index()]).chain(spare).collect();
        let places: Vec<_> = at.board.plan().places().collect();
        let standing = pawns.iter().flat_map(|pawn| places.iter().map(|&place| place == pawn.at));
        self.add("pawns", &[pawns.len(), places.len()], standing);
        self.cards("suspects", &[pawns.len()], pawns.iter().map(|pawn| pawn.suspect.into()));
        self.add("summoned", &[pawns.len()], pawns.iter().map(|pawn| pawn.summoned));
        let rolls = at.board.dice().rolls();
        self.add("roll", &[rolls.len()], rolls.map(|roll| at.stage == TurnStage::Rolled(roll)));
    }

    /// Adds a flag for each card of the deck, for each of `sets`, which have the shape `rows`.
    fn cards(&mut self, name: &'static str, rows: &[usize], sets: impl IntoIterator<Item = CardSet>) {
        let deck = self.observation.game.setup().deck().cards();
        let flags = sets.into_iter().flat_map(|set| deck.iter().map(move |card| set.contains(card)));
        self.add(name, &[rows, &[deck.len()]].concat(), flags);
    }

    /// Likewise, with a flag for each player.
    fn players(&mut self, name: &'static str, rows: &[usize], sets: impl IntoIterator<Item = PlayerSet>) {
        let seats: Vec<Player> = self.observation.seats().collect();
        let flags = sets.into_iter().flat_map(|set| seats.iter().map(move |&player| set.contains(player)));
        self.add(name, &[rows, &[seats.len()]].concat(), flags);
    }

    fn add(&mut self, name: &'static str, shape: &[usize], flags: impl IntoIterator<Item = bool>) {
        flags.into_iter().for_each(|flag| self.flags.push(flag));
        self.layout.push((name, shape.into()));
    }
}
