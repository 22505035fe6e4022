//! Times the lock's three methods, and the SAT method on the largest locks.
//! Run it with `cargo run --release -p whodunit-puzzles --example lock_bench`.

#[path = "../tests/puzzles/reference.rs"]
mod reference;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_pcg::Pcg64;
use reference::Plain;
use whodunit_puzzles::Budget;
use whodunit_puzzles::lock::{LockStatus, MAX_CLUES, Method};

fn main() {
    let mut example = Plain::new(10, 4, false);
    let clues = [("7068", (1, 0)), ("0378", (0, 2)), ("1453", (2, 0)), ("6792", (1, 1))];
    example.clues = clues.map(|(guess, answer)| (guess.to_owned(), answer)).into();

    println!(
        "| locks | method | median | slowest | a code or a clash found | positions exact | count exact |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (name, locks) in [
        ("the example", vec![example; 101]),
        ("10 different digits, 15 clues", played(&Plain::new(10, 10, false), 15, 11)),
        ("10 digits with repeats, 15 clues", played(&Plain::new(10, 10, true), 15, 11)),
    ] {
        report(name, "sat", &locks, |_| Method::Sat);
        report(name, "enumerate", &locks, |_| Method::Enumerate);
        report(name, "hill-climb", &locks, |seed| Method::HillClimb { seed });
    }
    for clues in [3, 12, 20, 30, MAX_CLUES] {
        let locks = [false, true].map(|repeats| played(&Plain::new(36, 12, repeats), clues, 3)).concat();
        report(&format!("12 of 36 symbols, {clues} clues"), "sat", &locks, |_| Method::Sat);
    }
    for clues in [30, MAX_CLUES] {
        let mut locks = [false, true].map(|repeats| played(&Plain::new(36, 12, repeats), clues, 3)).concat();
        locks.iter_mut().for_each(|plain| plain.clues[0].1 = (4, 4));
        report(&format!("12 of 36 symbols, {clues} clues, one false"), "sat", &locks, |_| Method::Sat);
    }
    report("12 of 36 symbols, pigeonholes", "sat", &[false, true].map(Plain::rotations), |_| Method::Sat);
}

fn played(empty: &Plain, clues: usize, count: u64) -> Vec<Plain> {
    let play = |seed| {
        let mut plain = empty.clone();
        plain.play(clues, &mut Pcg64::seed_from_u64(seed));
        plain
    };
    (0..count).map(play).collect()
}

fn report(name: &str, method_name: &str, locks: &[Plain], method: impl Fn(u64) -> Method) {
    let mut times: Vec<Duration> = Vec::new();
    let (mut found, mut positions, mut counts) = (0, 0, 0);
    // Not the seeds that drew the secrets, from which a climb would start at its goal.
    for (seed, plain) in (1_000..).zip(locks) {
        let (lock, start) = (plain.lock(), Instant::now());
        let Ok(solution) = lock.solve(method(seed), &Budget::default()) else {
            return println!("| {name} | {method_name} | refused | | | | |");
        };
        times.push(start.elapsed());
        assert!(solution.codes.iter().all(|&code| plain.fits(&lock.spell(code))));
        found += usize::from(solution.status() != LockStatus::Unknown);
        positions += usize::from(solution.positions_are_exact);
        counts += usize::from(solution.count_is_exact);
    }
    times.sort();
    let (all, median, slowest) = (times.len(), times[(times.len() - 1) / 2], times[times.len() - 1]);
    println!(
        "| {name} | {method_name} | {median:.1?} | {slowest:.1?} | {found}/{all} | {positions}/{all} | {counts}/{all} |"
    );
}
