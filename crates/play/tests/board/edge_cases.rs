//! Edge cases of the rules for the board, reached with chosen rolls.

use whodunit_board::{Dice, Place, Square, Throw};
use whodunit_core::{CardSet, Holder, Player};
use whodunit_engine::Budget;
use whodunit_play::board::{MovementKind, Pawn};
use whodunit_play::{Arena, Bot, Illegal, Leftovers, Move, Prompt, Referee, deal, seeded};

use crate::{classic, table};

const SCARLET: usize = 0;
const MUSTARD: usize = 1;

struct Scene(Referee);

fn square(column: u8, row: u8) -> Place {
    Place::Square(Square::new(column, row))
}

impl Scene {
    fn new(players: usize) -> Self {
        let board = classic(Dice::Two);
        Self(
            deal(table(&board, players), Leftovers::Dealt, &mut seeded(5, 0))
                .unwrap()
                .on_board(board)
                .unwrap(),
        )
    }

    fn room(&self, name: &str) -> Place {
        Place::Room(self.0.board_state().unwrap().board().find_room(name).unwrap())
    }

    fn cards(&self, names: [&str; 3]) -> CardSet {
        names.iter().map(|name| self.0.record().setup().deck().find(name).unwrap()).collect()
    }

    fn pawn(&self, index: usize) -> Pawn {
        self.0.board_state().unwrap().pawns()[index]
    }

    fn prompt(&self) -> Prompt {
        self.0.awaited().unwrap().1
    }

    fn act(&mut self, played: Move) -> Result<(), Illegal> {
        self.0.apply(self.0.awaited().unwrap().0, played)
    }

    fn roll(&mut self, total: u8) {
        self.0.roll(self.0.turn(), Throw::new(&[total / 2, total - total / 2]).unwrap()).unwrap();
    }

    fn go(&mut self, total: u8, to: Place) {
        self.roll(total);
        self.act(Move::Walk(to)).unwrap();
    }

    fn pass(&mut self) {
        self.act(Move::Pass).unwrap();
    }

    fn turn(&mut self, total: u8, to: Place) {
        self.go(total, to);
        self.pass();
    }

    fn ask(&mut self, names: [&str; 3]) {
        self.act(Move::Suggest(self.cards(names))).unwrap();
        if let Prompt::Show { matching, .. } = self.prompt() {
            self.act(Move::Show(matching.first().unwrap())).unwrap();
        }
        self.pass();
    }

    fn accuse_wrongly(&mut self) {
        let guesses = [["Plum", "Rope", "Hall"], ["Plum", "Rope", "Study"]].map(|names| self.cards(names));
        let wrong = guesses.into_iter().find(|&cards| cards != self.0.deal()[Holder::Envelope]);
        self.act(Move::Accuse(wrong.unwrap())).unwrap();
    }
}

#[test]
fn nobody_gets_in_or_out_by_a_blocked_door() {
    let mut scene = Scene::new(2);
    scene.turn(7, square(7, 19));
    scene.roll(12);
    assert_eq!(scene.act(Move::Walk(scene.room("Lounge"))), Err(Illegal::OutOfReach));
    scene.act(Move::Walk(scene.room("Dining Room"))).unwrap();
    scene.pass();
    scene.turn(2, scene.room("Lounge"));
    scene.turn(3, square(7, 19));

    assert_eq!(scene.prompt(), Prompt::Roll { passage: true, summoned: false, shut_in: true });
    let (view, at) = (scene.0.view(Some(Player::new(SCARLET))), scene.0.board_turn());
    for bot in Bot::ALL {
        let chosen = bot.choose(&view, at.as_ref(), scene.prompt(), &mut seeded(1, 0), &Budget::default());
        assert_eq!(chosen, Move::Passage, "{bot:?}");
    }
    scene.roll(8);
    assert_eq!((scene.prompt(), scene.pawn(SCARLET).at), (Prompt::Conclude, scene.room("Lounge")));
}

