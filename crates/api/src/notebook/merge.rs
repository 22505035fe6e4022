//! The three-way merge of two copies of a notebook that have both changed since their common version, the base.
//!
//! The set-ups are merged first. The events of all three games are then translated into the merged names, and merged.

use std::sync::Arc;

use whodunit_core::{Game, Setup};
use whodunit_format::{EventDocument, GameDocument, Labels};
use whodunit_messages::{Message, message};

use super::Renamed;
use super::dispute::{Choices, Dispute, Side};
use super::merge_events::{NumberedEvent, align, merge_events};
use super::name_map::NameMap;

/// A copy, and what the players and cards of the base are called in it.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub(super) game: &'a Game,
    pub(super) renamed: &'a Renamed,
}

pub(super) struct Merged {
    pub(super) game: Game,
    /// From the names of their copy to those of `game`.
    pub(super) renamed: Renamed,
    /// How many events both sides had logged.
    pub(super) twice: usize,
}

impl Merged {
    pub(super) fn whole(game: &Game, renamed: Renamed) -> Self {
        Self { game: game.clone(), renamed, twice: 0 }
    }
}

pub(super) struct Merge<'a> {
    pub(super) base: &'a Game,
    pub(super) mine: Branch<'a>,
    pub(super) theirs: Branch<'a>,
    pub(super) choices: &'a Choices,
}

impl Merge<'_> {
    /// The game with the changes of both sides, or the first dispute that is not settled.
    pub(super) fn run(&self) -> Result<Merged, Dispute> {
        let Self { mine, theirs, choices, .. } = self;
        if let Some((setup, names)) = self.merge_setups()
            && let Some(merged) = self.merge_under(&setup, &names)?
        {
            return Ok(merged);
        }
        if mine.game.setup() != theirs.game.setup() {
            let message = message!("dispute-setups-differ");
            let (only_mine, only_theirs) = setup_differences(mine.game, theirs.game);
            let side = choices.settle(Dispute::new(message, only_mine, only_theirs))?;
            let chosen = if side == Side::Theirs { theirs } else { mine };
            if let Some(merged) = self.merge_under(chosen.game.setup(), chosen.renamed)? {
                return Ok(merged);
            }
        }
        let message = message!("dispute-cannot-merge");
        Ok(match choices.settle(whole_dispute(message, mine.game, theirs.game))? {
            Side::Theirs => Merged::whole(theirs.game, Renamed::default()),
            Side::Mine | Side::Both => Merged::whole(mine.game, theirs.renamed.reversed().then(mine.renamed)),
        })
    }

    /// Takes each part from the side that changed it, and also returns the new names. `None` if the changes conflict.
    pub(super) fn merge_setups(&self) -> Option<(Arc<Setup>, Renamed)> {
        let names = self.mine.renamed.joined(self.theirs.renamed)?;
        let [base, mine, theirs] = self.branches(&names).map(|(game, renamed)| parts(game.setup(), &renamed));
        let (me, hand) = changed((base.me, base.hand), (mine.me, mine.hand), (theirs.me, theirs.hand))?;
        let merged = GameDocument {
            deck: changed(base.deck, mine.deck, theirs.deck)?,
            players: changed(base.players, mine.players, theirs.players)?,
            me,
            hand,
            rules: changed(base.rules, mine.rules, theirs.rules)?,
            face_up: changed(base.face_up, mine.face_up, theirs.face_up)?,
            face_down: changed(base.face_down, mine.face_down, theirs.face_down)?,
            events: Vec::new(),
            warnings: Vec::new(),
        };
        let setup = merged.to_setup().ok()?;
        // Parsing accepts approximate names, and a merge must not.
        (parts(&setup, &Renamed::default()) == merged).then(|| (Arc::new(setup), names))
    }

    /// Base, mine and theirs, each with the renaming from its own names to `names`.
    fn branches(&self, names: &Renamed) -> [(&Game, Renamed); 3] {
        let to_names = |branch: Branch| branch.renamed.reversed().then(names);
        [
            (self.base, names.clone()),
            (self.mine.game, to_names(self.mine)),
            (self.theirs.game, to_names(self.theirs)),
        ]
    }

    /// The events of both sides under `setup`. `None` if the result is not a valid game.
    fn merge_under(&self, setup: &Arc<Setup>, names: &Renamed) -> Result<Option<Merged>, Dispute> {
        let branches = self.branches(names);
        let [base, mine, theirs] = branches.each_ref().map(|(game, renamed)| events_in(setup, game, renamed));
        let merged = merge_events(setup, &base, &mine, &theirs, self.choices)?;
        let mut game = Game::new(Arc::clone(setup));
        let fits =
            merged.turns.iter().all(|turn| turn.entry.clone().is_some_and(|entry| game.push(entry).is_ok()));
        let fits = fits && whodunit_format::size::check_storable(&game, Some(self.theirs.game)).is_ok();
        let [.., (_, renamed)] = branches;
        Ok(fits.then_some(Merged { game, renamed, twice: merged.twice }))
    }
}

