//! The rules of play: whose move it is, which moves are legal, and what each seat sees.

use std::sync::Arc;

use rand::Rng;
use whodunit_board::{Board, Place, Throw};
use whodunit_core::{
    Answer, Answering, Card, CardSet, Deal, Entry, Event, Game, Holder, Invalid, Player, PlayerSet, Response,
    Setup, limits,
};

use crate::board::{BoardState, BoardTurn, MovementKind, TurnStage, throw};
use crate::{Illegal, Move, Prompt, seeded};

#[derive(Clone, Debug)]
enum Phase {
    Begin,
    Rolled(Throw),
    Entered,
    Answer { cards: CardSet, responses: Vec<(Player, Response)>, asked: Player },
    Conclude,
    Won(Player),
}

/// One game in progress. The same moves and throws on the same deal always give the same game.
#[derive(Clone, Debug)]
pub struct Referee {
    record: Game,
    deal: Deal,
    turn: Player,
    out: PlayerSet,
    phase: Phase,
    board_state: Option<BoardState>,
    /// Decides which face-down card each look shows.
    look_seed: u64,
}

impl Referee {
    /// Starts a game in which the players of `setup` hold their cards of `deal`. The first seat begins.
    /// The set-up must be [playable](Setup::check_playable).
    ///
    /// Players may [peek](Setup::peek) only if there is a `look_seed`. It decides which cards they see, so it is
    /// as secret as the deal.
    pub fn new(setup: &Setup, deal: &Deal, look_seed: Option<u64>) -> Result<Self, Invalid> {
        setup.check_playable()?;
        let mut draft = setup.to_draft();
        (draft.me, draft.peek) = (None, draft.peek && look_seed.is_some());
        setup.players().for_each(|player| draft.seats[player.index()].hand = Some(deal[player]));
        let record = Game::new(Setup::new(draft)?);
        Ok(Self {
            record,
            deal: deal.clone(),
            turn: Player::new(0),
            out: PlayerSet::EMPTY,
            phase: Phase::Begin,
            board_state: None,
            look_seed: look_seed.unwrap_or_default(),
        })
    }

    /// Puts a game that has not begun on `board`, which must have its deck. The seats get the pawns in the
    /// deck's order. Returns `None` if there are too few.
    pub fn on_board(mut self, board: Arc<Board>) -> Option<Self> {
        self.board_state = Some(BoardState::new(board, self.setup().seats().len())?);
        Some(self)
    }

    /// Like [`Referee::on_board`], with each seat playing one of `suspects`.
    pub fn with_pawns(mut self, board: Arc<Board>, suspects: &[Card]) -> Option<Self> {
        self.board_state = Some(BoardState::seating(board, suspects.get(..self.setup().seats().len())?)?);
        Some(self)
    }

    /// Gives the first turn of a game that has not begun to `player`, if there is such a seat.
    #[must_use]
    pub fn beginning_with(mut self, player: Player) -> Self {
        self.turn = self.setup().players().find(|&seated| seated == player).unwrap_or(self.turn);
        self
    }

    /// The board and its pawns, if the game has a board.
    pub fn board_state(&self) -> Option<&BoardState> {
        self.board_state.as_ref()
    }

    /// The throw that is waiting to be walked.
    pub fn open_throw(&self) -> Option<Throw> {
        if let Phase::Rolled(throw) = self.phase { Some(throw) } else { None }
    }

    /// The board as the player whose turn it is sees it.
    pub fn board_turn(&self) -> Option<BoardTurn> {
        let board_state = self.board_state.as_ref()?;
        let pawn = board_state.pawns()[self.turn.index()];
        let stage = match self.phase {
            Phase::Begin if pawn.summoned => TurnStage::Summoned,
            Phase::Begin => TurnStage::Start,
            Phase::Rolled(throw) => TurnStage::Rolled(throw.roll()),
            Phase::Entered => TurnStage::Entered,
            Phase::Answer { .. } | Phase::Conclude | Phase::Won(_) => TurnStage::Done,
        };
        Some(BoardTurn {
            board: Arc::clone(board_state.board()),
            from: pawn.at,
            stage,
            occupied: board_state.occupied(),
            pawns: board_state.pawns().to_vec(),
        })
    }

    /// Where every card is.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// What [`Referee::new`] needs to show the same face-down cards again, if players may peek.
    pub fn look_seed(&self) -> Option<u64> {
        self.setup().peek().then_some(self.look_seed)
    }

    /// The game with every hand and every shown card.
    pub fn record(&self) -> &Game {
        &self.record
    }

