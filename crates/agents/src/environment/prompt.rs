//! An observation in plain English, for language models. It states every rule that it needs.

use whodunit_api::board::PlaceDocument;
use whodunit_api::table::MoveKind;
use whodunit_board::{Board, Place, Room};
use whodunit_core::{Answering, CardSet, Category, Holder, printable};
use whodunit_format::text::name;
use whodunit_messages::english::{all_of, any_of, count, plural};
use whodunit_play::Prompt;
use whodunit_play::board::{BoardTurn, Pawn};

use super::Observation;

const FIRST_ANSWERS: &str = "The other players are asked in seating order, from the next one on, until one who \
    holds any of those cards shows one of them. Whoever was asked before holds none of them.";
const EVERYONE_ANSWERS: &str = "Every other player who holds any of those cards shows one of them.";
const ACCUSING: &str = "You may accuse at any point of your turn, by naming the cards in the envelope. If you are \
    right, you win. If you are wrong, you take no more turns, but still answer. The last player left wins.";
const PEEKING: &str = " If nobody can answer your suggestion, you look at one face-down card that you have not seen \
    yet. The log gives your own looks as `face_down has`, and another player's as an ignored, empty suggestion.";
const MOVING: &str = "Your pawn walks exactly the roll, and stops early only by entering a room. In place of a roll \
    you may take a secret passage. You can suggest only in a room that you have just entered, and must name that \
    room. The suspect's pawn is brought there, and its player may suggest there next turn without moving. A \
    square is [column, row].";

impl Observation {
    /// The rules, the seat's record as a text log, and the moves that are open.
    pub fn to_text(&self) -> String {
        let log = self.game().to_text();
        let record =
            format!("What you have seen, with the size of each hand in brackets:\n{}", log.trim_end());
        let board = self.at.as_ref().map(|at| self.pawns(at));
        let parts = [Some(self.dealing()), Some(self.rules()), Some(record), self.conclusions(), board];
        parts.into_iter().flatten().chain([self.request()]).collect::<Vec<_>>().join("\n\n")
    }

    fn dealing(&self) -> String {
        let setup = self.game.setup();
        let face_down = setup.size_of(Holder::FaceDown);
        let aside = [
            (!setup.face_up().is_empty()).then(|| "those that lie face up".into()),
            (face_down > 0)
                .then(|| format!("{face_down} that {} face down, unseen", plural(face_down, "lies", "lie"))),
        ];
        let aside: String = all_of(aside.into_iter().flatten());
        let categories = setup.deck().categories().iter();
        let cards = categories.map(|it| format!("\n{}: {}", name(&it.name), self.list(it.cards).join(", ")));
        format!(
            "You are {}, in a game of deduction. One card of each category is hidden in an envelope. The others \
             are dealt to the players{}{aside}. The cards are:{}",
            name(setup.name_of(self.me)),
            if aside.is_empty() { "" } else { ", except " },
            cards.collect::<String>()
        )
    }

    fn rules(&self) -> String {
        let is_first = self.game.setup().answering() == Answering::First;
        let answering = if is_first { FIRST_ANSWERS } else { EVERYONE_ANSWERS };
        let peeking = if self.game.setup().peek() { PEEKING } else { "" };
        let moving = self.board().map(|board| {
            let dice = plural(board.dice().count(), "one die", "two dice");
            format!("\nA turn begins with a roll of {dice}. {MOVING}")
        });
        format!(
            "On your turn you may make one suggestion, which names one card of each category, even cards that \
             you hold. {answering} Only the player who asked sees which card is shown. One who holds several may \
             show any, even one shown before.{peeking}\n{ACCUSING}{}",
            moving.unwrap_or_default()
        )
    }

    fn conclusions(&self) -> Option<String> {
        let (setup, deduction) = (self.game.setup(), self.deduction()?);
        let describe = |holder| {
            let or_else = |cards| Some(self.list(cards).join(", ")).filter(|list| !list.is_empty());
            let [has, maybe] = [deduction.has(holder), deduction.maybe(holder)].map(or_else);
            let (has, maybe) = (has.unwrap_or("none".into()), maybe.unwrap_or("none".into()));
            format!("\n{}: certain: {has}; possible: {maybe}", setup.name_of(holder))
        };
        let others = setup.holders().filter(|&holder| holder != self.me.into());
        Some(format!("What follows from that:{}", others.map(describe).collect::<String>()))
    }

