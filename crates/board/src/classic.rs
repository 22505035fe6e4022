//! The floor plan of the classic game.

use std::sync::{Arc, LazyLock};

use crate::{Plan, PlanSpec, RoomSpec, Square};

type ColumnAndRow = (u8, u8);

const GRID: &str = "
    #########.####.#########
    KKKKKK#...BBBB...#CCCCCC
    KKKKKK..BBBBBBBB..CCCCCC
    KKKKKK..BBBBBBBB..CCCCCC
    KKKKKK..BBBBBBBB..CCCCCC
    KKKKKK..BBBBBBBB...CCCCC
    #KKKKK..BBBBBBBB........
    ........BBBBBBBB.......#
    #.................IIIIII
    DDDDD.............IIIIII
    DDDDDDDD..#####...IIIIII
    DDDDDDDD..#####...IIIIII
    DDDDDDDD..#####...IIIIII
    DDDDDDDD..#####........#
    DDDDDDDD..#####...LLLLL#
    DDDDDDDD..#####..LLLLLLL
    #.........#####..LLLLLLL
    .................LLLLLLL
    #........HHHHHH...LLLLL#
    OOOOOOO..HHHHHH.........
    OOOOOOO..HHHHHH........#
    OOOOOOO..HHHHHH..SSSSSSS
    OOOOOOO..HHHHHH..SSSSSSS
    OOOOOOO..HHHHHH..SSSSSSS
    OOOOOO#.##HHHH##.#SSSSSS
";

const ROOMS: [(char, &str, &[ColumnAndRow]); 9] = [
    ('K', "Kitchen", &[(5, 8)]),
    ('B', "Ballroom", &[(8, 6), (10, 9), (15, 9), (17, 6)]),
    ('C', "Conservatory", &[(19, 6)]),
    ('I', "Billiard Room", &[(18, 10), (23, 14)]),
    ('L', "Library", &[(21, 14), (17, 17)]),
    ('S', "Study", &[(18, 21)]),
    ('H', "Hall", &[(12, 18), (13, 18), (16, 21)]),
    ('O', "Lounge", &[(7, 19)]),
    ('D', "Dining Room", &[(9, 13), (7, 17)]),
];

const PASSAGES: [[&str; 2]; 2] = [["Kitchen", "Study"], ["Lounge", "Conservatory"]];

const STARTS: [(&str, ColumnAndRow); 6] = [
    ("Miss Scarlet", (8, 25)),
    ("Colonel Mustard", (1, 18)),
    ("Mrs. White", (10, 1)),
    ("Mr. Green", (15, 1)),
    ("Mrs. Peacock", (24, 7)),
    ("Professor Plum", (24, 20)),
];

static CLASSIC: LazyLock<Arc<Plan>> = LazyLock::new(|| {
    let square = |&(column, row): &ColumnAndRow| Square::new(column, row);
    let room = |(letter, name, doorsteps): (char, &str, &[ColumnAndRow])| RoomSpec {
        name: name.into(),
        letter,
        doorsteps: doorsteps.iter().map(square).collect(),
    };
    let spec = PlanSpec {
        grid: GRID.split_whitespace().map(String::from).collect(),
        rooms: ROOMS.map(room).into(),
        passages: PASSAGES.map(|ends| ends.map(Into::into)).into(),
        starts: STARTS.map(|(name, start)| (name.into(), square(&start))).into(),
    };
    let mut plan = Plan::new(spec).expect("the classic plan is valid");
    (plan.id, plan.deck) = (Some("classic"), whodunit_core::Edition::default().deck());
    Arc::new(plan)
});

impl Plan {
    /// The floor plan of the classic game. It fits every deck that has the classic rooms, in any language.
    pub fn classic() -> Arc<Self> {
        Arc::clone(&CLASSIC)
    }

    /// The plans that have an [id](Self::id).
    pub fn built_in() -> impl Iterator<Item = Arc<Self>> {
        [Self::classic()].into_iter()
    }
}
