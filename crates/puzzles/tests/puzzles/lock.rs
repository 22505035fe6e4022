use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use whodunit_format::Problem;
use whodunit_puzzles::Budget;
use whodunit_puzzles::lock::{Lock, LockStatus, MAX_CLUES, MAX_CODES, Method, Solution};

use crate::reference::{Plain, SYMBOLS, answer};

const METHODS: [Method; 3] = [Method::Sat, Method::Enumerate, Method::HillClimb { seed: 1 }];

fn every_code(plain: &Plain) -> Vec<String> {
    (0..plain.length).fold(vec![String::new()], |starts, _| {
        let longer = |start: &String| -> Vec<String> {
            let next = plain.symbols.chars().filter(|&symbol| plain.repeats || !start.contains(symbol));
            next.map(|symbol| format!("{start}{symbol}")).collect()
        };
        starts.iter().flat_map(longer).collect()
    })
}

fn fitting(plain: &Plain) -> Vec<String> {
    every_code(plain).into_iter().filter(|code| plain.fits(code)).collect()
}

fn worst_case(guess: &str, codes: &[String]) -> usize {
    let mut left = HashMap::new();
    codes.iter().for_each(|code| *left.entry(answer(guess, code)).or_insert(0) += 1);
    left.into_values().max().unwrap()
}

fn solve(plain: &Plain, method: Method, work: u64) -> Solution {
    plain.lock().solve(method, &Budget::new(work)).unwrap()
}

/// Small locks; a third of them have clues about a second secret too.
fn small_locks(count: u64) -> impl Iterator<Item = Plain> {
    (0..count).map(|seed| {
        let random = &mut Pcg64::seed_from_u64(seed);
        let (symbols, repeats) = (random.random_range(1..=5), random.random());
        let length = random.random_range(1..=if repeats { 4 } else { symbols });
        let mut plain = Plain::new(symbols, length, repeats);
        plain.play(random.random_range(0..4), random);
        plain.play(if seed % 3 == 0 { 2 } else { 0 }, random);
        plain
    })
}

/// Holds each claim of a solution, finished or not, against the truth.
fn assert_honest(plain: &Plain, solution: &Solution) {
    let (lock, truth) = (plain.lock(), fitting(plain));
    let codes: Vec<String> = solution.codes.iter().map(|&code| lock.spell(code)).collect();
    assert!(codes.is_sorted_by(|a, b| a < b) && codes.iter().all(|code| truth.contains(code)), "{plain:?}");
    assert!(solution.count <= truth.len() as u64, "{plain:?}");
    assert!(!solution.count_is_exact || solution.count == truth.len() as u64, "{plain:?}");
    for (position, listed) in solution.positions.iter().enumerate() {
        for symbol in plain.symbols.chars() {
            let occurs = truth.iter().any(|code| code[position..].starts_with(symbol));
            let may_differ = !occurs && !solution.positions_are_exact;
            assert!(may_differ || listed.contains(&symbol) == occurs, "{plain:?}");
        }
    }
    if let Some(guess) = solution.next_guess {
        let worst = worst_case(&lock.spell(guess.code), &truth);
        assert!(guess.worst_case.is_none_or(|claimed| claimed == worst), "{plain:?}");
        assert!(!guess.is_best || every_code(plain).iter().all(|other| worst_case(other, &truth) >= worst));
    }
    assert_eq!(solution.conflict.is_some(), solution.status() == LockStatus::Contradictory);
    if let Some(conflict) = &solution.conflict {
        let fits_without = |dropped: Option<usize>| {
            let kept = conflict.clues.iter().filter(|&&clue| Some(clue) != dropped);
            let clues = kept.map(|&clue| plain.clues[clue].clone()).collect();
            !fitting(&Plain { clues, ..plain.clone() }).is_empty()
        };
        assert!(!fits_without(None), "{plain:?}");
        assert!(
            !conflict.is_minimal || conflict.clues.iter().all(|&clue| fits_without(Some(clue))),
            "{plain:?}"
        );
    }
}

#[test]
fn sat_and_enumeration_settle_small_locks() {
    let mut clashes = 0;
    for plain in small_locks(150) {
        let [sat, listed] =
            [Method::Sat, Method::Enumerate].map(|by| solve(&plain, by, Budget::DEFAULT_WORK));
        assert_eq!((&sat.codes, sat.next_guess), (&listed.codes, listed.next_guess), "{plain:?}");
        for solution in [&sat, &listed] {
            assert_honest(&plain, solution);
            assert!(solution.count_is_exact && solution.positions_are_exact, "{plain:?}");
            assert!(solution.next_guess.is_none_or(|guess| guess.is_best), "{plain:?}");
            assert!(solution.conflict.as_ref().is_none_or(|conflict| conflict.is_minimal), "{plain:?}");
        }
        clashes += usize::from(sat.conflict.is_some());
    }
    assert!(clashes > 10);
}

