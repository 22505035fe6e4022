//! Noticing turns that run against the seating order, from which passes are inferred.

use whodunit_core::{Answering, Asking, Direction, Entry, Event, Player, Setup};
use whodunit_messages::message;

use super::write::player_name;
use crate::{Warning, WarningKind};

/// A warning if two rounds or more go in another order than the seats. Players who merely miss turns cause none.
pub(super) fn warning(entries: &[(usize, Entry)], setup: &Setup) -> Option<Warning> {
    let seats = setup.seats().len();
    if seats < 3 || setup.answering() == Answering::Everyone || setup.asking() == Asking::Anyone {
        return None;
    }
    // Counterclockwise play is the mirror image of clockwise play.
    let is_clockwise = setup.direction() == Direction::Clockwise;
    let mirrored =
        |player: Player| if is_clockwise { player } else { Player::new(seats - 1 - player.index()) };
    let asker = |(line, entry): &(usize, Entry)| match entry.event {
        Event::Suggestion { by, .. } if !entry.ignored => Some((*line, mirrored(by))),
        _ => None,
    };
    let (lines, askers): (Vec<usize>, Vec<Player>) = entries.iter().filter_map(asker).unzip();
    let (start, length) = match repeated_round(&askers, seats) {
        Some(start) => (start, seats),
        None => (mostly_backward(&askers, seats)?, 3),
    };
    let players: Vec<String> =
        askers[start..start + length].iter().map(|&it| player_name(setup, mirrored(it))).collect();
    let message = if is_clockwise {
        message!("text-turn-order", players)
    } else {
        message!("text-turn-order-counterclockwise", players)
    };
    Some(Warning::new(WarningKind::TurnOrder, lines[start], message))
}

/// How often one goes round the table in visiting `players` in this order, back to the first. `None` if one repeats.
fn laps(players: &[Player]) -> Option<usize> {
    let is_distinct = (1..players.len()).all(|at| !players[..at].contains(&players[at]));
    let next = players.iter().cycle().skip(1);
    is_distinct.then(|| players.iter().zip(next).filter(|(one, next)| next.index() < one.index()).count())
}

/// The start of two equal rounds of all players that are not in seating order.
fn repeated_round(askers: &[Player], seats: usize) -> Option<usize> {
    let is_out_of_order = |round: &[Player]| laps(round).is_some_and(|laps| laps > 1);
    let start = askers
        .windows(2 * seats)
        .position(|it| it[..seats] == it[seats..] && is_out_of_order(&it[..seats]))?;
    // At a small table, missed turns can give two such rounds by chance. They are then the exception.
    let [forward, backward] = directions(askers);
    (seats > 3 || backward >= forward).then_some(start)
}

/// The start of the first three turns that go backward, if most do.
fn mostly_backward(askers: &[Player], seats: usize) -> Option<usize> {
    let [forward, backward] = directions(askers);
    let first = askers.windows(3).position(|turns| laps(turns) == Some(2));
    first.filter(|_| backward >= 2 * seats - 2 && backward > 2 * forward)
}

/// How many runs of three turns go with the seating order, and how many against it.
fn directions(askers: &[Player]) -> [usize; 2] {
    [1, 2].map(|count| askers.windows(3).filter(|turns| laps(turns) == Some(count)).count())
}
