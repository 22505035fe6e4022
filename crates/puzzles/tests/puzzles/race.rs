use whodunit_puzzles::race::{MAX_STEPS, Race, RaceMove};

#[test]
fn the_formula_agrees_with_the_dynamic_programme() {
    for jump in 1..=20 {
        let mut wins = [[false; 201]; 201];
        for (rows, columns) in (0..=200).flat_map(|rows| (0..=200).map(move |columns| (rows, columns))) {
            let leaves_a_loss = |(down, left): (usize, usize)| {
                rows >= down && columns >= left && !wins[rows - down][columns - left]
            };
            wins[rows][columns] = [(1, 0), (0, 1), (jump, jump)].into_iter().any(leaves_a_loss);

            let race = Race::new(rows as u64, columns as u64, jump as u64).unwrap();
            assert_eq!(race.mover_wins(), wins[rows][columns], "{race:?}");
            assert_eq!(race.winning_move().is_some(), wins[rows][columns], "{race:?}");
            if let Some((step, next)) = race.winning_move() {
                let (down, left) = match step {
                    RaceMove::Row => (1, 0),
                    RaceMove::Column => (0, 1),
                    RaceMove::Jump => (jump, jump),
                };
                assert_eq!((next.rows() as usize, next.columns() as usize), (rows - down, columns - left));
                assert!(!wins[rows - down][columns - left], "{race:?}");
            }
        }
    }
}

#[test]
fn the_largest_positions_obey_the_rules() {
    for jump in [1, 2, 3, 999_999_999, MAX_STEPS / 2, MAX_STEPS - 1, MAX_STEPS] {
        for (down, left) in (0..10).flat_map(|down| (0..10).map(move |left| (down, left))) {
            let race = Race::new(MAX_STEPS - down, MAX_STEPS - left, jump).unwrap();
            assert_eq!(race.mover_wins(), race.winning_move().is_some(), "{race:?}");
        }
    }
}

#[test]
fn refusals_name_the_limit() {
    assert!(Race::new(MAX_STEPS + 1, 0, 1).unwrap_err().detail.contains("0 to 1000000000000000000"));
    assert_eq!(Race::new(1, 1, 0).unwrap_err().into_fields().pointer.unwrap(), "/jump");
    assert!(Race::new(1, 201, 1).unwrap().table().unwrap_err().detail.contains("0 to 200"));
}
