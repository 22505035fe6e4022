use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use whodunit_api::notebook::{
    Dispute, Notebook, NotebookEdit, Outgoing, Pull, Renamed, Replica, ReplicaRequest, SetupChange, Side,
};
use whodunit_core::Game;
use whodunit_format::{GameDocument, GameInput};

use crate::{read, reopened};

const TABLE: &str = "Players: Ana, Ben, Cy\n";
const A: &str = "Ana suggests Plum, Rope, Hall: Ben shows";
const B: &str = "Ben suggests Green, Knife, Study: Cy shows";
const C: &str = "Cy suggests White, Wrench, Lounge: Ana shows";
const D: &str = "Ana suggests Scarlet, Revolver, Library: Cy shows";

fn game(setup: &str, lines: &[&str]) -> Game {
    GameInput::from(format!("{setup}{}", lines.join("\n")).as_str()).to_game().unwrap()
}

fn set_up(change: Value) -> NotebookEdit {
    read::<SetupChange>(change).into_edit().unwrap()
}

/// What the host does with a notebook, without its storage.
#[derive(Clone)]
struct Server {
    revisions: Vec<(Notebook, Renamed)>,
    receipts: Vec<(String, i64)>,
}

impl Server {
    fn new(game: &Game) -> Self {
        Self { revisions: vec![(Notebook::new(game.clone()), Renamed::default())], receipts: Vec::new() }
    }

    fn notebook(&self) -> &Notebook {
        &self.revisions.last().unwrap().0
    }

    fn revision(&self) -> i64 {
        self.revisions.len() as i64
    }

    fn write(&mut self, edit: &NotebookEdit) -> Option<i64> {
        let mut notebook = self.notebook().clone();
        let change = notebook.decide(edit).ok()?;
        let renamed = notebook.renaming(&change).cloned().unwrap_or_default();
        notebook.apply(&change).unwrap();
        self.revisions.push((notebook, renamed));
        Some(self.revision())
    }

    fn answer(&mut self, request: &Request) -> Answer {
        match request {
            Request::Pull(since) => {
                let (known, missed) = self.revisions.split_at_checked(*since as usize).unwrap_or_default();
                let base = known.last().map(|(notebook, _)| notebook.game().into());
                let renames: Vec<Renamed> = missed.iter().map(|(_, renamed)| renamed.clone()).collect();
                let pull = Pull::new(self.revision(), self.notebook().game().into(), base, &renames);
                Answer::Pulled(*since, pull.into())
            }
            Request::Push(Outgoing::Push { key, revision, push }) => {
                let receipt = self.receipts.iter().find(|(used, _)| used == key).map(|&(_, made)| made);
                let is_current = *revision == self.revision();
                let made =
                    receipt.or_else(|| is_current.then(|| self.write(&NotebookEdit::Sync(push.clone())))?);
                self.receipts.extend(made.map(|made| (key.clone(), made)));
                Answer::Pushed(key.clone(), made)
            }
            Request::Push(other) => panic!("{other:?}"),
        }
    }
}

#[derive(Clone)]
enum Request {
    Pull(i64),
    Push(Outgoing),
}

#[derive(Clone)]
enum Answer {
    Pulled(i64, Box<Pull>),
    Pushed(String, Option<i64>),
}

fn next_request(device: &mut Replica, key: &str) -> Request {
    device.send(key);
    device.outgoing().map_or(Request::Pull(device.revision().unwrap()), Request::Push)
}

fn take(device: &mut Replica, answer: &Answer) -> Result<usize, Dispute> {
    match answer {
        Answer::Pulled(since, pull) => device.receive(*since, pull).unwrap(),
        Answer::Pushed(key, revision) => device.answered(key, *revision),
    }
    device.merge()
}

/// Exchanges all that there is, and gives the disputes, which are all settled for `side`.
fn sync(device: &mut Replica, server: &mut Server, side: Side) -> Vec<Dispute> {
    let mut disputes = Vec::new();
    for _ in 0..5 {
        let request = next_request(device, &format!("at {} of {:p}", server.revision(), device));
        let mut merged = take(device, &server.answer(&request));
        while let Err(dispute) = merged {
            device
                .choose(dispute.clone(), if side == Side::Both && !dispute.both { Side::Mine } else { side });
            disputes.push(dispute);
            merged = device.merge();
        }
    }
    assert!(device.is_sent());
    assert_eq!(device.notebook().game(), server.notebook().game());
    disputes
}

