//! Joining two copies of a notebook that have both changed since they were last alike.
//!
//! The set-ups are joined first. The events of all three games are then put into its names, and woven together.

use std::sync::Arc;

use whodunit_core::{Game, Setup};
use whodunit_format::{EventDocument, GameDocument, Labels};

use super::Renamed;
use super::dispute::{Choices, Dispute, Side};
use super::renamed::Succession;
use super::weave::{Turn, align, weave};

/// A copy, and what the players and cards of the common ancestor are called in it.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub(super) game: &'a Game,
    pub(super) renamed: &'a Renamed,
}

pub(super) struct Merged {
    pub(super) game: Game,
    /// From the names of theirs.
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
        if let Some((setup, names)) = self.joint_setup()
            && let Some(merged) = self.under(&setup, &names)?
        {
            return Ok(merged);
        }
        if mine.game.setup() != theirs.game.setup() {
            let text =
                "The set-ups do not agree. The turns of both copies are kept under the one you choose.";
            let (only_mine, only_theirs) = setup_differences(mine.game, theirs.game);
            let side = choices.settle(Dispute::new(text, only_mine, only_theirs))?;
            let chosen = if side == Side::Theirs { theirs } else { mine };
            if let Some(merged) = self.under(chosen.game.setup(), chosen.renamed)? {
                return Ok(merged);
            }
        }
        let text = "The two copies cannot be joined into one game. The one you choose replaces the other.";
        Ok(match choices.settle(whole_dispute(text, mine.game, theirs.game))? {
            Side::Theirs => Merged::whole(theirs.game, Renamed::default()),
            Side::Mine | Side::Both => Merged::whole(mine.game, theirs.renamed.reversed().then(mine.renamed)),
        })
    }

    /// Each part from the side that changed it, with the names of the base in it. `None` if the changes clash.
    fn joint_setup(&self) -> Option<(Arc<Setup>, Renamed)> {
        let names = self.mine.renamed.joined(self.theirs.renamed)?;
        let [base, mine, theirs] = self.branches(&names).map(|(game, renamed)| parts(game.setup(), &renamed));
        let (me, hand) = changed((base.me, base.hand), (mine.me, mine.hand), (theirs.me, theirs.hand))?;
        let joint = GameDocument {
            deck: changed(base.deck, mine.deck, theirs.deck)?,
            players: changed(base.players, mine.players, theirs.players)?,
            me,
            hand,
            rules: changed(base.rules, mine.rules, theirs.rules)?,
            face_up: changed(base.face_up, mine.face_up, theirs.face_up)?,
            face_down: changed(base.face_down, mine.face_down, theirs.face_down)?,
            events: Vec::new(),
        };
        let setup = joint.to_setup().ok()?;
        // Reading forgives a name that is only near, and a merge must not.
        (parts(&setup, &Renamed::default()) == joint).then(|| (Arc::new(setup), names))
    }

    /// Base, mine and theirs, each with the way from its own names to `names`.
    fn branches(&self, names: &Renamed) -> [(&Game, Renamed); 3] {
        let way = |branch: Branch| branch.renamed.reversed().then(names);
        [(self.base, names.clone()), (self.mine.game, way(self.mine)), (self.theirs.game, way(self.theirs))]
    }

    /// The events of both sides under `setup`. `None` if they make no game there.
    fn under(&self, setup: &Arc<Setup>, names: &Renamed) -> Result<Option<Merged>, Dispute> {
        let branches = self.branches(names);
        let [base, mine, theirs] = branches.each_ref().map(|(game, renamed)| turns_in(setup, game, renamed));
        let woven = weave(&base, &mine, &theirs, self.choices)?;
        let mut game = Game::new(Arc::clone(setup));
        let fits = woven.turns.iter().all(|turn| turn.fits && turn.event.append_to(&mut game).is_ok());
        let fits = fits && whodunit_format::size::check_storable(&game, Some(self.theirs.game)).is_ok();
        let [.., (_, renamed)] = branches;
        Ok(fits.then_some(Merged { game, renamed, twice: woven.twice }))
    }
}

/// Joins two copies with no known ancestor, as after the server went back to a backup.
pub(super) fn reunite(mine: &Game, theirs: &Game, choices: &Choices) -> Result<Merged, Dispute> {
    let text = "The server has lost changes that this device had, perhaps by going back to a backup.";
    let mut dispute = whole_dispute(text, mine, theirs);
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

/// The numbers of the events of `branch` that `base` lacks.
pub(super) fn new_events(base: &Game, branch: Branch) -> Vec<usize> {
    let setup = branch.game.setup();
    let (old, new) =
        (turns_in(setup, base, branch.renamed), turns_in(setup, branch.game, &Renamed::default()));
    let pairs = align(&Vec::from_iter(&old), &Vec::from_iter(&new), |_, _| None);
    pairs.into_iter().filter(|(old, _)| old.is_none()).filter_map(|(_, new)| Some(new?.number)).collect()
}

/// The side that differs from `base`. `None` if both do, and from each other.
fn changed<T: PartialEq>(base: T, mine: T, theirs: T) -> Option<T> {
    if mine == base { Some(theirs) } else { (theirs == base || theirs == mine).then_some(mine) }
}

/// A set-up in other names. Its cards are sorted, so that the order of a deck makes no difference.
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
fn turns_in(setup: &Setup, game: &Game, renamed: &Renamed) -> Vec<Turn> {
    let succession = Succession::as_far_as_known(game.setup(), setup, renamed);
    let turn = |(number, entry)| match succession.carry(entry).and_then(|event| event.to_entry(setup)) {
        Ok(carried) => Turn::new(number, EventDocument::of(setup, &carried), true),
        Err(_) => Turn::new(number, EventDocument::of(game.setup(), entry), false),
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
fn whole_dispute(text: &str, mine: &Game, theirs: &Game) -> Dispute {
    let (mut only_mine, mut only_theirs) = setup_differences(mine, theirs);
    let [mine, theirs] = [mine, theirs].map(|game| turns_in(game.setup(), game, &Renamed::default()));
    for pair in align(&Vec::from_iter(&mine), &Vec::from_iter(&theirs), |_, _| None) {
        match pair {
            (Some(turn), None) => only_mine.push(turn.numbered()),
            (None, Some(turn)) => only_theirs.push(turn.numbered()),
            _ => {}
        }
    }
    Dispute::new(text, only_mine, only_theirs)
}
