//! The choices that the players of a game had.

use whodunit_core::{CardSet, Entry, Event, Game, Player, PlayerSet, Response, Role};
use whodunit_play::board::BoardTurn;
use whodunit_play::{Move, Prompt};

/// A move, and where the game stood before it.
pub(crate) struct Decision {
    pub(crate) player: Player,
    /// Whether a person made it, rather than a bot.
    pub(crate) by_person: bool,
    /// How many events there had been.
    pub(crate) after: usize,
    pub(crate) prompt: Prompt,
    pub(crate) at: Option<BoardTurn>,
    /// The room that a suggestion had to name, if any.
    pub(crate) room: CardSet,
    pub(crate) played: Move,
}

/// The moves that a record shows, in playing order. It has no trace of a turn without a question or an accusation.
pub(super) fn decisions(game: &Game) -> Vec<Decision> {
    let (setup, entries) = (game.setup(), game.entries());
    // The game may have been played on a board, where no other room was within reach.
    let rooms = setup.deck().category_with(Role::Room).map_or(CardSet::EMPTY, |rooms| rooms.cards);
    let (mut decisions, mut out) = (Vec::new(), PlayerSet::EMPTY);
    // Who has asked and not yet ended their turn, and how many events they have seen.
    let mut asker: Option<(Player, usize)> = None;
    for (index, (entry, gone)) in game.timeline().enumerate() {
        let Some(by) = mover(entry).filter(|&by| !out.contains(by)) else { continue };
        let decision = |player, after, prompt, played| Decision {
            player,
            by_person: true,
            after,
            prompt,
            at: None,
            room: CardSet::EMPTY,
            played,
        };
        // One question may be answered by several counts.
        let is_same_turn =
            asker.is_some_and(|(asker, _)| asker == by) && !matches!(entry.event, Event::Suggestion { .. });
        if let Some((player, seen)) = asker.take().filter(|_| !is_same_turn) {
            decisions.push(decision(player, seen, Prompt::Conclude, Move::Pass));
        }
        if let Event::Accusation { cards, .. } = entry.event {
            let prompt = if is_same_turn { Prompt::Conclude } else { Prompt::Suggest };
            decisions.push(decision(by, index, prompt, Move::Accuse(cards)));
            out = out.with(by);
            continue;
        }
        if let Event::Suggestion { cards, ref answer, .. } = entry.event {
            let suggestion = decision(by, index, Prompt::Suggest, Move::Suggest(cards));
            decisions.push(Decision { room: cards & rooms, ..suggestion });
            answer.for_each_response(setup, by, gone, |player, response| {
                if let (Response::Showed(Some(card)), Some(hand)) = (response, setup.seat(player).hand) {
                    let prompt = Prompt::Show { by, cards, matching: cards & hand };
                    decisions.push(decision(player, index, prompt, Move::Show(card)));
                }
            });
        }
        let has_looked = entries.get(index + 1).is_some_and(|next| next.as_look().is_some());
        asker = Some((by, index + 1 + usize::from(has_looked)));
    }
    decisions
}

/// Whose turn `entry` belongs to, if it is a question or an accusation.
fn mover(entry: &Entry) -> Option<Player> {
    match entry.event {
        _ if entry.ignored => None,
        Event::Suggestion { by, .. } | Event::Accusation { by, .. } => Some(by),
        Event::Count { by, .. } => by,
        Event::Has { .. } | Event::Lacks { .. } | Event::HasOneOf { .. } | Event::Leaves { .. } => None,
    }
}