/// The game that results from the edits of both, and how often the player was asked.
fn merged(base: &Game, mine: &[NotebookEdit], theirs: &[NotebookEdit], side: Side) -> (Game, usize) {
    let (mut device, mut server) = (Replica::new(base.clone(), Some(1)), Server::new(base));
    mine.iter().for_each(|edit| device.edit(edit).unwrap());
    theirs.iter().for_each(|edit| assert!(server.write(edit).is_some()));
    let disputes = sync(&mut device, &mut server, side);
    (device.notebook().game().clone(), disputes.len())
}

fn append(line: &str) -> NotebookEdit {
    NotebookEdit::Append(line.into())
}

#[test]
fn unsent_turns_follow_renames_and_swaps() {
    let base = game(TABLE, &[A]);
    let swap = set_up(
        json!({"players": ["Ben", "Ana", "Cy"], "renamed": {"players": {"Ana": "Ben", "Ben": "Ana"}}}),
    );
    let mine = [append(B), set_up(json!({"players": ["Ana", "Ben", "Cyrus"]}))];
    let lines = ["Ben suggests Plum, Rope, Hall: Ana shows", "Ana suggests Green, Knife, Study: Cyrus shows"];
    assert_eq!(merged(&base, &mine, &[swap], Side::Theirs), (game("Players: Ben, Ana, Cyrus\n", &lines), 0));
}

#[test]
fn an_insertion_keeps_its_place_when_a_turn_is_removed() {
    let (mine, theirs) = ([NotebookEdit::Insert(3, D.into())], [NotebookEdit::Remove(1)]);
    assert_eq!(merged(&game(TABLE, &[A, B, C]), &mine, &theirs, Side::Theirs), (game(TABLE, &[B, D, C]), 0));
}

#[test]
fn a_turn_that_both_logged_is_kept_once_or_asked_about() {
    let base = game(TABLE, &[A]);
    let (mine, theirs) = ([append(B), append(D)], [append(B), append(C)]);
    assert_eq!(merged(&base, &mine, &theirs, Side::Theirs), (game(TABLE, &[A, B, C, D]), 0));
    let other = "Ben suggests Green, Knife, Study: Ana shows";
    for (side, kept) in [(Side::Mine, &[A, B][..]), (Side::Theirs, &[A, other]), (Side::Both, &[A, other, B])]
    {
        assert_eq!(merged(&base, &[append(B)], &[append(other)], side), (game(TABLE, kept), 1));
    }
}

/// What the merge gives if each device appends its lines.
fn appended(setup: &str, mine: &[&str], theirs: &[&str], side: Side) -> (Game, usize) {
    let [mine, theirs] = [mine, theirs].map(|lines| Vec::from_iter(lines.iter().map(|line| append(line))));
    merged(&game(setup, &[]), &mine, &theirs, side)
}

#[test]
fn a_player_who_leaves_costs_neither_device_its_turns() {
    const SIX: &str = "Players: Ana, Ben, Cy, Dev, Eli, Fay\n";
    const DEV_LEAVES: &str = "Dev leaves with Mustard, Candlestick, Kitchen";
    const ELI_LEAVES: &str = "Eli leaves with Peacock, Lead Pipe, Ballroom";
    const DEV_ASKS: &str = "Dev suggests Plum, Knife, Lounge: Fay shows";
    const ELI_SHOWS: &str = "Cy suggests Peacock, Rope, Study: Eli shows";
    const WITHOUT_DEV: &str = "Cy suggests Mustard, Rope, Hall: Fay shows";
    let cases: [[&[&str]; 3]; 5] = [
        [&[DEV_ASKS, A], &[B, DEV_LEAVES], &[DEV_ASKS, A, B, DEV_LEAVES]],
        [&[B, DEV_LEAVES], &[DEV_ASKS, A], &[DEV_ASKS, A, B, DEV_LEAVES]],
        [&[B, DEV_LEAVES], &[WITHOUT_DEV], &[B, DEV_LEAVES, WITHOUT_DEV]],
        [&[DEV_LEAVES, A], &[DEV_ASKS, WITHOUT_DEV], &[DEV_ASKS, DEV_LEAVES, A, WITHOUT_DEV]],
        [&[ELI_SHOWS, DEV_LEAVES], &[DEV_ASKS, ELI_LEAVES], &[DEV_ASKS, ELI_SHOWS, DEV_LEAVES, ELI_LEAVES]],
    ];
    for [mine, theirs, kept] in cases {
        assert_eq!(appended(SIX, mine, theirs, Side::Theirs), (game(SIX, kept), 0), "{kept:?}");
    }
}

