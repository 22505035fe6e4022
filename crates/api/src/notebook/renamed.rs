//! The players and cards whose names change with a set-up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use whodunit_format::{Label, lenient, sorted_map};

/// Maps old names to new ones. All change at once, so two names can be swapped.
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

pub(super) type Names = BTreeMap<Label, Label>;

impl Renamed {
    /// Whether no name changes.
    pub fn is_empty(&self) -> bool {
        self.players.iter().chain(&self.cards).all(|(from, to)| from == to)
    }

    /// These changes followed by `next`.
    pub(super) fn then(&self, next: &Self) -> Self {
        let compose = |first: &Names, second: &Names| {
            let names = first.keys().chain(second.keys());
            let ends = names.filter_map(|from| Some((from, name_after(second, name_after(first, from)?)?)));
            sorted_map(ends.filter(|(from, to)| from != to).map(|(from, to)| (from.clone(), to.clone())))
        };
        Self { players: compose(&self.players, &next.players), cards: compose(&self.cards, &next.cards) }
    }

    /// The changes of both. `None` if they rename one name differently, or give two names the same new one.
    pub(super) fn joined(&self, other: &Self) -> Option<Self> {
        let join = |one: &Names, other: &Names| {
            let agree = |(from, to)| other.iter().all(|(source, target)| (source == from) == (target == to));
            one.iter()
                .all(agree)
                .then(|| sorted_map(one.iter().chain(other).map(|(from, to)| (from.clone(), to.clone()))))
        };
        Some(Self { players: join(&self.players, &other.players)?, cards: join(&self.cards, &other.cards)? })
    }

    pub(super) fn reversed(&self) -> Self {
        let reverse = |names: &Names| sorted_map(names.iter().map(|(from, to)| (to.clone(), from.clone())));
        Self { players: reverse(&self.players), cards: reverse(&self.cards) }
    }
}

/// What `name` is called after `names` have changed. `None` if it is not renamed and another name has taken its place.
fn name_after<'a>(names: &'a Names, name: &'a Label) -> Option<&'a Label> {
    names.get(name).or_else(|| names.values().all(|taken| taken != name).then_some(name))
}
