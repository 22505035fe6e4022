//! Every deal that fits, by trying them all against the events themselves and not against their facts.

use whodunit_core::{Answer, CardSet, Deal, Event, Game, Holder, Player, Response, Setup};

pub(crate) fn deals(game: &Game) -> Vec<Deal> {
    let mut found = Vec::new();
    place(game, game.setup().hidden_cards(), &mut Deal::default(), &mut found);
    found
}

fn place(game: &Game, rest: CardSet, deal: &mut Deal, found: &mut Vec<Deal>) {
    let setup = game.setup();
    let Some(card) = rest.first() else {
        return found.extend(fits(game, deal).then(|| deal.clone()));
    };
    for holder in setup.holders() {
        let taken =
            holder == Holder::Envelope && deal[holder].intersects(setup.deck().category_of(card).cards);
        if deal[holder].len() < setup.size_of(holder) && !taken {
            deal[holder] |= card;
            place(game, rest - card, deal, found);
            deal[holder] -= card;
        }
    }
}

pub(crate) fn fits(game: &Game, deal: &Deal) -> bool {
    let setup = game.setup();
    setup.players().all(|player| setup.seat(player).hand.is_none_or(|hand| hand == deal[player]))
        && fits_events(game, |_| true, deal)
}

/// Whether the `chosen` events are true of `deal`. Each means what it does in the whole game.
pub(crate) fn fits_events(game: &Game, chosen: impl Fn(usize) -> bool, deal: &Deal) -> bool {
    let mut gone = Vec::new();
    game.entries().iter().enumerate().filter(|(_, entry)| !entry.ignored).all(|(index, entry)| {
        if let Event::Leaves { player, .. } = entry.event {
            gone.push(player);
        }
        !chosen(index) || is_true(game.setup(), &entry.event, deal, &gone)
    })
}

/// An event with forgotten cards is true if some choice of them makes it so.
fn is_true(setup: &Setup, event: &Event, deal: &Deal, gone: &[Player]) -> bool {
    match *event {
        Event::Suggestion { by, cards, ref answer } => {
            any_completion(setup, cards, &|cards| is_answered_so(setup, by, cards, answer, deal, gone))
        }
        Event::Accusation { cards, correct, .. } => {
            any_completion(setup, cards, &|cards| (cards == deal[Holder::Envelope]) == correct)
        }
        Event::Has { holder, card } => deal[holder].contains(card),
        Event::Lacks { holder, cards } => !deal[holder].intersects(cards),
        Event::HasOneOf { holder, cards } => deal[holder].intersects(cards),
        Event::Leaves { player, cards } => deal[player] == cards,
        whodunit_core::Event::Count { .. } => todo!("25"),
        whodunit_core::Event::Count { .. } => todo!("25"),
    }
}

/// Whether `test` accepts `cards` with some card added for each category that has none.
fn any_completion(setup: &Setup, cards: CardSet, test: &dyn Fn(CardSet) -> bool) -> bool {
    match setup.deck().categories().iter().find(|category| !category.cards.intersects(cards)) {
        Some(forgotten) => forgotten.cards.iter().any(|card| any_completion(setup, cards | card, test)),
        None => test(cards),
    }
}

fn is_answered_so(
    setup: &Setup,
    by: Player,
    cards: CardSet,
    answer: &Answer,
    deal: &Deal,
    gone: &[Player],
) -> bool {
    let could = |player: Player, response: Response| match response {
        Response::Passed => !deal[player].intersects(cards),
        Response::Showed(Some(card)) => (deal[player] & cards).contains(card),
        Response::Showed(None) => deal[player].intersects(cards),
    };
    match *answer {
        Answer::Listed(ref responses) => responses.iter().all(|&(player, response)| could(player, response)),
        Answer::InOrder { refuter, shown, skipped } => {
            let seats = setup.seats().len();
            let before = (1..seats)
                .map(|step| Player::new((by.index() + step) % seats))
                .take_while(|&player| Some(player) != refuter);
            before
                .filter(|player| !skipped.contains(*player) && !gone.contains(player))
                .all(|player| could(player, Response::Passed))
                && refuter.is_none_or(|player| could(player, Response::Showed(shown)))
        }
    }
}