#[test]
fn each_devices_round_stays_together() {
    let alike = "Ben suggests Green, Knife, Hall: Cy shows";
    assert_eq!(appended(TABLE, &[A, B], &[D], Side::Theirs), (game(TABLE, &[D, A, B]), 0));
    let both = game(TABLE, &[D, alike, C, A, B]);
    assert_eq!(appended(TABLE, &[A, B], &[D, alike, C], Side::Both), (both, 1));
}

#[test]
fn two_players_may_ask_the_same_cards() {
    let [ana, ben] = ["Ana", "Ben"].map(|by| format!("{by} suggests Plum, Rope, Hall: Cy shows"));
    let both = game(TABLE, &[&ana, &ben]);
    assert_eq!(appended(TABLE, &[&ben], &[&ana], Side::Theirs), (both.clone(), 0));
    let from = json!({"new": {"game": GameDocument::from(&both)}});
    assert!(!read::<ReplicaRequest>(json!({"from": from})).run().unwrap().repeats);
}

#[test]
fn counts_are_merged_like_other_turns() {
    let count = |player: &str, number: usize| {
        let cards = ["Rope", "Knife", "Hall"];
        json!({"type": "count", "by": "Ana", "player": player, "cards": cards, "min": number, "max": number})
    };
    let game = |events: &[&Value]| {
        read::<GameDocument>(json!({"players": ["Ana", "Ben", "Cy"], "events": events})).to_game().unwrap()
    };
    let merge = |mine: &Value, theirs: &Value, side| {
        let [mine, theirs] = [mine, theirs].map(|event| [NotebookEdit::Append(read(event.clone()))]);
        merged(&game(&[]), &mine, &theirs, side)
    };
    let (ben_one, ben_two, cy_one) = (&count("Ben", 1), &count("Ben", 2), &count("Cy", 1));
    assert_eq!(merge(ben_one, ben_one, Side::Mine), (game(&[ben_one]), 0));
    assert_eq!(merge(ben_one, cy_one, Side::Mine), (game(&[cy_one, ben_one]), 0));
    assert_eq!(merge(ben_one, ben_two, Side::Mine), (game(&[ben_one]), 1));
    assert_eq!(merge(ben_one, ben_two, Side::Theirs), (game(&[ben_two]), 1));
}

#[test]
fn the_copy_that_loses_a_dispute_is_set_aside() {
    let other = "Ben suggests Green, Knife, Study: Ana shows";
    for (side, lost) in [(Side::Mine, Some(other)), (Side::Theirs, Some(B)), (Side::Both, None)] {
        let base = game(TABLE, &[A]);
        let (mut device, mut server) = (Replica::new(base.clone(), Some(1)), Server::new(&base));
        device.edit(&append(B)).unwrap();
        server.write(&append(other));
        sync(&mut device, &mut server, side);
        let mut device = reopened(&device);
        assert_eq!(device.take_set_aside(), Vec::from_iter(lost.map(|line| game(TABLE, &[A, line]))));
        assert_eq!(device.take_set_aside(), []);
    }
}

#[test]
fn a_dispute_ends_when_another_device_has_settled_it() {
    let base = game(TABLE, &[A]);
    let (mut first, mut server) = (Replica::new(base.clone(), Some(1)), Server::new(&base));
    let mut backup = server.clone();
    first.edit(&append(B)).unwrap();
    sync(&mut first, &mut server, Side::Both);
    let mut second = first.clone();
    backup.write(&append(C));
    assert!(take(&mut second, &backup.answer(&Request::Pull(2))).is_err());
    assert_eq!(sync(&mut first, &mut backup, Side::Both).len(), 1);
    assert_eq!(sync(&mut second, &mut backup, Side::Mine), []);
    assert_eq!(*second.notebook().game(), game(TABLE, &[A, C, B]));
}

#[test]
fn two_changes_to_one_turn_are_asked_about() {
    let (base, fixed) = (game(TABLE, &[A, B]), "Ana suggests Plum, Rope, Study: Ben shows");
    let (mine, theirs) = ([NotebookEdit::Correct(1, fixed.into())], [NotebookEdit::Remove(1), append(C)]);
    assert_eq!(merged(&base, &mine, &theirs, Side::Mine), (game(TABLE, &[fixed, B, C]), 1));
    assert_eq!(merged(&base, &mine, &theirs, Side::Theirs), (game(TABLE, &[B, C]), 1));
}

