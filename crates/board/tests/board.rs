//! Moves against a search of every path, expected turns against play, and the checks on plans.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_board::{Board, Dice, Place, Plan, PlanSpec, Room, RoomSpec, Square, Throw};
use whodunit_core::{Deck, Edition};

fn classic(dice: Dice) -> Board {
    Board::of(Plan::classic(), dice)
}

/// Where one step leads.
fn steps(plan: &Plan, from: Place) -> Vec<Place> {
    match from {
        Place::Room(room) => plan.doorsteps(room).iter().copied().map(Place::Square).collect(),
        Place::Square(at @ Square { column, row }) => {
            let squares = [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)];
            let squares =
                squares.into_iter().map(|(c, r)| Square::new(c, r)).filter(|&it| plan.is_corridor(it));
            let rooms = plan.rooms().filter(|&room| plan.doorsteps(room).contains(&at));
            squares.map(Place::Square).chain(rooms.map(Place::Room)).collect()
        }
    }
}

fn try_every_path(plan: &Plan, at: Place, left: u8, barred: &mut Vec<Place>, ends: &mut BTreeSet<Place>) {
    barred.push(at);
    for next in steps(plan, at) {
        match next {
            _ if barred.contains(&next) => {}
            Place::Square(_) if left > 1 => try_every_path(plan, next, left - 1, barred, ends),
            _ => drop(ends.insert(next)),
        }
    }
    barred.pop();
}

#[test]
fn reach_is_what_trying_every_path_finds() {
    let (plan, mut rng) = (Plan::classic(), Pcg64Mcg::seed_from_u64(1));
    let places: Vec<Place> = plan.places().collect();
    let mut shut_in = 0;
    for &from in places.iter().chain(places[..9].iter().cycle().take(90)) {
        let distances = plan.distances(from, &[]);
        let near = places.iter().filter(|&&place| matches!(distances.to(place), Some(1..=4)));
        let occupied: Vec<Square> = near.filter_map(|place| place.square()).sample(&mut rng, 3);
        let roll = rng.random_range(1..=12);

        let mut ends = BTreeSet::new();
        try_every_path(
            &plan,
            from,
            roll,
            &mut occupied.iter().copied().map(Place::Square).collect(),
            &mut ends,
        );
        assert_eq!(
            plan.reach(from, roll, &occupied),
            Vec::from_iter(ends.clone()),
            "{from:?} {roll} {occupied:?}"
        );
        shut_in += usize::from(ends.is_empty());

        for &to in &places {
            let path = plan.path(from, to, roll, &occupied);
            assert_eq!(path.is_some(), ends.contains(&to), "{from:?} to {to:?} with {roll}");
            let Some(path) = path else { continue };
            assert!(path.iter().all(|square| !occupied.contains(square)));
            let squares = path.into_iter().map(Place::Square);
            let walk: Vec<Place> =
                [from].into_iter().chain(squares).chain(to.room().map(Place::Room)).collect();
            assert!(walk.windows(2).all(|pair| steps(&plan, pair[0]).contains(&pair[1])), "{walk:?}");
            assert_eq!((BTreeSet::from_iter(&walk).len(), walk.last()), (walk.len(), Some(&to)));
            assert!(
                walk.len() == usize::from(roll) + 1 || (to.room().is_some() && walk.len() <= roll.into())
            );
        }
    }
    assert!(shut_in > 0);
}

#[test]
fn a_blocked_door_is_shut_both_ways_and_nobody_goes_out_and_back_in() {
    let board = classic(Dice::Two);
    let [lounge, ballroom] = ["Lounge", "Ballroom"].map(|name| Place::Room(board.find_room(name).unwrap()));
    let (plan, door, outside) = (board.plan(), Square::new(7, 19), Square::new(7, 18));
    assert!(plan.reach(Place::Square(outside), 6, &[]).contains(&lounge));
    assert!(!plan.reach(Place::Square(outside), 6, &[door]).contains(&lounge));
    assert_eq!(plan.reach(lounge, 6, &[door]), []);
    assert!((1..=12).all(|roll| !plan.reach(ballroom, roll, &[]).contains(&ballroom)));
}

#[test]
fn squares_off_the_plan_lead_nowhere() {
    let plan = Plan::classic();
    let kitchen = plan.places().next().unwrap();
    for square in [(0, 0), (255, 255), (34, 7), (1, 1), (3, 3)].map(|(column, row)| Square::new(column, row))
    {
        assert_eq!(plan.reach(Place::Square(square), 7, &[]), []);
        assert_eq!(plan.path(kitchen, Place::Square(square), 7, &[]), None);
        assert_eq!(plan.reach(kitchen, 7, &[square]), plan.reach(kitchen, 7, &[]));
    }
}