    fn pawns(&self, at: &BoardTurn) -> String {
        let (setup, plan) = (self.game.setup(), at.board.plan());
        let describe = |pawn: &Pawn| {
            let player =
                pawn.player.map(|player| format!(" ({})", setup.name_of(player))).unwrap_or_default();
            format!("\n{}{player}: {}", name(setup.deck().name(pawn.suspect)), place(&at.board, pawn.at))
        };
        let distances = plan.distances(at.pawns[self.me.index()].at, &[]);
        let steps = |room: Room| {
            let steps = distances.to(Place::Room(room)).filter(|&steps| steps > 0)?;
            Some(format!("{} {steps}", printable(at.board.name(room))))
        };
        format!(
            "Where the pawns are:{}\nSteps from yours to each room: {}.",
            at.pawns.iter().map(describe).collect::<String>(),
            plan.rooms().filter_map(steps).collect::<Vec<_>>().join(", ")
        )
    }

    fn request(&self) -> String {
        let player = |player| self.game.setup().name_of(player);
        let situation = match (self.prompt, self.turn, self.winner) {
            (Some(Prompt::Show { by, cards, .. }), ..) => {
                format!("{} suggests {}, and you must show a card.", player(by), self.list(cards).join(", "))
            }
            (Some(Prompt::Walk { roll }), ..) => format!("You have rolled {roll}."),
            (Some(Prompt::Conclude), ..) => "You can now accuse, or end your turn.".into(),
            (Some(_), ..) => "It is your turn.".into(),
            (None, Some(turn), _) => return format!("It is {}'s turn, and you are waiting.", player(turn)),
            (None, None, Some(winner)) => return format!("The game is over: {} has won.", player(winner)),
            (None, None, None) => return "The game was broken off, with no winner.".into(),
        };
        let forms: Vec<String> = self.moves().into_iter().flat_map(|kind| self.forms(kind)).collect();
        format!(
            "{situation} End your reply with one of these moves, alone on its line:\n{}",
            forms.join("\n")
        )
    }

    /// How a move of this kind is written. What stands in round brackets explains it.
    fn forms(&self, kind: MoveKind) -> Vec<String> {
        let deck = self.game.setup().deck();
        let blanks = |room: Option<_>| {
            let blank = |category: &Category| match room.filter(|&room| category.cards.contains(room)) {
                Some(room) => name(deck.name(room)).into_owned(),
                None => format!("<{}>", printable(&category.name)),
            };
            deck.categories().iter().map(blank).collect::<Vec<_>>().join(", ")
        };
        match kind {
            MoveKind::Suggest => vec![format!("suggest {}", blanks(self.room()))],
            MoveKind::Accuse => vec![format!("accuse {}", blanks(None))],
            MoveKind::Show => self.list(self.showable()).iter().map(|card| format!("show {card}")).collect(),
            MoveKind::Pass => vec!["pass (ends your turn)".into()],
            MoveKind::Roll => vec!["roll".into()],
            MoveKind::Passage => {
                let end = self.at.as_ref().and_then(|at| Some(printable(at.board.name(at.passage()?))));
                end.map(|end| format!("passage (to {end})")).into_iter().collect()
            }
            MoveKind::Move => {
                let walk = |board, to| format!("move {}{}", place(board, to), nearest_rooms(board, to));
                self.board()
                    .iter()
                    .flat_map(|board| self.places().into_iter().map(|to| walk(board, to)))
                    .collect()
            }
        }
    }

    fn list(&self, cards: CardSet) -> Vec<String> {
        cards.iter().map(|card| name(self.game.setup().deck().name(card)).into_owned()).collect()
    }
}

fn place(board: &Board, place: Place) -> String {
    printable(&PlaceDocument::of(board, place).to_string()).into_owned()
}

/// A square means nothing to a reader who has no map, so it comes with the rooms that are nearest.
fn nearest_rooms(board: &Board, from: Place) -> String {
    let distances = board.plan().distances(from, &[]);
    let steps = |&room: &Room| distances.to(Place::Room(room));
    let Some(fewest) =
        board.plan().rooms().filter_map(|room| steps(&room)).min().filter(|_| from.room().is_none())
    else {
        return String::new();
    };
    let rooms = board.plan().rooms().filter(|room| steps(room) == Some(fewest));
    format!(
        " ({} from {})",
        count(fewest.into(), "step"),
        any_of(rooms.map(|room| printable(board.name(room))))
    )
}
