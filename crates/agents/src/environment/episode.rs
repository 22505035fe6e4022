//! One game of an environment.

use rand::Rng;
use whodunit_api::Budget;
use whodunit_api::table::illegal_move;
use whodunit_board::Board;
use whodunit_core::{PerHolder, Player};
use whodunit_format::{Code, GameDocument, Problem};
use whodunit_play::{Bot, Illegal, Move, Prompt, Referee, seeded};

use super::action::{Draft, Naming, Step};
use super::reply::read_move;
use super::{Action, Environment, Sight};

/// One game, hidden cards included. Seats are numbered from 0. The same actions always give the same game.
#[derive(Clone, Debug)]
pub struct Episode {
    environment: Environment,
    referee: Referee,
    bots: Vec<Option<Bot>>,
    /// The awaited agent's unfinished move.
    draft: Option<Draft>,
    turns: usize,
    luck: Luck,
}

/// Each seat has dice of its own, so that two agents in one seat throw the same, however they play.
#[derive(Clone, Debug)]
struct Luck {
    seed: u64,
    throws: PerHolder<u64>,
    choices: PerHolder<u64>,
}

impl Luck {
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
        let luck = Luck { seed, throws: PerHolder::default(), choices: PerHolder::default() };
        Self { environment, referee, bots, draft: None, turns: 0, luck }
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

    /// The game with every hand and every shown card.
    pub fn record(&self) -> GameDocument {
        self.referee.record().into()
    }

    /// What `seat` has seen, and may do.
    pub fn sight(&self, seat: usize) -> Result<Sight, Problem> {
        self.environment.player(seat).map(|player| self.sight_of(player))
    }

    /// Plays one move if a bot is awaited, and tells whether one was.
    pub fn play_bot(&mut self, budget: &Budget) -> bool {
        let Some((player, prompt)) = self.prompt() else { return false };
        let Some(bot) = self.bots[player.index()] else { return false };
        let (view, at) = (self.referee.view(Some(player)), self.referee.standpoint());
        let chosen = bot.choose_at(&view, at.as_ref(), prompt, &mut self.luck.for_choice(player), budget);
        self.play(player, chosen).expect("bots make legal moves");
        true
    }

    /// Takes the awaited agent's action. A refused one changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<(), Problem> {
        let (player, _) = self.prompt().ok_or_else(|| illegal_move(Illegal::GameOver))?;
        if self.bots[player.index()].is_some() {
            return Err(illegal_move(Illegal::NotYourMove));
        }
        let setup = self.referee.record().setup();
        let played = match action {
            Action::Number(number) => return self.step(player, *number),
            Action::Text(reply) => read_move(reply, setup, self.board())?,
            Action::Move(document) => document.to_move(setup.deck(), self.board())?,
        };
        self.play(player, played)
    }

    fn step(&mut self, player: Player, number: usize) -> Result<(), Problem> {
        let sight = self.sight_of(player);
        let deck = sight.game.setup().deck();
        let refuse = |detail| Err(Problem::new(Code::IllegalMove, detail));
        let steps = &sight.environment.0.steps;
        let Some(&step) = steps.get(number) else {
            return refuse(format!("Actions go from 0 to {}.", steps.len() - 1));
        };
        if !sight.mask()[number] {
            return refuse(format!("Action {number} ({}) is not open now.", step.name(deck, self.board())));
        }
        let draft = match (step, self.draft) {
            (Step::Begin(naming @ Naming::Suggestion), _) => {
                Draft { naming, cards: sight.room().into_iter().collect() }
            }
            (Step::Begin(naming), _) => Draft { naming, cards: Default::default() },
            (Step::Card(card), Some(draft)) => Draft { cards: draft.cards | card, ..draft },
            (Step::Card(card), None) => return self.play(player, Move::Show(card)),
            (Step::Roll, _) => return self.play(player, Move::Roll),
            (Step::Passage, _) => return self.play(player, Move::Passage),
            (Step::Pass, _) => return self.play(player, Move::Pass),
            (Step::Walk(to), _) => return self.play(player, Move::Walk(to)),
        };
        if draft.next_category(deck).is_none() {
            return self.play(player, draft.to_move());
        }
        self.draft = Some(draft);
        Ok(())
    }

    fn play(&mut self, player: Player, played: Move) -> Result<(), Problem> {
        let may_roll = matches!(self.prompt(), Some((_, Prompt::Roll { .. })));
        let outcome = if played == Move::Roll && may_roll {
            self.referee.play(player, played, &mut self.luck.for_throw(player))
        } else {
            self.referee.apply(player, played)
        };
        outcome.map_err(illegal_move)?;
        self.draft = None;
        self.turns += usize::from(matches!(played, Move::Pass | Move::Accuse(_)));
        Ok(())
    }

    fn prompt(&self) -> Option<(Player, Prompt)> {
        self.referee.awaited().filter(|_| self.turns < self.environment.0.max_turns)
    }

    fn board(&self) -> Option<&Board> {
        self.referee.house().map(|house| &**house.board())
    }

    /// Hidden cards enter a sight in two places only: the referee's view for that seat, and its own prompt.
    fn sight_of(&self, me: Player) -> Sight {
        let awaited = self.prompt();
        let prompt = awaited.filter(|&(player, _)| player == me).map(|(_, prompt)| prompt);
        Sight {
            environment: self.environment.clone(),
            me,
            game: self.referee.view(Some(me)),
            turn: awaited.map(|_| self.referee.turn()),
            out: self.referee.out(),
            winner: self.referee.winner(),
            suggestion: self.referee.open_suggestion(),
            at: self.referee.standpoint(),
            prompt,
            draft: prompt.and(self.draft),
        }
    }
}