/// The turns that it takes to enter `goal`, by legal moves that are chosen by the expected turns.
fn travel(board: &Board, mut at: Place, goal: Room, rng: &mut Pcg64Mcg) -> u32 {
    let left =
        |place: Place| if place == Place::Room(goal) { 0.0 } else { board.expected_turns(place, goal) };
    for turn in 1.. {
        let passage = at.room().and_then(|room| board.plan().passage(room)).map(Place::Room);
        let roll = (0..board.dice().count()).map(|_| rng.random_range(Dice::FACES)).sum();
        at = passage.filter(|&end| 1.0 + left(end) < board.expected_turns(at, goal) + 0.01).unwrap_or_else(
            || {
                board
                    .plan()
                    .reach(at, roll, &[])
                    .into_iter()
                    .min_by(|&a, &b| left(a).total_cmp(&left(b)))
                    .unwrap()
            },
        );
        if at == Place::Room(goal) {
            return turn;
        }
    }
    unreachable!()
}

#[test]
fn expected_turns_are_what_travelling_takes() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    for board in [Dice::One, Dice::Two].map(classic) {
        let room = |name| board.find_room(name).unwrap();
        assert_eq!(board.expected_turns(Place::Room(room("Kitchen")), room("Study")), 1.0);
        let start = Place::Square(board.starts().choose(&mut rng).unwrap().1);
        let from = |name| Place::Room(room(name));
        for (from, to) in [
            (start, "Library"),
            (from("Hall"), "Ballroom"),
            (from("Hall"), "Hall"),
            (from("Lounge"), "Kitchen"),
        ] {
            let mean =
                f64::from((0..300).map(|_| travel(&board, from, room(to), &mut rng)).sum::<u32>()) / 300.0;
            let expected = board.expected_turns(from, room(to));
            assert!((mean / expected - 1.0).abs() < 0.1, "{from:?} to {to}: {mean} against {expected}");
        }
    }
}

#[test]
fn dice_add_up() {
    for (dice, mean) in [(Dice::One, 3.5), (Dice::Two, 7.0)] {
        assert!(((0..20).map(|roll| dice.chance(roll) * f64::from(roll)).sum::<f64>() - mean).abs() < 1e-12);
    }
    let rolls =
        [&[4][..], &[6, 5], &[], &[0], &[1, 7], &[1, 1, 1]].map(|faces| Throw::new(faces).map(Throw::roll));
    assert_eq!(rolls, [Some(4), Some(11), None, None, None, None]);
}

#[test]
fn the_classic_plan_serves_the_editions_with_its_rooms() {
    let ids = |edition: Edition| edition.cards().map(|card| card.id).collect::<Vec<_>>();
    let (original, mut served) = (classic(Dice::Two), Vec::new());
    for edition in Edition::all() {
        let Ok(board) = Board::new(Plan::classic(), edition.deck(), Dice::Two) else { continue };
        for room in board.plan().rooms() {
            assert_eq!(
                ids(edition)[board.card(room).index()],
                ids(Edition::default())[original.card(room).index()]
            );
        }
        assert_eq!(board.starts(), original.starts(), "{}", edition.id());
        served.push(edition.id());
    }
    let is_classic = |id: &&str| ["classic", "2016", "2023"].iter().any(|start| id.starts_with(start));
    assert_eq!(served, Edition::all().map(Edition::id).filter(is_classic).collect::<Vec<_>>());
}

fn cottage() -> PlanSpec {
    let room = |name: &str, letter, column| RoomSpec {
        name: name.into(),
        letter,
        doorsteps: vec![Square::new(column, 1)],
    };
    PlanSpec {
        grid: vec!["A.....B".into(), "A#.#.#B".into(), "#######".into()],
        rooms: vec![room("Attic", 'A', 2), room("Barn", 'B', 6)],
        passages: Vec::new(),
        starts: vec![("Fox".into(), Square::new(3, 2)), ("Owl".into(), Square::new(5, 2))],
    }
}

