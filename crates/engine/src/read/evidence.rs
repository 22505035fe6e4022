//! How well a deal explains what the rivals did.
//!
//! Nobody knows a rival's kind, whether the table shares one, or whether rooms must be walked to, so the
//! likelihood sums over all of that. A rival's part depends only on their hand and on the cards shown
//! to them, which many deals share, so it is worked out once for each.

use foldhash::HashMap;
use rand::Rng;
use smallvec::SmallVec;
use whodunit_core::{Card, CardSet, Game, Role};

use super::common::{Common, Sheet, pick};
use super::conduct::{Act, Conduct, observe};
use super::kinds::{ACCUSING, KINDS, Mind, WALKING};
use crate::matrix::Shape;

/// The chance that the rivals are all of one kind, beyond coincidence.
const ALIKE: f64 = 0.15;
/// The chance that the game is played on a board.
const ON_A_BOARD: f64 = 0.6;
/// The share of players on a board who name whichever room they come to. The others walk where they want to ask.
const DRIFTING: f64 = 0.6;
/// The share of players who show an asker the same card again when they can, and how often they forget to.
const CAREFUL: f64 = 0.5;
const CARELESS_SHOW: f64 = 0.05;

/// A value for each kind of player.
pub(super) type ByKind = [f64; KINDS.len()];

/// The likelihood of one rival's conduct for each kind of player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    free: ByKind,
    walking: ByKind,
}

impl Fit {
    /// The chance of each kind, times one factor.
    pub(super) fn by_kind(&self) -> ByKind {
        let either = |kind: usize| (1.0 - ON_A_BOARD) * self.free[kind] + ON_A_BOARD * self.walking[kind];
        std::array::from_fn(|kind| KINDS[kind].prior * either(kind))
    }
}

/// The cards shown to a rival in their unseen answers.
pub(super) type Shown = SmallVec<[Card; 16]>;

pub(super) struct Evidence<'a> {
    pub(super) shape: Shape<'a>,
    pub(super) rivals: Vec<Conduct>,
    /// What everyone knows after the last event.
    pub(super) common: Common,
    /// The category in which a board would limit the choice.
    rooms: CardSet,
    /// For each rival, by their hand and the digits of what they were shown: a fit that is at most 1,
    /// and the logarithm of what it was divided by.
    fits: Vec<HashMap<(CardSet, u128), (Fit, f64)>>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(game: &'a Game, turn_over: bool) -> Self {
        let (rivals, common) = observe(game, turn_over);
        let rooms = game.setup().deck().category_with(Role::Room);
        Self {
            shape: Shape::new(game.setup()),
            rooms: rooms.map_or(CardSet::EMPTY, |rooms| rooms.cards),
            fits: vec![HashMap::default(); rivals.len()],
            rivals,
            common,
        }
    }

    /// The budget's steps for weighing a deal in which every rival's hand is new.
    pub(super) fn cost(&self) -> u64 {
        let categories = self.shape.setup.deck().categories().len() as u64;
        let act = |act: &Act| match act {
            Act::Asked { common, .. } | Act::Accused { common, .. } => common.cost() + 8 * categories,
            Act::Waited { common } => common.cost(),
            Act::Saw(_) | Act::SawUnseen => 1,
        };
        self.rivals.iter().map(|rival| 10 + rival.acts.iter().map(act).sum::<u64>()).sum()
    }

    /// How many hands of rivals have been worked through.
    pub(super) fn worked_out(&self) -> usize {
        self.fits.iter().map(HashMap::len).sum()
    }

    /// The logarithm of the likelihood of `hands`, averaged over `tries` guesses at the unseen answers.
    pub(super) fn weigh(&mut self, hands: &[CardSet], tries: usize, rng: &mut impl Rng) -> f64 {
        let mut scale = 0.0;
        let mut alike = Fit { free: [1.0; KINDS.len()], walking: [1.0; KINDS.len()] };
        let (mut free, mut walking) = (1.0, 1.0);
        for rival in 0..self.rivals.len() {
            let (fit, own_scale) = self.average_fit(rival, hands, tries, rng);
            scale += own_scale;
            free *= over_kinds(&fit.free);
            walking *= over_kinds(&fit.walking);
            alike.free.iter_mut().zip(fit.free).for_each(|(all, one)| *all *= one);
            alike.walking.iter_mut().zip(fit.walking).for_each(|(all, one)| *all *= one);
        }
        let table = |apart: f64, alike: &ByKind| (1.0 - ALIKE) * apart + ALIKE * over_kinds(alike);
        let either =
            (1.0 - ON_A_BOARD) * table(free, &alike.free) + ON_A_BOARD * table(walking, &alike.walking);
        scale + either.max(f64::MIN_POSITIVE).ln()
    }

    fn average_fit(
        &mut self,
        rival: usize,
        hands: &[CardSet],
        tries: usize,
        rng: &mut impl Rng,
    ) -> (Fit, f64) {
        let (mut sum, scale) = self.fit(rival, hands, &self.guess_shown(rival, hands, rng));
        let mut unseen = self.rivals[rival].unseen.iter();
        if tries == 1 || !unseen.any(|answer| (answer.cards & hands[answer.from.index()]).has_several()) {
            return (sum, scale);
        }
        let mut top = scale;
        for _ in 1..tries {
            let (fit, scale) = self.fit(rival, hands, &self.guess_shown(rival, hands, rng));
            let (old, new) =
                if scale > top { ((top - scale).exp(), 1.0) } else { (1.0, (scale - top).exp()) };
            top = top.max(scale);
            sum.free.iter_mut().zip(fit.free).for_each(|(sum, one)| *sum = old * *sum + new * one);
            sum.walking.iter_mut().zip(fit.walking).for_each(|(sum, one)| *sum = old * *sum + new * one);
        }
        (sum, top - (tries as f64).ln())
    }

    /// Cards that `rival` may have been shown if the rows hold `hands`.
    pub(super) fn guess_shown(&self, rival: usize, hands: &[CardSet], rng: &mut impl Rng) -> Shown {
        let unseen = self.rivals[rival].unseen.iter();
        unseen.filter_map(|answer| pick(answer.cards & hands[answer.from.index()], rng)).collect()
    }

    pub(super) fn fit(&mut self, rival: usize, hands: &[CardSet], shown: &[Card]) -> (Fit, f64) {
        let conduct = &self.rivals[rival];
        // Exact for 18 answers. Beyond that it is a hash, and a collision costs only accuracy.
        let digits = shown.iter().fold(0, |digits: u128, card| digits.rotate_left(7) ^ card.index() as u128);
        *self.fits[rival].entry((hands[conduct.player.index()], digits)).or_insert_with(|| {
            let mut fit = replay(&self.shape, self.rooms, conduct, hands, shown);
            let most = fit.free.iter().chain(&fit.walking).copied().fold(f64::MIN_POSITIVE, f64::max);
            fit.free.iter_mut().chain(&mut fit.walking).for_each(|value| *value /= most);
            (fit, most.ln() + showing(conduct, hands[conduct.player.index()]).ln())
        })
    }
}

