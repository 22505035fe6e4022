//! Who is who, and which card is which, before and after a change of set-up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use whodunit_core::{Entry, Invalid, Player, Setup};
use whodunit_format::{Code, EventDocument, Label, Problem, lenient};

/// The Jaro-Winkler likeness from which one name may be a respelling of another, as Bob is of Bo.
const RESPELLING: f64 = 0.75;

/// New names, each under the name that it replaces. All change at once, so two can be swapped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Renamed {
    /// The players.
    #[serde(deserialize_with = "lenient::or_default")]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, String>))]
    pub players: BTreeMap<Label, Label>,
    /// The cards.
    #[serde(deserialize_with = "lenient::or_default")]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, String>))]
    pub cards: BTreeMap<Label, Label>,
}

type Names = BTreeMap<Label, Label>;

impl Renamed {
    /// Whether no name changes.
    pub fn is_empty(&self) -> bool {
        self.players.iter().chain(&self.cards).all(|(from, to)| from == to)
    }

    /// These changes and then `next`, as one.
    pub(super) fn then(&self, next: &Self) -> Self {
        let compose = |first: &Names, second: &Names| {
            let names = first.keys().chain(second.keys());
            let ends = names.filter_map(|from| Some((from, heir(second, heir(first, from)?)?)));
            ends.filter(|(from, to)| from != to).map(|(from, to)| (from.clone(), to.clone())).collect()
        };
        Self { players: compose(&self.players, &next.players), cards: compose(&self.cards, &next.cards) }
    }

    /// The changes of both, unless they give one name two successors, or two names one.
    pub(super) fn joined(&self, other: &Self) -> Option<Self> {
        let join = |one: &Names, other: &Names| {
            let agree = |(from, to)| other.iter().all(|(source, target)| (source == from) == (target == to));
            one.iter().all(agree).then(|| one.clone().into_iter().chain(other.clone()).collect())
        };
        Some(Self { players: join(&self.players, &other.players)?, cards: join(&self.cards, &other.cards)? })
    }

    pub(super) fn reversed(&self) -> Self {
        let reverse = |names: &BTreeMap<Label, Label>| {
            names.iter().map(|(from, to)| (to.clone(), from.clone())).collect()
        };
        Self { players: reverse(&self.players), cards: reverse(&self.cards) }
    }
}

/// What `name` is called after `names` have changed. `None` if it has gone, and another has taken it.
fn heir<'a>(names: &'a Names, name: &'a Label) -> Option<&'a Label> {
    names.get(name).or_else(|| names.values().all(|taken| taken != name).then_some(name))
}

/// Players or cards: the two are renamed alike.
#[derive(Clone, Copy)]
enum Named {
    Player,
    Card,
}

impl Named {
    /// How `setup` spells `name`.
    fn spell(self, setup: &Setup, name: &str) -> Result<Label, Invalid> {
        Ok(match self {
            Self::Player => setup.name_of(setup.find_player(name)?).into(),
            Self::Card => setup.deck().name(setup.deck().find(name)?).into(),
        })
    }

    /// Like [`Named::spell`], but part of a name will not do: Axe does not become Pick Axe unasked.
    fn exactly(self, setup: &Setup, name: &str) -> Option<Label> {
        match self {
            Self::Player => self.spell(setup, name).ok(),
            Self::Card => setup.deck().named(name).map(|card| setup.deck().name(card).into()),
        }
    }

    fn field(self) -> &'static str {
        match self {
            Self::Player => "players",
            Self::Card => "cards",
        }
    }
}

/// What becomes of each name of one set-up in another.
pub(super) struct Succession<'a> {
    old: &'a Setup,
    new: &'a Setup,
    /// In the spellings of the two set-ups. No two names have the same successor.
    pub(super) renamed: Renamed,
}

impl<'a> Succession<'a> {
    pub(super) fn new(old: &'a Setup, new: &'a Setup, given: Option<&Renamed>) -> Result<Self, Problem> {
        let mut succession = Self { old, new, renamed: Renamed::default() };
        match given {
            Some(Renamed { players, cards }) => {
                succession.renamed.players = succession.check(Named::Player, players)?;
                succession.renamed.cards = succession.check(Named::Card, cards)?;
            }
            None => succession.renamed.players = renamed_in_their_seats(old, new),
        }
        Ok(succession)
    }

    /// Leaves out the changes of `given` whose names are not in both set-ups.
    pub(super) fn as_far_as_known(old: &'a Setup, new: &'a Setup, given: &Renamed) -> Self {
        let known = |named: Named, names: &Names| {
            names
                .iter()
                .filter_map(|(from, to)| named.exactly(old, from).zip(named.exactly(new, to)))
                .collect()
        };
        let (players, cards) = (known(Named::Player, &given.players), known(Named::Card, &given.cards));
        Self { old, new, renamed: Renamed { players, cards } }
    }

