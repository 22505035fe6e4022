//! Every kind of refusal.

use super::Class;

macro_rules! codes {
    ($($(#[$meta:meta])* $variant:ident = $word:literal, $class:ident;)+) => {
        /// The kind of a refusal.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($(#[$meta])* $variant,)+ }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word in a problem's `code`. It does not change between releases.
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }

            /// The class, which decides the status in each interface.
            pub fn class(self) -> Class {
                match self { $(Self::$variant => Class::$class,)+ }
            }
        }
    };
}

codes! {
    /// Broken JSON, bytes that are not text in their encoding, or a line of text that follows no pattern.
    Unreadable = "unreadable", Malformed;
    /// A query that cannot be read.
    UnreadableOption = "invalid_option", Malformed;
    /// A header that cannot be read.
    BadHeader = "bad_header", Malformed;
    /// The token is missing, or is not one of this game's.
    Unauthorized = "unauthorized", Unauthorized;
    /// The token has been replaced by another.
    TokenRevoked = "token_revoked", Unauthorized;
    /// The token may not do this.
    Forbidden = "forbidden", Forbidden;
    /// There is no such route or file.
    NotFound = "not_found", NotFound;
    /// There is no such notebook or table.
    GameNotFound = "game_not_found", NotFound;
    /// The notebook has no such event.
    EventNotFound = "event_not_found", NotFound;
    /// The table has no such seat.
    SeatNotFound = "seat_not_found", NotFound;
    /// No open table has this join code.
    CodeNotFound = "code_not_found", NotFound;
    /// No seat has this key.
    KeyNotFound = "key_not_found", NotFound;
    /// The route does not take this method.
    MethodNotAllowed = "method_not_allowed", WrongMethod;
    /// The request took too long to arrive.
    ClientTimeout = "client_timeout", SlowClient;
    /// There is no change to take back.
    NothingToUndo = "nothing_to_undo", Conflict;
    /// There is no change to make again.
    NothingToRedo = "nothing_to_redo", Conflict;
    /// The cards have been dealt.
    AlreadyStarted = "already_started", Conflict;
    /// The cards have not been dealt.
    NotStarted = "not_started", Conflict;
    /// The game has ended.
    GameOver = "game_over", Conflict;
    /// The game has not ended.
    NotFinished = "not_finished", Conflict;
    /// There is no free seat.
    TableFull = "table_full", Conflict;
    /// The table needs more players.
    TooFewSeats = "too_few_seats", Conflict;
    /// Someone at the table has this name.
    NameTaken = "name_taken", Conflict;
    /// The table waits for someone else, or for another move.
    NotYourMove = "not_your_move", Conflict;
    /// A bot plays the seat, or it has no person to go back to.
    BotSeat = "bot_seat", Conflict;
    /// Another person plays this character.
    CharacterTaken = "character_taken", Conflict;
    /// A person can still win, so the game cannot be skipped.
    CannotSkip = "cannot_skip", Conflict;
    /// The table allows no more actions of this kind.
    LimitReached = "limit_reached", Conflict;
    /// The seat's person is at the table.
    SeatPresent = "seat_present", Conflict;
    /// The move was chosen for an earlier step of the game.
    StaleMove = "stale_move", Conflict;
    /// A repeated request would return a token that has been used.
    TokenAlreadyUsed = "token_already_used", Conflict;
    /// The game has changed since the revision that was given.
    StaleRevision = "stale_revision", Stale;
    /// Something is past its limit.
    TooLarge = "too_large", TooLarge;
    /// A game, or the games of one address, may store no more.
    QuotaExceeded = "quota_exceeded", TooLarge;
    /// A field that is unknown, or does not belong to its kind of event.
    UnknownField = "unknown_field", Invalid;
    /// A field that must be given is absent.
    MissingField = "missing_field", Invalid;
    /// A field is given twice.
    DuplicateField = "duplicate_field", Invalid;
    /// A keyword that is not known.
    UnknownValue = "unknown_value", Invalid;
    /// A value of the wrong kind.
    InvalidValue = "invalid_value", Invalid;
    /// A name that the game lacks.
    UnknownName = "unknown_name", Invalid;
    /// A name that is empty, reserved or taken.
    InvalidName = "invalid_name", Invalid;
    /// A card is twice in one list.
    DuplicateCard = "duplicate_card", Invalid;
    /// A deck that cannot be played with.
    InvalidDeck = "invalid_deck", Invalid;
    /// Hands or hand sizes that cannot come from the deck.
    InvalidSetup = "invalid_setup", Invalid;
    /// An event that cannot happen, whatever the deal.
    InvalidEvent = "invalid_event", Invalid;
    /// A claim that cannot hold, whatever the deal.
    InvalidClaim = "invalid_claim", Invalid;
    /// Any other fault in a game.
    InvalidGame = "invalid_game", Invalid;
    /// A valid game that this operation does not serve.
    UnsupportedGame = "unsupported_game", Invalid;
    /// An option that does not fit the game.
    InvalidOption = "invalid_option", Invalid;
    /// Something that a puzzle's rules do not allow.
    InvalidPuzzle = "invalid_puzzle", Invalid;
    /// A floor plan that cannot be played on, or not with this deck.
    InvalidBoard = "invalid_board", Invalid;
    /// A puzzle's number is past its limit.
    OutOfRange = "out_of_range", Invalid;
    /// A move that the rules do not allow.
    IllegalMove = "illegal_move", Invalid;
    /// The key was used for another request.
    IdempotencyKeyReused = "idempotency_key_reused", Invalid;
    /// Advice needs to know whose record it is, and their hand.
    NoSeat = "no_seat", Invalid;
    /// The budget ran out before there was any advice.
    BudgetExhausted = "budget_exhausted", Invalid;
    /// There is no advice on a record that fits no deal.
    Contradictory = "contradictory", Contradictory;
    /// This change needs `If-Match`.
    RevisionRequired = "revision_required", Unconditional;
    /// Too many attempts from one address.
    RateLimited = "rate_limited", RateLimited;
    /// A fault in the program.
    Internal = "internal", Internal;
    /// With `engine=checked`, the SAT solver contradicted the deduction: a fault in the program.
    EnginesDisagree = "engines_disagree", Internal;
    /// The server has too much to do.
    Overloaded = "overloaded", Unavailable;
    /// The request was not answered in time.
    Timeout = "timeout", Unavailable;
    /// The server is stopping.
    Stopping = "stopping", Unavailable;
    /// The disk is full, or the database is out of reach.
    StorageUnavailable = "storage_unavailable", Unavailable;
    /// The server has stored as much as its operator allows.
    StorageFull = "storage_full", Unavailable;
    /// A newer version has written to this game.
    NewerFormat = "newer_format", Unavailable;
}
