//! Every deal that fits, by trying them all against the events themselves and not against their facts.

use whodunit_core::{Answer, Card, CardSet, Deal, Event, Game, Holder, Player, Response, Setup};

pub(crate) fn deals(game: &Game) -> Vec<Deal> {
    let mut found = Vec::new();
    place(game, game.setup().hidden_cards(), &mut Deal::default(), &mut found);
    found
}

pub(crate) fn cells(setup: &Setup) -> impl Iterator<Item = (Holder, Card)> + use<> {
    let cards = setup.deck().cards();
    setup.holders().flat_map(move |holder| cards.iter().map(move |card| (holder, card)))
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
    let mut gone = Vec::new();
    setup.players().all(|player| setup.seat(player).hand.is_none_or(|hand| hand == deal[player]))
        && game
            .entries()
            .iter()
            .filter(|entry| !entry.ignored)
            .all(|entry| is_true(setup, &entry.event, deal, &mut gone))
}

fn is_true(setup: &Setup, event: &Event, deal: &Deal, gone: &mut Vec<Player>) -> bool {
    let forgotten = |named: CardSet| {
        setup.deck().categories().iter().map(|kind| kind.cards).filter(move |kind| !kind.intersects(named))
    };
    match *event {
        Event::Suggestion { by, cards, ref answer } => {
            let could = |player: Player, response: Response| match response {
                Response::Passed => !deal[player].intersects(cards),
                Response::Showed(Some(card)) => deal[player].contains(card),
                Response::Showed(None) => {
                    forgotten(cards).chain([cards]).any(|set| deal[player].intersects(set))
                }
            };
            match *answer {
                Answer::Listed(ref responses) => {
                    responses.iter().all(|&(player, response)| could(player, response))
                }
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
        Event::Accusation { cards, correct, .. } => {
            let named_right = cards.is_subset(deal[Holder::Envelope]);
            if correct { named_right } else { !named_right || forgotten(cards).any(|kind| kind.len() > 1) }
        }
        Event::Has { holder, card } => deal[holder].contains(card),
        Event::Lacks { holder, cards } => !deal[holder].intersects(cards),
        Event::HasOneOf { holder, cards } => deal[holder].intersects(cards),
        Event::Leaves { player, cards } => {
            gone.push(player);
            deal[player] == cards
        }
    }
}