    fn check(&self, named: Named, given: &BTreeMap<Label, Label>) -> Result<BTreeMap<Label, Label>, Problem> {
        let mut checked = BTreeMap::new();
        for (from, to) in given {
            let place = |problem: Problem| {
                let key = from.replace('~', "~0").replace('/', "~1");
                problem.at(format_args!("/renamed/{}/{key}", named.field()))
            };
            let spell = |setup, name: &str, which: &str| {
                let unknown = |invalid| Problem::from(invalid).within(format_args!("In `renamed`, {which}"));
                named.spell(setup, name).map_err(unknown).map_err(place)
            };
            let from = spell(self.old, from, "among the old names")?;
            let to = spell(self.new, to, "among the new names")?;
            let detail = if checked.contains_key(&from) {
                format!("{from} is renamed twice.")
            } else if let Some((rival, _)) = checked.iter().find(|(_, taken)| **taken == to) {
                format!("{rival} and {from} cannot both be renamed {to}.")
            } else {
                checked.insert(from, to);
                continue;
            };
            return Err(place(Problem::new(Code::InvalidSetup, detail)));
        }
        Ok(checked)
    }

    /// An event of the old game, in the names of the new one.
    pub(super) fn carry(&self, entry: &Entry) -> Result<EventDocument, Problem> {
        let mut event = EventDocument::of(self.old, entry);
        let EventDocument {
            by,
            player,
            refuted_by,
            skipped,
            seen_by,
            cards,
            card,
            shown,
            responses,
            kind: _,
            correct: _,
            ignored: _,
        } = &mut event;
        let players = by.iter_mut().chain(player).chain(refuted_by).chain(skipped);
        for name in players.chain(seen_by.iter_mut().flatten()) {
            *name = self.successor(Named::Player, name)?;
        }
        for name in card.iter_mut().chain(shown) {
            *name = self.successor(Named::Card, name)?;
        }
        if let Some(cards) = cards {
            *cards = cards.iter().map(|name| self.successor(Named::Card, name)).collect::<Result<_, _>>()?;
        }
        for response in responses.iter_mut().flatten() {
            response.player = self.successor(Named::Player, &response.player)?;
            if let Some(name) = &mut response.card {
                *name = self.successor(Named::Card, name)?;
            }
        }
        Ok(event)
    }

    fn successor(&self, named: Named, name: &Label) -> Result<Label, Problem> {
        let renamed = match named {
            Named::Player => &self.renamed.players,
            Named::Card => &self.renamed.cards,
        };
        if let Some(successor) = renamed.get(name) {
            return Ok(successor.clone());
        }
        // `envelope`, `nobody` and `?` are neither players nor cards, and stay as they are.
        if named.exactly(self.old, name).is_none() {
            return Ok(name.clone());
        }
        let advice = format!("If {name} has a new name, give it in `renamed.{}`.", named.field());
        let gone = || Problem::new(Code::UnknownName, format!("The new set-up has no {name}. {advice}"));
        let kept = named.exactly(self.new, name).ok_or_else(gone)?;
        match renamed.iter().find(|(_, taken)| **taken == kept) {
            Some((heir, _)) => {
                Err(Problem::new(Code::InvalidSetup, format!("The name {kept} has gone to {heir}. {advice}")))
            }
            None => Ok(kept),
        }
    }
}

/// Each name that is gone, with the new name in its seat. Where several names come or go, seats tell who is who
/// only if nobody has moved, so any sign of a move leaves all of them without a successor.
fn renamed_in_their_seats(old: &Setup, new: &Setup) -> BTreeMap<Label, Label> {
    let seat_in =
        |other: &Setup, setup: &Setup, player: Player| other.find_player(setup.name_of(player)).ok();
    let gone: Vec<Player> = old.players().filter(|&seat| seat_in(new, old, seat).is_none()).collect();
    let come: Vec<Player> = new.players().filter(|&seat| seat_in(old, new, seat).is_none()).collect();
    let likeness = |before: Player, after: Player| {
        strsim::jaro_winkler(&old.name_of(before).to_lowercase(), &new.name_of(after).to_lowercase())
    };
    let is_same_table = old.seats().len() == new.seats().len();
    let looks_moved = |before: Player, after: Player| {
        let (was, is) = (old.seat(before), new.seat(after));
        let in_place =
            |seat| if gone.contains(&seat) && come.contains(&seat) { likeness(seat, seat) } else { 0.0 };
        let has_their_name = likeness(before, after) > RESPELLING.max(in_place(before).min(in_place(after)));
        let has_their_hand =
            old.me() == Some(before) && new.me() == Some(after) || was.hand.is_some() && was.hand == is.hand;
        let has_their_size =
            is_same_table && is.hand_size == was.hand_size && is.hand_size != old.seat(after).hand_size;
        before != after && (has_their_name || has_their_hand || has_their_size)
    };
    let has_moved = old.players().any(|seat| seat_in(new, old, seat).is_some_and(|now| now != seat))
        || gone.iter().any(|&before| come.iter().any(|&after| looks_moved(before, after)));
    if has_moved && gone.len().max(come.len()) > 1 {
        return BTreeMap::new();
    }
    let in_place = gone.into_iter().filter(|seat| come.contains(seat));
    in_place.map(|seat| (old.name_of(seat).into(), new.name_of(seat).into())).collect()
}
