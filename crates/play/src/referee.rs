//! The rules of boardless play: whose move it is, which moves are legal, and what each seat sees.

use whodunit_core::{
    Answer, Answering, Card, CardSet, Deal, Event, Game, Holder, Invalid, Player, PlayerSet, Response, Setup,
    limits,
};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Asks about one card of each category.
    Suggest(CardSet),
    /// Answers a suggestion.
    Show(Card),
    /// Names the envelope, and so wins or is out.
    Accuse(CardSet),
    /// Ends the turn.
    Pass,
}

/// What a player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// Suggest, accuse or pass.
    Suggest,
    /// The suggestion is answered: accuse or pass.
    Conclude,
    /// Show a card.
    Show {
        /// Who asked.
        by: Player,
        /// What they named.
        cards: CardSet,
        /// Those of the cards that the player holds.
        matching: CardSet,
    },
}

/// Why a move was refused. No reason depends on a card that the player cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// Somebody has won.
    #[error("The game is over.")]
    GameOver,
    /// Another player is awaited.
    #[error("It is not your move.")]
    NotYourMove,
    /// The move does not answer the prompt.
    #[error("That move is not open to you now.")]
    WrongMove,
    /// A suggestion or accusation is malformed.
    #[error("Name one card of each category.")]
    NotOneOfEach,
    /// The card is not held, or was not named.
    #[error("Show a card that you hold and that was suggested.")]
    CannotShow,
    /// The log has room for accusations only.
    #[error("The game has reached its limit of events: accuse or pass.")]
    LogFull,
}

#[derive(Clone, Debug)]
enum Phase {
    Suggest,
    Answer { cards: CardSet, responses: Vec<(Player, Response)>, asked: Player },
    Conclude,
    Won(Player),
}

/// One game in progress. The same moves on the same deal always give the same game.
#[derive(Clone, Debug)]
pub struct Referee {
    record: Game,
    deal: Deal,
    turn: Player,
    out: PlayerSet,
    phase: Phase,
}

impl Referee {
    /// Starts a game in which the players of `setup` hold their cards of `deal`. The first seat begins.
    pub fn new(setup: &Setup, deal: &Deal) -> Result<Self, Invalid> {
        let mut draft = setup.to_draft();
        draft.me = None;
        setup.players().for_each(|player| draft.seats[player.index()].hand = Some(deal[player]));
        let record = Game::new(Setup::new(draft)?);
        Ok(Self {
            record,
            deal: deal.clone(),
            turn: Player::new(0),
            out: PlayerSet::EMPTY,
            phase: Phase::Suggest,
        })
    }

    /// Where every card is.
    pub fn deal(&self) -> &Deal {
        &self.deal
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

    /// Who accused rightly or was the last one left.
    pub fn winner(&self) -> Option<Player> {
        if let Phase::Won(winner) = self.phase { Some(winner) } else { None }
    }

    /// The cards of the suggestion that is being answered. It joins the record once it is.
    pub fn open_suggestion(&self) -> Option<CardSet> {
        if let Phase::Answer { cards, .. } = self.phase { Some(cards) } else { None }
    }

    /// Who must move, and how. Only that player may see the prompt. `None` when the game is over.
    pub fn awaited(&self) -> Option<(Player, Prompt)> {
        match self.phase {
            Phase::Suggest => Some((self.turn, Prompt::Suggest)),
            Phase::Conclude => Some((self.turn, Prompt::Conclude)),
            Phase::Answer { cards, asked, .. } => {
                Some((asked, Prompt::Show { by: self.turn, cards, matching: cards & self.deal[asked] }))
            }
            Phase::Won(_) => None,
        }
    }

    /// Plays a move. A refused move changes nothing.
    pub fn apply(&mut self, player: Player, played: Move) -> Result<(), Illegal> {
        let (awaited, prompt) = self.awaited().ok_or(Illegal::GameOver)?;
        if player != awaited {
            return Err(Illegal::NotYourMove);
        }
        match (played, prompt) {
            (Move::Suggest(cards), Prompt::Suggest) => {
                self.check_one_of_each(cards)?;
                if !has_room_to_suggest(&self.record) {
                    return Err(Illegal::LogFull);
                }
                self.go_round(cards, Vec::new())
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
                self.go_round(cards, [responses, &[(player, Response::Showed(Some(card)))][..]].concat())
            }
            (Move::Accuse(cards), Prompt::Suggest | Prompt::Conclude) => self.accuse(cards),
            (Move::Pass, Prompt::Suggest | Prompt::Conclude) => {
                self.next_turn();
                Ok(())
            }
            _ => Err(Illegal::WrongMove),
        }
    }

    fn setup(&self) -> &Setup {
        self.record.setup()
    }

    fn check_one_of_each(&self, cards: CardSet) -> Result<(), Illegal> {
        let categories = self.setup().deck().categories();
        let complete = categories.iter().all(|category| category.cards.intersects(cards));
        if complete && cards.len() == categories.len() { Ok(()) } else { Err(Illegal::NotOneOfEach) }
    }

    /// Passes for those not yet asked, up to the next who holds one of `cards`.
    fn go_round(&mut self, cards: CardSet, mut responses: Vec<(Player, Response)>) -> Result<(), Illegal> {
        for asked in self.setup().players_after(self.turn).skip(responses.len()) {
            if self.deal[asked].intersects(cards) {
                self.phase = Phase::Answer { cards, responses, asked };
                return Ok(());
            }
            responses.push((asked, Response::Passed));
        }
        self.finish_suggestion(match self.setup().answering() {
            Answering::First => Event::refuted(self.turn, cards, None, None),
            _ => Event::Suggestion { by: self.turn, cards, answer: Answer::Listed(responses) },
        })
    }

    fn finish_suggestion(&mut self, event: Event) -> Result<(), Illegal> {
        self.record.push(event).map_err(|_| Illegal::LogFull)?;
        self.phase = Phase::Conclude;
        Ok(())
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
        self.next_turn();
        if self.out.iter().count() + 1 >= self.setup().seats().len() {
            self.phase = Phase::Won(self.turn);
        }
        Ok(())
    }

    fn next_turn(&mut self) {
        let next = self.setup().players_after(self.turn).find(|&player| !self.out.contains(player));
        self.turn = next.unwrap_or(self.turn);
        self.phase = Phase::Suggest;
    }
}

/// Whether a suggestion would leave room in the log for everyone's accusation.
pub(crate) fn has_room_to_suggest(game: &Game) -> bool {
    game.entries().len() + limits::PLAYERS < limits::EVENTS
}