#[test]
fn every_budget_gives_an_honest_answer() {
    let mut cut_short = 0;
    for plain in small_locks(24) {
        for (method, power) in METHODS.into_iter().flat_map(|by| (0..11).map(move |power| (by, power))) {
            let solution = solve(&plain, method, 3u64.pow(power));
            assert_honest(&plain, &solution);
            cut_short += usize::from(method == Method::Sat && solution.count > 0 && !solution.count_is_exact);
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn hill_climbing_finds_a_code_and_claims_no_more() {
    let mut plain = Plain::new(10, 6, false);
    plain.play(8, &mut Pcg64::seed_from_u64(2));
    let climb = |seed| solve(&plain, Method::HillClimb { seed }, Budget::DEFAULT_WORK);
    let solution = climb(5);
    assert!(plain.fits(&plain.lock().spell(solution.codes[0])));
    assert_eq!((solution.status(), solution.count_is_exact), (LockStatus::Open, false));
    assert_eq!(solution, climb(5));
}

#[test]
fn past_the_cap_the_count_is_a_bound_and_the_positions_stay_exact() {
    let mut plain = Plain::new(10, 5, true);
    plain.clues.push(("00123".into(), (0, 2)));
    let [sat, listed] = [Method::Sat, Method::Enumerate].map(|by| solve(&plain, by, Budget::DEFAULT_WORK));
    assert_eq!((listed.count, listed.count_is_exact), (fitting(&plain).len() as u64, true));
    assert_eq!((sat.count, sat.count_is_exact), (MAX_CODES as u64 + 1, false));
    assert!(sat.positions_are_exact);
    assert_eq!(sat.positions, listed.positions);
    assert!(!sat.next_guess.unwrap().is_best);
}

#[test]
fn the_first_guess_at_mastermind_has_two_pairs() {
    let plain = Plain::new(6, 4, true);
    let guess = solve(&plain, Method::Sat, Budget::DEFAULT_WORK).next_guess.unwrap();
    assert_eq!((plain.lock().spell(guess.code).as_str(), guess.worst_case), ("0011", Some(256)));
}

#[test]
fn pigeonholes_are_refuted() {
    for repeats in [false, true] {
        // Thirteen symbols for twelve places.
        let mut plain = Plain::new(36, 12, repeats);
        plain.clues = vec![(SYMBOLS[..12].into(), (0, 7)), (SYMBOLS[12..24].into(), (0, 6))];
        let conflict = solve(&plain, Method::Sat, Budget::DEFAULT_WORK).conflict.unwrap();
        assert_eq!((conflict.clues, conflict.is_minimal), (vec![0, 1], true));
    }
}

#[test]
fn a_contradiction_beyond_the_budget_is_unknown() {
    let solution = solve(&Plain::rotations(false), Method::Sat, 1_000_000);
    assert_eq!((solution.status(), solution.positions_are_exact), (LockStatus::Unknown, false));
    assert_eq!((solution.conflict, solution.next_guess), (None, None));
}

#[test]
fn the_largest_locks_never_lose_their_secret() {
    for (seed, (repeats, clues)) in
        (0..).zip([(false, 3), (true, 3), (false, 25), (true, 25), (true, MAX_CLUES)])
    {
        let mut plain = Plain::new(36, 12, repeats);
        let secret = plain.play(clues, &mut Pcg64::seed_from_u64(seed));
        let solution = solve(&plain, Method::Sat, 10_000_000);
        assert!(secret.chars().zip(&solution.positions).all(|(symbol, listed)| listed.contains(&symbol)));
        let lock = plain.lock();
        let codes: Vec<String> = solution.codes.iter().map(|&code| lock.spell(code)).collect();
        assert!(codes.iter().all(|code| plain.fits(code)));
        assert!(!solution.count_is_exact || codes.contains(&secret));
    }
}

#[test]
fn symbols_keep_their_order_and_are_read_as_typed() {
    let mut lock = Lock::new("R G ❤\u{fe0f} B", 2, false).unwrap();
    lock.add_clue("b ❤", 0, 1).unwrap();
    let solution = lock.solve(Method::Sat, &Budget::default()).unwrap();
    assert_eq!(solution.positions, [['R', 'G', '❤'], ['R', 'G', 'B']]);
}

#[test]
fn refusals_name_the_place_and_the_limit() {
    let clue = |guess, right, misplaced| Lock::new("0123", 3, true)?.add_clue(guess, right, misplaced);
    let new = |symbols: &str, length| Lock::new(symbols, length, false).map(drop);
    let too_many = || {
        let mut lock = Lock::new("01", 1, true)?;
        (0..=MAX_CLUES).try_for_each(|_| lock.add_clue("0", 1, 0))
    };
    let enumerated = Lock::new(SYMBOLS, 12, true).unwrap().solve(Method::Enumerate, &Budget::default());
    let cases: [(Result<(), Problem>, &str, &str); 12] = [
        (new(&format!("{SYMBOLS}!"), 4), "/symbols", "1 to 36"),
        (new("010", 2), "/symbols", "twice"),
        (new("0\u{1b}", 2), "/symbols", "\\u{1b}"),
        (new(SYMBOLS, 13), "/length", "1 to 12"),
        (new(SYMBOLS, 0), "/length", "1 to 12"),
        (new("012", 4), "/length", "3 symbols"),
        (clue("01", 0, 0), "/guess", "length 3"),
        (clue("019", 0, 0), "/guess", "'9'"),
        (clue("012", usize::MAX, 1), "/right", "0 to 3"),
        (clue("012", 2, 2), "/misplaced", "0 to 1"),
        (too_many(), "", "500"),
        (enumerated.map(drop), "/method", "10000000"),
    ];
    for (result, pointer, words) in cases {
        let invalid = result.unwrap_err();
        assert!(
            invalid.pointer.as_deref().unwrap_or_default() == pointer && invalid.detail.contains(words),
            "{invalid:?}"
        );
    }
}
