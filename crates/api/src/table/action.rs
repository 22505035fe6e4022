//! Actions at a table, and the changes that they make.

use rand::Rng;
use serde::{Deserialize, Serialize};
use whodunit_core::{Game, Holder, Setup, SetupDraft};
use whodunit_format::{Code, GameDocument, Label, Labels, Problem};
use whodunit_messages::message;
use whodunit_play::board::throw;
use whodunit_play::{Bot, Illegal, Move, deal};

use super::state::{MIN_SEATS, illegal_move, not_started};
use super::{
    Attendance, BotName, Change, MoveDocument, NewTable, OptionsRequest, ReactionKind, Role, SeatRequest,
    Table,
};
use crate::Budget;

/// Something that somebody at a table does. Seats are named by their ids.
// Stored idempotency keys hold a hash of the serialised form.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TableAction {
    /// Seats a bot before the start.
    SeatBot(SeatRequest),
    /// Frees a seat before the start.
    Unseat(u32),
    /// Deals.
    Start,
    /// Plays a move.
    Play(MoveDocument),
    /// Puts a bot in for the person in a seat.
    PutBotIn(u32, BotName),
    /// Gives a seat back to its person.
    TakeBotOut(u32),
    /// Makes the key to a seat useless.
    WithdrawKey(u32),
    /// Changes options.
    ChangeOptions(Box<OptionsRequest>),
    /// Gives a seat a character before the start.
    ChooseCharacter(u32, Label),
    /// Sends a reaction.
    React(ReactionKind),
    /// Leaves the table.
    Leave,
    /// Has the bots finish a game that no person can win any more.
    Skip,
}

impl Table {
    /// A table with the seats and the deal that `request` asks for.
    pub fn create(request: &NewTable, rng: &mut impl Rng) -> Result<Self, Problem> {
        let mut table = Self::new(request.to_options()?)?;
        if let Some(name) = &request.name {
            let character = match &request.character {
                Some(character) => Some(table.find_character(character)?),
                None => table.free_character(Some(name)),
            };
            table.apply(Change::Seated {
                wins: None,
                name: table.vacancy_for(name)?,
                bot: None,
                host: true,
                character,
            })?;
        } else if request.character.is_some() {
            let detail = message!("table-character-without-name");
            return Err(Problem::new(Code::InvalidOption, detail).at("/character"));
        }
        for &bot in &request.bots {
            table.apply(table.seat_bot(bot, None)?)?;
        }
        if request.start {
            table.apply(table.deal(rng)?)?;
        }
        Ok(table)
    }

    /// The host's role. At a table on one device, the host is the only person.
    pub fn host(&self) -> Role {
        Role::new(self.seats.iter().find(|seat| seat.is_host).map(|seat| seat.id), true)
    }

    /// Performs an action. A refused action changes nothing.
    pub fn act(&mut self, role: Role, action: &TableAction, rng: &mut impl Rng) -> Result<(), Problem> {
        self.apply(self.decide(role, action, &Attendance::default(), rng)?)
    }

    /// The change that `action` makes, for a caller that stores changes before it applies them.
    pub fn decide(
        &self,
        role: Role,
        action: &TableAction,
        attendance: &Attendance,
        rng: &mut impl Rng,
    ) -> Result<Change, Problem> {
        match *action {
            TableAction::SeatBot(ref request) => {
                attendance.require_lobby_rights(role)?;
                self.seat_bot(request.bot, request.name.as_ref())
            }
            TableAction::Unseat(seat) => self.unseat(role, seat, attendance),
            TableAction::Start => attendance.require_lobby_rights(role).and_then(|()| self.deal(rng)),
            TableAction::Play(ref played) => self.play(role, played, rng),
            TableAction::PutBotIn(seat, bot) => self.put_bot_in(role, seat, bot, attendance),
            TableAction::TakeBotOut(seat) => {
                role.require_host_or_owner(seat).and_then(|()| self.take_bot_out(seat))
            }
            TableAction::WithdrawKey(seat) => {
                role.require_host_or_owner(seat).map(|()| Change::KeyWithdrawn { seat })
            }
            TableAction::ChangeOptions(ref request) => self.change_options(role, request, attendance),
            TableAction::ChooseCharacter(seat, ref name) => self.choose_character(role, seat, name),
            TableAction::React(reaction) => self.react(role, reaction),
            TableAction::Leave => self.leave(role),
            TableAction::Skip => self.skip(role),
        }
    }

