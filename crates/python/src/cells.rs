//! The sheets of a chunk of lines, as the bytes of arrays. `_arrays.py` joins the chunks.

use serde::Serialize;
use whodunit_api::{Cells, Status};
use whodunit_core::{Card, Holder, Setup};
use whodunit_format::Problem;

use crate::json;

/// The states of a cell. A line that is refused or contradictory has no cells.
const HAS: i8 = 1;
const MAYBE: i8 = 0;
const LACKS: i8 = -1;
const ABSENT: i8 = -2;

/// What is known about the lines apart from their cells.
#[derive(Default, Serialize)]
struct Header<'a> {
    ids: Vec<String>,
    /// The most that any line has of players, of other holders, and of cards.
    shape: [usize; 3],
    /// The names of those three, for each run of lines that share them.
    tables: Vec<[Vec<&'a str>; 3]>,
    /// For each line, its place in `tables`, or -1.
    table: Vec<isize>,
    errors: Vec<(usize, &'a Problem)>,
}

/// The header as JSON; each line's status, `complete` and whether its odds are exact; the states; and the odds.
pub(crate) fn pack(lines: &[(Option<&str>, Result<Cells, Problem>)], has_odds: bool) -> [Vec<u8>; 4] {
    let header = Header::of(lines);
    let [players, others, cards] = header.shape;
    let size = (players + others) * cards;
    let (mut flags, mut states) = (Vec::new(), vec![ABSENT.cast_unsigned(); lines.len() * size]);
    let mut odds = vec![f32::NAN.to_ne_bytes(); if has_odds { states.len() } else { 0 }];
    for (line, (_, outcome)) in lines.iter().enumerate() {
        flags.extend(flags_of(outcome.as_ref().ok()));
        let Some(cells) = outcome.as_ref().ok().filter(|it| it.status != Status::Contradictory) else {
            continue;
        };
        for holder in cells.setup.holders() {
            let row = match holder {
                Holder::Player(player) => player.index(),
                Holder::Envelope => players,
                Holder::FaceDown => players + 1,
            };
            for card in cells.setup.deck().cards() {
                let at = line * size + row * cards + card.index();
                states[at] = state(cells, holder, card).cast_unsigned();
                if let Some((chances, _)) = &cells.odds {
                    odds[at] = (chances.of(holder, card) as f32).to_ne_bytes();
                }
            }
        }
    }
    [json(&header), flags, states, odds.into_flattened()]
}

fn state(cells: &Cells, holder: Holder, card: Card) -> i8 {
    match (cells.has[holder].contains(card), cells.maybe[holder].contains(card)) {
        (true, _) => HAS,
        (_, true) => MAYBE,
        _ => LACKS,
    }
}

fn flags_of(cells: Option<&Cells>) -> [u8; 3] {
    let status = match cells.map(|it| it.status) {
        Some(Status::Open) => 0,
        Some(Status::Solved) => 1,
        Some(Status::Contradictory) => 2,
        Some(Status::Unknown) => 3,
        None => 4,
    };
    let is_exact = cells.is_some_and(|it| matches!(it.odds, Some((_, true))));
    [status, cells.is_some_and(|it| it.complete).into(), is_exact.into()]
}

impl<'a> Header<'a> {
    fn of(lines: &'a [(Option<&str>, Result<Cells, Problem>)]) -> Self {
        let mut header = Self::default();
        for (line, (id, outcome)) in lines.iter().enumerate() {
            // An id that is no string is given as JSON.
            header.ids.push(
                id.map(|id| serde_json::from_str(id).unwrap_or_else(|_| id.into())).unwrap_or_default(),
            );
            let place = match outcome {
                Ok(cells) => header.place_of(&cells.setup),
                Err(problem) => {
                    header.errors.push((line, problem));
                    -1
                }
            };
            header.table.push(place);
        }
        header
    }

    fn place_of(&mut self, setup: &'a Setup) -> isize {
        let holders = |are_players: bool| {
            setup
                .holders()
                .filter(move |it| it.player().is_some() == are_players)
                .map(move |it| setup.name_of(it))
        };
        let cards = || setup.deck().cards().iter().map(move |card| setup.deck().name(card).as_str());
        let is_same = self.tables.last().is_some_and(|[players, others, deck]| {
            holders(true).eq(players.iter().copied())
                && holders(false).eq(others.iter().copied())
                && cards().eq(deck.iter().copied())
        });
        if !is_same {
            let names: [Vec<&str>; 3] =
                [holders(true).collect(), holders(false).collect(), cards().collect()];
            self.shape = std::array::from_fn(|axis| self.shape[axis].max(names[axis].len()));
            self.tables.push(names);
        }
        self.tables.len().cast_signed() - 1
    }
}