#[test]
fn a_choice_of_set_up_keeps_the_turns_of_both() {
    let base = game(TABLE, &[]);
    let mine = [append(B), set_up(json!({"players": ["Ana", "Bo", "Cy"]}))];
    let theirs = [append(A), set_up(json!({"players": ["Ana", "Bob", "Cy"]}))];
    for (side, name) in [(Side::Mine, "Bo"), (Side::Theirs, "Bob")] {
        let [setup, a, b] = [TABLE, A, B].map(|line| line.replace("Ben", name));
        assert_eq!(merged(&base, &mine, &theirs, side), (game(&setup, &[&a, &b]), 1));
    }
}

#[test]
fn a_turn_that_names_an_unseated_player_is_not_dropped_unasked() {
    let base = game("Players: Ana, Ben, Cy, Dev, Eli, Fay\n", &[A]);
    let (turn, unseat) = ("Dev has Rope", set_up(json!({"players": ["Ana", "Ben", "Cy"]})));
    let (mine, theirs) = ([append(turn)], [unseat, append(B)]);
    let all = game("Players: Ana, Ben, Cy, Dev, Eli, Fay\n", &[A, B, turn]);
    assert_eq!(merged(&base, &mine, &theirs, Side::Mine), (all, 1));
    assert_eq!(merged(&base, &mine, &theirs, Side::Theirs), (game(TABLE, &[A, B]), 2));
}

#[test]
fn a_backup_that_reuses_a_revision_is_noticed() {
    for (side, kept) in [(Side::Mine, &[A, B, D][..]), (Side::Theirs, &[A, C]), (Side::Both, &[A, C, B, D])] {
        let base = game(TABLE, &[A]);
        let (mut device, mut server) = (Replica::new(base.clone(), Some(1)), Server::new(&base));
        let mut backup = server.clone();
        device.edit(&append(B)).unwrap();
        sync(&mut device, &mut server, side);
        assert_eq!(backup.write(&append(C)), device.revision());
        device.edit(&append(D)).unwrap();
        let disputes = sync(&mut device, &mut backup, side);
        assert_eq!((disputes.len(), disputes[0].mine.len(), disputes[0].theirs.len()), (1, 2, 1));
        assert_eq!(*device.notebook().game(), game(TABLE, kept));
    }
}

#[test]
fn a_change_finds_its_turn_and_a_refusal_stops_no_other() {
    let turn = |change: Value| json!({"turn": change});
    let actions = [
        turn(json!({"at": 0, "was": A})),
        turn(json!({"at": 0, "was": A, "now": D})),
        turn(json!({"at": 2, "now": D, "before": C})),
        turn(json!({"now": C})),
    ];
    let from = json!({"new": {"game": GameDocument::from(&game(TABLE, &[A, B, C])), "revision": 4}});
    let answer = read::<ReplicaRequest>(json!({"from": from, "actions": actions})).run().unwrap();
    assert_eq!(*answer.saved.notebook().game(), game(TABLE, &[B, D, C, C]));
    let refused: Vec<bool> = answer.outcomes.iter().map(|outcome| outcome.refusal.is_some()).collect();
    assert_eq!((refused, answer.repeats, answer.unsent.len()), (vec![false, true, false, false], true, 2));
    assert_eq!(json!(answer.rounds)["next"], json!(["Ana", "Cy", "Ben", "Ana", "Ana"]));
}

/// Each turn has cards of its own, so the model knows it wherever it stands and whoever is renamed.
fn cards_of(game: &Game) -> Vec<Value> {
    GameDocument::from(game).events.iter().map(|event| json!(event.cards)).collect()
}