#[test]
fn a_bad_plan_is_refused_with_its_cause() {
    type Damage = fn(&mut PlanSpec);
    let cases: [(Damage, &str, &str); 16] = [
        (|plan| plan.rooms[1].doorsteps.clear(), "/rooms/1/doorsteps", "\"Barn\" has no door"),
        (|plan| plan.grid[2] = ".######".into(), "/grid/2", "[1, 3] cannot be reached"),
        (|plan| plan.grid[0] = "A..#..B".into(), "/rooms/1", "\"Barn\" cannot be reached"),
        (|plan| plan.grid[1].push('#'), "/grid/1", "Row 2 has 8 squares"),
        (|plan| plan.grid[2] = "##\u{1b}####".into(), "/grid/2", "[3, 3] is \"\\u001b\""),
        (|plan| plan.grid.clear(), "/rooms/0/letter", "no \"A\""),
        (|plan| plan.grid.resize(300, "#######".into()), "/grid", "300 rows; the limit is 40"),
        (|plan| plan.rooms.truncate(1), "/rooms", "two rooms"),
        (|plan| plan.rooms[1].letter = '.', "/rooms/1/letter", "something else"),
        (|plan| plan.rooms[1].name = "attic".into(), "/rooms", "same name"),
        (|plan| plan.rooms[0].doorsteps[0].column = 3, "/rooms/0/doorsteps/0", "not next to"),
        (|plan| plan.rooms[0].doorsteps[0].row = 0, "/rooms/0/doorsteps/0", "not a corridor"),
        (|plan| plan.starts[1].1 = plan.starts[0].1, "/starts", "another suspect"),
        (|plan| plan.starts[1].1 = Square::new(1, 1), "/starts", "not a corridor"),
        (|plan| plan.passages.push(["Attic".into(), "Cave".into()]), "/passages/0", "\"Cave\""),
        (|plan| plan.passages.push(["Barn".into(), "Barn".into()]), "/passages/0", "different"),
    ];
    assert!(Plan::new(cottage()).is_ok());
    for (damage, pointer, cause) in cases {
        let mut spec = cottage();
        damage(&mut spec);
        let refusal = Plan::new(spec).unwrap_err();
        assert!(refusal.pointer == pointer && refusal.to_string().contains(cause), "{refusal:?}");
    }
}

#[test]
fn any_plan_that_is_accepted_can_be_travelled() {
    let (mut rng, mut accepted) = (Pcg64Mcg::seed_from_u64(3), 0);
    for _ in 0..2000 {
        let mut spec = cottage();
        for _ in 0..rng.random_range(1..4) {
            let (row, column) = (rng.random_range(0..3), rng.random_range(0..7));
            spec.grid[row]
                .replace_range(column..=column, ["#", "#", ".", ".", "A", "B"].choose(&mut rng).unwrap());
        }
        spec.passages.extend(rng.random_bool(0.5).then(|| ["Attic".into(), "Barn".into()]));
        let door = Square::new(rng.random_range(0..9), rng.random_range(0..5));
        spec.rooms[0].doorsteps.extend(rng.random_bool(0.3).then_some(door));
        let Ok(plan) = Plan::new(spec) else { continue };
        accepted += 1;
        for (from, room) in plan.places().flat_map(|from| plan.rooms().map(move |room| (from, room))) {
            let turns = [Dice::One, Dice::Two].map(|dice| plan.expected_turns(dice, from, room));
            assert!(turns.iter().all(|turns| (0.999..10.0).contains(turns)), "{turns:?} on {plan:?}");
        }
    }
    assert!(accepted > 200, "{accepted}");
}

#[test]
fn a_plan_must_have_the_rooms_of_the_deck() {
    let fit = |suspects: &[&'static str], rooms: &[&'static str]| {
        let deck = Deck::new([("who", suspects.iter().copied()), ("where", rooms.iter().copied())]).unwrap();
        Board::new(Arc::new(Plan::new(cottage()).unwrap()), deck.into(), Dice::One)
            .map_err(|error| error.to_string())
    };
    assert_eq!(fit(&["Owl", "Hen", "Fox"], &["Barn", "Attic"]).unwrap().starts()[0].1, Square::new(5, 2));
    assert!(fit(&["Fox", "Owl"], &["Attic", "Cave"]).unwrap_err().ends_with("no room card for Barn."));
    assert!(fit(&["Fox", "Owl"], &["Attic", "Barn", "Cave"]).unwrap_err().ends_with("The plan lacks Cave."));
    assert!(fit(&["Fox", "Hen"], &["Attic", "Barn"]).unwrap_err().contains("\"Owl\""));
}