    /// The move of the awaited seat, if a bot plays it. The bot sees what that seat sees.
    pub fn bot_move(&self, rng: &mut impl Rng, budget: &Budget) -> Option<Change> {
        let referee = self.referee.as_ref()?;
        let (player, prompt) = referee.awaited()?;
        let seat = self.seat(player);
        let (bot, view) = (Bot::from(seat.bot?), referee.view(Some(player)));
        let mut chosen = bot.choose(&view, referee.board_turn().as_ref(), prompt, rng, budget);
        // When the record has no room for another suggestion, the bot accuses so that the game ends.
        if let Move::Suggest(cards) = chosen
            && !self.has_room_to_suggest()
        {
            chosen = Move::Accuse(cards);
        }
        Some(self.change_of(seat.id, chosen, rng))
    }

    /// Dealing starts with the player who has the first turn, so the leftover cards rotate too.
    pub(super) fn deal(&self, rng: &mut impl Rng) -> Result<Change, Problem> {
        self.require_lobby()?;
        if self.seats.len() < MIN_SEATS {
            let detail = message!("table-too-few-seats", least = MIN_SEATS);
            return Err(Problem::new(Code::TooFewSeats, detail));
        }
        let options = self.options();
        let mut draft = SetupDraft::new(self.deck.clone(), self.seats.iter().map(|seat| seat.name.as_str()));
        draft.seats.rotate_left(self.first);
        options.rules.apply_to(&mut draft);
        draft.face_down = options.face_down;
        let referee = deal(draft, options.leftovers.into(), rng)?;
        let mut dealt = referee.record().setup().to_draft();
        dealt.seats.rotate_right(self.first);
        Ok(Change::Dealt {
            setup: Box::new(GameDocument::from(&Game::new(Setup::new(dealt)?))),
            envelope: Labels::of(&self.deck, referee.deal()[Holder::Envelope]),
            look_seed: referee.look_seed().filter(|_| options.peek),
        })
    }

    pub(crate) fn play(
        &self,
        role: Role,
        played: &MoveDocument,
        rng: &mut impl Rng,
    ) -> Result<Change, Problem> {
        let seat = role.require_seat()?;
        self.referee.as_ref().ok_or_else(not_started)?;
        self.require_not_over()?;
        if played.step.is_some_and(|step| step != self.moves) {
            let detail = message!("table-stale-move");
            return Err(Problem::new(Code::StaleMove, detail).at("/step"));
        }
        if self.seat(self.player_in(seat)?).bot.is_some() {
            return Err(Problem::new(Code::BotSeat, message!("table-bot-is-playing")));
        }
        let played = played.to_move(&self.deck, self.board.as_deref())?;
        if matches!(played, Move::Suggest(_)) && !self.has_room_to_suggest() {
            return Err(illegal_move(Illegal::LogFull));
        }
        Ok(self.change_of(seat, played, rng))
    }

    /// Dice are thrown only when a player rolls, so no stored state predicts them.
    fn change_of(&self, seat: u32, played: Move, rng: &mut impl Rng) -> Change {
        match self.board.as_deref() {
            Some(board) if played == Move::Roll => {
                Change::Rolled { seat, faces: throw(board.dice(), rng).faces().into() }
            }
            board => Change::Moved { seat, played: MoveDocument::of(&self.deck, board, played) },
        }
    }

    pub(super) fn require_not_over(&self) -> Result<(), Problem> {
        if self.is_over() { Err(illegal_move(Illegal::GameOver)) } else { Ok(()) }
    }
}
