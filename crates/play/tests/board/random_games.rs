//! Seeded games in which the oracle sees every move, and a random one is tried before each.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use whodunit_board::{Board, Dice, Place, Plan, PlanSpec, RoomSpec, Square, Throw};
use whodunit_core::{CardSet, Deck, Holder, Player};
use whodunit_engine::Budget;
use whodunit_play::board::throw;
use whodunit_play::{Bot, Leftovers, Move, Prompt, Referee, deal, seeded};

use crate::oracle::{Action, Names, Oracle, Spot};
use crate::{classic, table};

/// No player needs more turns than this, and none goes for longer without a question.
const MOST_TURNS: usize = 200;
const MOST_SILENT_TURNS: usize = 30;

struct Game<'a> {
    board: &'a Board,
    referee: Referee,
    oracle: Oracle<'a>,
}

fn names(board: &Board, cards: CardSet) -> Names {
    cards.iter().map(|card| board.deck().name(card).to_string()).collect()
}

fn spot(board: &Board, place: Place) -> Spot {
    match place {
        Place::Room(room) => Spot::In(board.name(room).into()),
        Place::Square(Square { column, row }) => Spot::On((column.into(), row.into())),
    }
}

impl Game<'_> {
    /// Gives a move to the referee and the oracle, which must agree on it and on what follows. `Err` has the rule that it breaks.
    fn offer(&mut self, player: Player, played: Move, dice: Throw) -> Result<(), &'static str> {
        let Self { board, referee, oracle } = self;
        let action = match played {
            Move::Roll => Action::Roll(dice.faces().into()),
            Move::Passage => Action::Passage,
            Move::Walk(to) => Action::Go(spot(board, to)),
            Move::Suggest(cards) => Action::Suggest(names(board, cards)),
            Move::Show(card) => Action::Show(board.deck().name(card).to_string()),
            Move::Accuse(cards) => Action::Accuse(names(board, cards)),
            _ => Action::Pass,
        };
        let ruling =
            if played == Move::Roll { referee.roll(player, dice) } else { referee.apply(player, played) };
        let verdict = oracle.judge(player.index(), &action);
        assert_eq!(
            ruling.is_ok(),
            verdict.is_ok(),
            "{action:?} at {:?}: {ruling:?}, {verdict:?}",
            oracle.pawns
        );

        let pawns: Vec<Spot> =
            referee.board_state().unwrap().pawns().iter().map(|pawn| spot(board, pawn.at)).collect();
        if matches!(played, Move::Accuse(_)) {
            if pawns[player.index()] != oracle.pawns[player.index()] {
                oracle.put_aside(player.index(), &pawns[player.index()]);
            }
            assert!(!oracle.is_obstructed(), "{pawns:?}");
        }
        assert_eq!(pawns, oracle.pawns, "after {action:?}");
        assert_eq!(referee.awaited().map(|(player, _)| player.index()), oracle.awaited());
        verdict
    }

    /// Mostly illegal. An accusation is rare, or every game would end by them.
    fn random_move(&self, rng: &mut impl Rng) -> Move {
        let deck = self.board.deck();
        let cards: CardSet =
            deck.categories().iter().filter_map(|category| category.cards.iter().choose(rng)).collect();
        let at = self.referee.board_turn().unwrap();
        let distances = self.board.plan().distances(at.from, &[]);
        let near =
            self.board.plan().places().filter(|&place| distances.to(place).is_none_or(|steps| steps < 9));
        match rng.random_range(0..400) {
            0 => Move::Accuse(cards),
            1..200 => Move::Walk(near.choose(rng).unwrap()),
            _ => *[
                Move::Roll,
                Move::Passage,
                Move::Pass,
                Move::Suggest(cards),
                Move::Show(cards.first().unwrap()),
            ]
            .choose(rng)
            .unwrap(),
        }
    }
}