    /// What `viewer` has seen. `None` is a spectator.
    pub fn view(&self, viewer: Option<Player>) -> Game {
        self.record.seen_by(viewer)
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The players who have accused wrongly. They still answer.
    pub fn out(&self) -> PlayerSet {
        self.out
    }

    /// The player who accused correctly, or who was the last one left.
    pub fn winner(&self) -> Option<Player> {
        if let Phase::Won(winner) = self.phase { Some(winner) } else { None }
    }

    /// The cards of the suggestion that is being answered. It is recorded when the answers are complete.
    pub fn open_suggestion(&self) -> Option<CardSet> {
        if let Phase::Answer { cards, .. } = self.phase { Some(cards) } else { None }
    }

    /// Whether the log has room for another suggestion. If not, the players can only accuse or pass.
    pub fn has_room_to_suggest(&self) -> bool {
        has_room_to_suggest(&self.record)
    }

    /// Who must move, and how. Only that player may see the prompt. Returns `None` when the game is over.
    pub fn awaited(&self) -> Option<(Player, Prompt)> {
        match self.phase {
            Phase::Begin | Phase::Entered => {
                Some((self.turn, self.board_turn().map_or(Prompt::Suggest, |at| at.prompt())))
            }
            Phase::Rolled(throw) => Some((self.turn, Prompt::Walk { roll: throw.roll() })),
            Phase::Conclude => Some((self.turn, Prompt::Conclude)),
            Phase::Answer { cards, asked, .. } => {
                Some((asked, Prompt::Show { by: self.turn, cards, matching: cards & self.deal[asked] }))
            }
            Phase::Won(_) => None,
        }
    }

    /// Plays any move, and throws the dice with `rng` if it is a roll.
    pub fn play(&mut self, player: Player, played: Move, rng: &mut impl Rng) -> Result<(), Illegal> {
        match &self.board_state {
            Some(board_state) if played == Move::Roll => {
                self.roll(player, throw(board_state.board().dice(), rng))
            }
            _ => self.apply(player, played),
        }
    }

    /// Plays a roll whose dice have been thrown. A roll that cannot be walked in full is lost.
    pub fn roll(&mut self, player: Player, throw: Throw) -> Result<(), Illegal> {
        let (Prompt::Roll { .. }, Some(mut at)) = (self.prompt_for(player)?, self.board_turn()) else {
            return Err(Illegal::WrongMove);
        };
        if throw.dice() != at.board.dice() {
            return Err(Illegal::WrongDice);
        }
        at.stage = TurnStage::Rolled(throw.roll());
        self.board_state.iter_mut().for_each(|state| state.expire_summons(player));
        if at.prompt() == Prompt::Conclude {
            self.move_pawn(at.from, MovementKind::Walk(throw, Vec::new()));
            self.phase = Phase::Conclude;
        } else {
            self.phase = Phase::Rolled(throw);
        }
        Ok(())
    }

    /// Plays any move but a roll. A refused move changes nothing.
    pub fn apply(&mut self, player: Player, played: Move) -> Result<(), Illegal> {
        match (played, self.prompt_for(player)?) {
            (Move::Roll, Prompt::Roll { .. }) => Err(Illegal::WrongDice),
            (Move::Passage, Prompt::Roll { .. }) => {
                let end = self.board_turn().and_then(|at| at.passage()).ok_or(Illegal::WrongMove)?;
                self.move_pawn(Place::Room(end), MovementKind::Passage);
                Ok(())
            }
            (Move::Walk(to), Prompt::Walk { .. }) => self.walk(to),
            (Move::Suggest(cards), Prompt::Suggest | Prompt::Roll { summoned: true, .. }) => {
                self.suggest(cards)
            }
            (Move::Show(card), Prompt::Show { cards, matching, .. }) => {
                let Phase::Answer { responses, .. } = &self.phase else { return Err(Illegal::WrongMove) };
                if !matching.contains(card) {
                    return Err(Illegal::CannotShow);
                }
                if self.setup().answering() == Answering::First {
                    return self.finish_suggestion(Event::refuted(
                        self.turn,
                        cards,
                        Some(player),
                        Some(card),
                    ));
                }
                self.ask_next_responder(
                    cards,
                    [responses, &[(player, Response::Showed(Some(card)))][..]].concat(),
                )
            }
            (Move::Accuse(_), Prompt::Show { .. }) => Err(Illegal::WrongMove),
            (Move::Accuse(cards), _) => self.accuse(cards),
            (Move::Pass, Prompt::Suggest | Prompt::Conclude | Prompt::Roll { shut_in: true, .. }) => {
                self.next_turn();
                Ok(())
            }
            _ => Err(Illegal::WrongMove),
        }
    }

    fn setup(&self) -> &Setup {
        self.record.setup()
    }

    fn prompt_for(&self, player: Player) -> Result<Prompt, Illegal> {
        let (awaited, prompt) = self.awaited().ok_or(Illegal::GameOver)?;
        if player == awaited { Ok(prompt) } else { Err(Illegal::NotYourMove) }
    }

    fn walk(&mut self, to: Place) -> Result<(), Illegal> {
        let (at, throw) = self.board_turn().zip(self.open_throw()).ok_or(Illegal::WrongMove)?;
        let path =
            at.board.plan().path(at.from, to, throw.roll(), &at.occupied).ok_or(Illegal::OutOfReach)?;
        self.move_pawn(to, MovementKind::Walk(throw, path));
        Ok(())
    }

    fn move_pawn(&mut self, to: Place, kind: MovementKind) {
        if let Some(board_state) = &mut self.board_state {
            board_state.move_pawn(self.turn.index(), to, kind);
        }
        self.phase = if to.room().is_some() { Phase::Entered } else { Phase::Conclude };
    }

    fn suggest(&mut self, cards: CardSet) -> Result<(), Illegal> {
        self.check_one_of_each(cards)?;
        if !self.has_room_to_suggest() {
            return Err(Illegal::LogFull);
        }
        if let Some(board_state) = &mut self.board_state {
            let here = board_state.pawns()[self.turn.index()].at.room();
            let room = here
                .filter(|&room| cards.contains(board_state.board().card(room)))
                .ok_or(Illegal::WrongRoom)?;
            board_state.expire_summons(self.turn);
            board_state.summon(cards, room);
        }
        self.ask_next_responder(cards, Vec::new())
    }

    fn check_one_of_each(&self, cards: CardSet) -> Result<(), Illegal> {
        let categories = self.setup().deck().categories();
        let complete = categories.iter().all(|category| category.cards.intersects(cards));
        if complete && cards.len() == categories.len() { Ok(()) } else { Err(Illegal::NotOneOfEach) }
    }

    /// Records a pass for each further player, until one holds any of `cards` and must show it.
    fn ask_next_responder(
        &mut self,
        cards: CardSet,
        mut responses: Vec<(Player, Response)>,
    ) -> Result<(), Illegal> {
        for asked in self.setup().players_after(self.turn).skip(responses.len()) {
            if self.deal[asked].intersects(cards) {
                self.phase = Phase::Answer { cards, responses, asked };
                return Ok(());
            }
            responses.push((asked, Response::Passed));
        }
        self.finish_suggestion(match self.setup().answering() {
            Answering::First => Event::refuted(self.turn, cards, None, None),
            Answering::Everyone => {
                Event::Suggestion { by: self.turn, cards, answer: Answer::Listed(responses) }
            }
        })
    }

    fn finish_suggestion(&mut self, event: Event) -> Result<(), Illegal> {
        let is_unanswered = matches!(&event, Event::Suggestion { answer, .. } if answer.is_unanswered());
        self.record.push(event).map_err(|_| Illegal::LogFull)?;
        if is_unanswered && let Some(card) = self.next_look() {
            self.record.push(Entry::look(self.turn, Some(card))).map_err(|_| Illegal::LogFull)?;
        }
        self.phase = Phase::Conclude;
        Ok(())
    }

    /// A random face-down card that the player whose turn it is has not seen, if they may look at one.
    /// Stored games are replayed, so a seed must always give the same cards.
    fn next_look(&self) -> Option<Card> {
        let looks = self.record.entries().iter().filter_map(Entry::as_look);
        let seen: CardSet = looks.filter(|&(by, _)| by == self.turn).filter_map(|(_, card)| card).collect();
        let unseen = self.deal[Holder::FaceDown] - seen;
        let draw = seeded(self.look_seed()?, self.record.entries().len() as u64).next_u64();
        unseen.iter().nth(draw.checked_rem(unseen.len() as u64)? as usize)
    }

    fn accuse(&mut self, cards: CardSet) -> Result<(), Illegal> {
        self.check_one_of_each(cards)?;
        let (by, correct) = (self.turn, cards == self.deal[Holder::Envelope]);
        self.record.push(Event::Accusation { by, cards, correct }).map_err(|_| Illegal::LogFull)?;
        if correct {
            self.phase = Phase::Won(by);
            return Ok(());
        }
        self.out = self.out.with(by);
        self.board_state.iter_mut().for_each(|state| state.retire(by.index()));
        self.next_turn();
        if self.out.iter().count() + 1 >= self.setup().seats().len() {
            self.phase = Phase::Won(self.turn);
        }
        Ok(())
    }

    fn next_turn(&mut self) {
        self.board_state.iter_mut().for_each(|state| state.expire_summons(self.turn));
        let next = self.setup().players_after(self.turn).find(|&player| !self.out.contains(player));
        self.turn = next.unwrap_or(self.turn);
        self.phase = Phase::Begin;
    }
}

/// Whether a suggestion and its look would leave room in the log for the accusations of all players but the last.
pub(crate) fn has_room_to_suggest(game: &Game) -> bool {
    game.entries().len() + limits::PLAYERS < limits::EVENTS
}
