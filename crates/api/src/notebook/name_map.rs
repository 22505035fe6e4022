//! Translating events from the names of one set-up into those of another.

use whodunit_core::{Entry, Invalid, Player, Setup, lowercase, same_name};
use whodunit_format::{Code, EventDocument, Label, Problem, sorted_map};
use whodunit_messages::message;

use super::renamed::{Names, Renamed};

/// The Jaro-Winkler similarity above which one name may be a respelling of another, as Bob is of Bo.
const RESPELLING: f64 = 0.75;

/// Players and cards are renamed in the same way.
#[derive(Clone, Copy)]
enum NameKind {
    Player,
    Card,
}

impl NameKind {
    /// How `setup` spells `name`.
    fn find(self, setup: &Setup, name: &str) -> Result<Label, Invalid> {
        Ok(match self {
            Self::Player => setup.name_of(setup.find_player(name)?).into(),
            Self::Card => setup.deck().name(setup.deck().find(name)?).into(),
        })
    }

    /// Like [`NameKind::find`], but part of a name does not match, so that Axe does not silently become Pick Axe.
    /// Both names were introduced by a set-up, so a mark in one of them expresses no doubt.
    fn find_exact(self, setup: &Setup, name: &str) -> Option<Label> {
        let deck = setup.deck();
        let spelling = match self {
            Self::Player => {
                setup.players().map(|player| setup.name_of(player)).find(|own| same_name(own, name))
            }
            Self::Card => {
                let with_other_marks = || deck.cards().iter().find(|&card| same_name(deck.name(card), name));
                deck.named(name).or_else(with_other_marks).map(|card| deck.name(card).as_str())
            }
        };
        spelling.map(Label::from)
    }

    fn field(self) -> &'static str {
        match self {
            Self::Player => "players",
            Self::Card => "cards",
        }
    }
}

/// What each name of the `old` set-up is called in the `new` one.
pub(super) struct NameMap<'a> {
    old: &'a Setup,
    new: &'a Setup,
    /// In the spellings of the two set-ups. No two names get the same new name.
    pub(super) renamed: Renamed,
}

impl<'a> NameMap<'a> {
    pub(super) fn new(old: &'a Setup, new: &'a Setup, given: Option<&Renamed>) -> Result<Self, Problem> {
        let mut map = Self { old, new, renamed: Renamed::default() };
        match given {
            Some(Renamed { players, cards }) => {
                map.renamed.players = map.check(NameKind::Player, players)?;
                map.renamed.cards = map.check(NameKind::Card, cards)?;
            }
            None => map.renamed.players = renamed_by_seat(old, new),
        }
        Ok(map)
    }

    /// Like [`NameMap::new`], but ignores the renamings whose names are not in the set-ups.
    pub(super) fn lenient(old: &'a Setup, new: &'a Setup, given: &Renamed) -> Self {
        let known = |kind: NameKind, names: &Names| {
            sorted_map(
                names
                    .iter()
                    .filter_map(|(from, to)| kind.find_exact(old, from).zip(kind.find_exact(new, to))),
            )
        };
        let (players, cards) = (known(NameKind::Player, &given.players), known(NameKind::Card, &given.cards));
        Self { old, new, renamed: Renamed { players, cards } }
    }

    /// Checks the renamings that were `given`, and spells them as the set-ups do.
    fn check(&self, kind: NameKind, given: &Names) -> Result<Names, Problem> {
        let mut checked = Names::new();
        for (from, to) in given {
            let pointer = format!("/renamed/{}/{}", kind.field(), from.replace('~', "~0").replace('/', "~1"));
            let from = kind.find(self.old, from).map_err(|unknown| {
                Problem::from(unknown)
                    .wrap(|problem| message!("renamed-unknown-old-name", problem))
                    .at(&pointer)
            })?;
            let to = kind.find(self.new, to).map_err(|unknown| {
                Problem::from(unknown)
                    .wrap(|problem| message!("renamed-unknown-new-name", problem))
                    .at(&pointer)
            })?;
            let refusal = if checked.contains_key(&from) {
                message!("renamed-twice", name = from.as_str())
            } else if let Some((first, _)) = checked.iter().find(|(_, taken)| **taken == to) {
                message!(
                    "renamed-to-same-name",
                    first = first.as_str(),
                    second = from.as_str(),
                    name = to.as_str()
                )
            } else {
                checked.insert(from, to);
                continue;
            };
            return Err(Problem::new(Code::InvalidSetup, refusal).at(pointer));
        }
        Ok(checked)
    }