/// Merges two copies without a known base, for example after the server was restored from a backup.
pub(super) fn merge_unrelated(mine: &Game, theirs: &Game, choices: &Choices) -> Result<Merged, Dispute> {
    let message = message!("dispute-no-common-version");
    let mut dispute = whole_dispute(message, mine, theirs);
    dispute.both = mine.setup() == theirs.setup() && !dispute.mine.is_empty() && !dispute.theirs.is_empty();
    let renamed = &Renamed::default();
    match choices.settle(dispute)? {
        Side::Mine => Ok(Merged::whole(mine, Renamed::default())),
        Side::Theirs => Ok(Merged::whole(theirs, Renamed::default())),
        Side::Both => {
            let base = &Game::new(Arc::clone(mine.setup()));
            let [mine, theirs] = [mine, theirs].map(|game| Branch { game, renamed });
            Ok(Merged { twice: 0, ..Merge { base, mine, theirs, choices }.run()? })
        }
    }
}

/// Whether `game` has the set-up of `other`, and all its events in their order.
pub(super) fn includes(game: &Game, other: &Game) -> bool {
    let mut entries = game.entries().iter();
    game.setup() == other.setup() && other.entries().iter().all(|wanted| entries.any(|entry| entry == wanted))
}

/// The numbers of the events of `branch` that `base` lacks.
pub(super) fn new_events(base: &Game, branch: Branch) -> Vec<usize> {
    let setup = branch.game.setup();
    let (old, new) =
        (events_in(setup, base, branch.renamed), events_in(setup, branch.game, &Renamed::default()));
    let pairs = align(&Vec::from_iter(&old), &Vec::from_iter(&new), |_, _| None);
    pairs.into_iter().filter(|(old, _)| old.is_none()).filter_map(|(_, new)| Some(new?.number)).collect()
}

/// The side that differs from `base`. `None` if both do, and from each other.
fn changed<T: PartialEq>(base: T, mine: T, theirs: T) -> Option<T> {
    if mine == base { Some(theirs) } else { (theirs == base || theirs == mine).then_some(mine) }
}

/// A set-up as a document, with `renamed` applied. Its cards are sorted, so that the order of a deck makes no difference.
fn parts(setup: &Setup, renamed: &Renamed) -> GameDocument {
    let mut document = GameDocument::from(setup);
    let rename_cards = |cards: &mut Labels| {
        let mut names: Vec<_> =
            cards.iter().map(|card| renamed.cards.get(card).unwrap_or(card).clone()).collect();
        names.sort();
        *cards = names.into_iter().collect();
    };
    let hands = document.players.iter_mut().filter_map(|player| player.hand.as_mut());
    hands.chain(&mut document.hand).chain([&mut document.face_up]).for_each(rename_cards);
    for name in document.players.iter_mut().map(|player| &mut player.name).chain(&mut document.me) {
        *name = renamed.players.get(name).unwrap_or(name).clone();
    }
    document
}

/// The events of `game` as `setup` would write them.
fn events_in(setup: &Setup, game: &Game, renamed: &Renamed) -> Vec<NumberedEvent> {
    let names = NameMap::lenient(game.setup(), setup, renamed);
    let turn = |(number, entry)| match names.translate(entry).and_then(|event| event.to_entry(setup)) {
        Ok(translated) => NumberedEvent::new(number, EventDocument::of(setup, &translated), Some(translated)),
        Err(_) => NumberedEvent::new(number, EventDocument::of(game.setup(), entry), None),
    };
    (1..).zip(game.entries()).map(turn).collect()
}

/// The lines of each set-up that the other lacks.
fn setup_differences(mine: &Game, theirs: &Game) -> (Vec<String>, Vec<String>) {
    let [mine, theirs] = [mine, theirs].map(|game| GameDocument::from(&**game.setup()).to_text());
    let only = |text: &str, other: &str| {
        text.lines().filter(|line| !other.lines().any(|same| same == *line)).map(str::to_owned).collect()
    };
    (only(&mine, &theirs), only(&theirs, &mine))
}

/// A choice between two whole games, which lists what only one of them has.
fn whole_dispute(message: Message, mine: &Game, theirs: &Game) -> Dispute {
    let (mut only_mine, mut only_theirs) = setup_differences(mine, theirs);
    let [mine, theirs] = [mine, theirs].map(|game| events_in(game.setup(), game, &Renamed::default()));
    for pair in align(&Vec::from_iter(&mine), &Vec::from_iter(&theirs), |_, _| None) {
        match pair {
            (Some(turn), None) => only_mine.push(turn.numbered()),
            (None, Some(turn)) => only_theirs.push(turn.numbered()),
            _ => {}
        }
    }
    Dispute::new(message, only_mine, only_theirs)
}