#[test]
fn two_devices_on_a_bad_network_end_alike_and_lose_nothing() {
    let deck = ["suspect", "weapon", "room"]
        .map(|name| json!({"name": name, "cards": Vec::from_iter((0..40).map(|n| format!("{name} {n}")))}));
    let setup = |players: &[String]| json!({"deck": {"categories": deck}, "players": players});
    let names = |game: &Game| {
        Vec::from_iter(GameDocument::from(game).players.iter().map(|seat| seat.name.to_string()))
    };
    let base = read::<GameDocument>(setup(&["Ana", "Ben", "Cy"].map(String::from))).to_game().unwrap();
    let mut crossings = 0;
    for seed in 0..25 {
        let mut rng = whodunit_play::seeded(seed, 0);
        let mut server = Server::new(&base);
        let mut devices = [0, 1].map(|_| Replica::new(base.clone(), Some(1)));
        let (mut requests, mut answers) = (Vec::new(), Vec::new());
        // The model: each turn with its asker's seat, those that were removed, and which stood before which.
        let (mut logged, mut removed, mut before) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_names = names(&base);
        for step in 0..150 {
            let which = rng.random_range(0..2);
            let device = &mut devices[which];
            let (mut players, turns) = (names(device.notebook().game()), cards_of(device.notebook().game()));
            let mut taken = None;
            match rng.random_range(0..20) {
                0..4 if logged.len() < 40 => {
                    let (n, seat) = (logged.len(), rng.random_range(0..3));
                    let cards = json!([format!("suspect {n}"), format!("weapon {n}"), format!("room {n}")]);
                    let event = json!({"type": "suggestion", "by": players[seat], "cards": cards, "refuted_by": "nobody"});
                    let at =
                        if rng.random_bool(0.7) { turns.len() } else { rng.random_range(0..=turns.len()) };
                    device.edit(&NotebookEdit::Insert(at + 1, read(event))).unwrap();
                    before.extend(turns[..at].last().map(|earlier| (earlier.clone(), cards.clone())));
                    before.extend(turns.get(at).map(|later| (cards.clone(), later.clone())));
                    logged.push((cards, seat));
                }
                4 if !turns.is_empty() => {
                    let at = rng.random_range(0..turns.len());
                    device.edit(&NotebookEdit::Remove(at + 1)).unwrap();
                    removed.push(turns[at].clone());
                }
                5 => {
                    let old = std::mem::replace(&mut players[which], format!("Player {step}"));
                    let mut change = setup(&players);
                    change["renamed"] = json!({"players": {old: players[which]}});
                    device.edit(&set_up(change)).unwrap();
                    last_names[which] = players[which].clone();
                }
                6 => *device = reopened(device),
                7..11 => requests.push((which, next_request(device, &step.to_string()))),
                11..15 => {
                    let arrived = deliver(&mut requests, &mut rng);
                    answers.extend(arrived.map(|(sender, request)| (sender, server.answer(&request))));
                }
                _ => taken = deliver(&mut answers, &mut rng),
            }
            let Some((sender, answer)) = taken else { continue };
            let device = &mut devices[sender];
            crossings += usize::from(matches!(answer, Answer::Pushed(_, None)));
            let mut merged = take(device, &answer);
            while let Err(dispute) = merged {
                assert!(dispute.both, "seed {seed}: {dispute:?}");
                device.choose(dispute, Side::Both);
                merged = device.merge();
            }
        }
        for which in [0, 1, 0] {
            sync(&mut devices[which], &mut server, Side::Both);
        }
        let end = server.notebook().game();
        assert!(devices.iter().all(|device| device.notebook().game() == end), "seed {seed}");
        assert_eq!(names(end), last_names, "seed {seed}");
        let (turns, events) = (cards_of(end), GameDocument::from(end).events);
        let place = |cards: &Value| turns.iter().position(|turn| turn == cards);
        logged.retain(|(cards, _)| !removed.contains(cards));
        assert_eq!(turns.len(), logged.len(), "seed {seed}");
        for (cards, seat) in &logged {
            let asker = place(cards).and_then(|at| events[at].by.as_deref());
            assert_eq!(asker, Some(last_names[*seat].as_str()), "seed {seed}: {cards}");
        }
        for (earlier, later) in before.iter().filter_map(|(earlier, later)| place(earlier).zip(place(later)))
        {
            assert!(earlier < later, "seed {seed}");
        }
    }
    assert!(crossings > 25, "only {crossings} writes crossed another");
}

/// Picks a message that is under way. It arrives, is lost, or arrives and will be delivered again.
fn deliver<T: Clone>(under_way: &mut Vec<T>, rng: &mut impl RngExt) -> Option<T> {
    let at = *Vec::from_iter(0..under_way.len()).choose(rng)?;
    match rng.random_range(0..5) {
        0 => Some(under_way[at].clone()),
        1 => Some(under_way.remove(at)).filter(|_| false),
        _ => Some(under_way.remove(at)),
    }
}