    /// An event of the old game, in the names of the new one.
    pub(super) fn translate(&self, entry: &Entry) -> Result<EventDocument, Problem> {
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
            min: _,
            max: _,
            correct: _,
            ignored: _,
        } = &mut event;
        let players = by.iter_mut().chain(player).chain(refuted_by).chain(skipped);
        for name in players.chain(seen_by.iter_mut().flatten()) {
            *name = self.new_name(NameKind::Player, name)?;
        }
        for name in card.iter_mut().chain(shown) {
            *name = self.new_name(NameKind::Card, name)?;
        }
        if let Some(cards) = cards {
            *cards =
                cards.iter().map(|name| self.new_name(NameKind::Card, name)).collect::<Result<_, _>>()?;
        }
        for response in responses.iter_mut().flatten() {
            response.player = self.new_name(NameKind::Player, &response.player)?;
            if let Some(name) = &mut response.card {
                *name = self.new_name(NameKind::Card, name)?;
            }
        }
        Ok(event)
    }

    fn new_name(&self, kind: NameKind, name: &Label) -> Result<Label, Problem> {
        let renamed = match kind {
            NameKind::Player => &self.renamed.players,
            NameKind::Card => &self.renamed.cards,
        };
        if let Some(new_name) = renamed.get(name) {
            return Ok(new_name.clone());
        }
        // `envelope`, `nobody` and `?` are neither players nor cards, and stay as they are.
        if kind.find_exact(self.old, name).is_none() {
            return Ok(name.clone());
        }
        let (name, field) = (name.as_str(), kind.field());
        let missing = || Problem::new(Code::UnknownName, message!("renamed-name-missing", name, field));
        let same = kind.find_exact(self.new, name).ok_or_else(missing)?;
        let Some((taker, _)) = renamed.iter().find(|(_, taken)| **taken == same) else { return Ok(same) };
        let refusal =
            message!("renamed-name-taken", taken = same.as_str(), taker = taker.as_str(), name, field);
        Err(Problem::new(Code::InvalidSetup, refusal))
    }
}

/// Infers renamings from seats: a name that is gone becomes the new name in its seat. If several names come or go,
/// that is only safe when nobody has changed seats, so any sign of a move means that nobody is renamed.
fn renamed_by_seat(old: &Setup, new: &Setup) -> Names {
    let seat_in =
        |other: &Setup, setup: &Setup, player: Player| other.find_player(setup.name_of(player)).ok();
    let gone: Vec<Player> = old.players().filter(|&seat| seat_in(new, old, seat).is_none()).collect();
    let added: Vec<Player> = new.players().filter(|&seat| seat_in(old, new, seat).is_none()).collect();
    let similarity = |before: Player, after: Player| {
        strsim::jaro_winkler(&lowercase(old.name_of(before)), &lowercase(new.name_of(after)))
    };
    let is_same_table = old.seats().len() == new.seats().len();
    let looks_moved = |before: Player, after: Player| {
        let (was, is) = (old.seat(before), new.seat(after));
        let in_place =
            |seat| if gone.contains(&seat) && added.contains(&seat) { similarity(seat, seat) } else { 0.0 };
        let has_their_name =
            similarity(before, after) > RESPELLING.max(in_place(before).min(in_place(after)));
        let has_their_hand =
            old.me() == Some(before) && new.me() == Some(after) || was.hand.is_some() && was.hand == is.hand;
        let has_their_size =
            is_same_table && is.hand_size == was.hand_size && is.hand_size != old.seat(after).hand_size;
        before != after && (has_their_name || has_their_hand || has_their_size)
    };
    let has_moved = old.players().any(|seat| seat_in(new, old, seat).is_some_and(|now| now != seat))
        || gone.iter().any(|&before| added.iter().any(|&after| looks_moved(before, after)));
    if has_moved && gone.len().max(added.len()) > 1 {
        return Names::new();
    }
    let in_place = gone.into_iter().filter(|seat| added.contains(seat));
    sorted_map(in_place.map(|seat| (old.name_of(seat).into(), new.name_of(seat).into())))
}
