//! `whodunit prove`.

use std::fs;

use crate::binary::run;
use crate::drat::{clauses, verify};
use crate::game;

const TURNS: [&str; 3] =
    ["Ben has one of Green, Wrench", "Ben has one of Green, Revolver", "Cy has one of Wrench, Revolver"];

#[test]
fn the_files_are_the_games_formula_the_denial_and_a_sound_proof() {
    let folder = tempfile::tempdir().unwrap();
    let stem = folder.path().join("turn.3");
    let proved = run(&["prove", "-", "Ben has Green", "--out", stem.to_str().unwrap()], game(&TURNS));
    assert_eq!(proved.status, 0, "{proved:?}");
    let [cnf, drat] =
        ["turn.3.cnf", "turn.3.drat"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());

    let variable = cnf
        .lines()
        .find_map(|line| line.strip_prefix("c ")?.strip_suffix(" Ben has Mr. Green")?.parse::<i32>().ok());
    let of_game = clauses(&run(&["cnf", "-"], game(&TURNS)).stdout);
    assert_eq!(clauses(&cnf), [of_game.clone(), vec![vec![-variable.unwrap()]]].concat());
    assert!(verify(clauses(&cnf), &drat));
    assert!(!verify(of_game, &drat));

    let document = run(&["prove", "-", "Ben has Green", "--json"], game(&TURNS)).json();
    assert_eq!((document["cnf"].as_str(), document["drat"].as_str()), (Some(&*cnf), Some(&*drat)));
}

#[test]
fn a_claim_that_is_not_proved_gets_a_counterexample_and_no_files() {
    let folder = tempfile::tempdir().unwrap();
    let stem = folder.path().join("proof");
    let open = run(&["prove", "-", "Ben has Wrench", "--out", stem.to_str().unwrap()], game(&TURNS));
    assert!(open.status == 1 && open.stdout.contains("It fails in this deal"), "{open:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let failed = run(&["prove", "-", "Ben has Green", "--out", "no/such/folder/proof"], game(&TURNS));
    assert!(failed.status == 2 && failed.stderr.contains("no/such/folder/proof.cnf"), "{failed:?}");
}