#[test]
fn a_room_must_be_left_before_it_is_asked_about_again() {
    let mut scene = Scene::new(2);
    scene.go(12, scene.room("Dining Room"));
    assert_eq!(scene.act(Move::Suggest(scene.cards(["Plum", "Rope", "Hall"]))), Err(Illegal::WrongRoom));
    scene.ask(["Scarlet", "Rope", "Dining Room"]);
    scene.turn(2, square(3, 18));

    let again = Move::Suggest(scene.cards(["Plum", "Rope", "Dining Room"]));
    assert_eq!([scene.act(again), scene.act(Move::Pass)], [Err(Illegal::WrongMove); 2]);
    scene.roll(12);
    assert_eq!(scene.act(Move::Walk(scene.room("Dining Room"))), Err(Illegal::OutOfReach));
}

#[test]
fn a_summons_is_good_for_one_suggestion() {
    let mut scene = Scene::new(2);
    scene.go(8, scene.room("Lounge"));
    scene.ask(["Mustard", "Rope", "Lounge"]);
    assert_eq!(scene.prompt(), Prompt::Roll { passage: true, summoned: true, shut_in: false });
    scene.ask(["Plum", "Knife", "Lounge"]);
    assert_eq!(scene.pawn(5).at, scene.room("Lounge"));
    scene.act(Move::Passage).unwrap();
    scene.pass();
    assert_eq!(scene.prompt(), Prompt::Roll { passage: true, summoned: false, shut_in: false });
}

#[test]
fn a_wrong_accuser_leaves_the_door_and_can_still_be_summoned() {
    let mut scene = Scene::new(3);
    scene.go(7, square(7, 19));
    scene.accuse_wrongly();
    assert_eq!(scene.pawn(SCARLET).at, scene.room("Lounge"));
    assert_eq!(scene.0.board_state().unwrap().movements().last().unwrap().kind, MovementKind::Aside);
    scene.go(8, scene.room("Dining Room"));
    scene.ask(["Scarlet", "Rope", "Dining Room"]);
    assert_eq!(scene.pawn(SCARLET).at, scene.room("Dining Room"));
}

#[test]
fn wrong_accusers_cannot_wall_a_door_in_between_them() {
    let mut scene = Scene::new(4);
    scene.go(6, square(8, 19));
    scene.accuse_wrongly();
    assert_eq!(scene.pawn(SCARLET).at, square(8, 19));
    scene.go(6, square(7, 18));
    scene.accuse_wrongly();
    assert_eq!(scene.pawn(MUSTARD).at, square(7, 18), "[6, 19] still leads to the door");
    scene.turn(12, scene.room("Ballroom"));
    scene.turn(12, scene.room("Ballroom"));
    scene.turn(12, scene.room("Dining Room"));
    scene.turn(12, scene.room("Dining Room"));
    scene.go(4, square(6, 19));
    scene.accuse_wrongly();
    assert_eq!(scene.pawn(2).at, scene.room("Lounge"));
}

#[test]
fn games_end_although_face_down_cards_allow_no_certainty() {
    let board = classic(Dice::Two);
    let mut two = table(&board, 2);
    two.face_down = 4;
    for &bot in Bot::ALL {
        let arena = Arena::new(two.clone(), Leftovers::Dealt, &[bot], 1).unwrap();
        assert!(arena.on_board(board.clone()).unwrap().play(0).winner().is_some());
    }
}

#[test]
fn without_any_budget_bots_still_move_legally() {
    let (Scene(mut referee), mut rng) = (Scene::new(6), seeded(1, 0));
    while let Some((player, prompt)) = referee.awaited() {
        let (bot, view) =
            (Bot::ALL[Bot::ALL.len() - 1 - player.index() % Bot::ALL.len()], referee.view(Some(player)));
        let chosen = bot.choose(&view, referee.board_turn().as_ref(), prompt, &mut rng, &Budget::new(0));
        assert_eq!(referee.play(player, chosen, &mut rng), Ok(()));
    }
}
