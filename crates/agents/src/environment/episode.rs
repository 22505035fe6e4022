//! One game of a reinforcement learning environment, played by agents and bots.

use rand::Rng;
use whodunit_api::Budget;
use whodunit_api::table::illegal_move;
use whodunit_board::Board;
use whodunit_core::{PerHolder, Player};
use whodunit_format::{Code, GameDocument, Problem};
use whodunit_messages::message;
use whodunit_play::{Bot, Illegal, Move, Prompt, Referee, seeded};

use super::action::{Declaration, DiscreteAction, PartialMove};
use super::{Action, Environment, Observation};
use crate::reply::Reply;

/// One game, hidden cards included. Seats are numbered from 0. The same actions always give the same game.
#[derive(Clone, Debug)]
pub struct Episode {
    environment: Environment,
    referee: Referee,
    bots: Vec<Option<Bot>>,
    /// The part of a move that the agent to move has chosen so far, when a move takes several actions.
    partial: Option<PartialMove>,
    turns: usize,
    rngs: SeatRngs,
}

/// Each seat has its own random numbers, so that different agents in the same seat get the same rolls.
#[derive(Clone, Debug)]
struct SeatRngs {
    seed: u64,
    throws: PerHolder<u64>,
    choices: PerHolder<u64>,
}

impl SeatRngs {
    fn for_throw(&mut self, player: Player) -> impl Rng + use<> {
        self.throws[player] += 1;
        seeded(self.seed, self.throws[player] << 8 | player.index() as u64)
    }

    fn for_choice(&mut self, player: Player) -> impl Rng + use<> {
        self.choices[player] += 1;
        seeded(!self.seed, self.choices[player] << 8 | player.index() as u64)
    }
}

impl Episode {
    pub(super) fn new(environment: Environment, referee: Referee, bots: Vec<Option<Bot>>, seed: u64) -> Self {
        let rngs = SeatRngs { seed, throws: PerHolder::default(), choices: PerHolder::default() };
        Self { environment, referee, bots, partial: None, turns: 0, rngs }
    }

    /// The seats that agents play.
    pub fn agents(&self) -> Vec<usize> {
        (0..self.bots.len()).filter(|&seat| self.bots[seat].is_none()).collect()
    }

    /// The seat that must move, unless the game is won or broken off.
    pub fn awaited(&self) -> Option<usize> {
        self.prompt().map(|(player, _)| player.index())
    }

    /// The seat that has won.
    pub fn winner(&self) -> Option<usize> {
        self.referee.winner().map(Player::index)
    }

    /// The seats that have accused wrongly.
    pub fn out(&self) -> Vec<usize> {
        self.referee.out().iter().map(Player::index).collect()
    }

    /// How many turns have ended.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The game with every hand and every shown card.
    pub fn record(&self) -> GameDocument {
        self.referee.record().into()
    }

    /// What `seat` has seen, and may do.
    pub fn observation(&self, seat: usize) -> Result<Observation, Problem> {
        self.environment.player(seat).map(|player| self.observation_of(player))
    }

    /// Plays one move if a bot must move next, and returns whether it did.
    pub fn play_bot(&mut self, budget: &Budget) -> bool {
        let Some((player, prompt)) = self.prompt() else { return false };
        let Some(bot) = self.bots[player.index()] else { return false };
        let (view, at) = (self.referee.view(Some(player)), self.referee.board_turn());
        let chosen = bot.choose(&view, at.as_ref(), prompt, &mut self.rngs.for_choice(player), budget);
        self.play(player, chosen).expect("bots make legal moves");
        true
    }

    /// Applies the action of the agent that must move. A refused action changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<(), Problem> {
        let (player, _) = self.prompt().ok_or_else(|| illegal_move(Illegal::GameOver))?;
        if self.bots[player.index()].is_some() {
            return Err(illegal_move(Illegal::NotYourMove));
        }
        let setup = self.referee.record().setup();
        let played = match action {
            Action::Number(number) => return self.take_numbered(player, *number),
            Action::Text(reply) => Reply::new(reply).to_move(setup, self.board())?,
            Action::Move(document) => document.to_move(setup.deck(), self.board())?,
        };
        self.play(player, played)
    }

    fn take_numbered(&mut self, player: Player, number: usize) -> Result<(), Problem> {
        let observation = self.observation_of(player);
        let deck = observation.game.setup().deck();
        let refuse = |message| Err(Problem::new(Code::IllegalMove, message));
        let actions = &observation.environment.0.actions;
        let Some(&action) = actions.get(number) else {
            return refuse(message!("environment-action-range", last = actions.len() - 1));
        };
        if !observation.mask()[number] {
            return refuse(message!(
                "environment-action-illegal",
                number,
                name = action.name(deck, self.board())
            ));
        }
        let partial = match (action, self.partial) {
            (DiscreteAction::Begin(declaration @ Declaration::Suggestion), _) => {
                PartialMove { declaration, cards: observation.room().into_iter().collect() }
            }
            (DiscreteAction::Begin(declaration), _) => PartialMove { declaration, cards: Default::default() },
            (DiscreteAction::Card(card), Some(partial)) => {
                PartialMove { cards: partial.cards | card, ..partial }
            }
            (DiscreteAction::Card(card), None) => return self.play(player, Move::Show(card)),
            (DiscreteAction::Roll, _) => return self.play(player, Move::Roll),
            (DiscreteAction::Passage, _) => return self.play(player, Move::Passage),
            (DiscreteAction::Pass, _) => return self.play(player, Move::Pass),
            (DiscreteAction::Walk(to), _) => return self.play(player, Move::Walk(to)),
        };
        if partial.next_category(deck).is_none() {
            return self.play(player, partial.to_move());
        }
        self.partial = Some(partial);
        Ok(())
    }

    fn play(&mut self, player: Player, played: Move) -> Result<(), Problem> {
        let may_roll = matches!(self.prompt(), Some((_, Prompt::Roll { .. })));
        let outcome = if played == Move::Roll && may_roll {
            self.referee.play(player, played, &mut self.rngs.for_throw(player))
        } else {
            self.referee.apply(player, played)
        };
        outcome.map_err(illegal_move)?;
        self.partial = None;
        self.turns += usize::from(matches!(played, Move::Pass | Move::Accuse(_)));
        Ok(())
    }

    fn prompt(&self) -> Option<(Player, Prompt)> {
        self.referee.awaited().filter(|_| self.turns < self.environment.0.max_turns)
    }

    fn board(&self) -> Option<&Board> {
        self.referee.board_state().map(|state| &**state.board())
    }

    /// Hidden cards enter an observation in two places only: the referee's view for that seat, and its own prompt.
    fn observation_of(&self, me: Player) -> Observation {
        let awaited = self.prompt();
        let prompt = awaited.filter(|&(player, _)| player == me).map(|(_, prompt)| prompt);
        Observation {
            environment: self.environment.clone(),
            me,
            game: self.referee.view(Some(me)),
            turn: awaited.map(|_| self.referee.turn()),
            out: self.referee.out(),
            winner: self.referee.winner(),
            suggestion: self.referee.open_suggestion(),
            at: self.referee.board_turn(),
            prompt,
            partial: prompt.and(self.partial),
        }
    }
}
