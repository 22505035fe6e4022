//! Every deal that fits, by trying them all against the events themselves and not against their facts.

use whodunit_core::{
    Answer, Asking, CardSet, Category, Count, Deal, Direction, Event, Game, Holder, Player, Question,
    Response, Setup,
};

pub(crate) fn deals(game: &Game) -> Vec<Deal> {
    let mut found = Vec::new();
    place(game, game.setup().hidden_cards(), game.setup().extra_cards(), &mut Deal::default(), &mut found);
    found
}

/// Deals out `rest`, of which `extra` cards go to hands that are full but for their open size.
fn place(game: &Game, rest: CardSet, extra: usize, deal: &mut Deal, found: &mut Vec<Deal>) {
    let setup = game.setup();
    let Some(card) = rest.first() else {
        return found.extend(fits(game, deal).then(|| deal.clone()));
    };
    let category = setup.deck().category_of(card);
    for holder in setup.holders() {
        let (held, (fewest, most)) = (deal[holder].len(), setup.sizes_of(holder).into_inner());
        let is_refused = match holder {
            Holder::Player(player) => setup.seat(player).hand.is_some_and(|hand| !hand.contains(card)),
            Holder::Envelope => (deal[holder] & category.cards).len() == category.hidden,
            Holder::FaceDown => false,
        };
        if let Some(extra) = extra.checked_sub((held >= fewest).into()).filter(|_| held < most && !is_refused)
        {
            deal[holder] |= card;
            place(game, rest - card, extra, deal, found);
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
            let test = |cards| is_answered_so(setup, by, cards, answer, deal, gone);
            match setup.question() {
                Question::OneOfEach => any_completion(setup, cards, |_| 1, &test),
                Question::AnyTwo => any_pair(setup, cards, &test),
            }
        }
        Event::Accusation { cards, correct, .. } => {
            let test = |cards| (cards == deal[Holder::Envelope]) == correct;
            any_completion(setup, cards, |category| category.hidden, &test)
        }
        Event::Has { holder, card } => deal[holder].contains(card),
        Event::Lacks { holder, cards } => !deal[holder].intersects(cards),
        Event::HasOneOf { holder, cards } => deal[holder].intersects(cards),
        Event::Leaves { player, cards } => deal[player] == cards,
        Event::Count { count: Count { holder, cards, min, max }, .. } => {
            (min.into()..=max.into()).contains(&(deal[holder] & cards).len())
        }
    }
}

/// Whether `test` accepts `cards` with some cards added, so that it has the `wanted` number of each category.
fn any_completion(
    setup: &Setup,
    cards: CardSet,
    wanted: fn(&Category) -> usize,
    test: &dyn Fn(CardSet) -> bool,
) -> bool {
    match setup.deck().categories().iter().find(|category| (category.cards & cards).len() < wanted(category))
    {
        Some(short) => {
            (short.cards - cards).iter().any(|card| any_completion(setup, cards | card, wanted, test))
        }
        None => test(cards),
    }
}

/// Whether `test` accepts some two cards that include `cards`.
fn any_pair(setup: &Setup, cards: CardSet, test: &dyn Fn(CardSet) -> bool) -> bool {
    match cards.len() {
        2 => test(cards),
        _ => (setup.deck().cards() - cards).iter().any(|card| any_pair(setup, cards | card, test)),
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
        Answer::InOrder { refuter: Some(refuter), shown, .. } if setup.asking() == Asking::Anyone => {
            could(refuter, Response::Showed(shown))
        }
        Answer::InOrder { refuter, shown, skipped } => {
            let seats = setup.seats().len();
            let before = (1..seats)
                .map(|step| if setup.direction() == Direction::Clockwise { step } else { seats - step })
                .map(|step| Player::new((by.index() + step) % seats))
                .take_while(|&player| Some(player) != refuter);
            before
                .filter(|player| !skipped.contains(*player) && !gone.contains(player))
                .all(|player| could(player, Response::Passed))
                && refuter.is_none_or(|player| could(player, Response::Showed(shown)))
        }
    }
}