/// Plays game `number` to its end, and counts in `seen` the rules that random moves broke.
fn play(
    board: &Arc<Board>,
    bots: &[Bot],
    players: usize,
    number: u64,
    seen: &mut BTreeMap<&'static str, u64>,
) {
    let rng = &mut seeded(16, number);
    let referee =
        deal(table(board, players), Leftovers::Dealt, rng).unwrap().on_board(Arc::clone(board)).unwrap();
    let hands = (0..players).map(|seat| names(board, referee.deal()[Player::new(seat)])).collect();
    let envelope = names(board, referee.deal()[Holder::Envelope]);
    let oracle = Oracle::new(board.plan().spec(), board.dice().count(), hands, envelope);
    let mut game = Game { board, referee, oracle };
    let seated: Vec<Bot> = (0..players).map(|_| *bots.choose(rng).unwrap()).collect();
    // Half of the games are left to the bots, so that what they do over many turns is their own doing.
    let is_disturbed = rng.random_bool(0.5);
    let (mut turns, mut silent) = (vec![0; players], vec![0; players]);

    while let Some((player, prompt)) = game.referee.awaited() {
        let (seat, at) = (player.index(), game.referee.board_turn().unwrap());
        if is_disturbed {
            let mover = if rng.random_bool(0.9) { player } else { Player::new(rng.random_range(0..players)) };
            let verdict = game.offer(mover, game.random_move(rng), throw(board.dice(), rng));
            *seen.entry(verdict.err().unwrap_or("legal")).or_default() += 1;
            if verdict.is_ok() {
                continue;
            }
        }
        if let Prompt::Walk { roll } = prompt {
            assert_eq!(
                game.oracle.ends(roll),
                at.reach().into_iter().map(|place| spot(board, place)).collect()
            );
        }
        let chosen =
            seated[seat].choose(&game.referee.view(Some(player)), Some(&at), prompt, rng, &Budget::default());
        let verdict = game.offer(player, chosen, throw(board.dice(), rng));
        assert_eq!(verdict, Ok(()), "game {number}: {:?} played {chosen:?}", seated[seat]);

        let begins = usize::from(matches!(prompt, Prompt::Roll { .. }));
        turns[seat] += begins;
        silent[seat] = if matches!(chosen, Move::Suggest(_)) { 0 } else { silent[seat] + begins };
        assert!(turns[seat] <= MOST_TURNS, "game {number} does not end");
        assert!(is_disturbed || silent[seat] <= MOST_SILENT_TURNS, "game {number}: {:?} paces", seated[seat]);
    }
    assert!(game.referee.winner().is_some());
}

/// Table sizes and dice take turns.
fn play_classic(bots: &[Bot], numbers: Range<u64>) -> BTreeMap<&'static str, u64> {
    let (boards, mut seen) = ([Dice::Two, Dice::One].map(classic), BTreeMap::new());
    numbers.for_each(|number| {
        play(&boards[number as usize % 2], bots, 2 + number as usize % 5, number, &mut seen)
    });
    seen
}

const QUICK_BOTS: &[Bot] = &[Bot::Paper, Bot::Matrix, Bot::Logic, Bot::Focused, Bot::Bluffer];

#[test]
fn games_of_every_size_end_and_keep_the_rules() {
    let seen = play_classic(QUICK_BOTS, 0..40);
    for rule in [
        "legal",
        "out of turn",
        "no passage",
        "no such walk",
        "another room",
        "must move",
        "neither moved nor summoned",
    ] {
        assert!(seen.contains_key(rule), "{rule} was never tried: {seen:?}");
    }
}

#[test]
fn every_bot_plays_on_the_board() {
    for (number, &bot) in (0..).zip(Bot::ALL) {
        play(&classic(Dice::Two), &[bot], 3, number, &mut BTreeMap::new());
    }
}

/// Every pawn in its corridor is in someone's way.
fn narrow_board() -> Arc<Board> {
    let room = |name: &str, letter, column, row| RoomSpec {
        name: name.into(),
        letter,
        doorsteps: vec![Square::new(column, row)],
    };
    let suspects = ["Fox", "Hen", "Owl"];
    let spec = PlanSpec {
        grid: ["A...............B", "###.###.###.#.###", "#############C###"].map(String::from).into(),
        rooms: vec![room("Attic", 'A', 2, 1), room("Barn", 'B', 16, 1), room("Cave", 'C', 14, 2)],
        passages: Vec::new(),
        starts: suspects
            .into_iter()
            .zip([4, 8, 12])
            .map(|(name, column)| (name.into(), Square::new(column, 2)))
            .collect(),
    };
    let cards = [("who", suspects), ("how", ["Axe", "Bow", "Cup"]), ("where", ["Attic", "Barn", "Cave"])];
    let deck = Deck::new(cards.map(|(category, names)| (category, names.into_iter()))).unwrap();
    Arc::new(Board::new(Plan::new(spec).unwrap().into(), deck.into(), Dice::One).unwrap())
}

#[test]
fn games_end_where_corridors_are_one_square_wide() {
    let board = narrow_board();
    (0..300)
        .for_each(|number| play(&board, QUICK_BOTS, 2 + number as usize % 2, number, &mut BTreeMap::new()));
    (0..20).for_each(|number| play(&board, Bot::ALL, 3, number, &mut BTreeMap::new()));
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn ten_thousand_games_end_and_keep_the_rules() {
    play_classic(QUICK_BOTS, 0..10_000);
    play_classic(Bot::ALL, 10_000..10_100);
}