fn over_kinds(values: &ByKind) -> f64 {
    values.iter().zip(&KINDS).map(|(value, kind)| value * kind.prior).sum()
}

/// Goes through a rival's turns as they would have seen them.
fn replay(shape: &Shape, rooms: CardSet, conduct: &Conduct, hands: &[CardSet], unseen: &[Card]) -> Fit {
    let (deck, hand) = (shape.setup.deck(), hands[conduct.player.index()]);
    let own = hand | shape.setup.face_up();
    let (mut placed, mut shown, mut previous) = (hand, CardSet::EMPTY, CardSet::EMPTY);
    let mut unseen = unseen.iter().copied();
    // The likelihood of the rooms that they named, and of all else.
    let (mut free_rooms, mut walked_rooms, mut rest) = ([1.0; KINDS.len()], 1.0, [1.0; KINDS.len()]);
    let mut deduce = |common: &Common, shown: CardSet| -> Sheet {
        let sheet = common.deduce(shape, hands, placed | shown);
        placed = sheet.placed;
        sheet
    };
    for act in &conduct.acts {
        match act {
            Act::Saw(cards) => shown |= *cards,
            Act::SawUnseen => shown |= unseen.next().into_iter().collect::<CardSet>(),
            Act::Waited { common } => {
                let solved = deduce(common, shown).is_solved();
                if solved {
                    rest.iter_mut().zip(&KINDS).for_each(|(value, kind)| *value *= 1.0 - kind.alert);
                }
            }
            Act::Asked { cards, common } | Act::Accused { cards, common } => {
                let sheet = deduce(common, shown);
                let mind =
                    Mind { sheet: &sheet, own, shown, open_to_all: common.candidates(shape), previous };
                for category in deck.categories().iter().map(|category| category.cards) {
                    let Some(card) = (*cards & category).first() else { continue };
                    let pools = mind.pools(category);
                    let naming = pools.naming(card);
                    if matches!(act, Act::Accused { .. }) {
                        rest.iter_mut().for_each(|value| *value *= naming.lift(&ACCUSING));
                        continue;
                    }
                    let values = if category == rooms { &mut free_rooms } else { &mut rest };
                    values
                        .iter_mut()
                        .zip(&KINDS)
                        .for_each(|(value, kind)| *value *= naming.lift(kind.leaning(&pools)));
                    walked_rooms *= if category == rooms { naming.lift(&WALKING) } else { 1.0 };
                }
                previous = *cards;
            }
        }
    }
    Fit {
        free: std::array::from_fn(|kind| rest[kind] * free_rooms[kind]),
        walking: std::array::from_fn(|kind| {
            rest[kind] * (DRIFTING * walked_rooms + (1.0 - DRIFTING) * free_rooms[kind])
        }),
    }
}

/// The likelihood of the cards that a rival is seen to have shown. One who held more of the named cards
/// might as well have shown another, and a careful one would have shown what the asker had seen already.
fn showing(conduct: &Conduct, hand: CardSet) -> f64 {
    let (mut careful, mut careless) = (CAREFUL, 1.0 - CAREFUL);
    for show in &conduct.shows {
        let others = show.others & hand;
        let at_random = 1.0 / (others.len() + 1) as f64;
        let seen_already = (others & show.earlier).len();
        let with_care = match (show.repeated, seen_already) {
            (true, _) => 1.0 / (seen_already + 1) as f64,
            (false, 0) => at_random,
            (false, _) => 0.0,
        };
        careless *= at_random;
        careful *= CARELESS_SHOW * at_random + (1.0 - CARELESS_SHOW) * with_care;
    }
    careful + careless
}
