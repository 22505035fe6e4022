//! Mystery puzzles against the brute-force oracle.

use serde_json::{Value, json};
use whodunit_api::learn::{MysteryPuzzle, mystery};
use whodunit_api::{Budget, Operation};
use whodunit_core::{CardSet, Holder};
use whodunit_format::{Code, Problem};

use crate::learning::run;
use crate::{brute, read};

const LEVELS: [&str; 3] = ["basic", "counting", "cases"];

fn puzzle(request: Value) -> Result<MysteryPuzzle, Problem> {
    mystery(&read(request), &Budget::default())
}

/// A deck whose categories each have so many cards, and so many of them hidden.
fn deck(categories: &[(usize, usize)]) -> Value {
    let category = |(kind, &(size, hidden)): (usize, &(usize, usize))| {
        let cards: Vec<String> = (0..size).map(|card| format!("k{kind}c{card}")).collect();
        json!({"name": format!("kind{kind}"), "cards": cards, "hidden": hidden})
    };
    json!({"categories": categories.iter().enumerate().map(category).collect::<Vec<_>>()})
}

fn assert_unique_and_minimal(puzzle: &MysteryPuzzle) {
    let game = puzzle.game.to_game().unwrap();
    let named = puzzle.solution.iter().flat_map(|(_, cards)| cards.known());
    let solution: CardSet = named.map(|name| game.setup().deck().find(name).unwrap()).collect();
    let (mut needed, mut fitting) = (vec![false; game.entries().len()], 0);
    for deal in brute::deals(&game.after(0)) {
        let mut broken = (0..needed.len()).filter(|&clue| !brute::fits_events(&game, |it| it == clue, &deal));
        match (broken.next(), broken.next()) {
            (None, _) => {
                assert_eq!(deal[Holder::Envelope], solution);
                fitting += 1;
            }
            (Some(clue), None) => needed[clue] |= deal[Holder::Envelope] != solution,
            (Some(_), Some(_)) => {}
        }
    }
    assert!(fitting > 0 && needed.len() >= 5 && needed.iter().all(|&it| it), "{}", puzzle.game.to_text());
}

#[test]
fn a_puzzle_has_one_solution_and_no_clue_to_spare() {
    assert_unique_and_minimal(&puzzle(json!({"level": "cases"})).unwrap());
    for level in LEVELS {
        for (deck, players) in [(deck(&[(4, 1), (4, 1), (5, 1)]), 3), (deck(&[(10, 2)]), 4)] {
            for seed in 0..4 {
                let request = json!({"level": level, "seed": seed, "deck": deck, "players": players});
                assert_unique_and_minimal(&puzzle(request).unwrap());
            }
        }
    }
}

#[test]
fn every_kind_of_deck_has_short_puzzles_of_the_level_that_explain_gives() {
    let editions = ["classic", "master-detective", "sleuth", "black-vienna"].map(|id| (json!(id), 3));
    let others = [(json!("classic"), 6), (deck(&[(32, 1); 4]), 4)];
    for (deck, players) in editions.into_iter().chain(others) {
        for level in LEVELS {
            let request = json!({"level": level, "deck": deck, "players": players, "seed": 7});
            let puzzle = puzzle(request.clone()).unwrap_or_else(|problem| panic!("{request}: {problem:?}"));
            let finding = run(Operation::Explain, json!({"game": puzzle.game, "claim": "solution"})).unwrap();
            assert_eq!([&finding["verdict"], &finding["level"]], ["proved", level]);
            assert_eq!(finding["events"].as_array().unwrap().len(), puzzle.game.events.len());
            assert!((5..=12).contains(&puzzle.game.events.len()));
            let marks: Vec<_> = puzzle.hints.iter().flat_map(|hint| &hint.marks).collect();
            let coaching = run(Operation::Coach, json!({"game": puzzle.game, "marks": marks})).unwrap();
            assert_eq!(coaching["summary"], "No mark is wrong. You have solved the case.");
        }
    }
}

/// Links and saved marks name a puzzle by its seed, so a change to the search must keep each seed's puzzle.
#[test]
fn a_seed_keeps_its_puzzle() {
    let log = puzzle(json!({"level": "cases", "seed": 1})).unwrap().game.to_text();
    let clues: Vec<&str> = log.lines().filter(|line| line.contains("suggests")).collect();
    assert_eq!((clues.len(), clues[6]), (11, "Ben suggests Mr. Green, Candlestick, Library: Cy shows"));
}

#[test]
fn a_deck_that_allows_no_puzzle_is_refused() {
    assert!(puzzle(json!({"deck": deck(&[(2, 1); 3])})).unwrap_err().is(Code::InvalidPuzzle));
    assert!(puzzle(json!({"deck": deck(&[(2, 1)])})).unwrap_err().is(Code::InvalidPuzzle));
    // Two players see every card that is shown, which leaves nothing to count.
    assert!(puzzle(json!({"players": 2})).is_ok());
    assert!(puzzle(json!({"players": 2, "level": "counting"})).unwrap_err().is(Code::InvalidPuzzle));
    for players in [0, 1, 17] {
        assert!(puzzle(json!({"players": players})).unwrap_err().is(Code::OutOfRange));
    }
    assert!(mystery(&read(json!({})), &Budget::new(1_000)).unwrap_err().is(Code::BudgetExhausted));
}
