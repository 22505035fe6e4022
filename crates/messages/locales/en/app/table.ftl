# Playing at a table. $cards is a short list such as "Plum, Rope, Hall".

app-table-title = Table
app-table-game = Game { $game }
# The tab in which a player makes their moves, and a button that opens it. At most 10 letters.
app-table-play = Play
# The tab and the heading of a finished game's review, and a button that opens it. At most 10 letters.
app-table-review = Review
app-table-ok = OK

## What the table is waiting for: one line, as a heading

app-table-your-turn = Your turn
# The title of the browser's tab.
app-table-your-move = Your move
app-table-show-a-card = Show { $player } a card
app-table-you-rolled = You rolled { $roll }
# The player is in this room, and now makes a suggestion there.
app-table-ask-in = Ask in { $room }
app-table-accuse-or-end = Accuse, or end your turn
app-table-make-accusation = Make your accusation
app-table-waiting-for = Waiting for { $player }
app-table-rolled = { $player } rolled { $roll }
app-table-thinking = { $player } is thinking
app-table-sending = Sending…

## The Play panel

app-table-order = Order of play
app-table-your-hand = Your hand
app-table-face-up = Face up
app-table-face-down = Face down
app-table-since-your-turn = Since your last turn
app-table-last-round = The last round
# Another player's suggestion has moved this player's pawn.
app-table-summoned = You were summoned to { $room }, and may ask there without moving.
app-table-watching = You are watching, and see only what everyone sees.
app-table-you-are-out = You take no more turns, but still answer.
app-table-skip = Skip to the end
app-table-your-time = Time left for you
app-table-time-of = Time left for { $player }

## Buttons for moves. Three or four stand in one row, so keep them short.

app-table-suggest = Suggest
app-table-accuse = Accuse
app-table-end-turn = End turn
app-table-roll = Roll
app-table-passage = Secret passage
app-table-ask-here = Ask here
# Walks to the chosen place.
app-table-go = Go
app-table-where-to = Where to

## The last move of a pawn

app-table-your-pawn = Your pawn is { $suspect }.
app-table-pawns-at-start = The pawns are on their start squares.
app-table-you-moved =
    { $how ->
       *[walk] You rolled { $roll } and walked to { $room }.
        [corridor] You rolled { $roll } and walked along the corridor.
        [shut_in] You rolled { $roll } but could not move.
        [passage] You took the secret passage to { $room }.
        [summons] You were summoned to { $room }.
        [aside] Your pawn was in the way, and was moved to { $room }.
    }
app-table-moved =
    { $how ->
       *[walk] { $player } rolled { $roll } and walked to { $room }.
        [corridor] { $player } rolled { $roll } and walked along the corridor.
        [shut_in] { $player } rolled { $roll } but could not move.
        [passage] { $player } took the secret passage to { $room }.
        [summons] { $player } was summoned to { $room }.
        [aside] { $player } was in the way, and was moved to { $room }.
    }

## Suggestions and answers

app-table-you-suggest = You suggest { $cards }.
app-table-suggests = { $player } suggests { $cards }.
app-table-you-suggested = You suggested { $cards }.
app-table-show-card = Show { $card }
app-table-tap-to-show =
    { $count ->
        [one] Tap the card to show it.
       *[other] Tap the card that you want to show.
    }
app-table-best-to-show = Best to show { $card }.
# The caption above the picture of the card.
app-table-shows-you = { $player } shows you
# The caption above the picture of the card.
app-table-you-look = You look at a face-down card
app-table-nobody-shows = Nobody can show you a card.

## Advice

app-table-advised-move = Advised move
# Selects the advised cards. At most 8 letters.
app-table-pick = Pick
app-table-pick-these = Pick these cards
# Makes the advised move.
app-table-do-it = Do it
# Makes an accusation that is not certain.
app-table-risk-it = Risk it

## Accusing

app-table-accuse-title = Accuse { $cards }?
app-table-accuse-stakes = If you are right, you win. If not, you are out.
app-table-accuse-uncertain = This is not certain. If you are right, you win. If not, you are out.
app-table-accuse-anyway = Accuse anyway
app-table-accuse-too-late = The game has moved on. Nobody was accused.
app-table-ruled-out = Your sheet rules this out.
app-table-not-together =
    { COUNT($turns) ->
        [0] These cards cannot all be in the envelope.
        [one] These cards cannot all be in the envelope, given turn { AND($turns) }.
       *[other] These cards cannot all be in the envelope, given turns { AND($turns) }.
    }
app-table-accused-before = This accusation has been made, and was wrong.
app-table-card-is-yours = You hold { $card }.
app-table-card-held = { $player } has { $card }.
app-table-card-face-down = { $card } lies face down.
app-table-card-face-up = { $card } lies face up.
app-table-card-cleared = { $card } is not in the envelope.
app-table-you-crossed = You crossed { $card } off for the envelope.
app-table-you-ticked = You ticked { $card } for { $player }.
app-table-you-ticked-face-down = You ticked { $card } for the face-down pile.
app-table-you-ticked-envelope = You ticked { $card } for the envelope.
app-table-accused-wrongly = { $player } accuses { $cards }. That is wrong, so { $player } is out.
app-table-you-accused-wrongly = You accuse { $cards }. That is wrong, so you are out.

## The end

app-table-case-closed = Case closed
app-table-you-win = You win
app-table-wins = { $player } wins
# The three cards are shown below.
app-table-accused-rightly = { $player } accuses, and the envelope agrees.
app-table-you-accused-rightly = You accuse, and the envelope agrees.
app-table-last-player = By our house rule, the last player left wins without accusing.
app-table-won =
    { $reason ->
       *[accusation] { $player } accuses { $cards }, and wins.
        [last_player] { $player } wins, since everyone else accused wrongly.
    }
app-table-games-won = Games won

## The next game

app-series-play-again = Play again
app-series-go-to = Go to game { $game }
app-series-spectator = If the players start another game, you can follow it as a spectator.
app-series-next =
    { $stage ->
       *[lobby] Game { $game } is being set up.
        [playing] Game { $game } has begun.
        [asked] Game { $game } is waiting for your move.
    }
app-series-removed = That game has been removed from this device.
app-series-no-access = Only the devices that were at that game can open its review.

## Notices

app-table-reconnecting = The table cannot be reached. The app keeps trying.
app-table-move-saved = Your move is saved, and will be played if it is still your turn.
app-table-move-refused = Your move was not played.
app-table-unseated = Your seat was freed, so you are watching.
app-table-your-key-out = A key to your seat has been made and not yet used.
app-table-key-out = A key to { $player }'s seat has been made and not yet used.
app-table-bot-plays-for-you = A bot is playing for you.
# The player plays for themselves again.
app-table-take-over = Take over
app-table-absent =
    { $status ->
        [away] { $player } is away.
       *[disconnected] { $player } is not connected.
    }

## A table that this device cannot open

app-table-no-seat-here = This device has no seat at that table. Ask the host for the invitation link.
app-table-closed = You can no longer open this table
app-table-gone =
    { $code ->
        [game_not_found] This game has been deleted.
        [token_revoked] Your seat has been handed to another device. If that was not you, ask the host for it back.
       *[other] This game has been deleted, or your seat has moved to another device.
    }
app-table-review-stays = The review stays on this device.
app-table-remove = Remove from this device

## Reactions

app-reaction-title = React
# A remark to the other players. At most 14 letters.
app-reaction =
    { $reaction ->
       *[hello] Hello!
        [hmm] Hmm…
        [aha] Aha!
        [oops] Oops!
        [well_played] Well played!
        [good_game] Good game!
    }

## The menu

app-table-these-rules = Rules of this table
app-table-last-review = Review of the last game
app-table-save-record = Save the record
app-table-alerts-on = Alert me on my turn
app-table-alerts-off = Silence turn alerts
app-table-allow-notifications = Allow notifications
app-table-let-watch = Let someone watch
app-table-watchers-see = Spectators cannot see any hidden cards.
app-table-other-device = Open on another device
app-table-link-acts-as-you = Anyone with this link can act as you at this table.
app-table-link-shows-hand = Anyone with this link can see your hand and play in your place.
app-table-leave = Leave the table
app-table-leave-question = Leave this table?
app-table-leave-meaning =
    { $status ->
        [lobby] Your seat is freed, and any wins of yours are erased.
       *[playing] A bot plays the rest of this game for you. The next game starts without you.
        [finished] The next game starts without you, and any wins of yours are erased.
    }
app-table-leave-verb = Leave
app-table-delete = Delete
app-table-delete-question = Delete this table?
app-table-delete-here = This permanently deletes the game.
app-table-delete-for-all = This permanently deletes the game for everyone.

## How to play. All of it must fit on one small screen.

app-how-title = How to play
app-how-goal-title = Solve the case.
app-how-goal = One card of each kind is hidden in the envelope. The players hold the rest.
app-how-move-title = Move.
app-how-move = Roll and walk into a room, or take a secret passage. You can ask only about the room that you enter.
app-how-suggest-title = Suggest.
app-how-suggest = Name one card of each kind. The next player who holds any of them shows you one, in secret.
app-how-note-title = Take notes.
app-how-note = A card that somebody holds is not in the envelope. Other players' turns give clues too.
app-how-accuse-title = Accuse.
app-how-accuse = Name the envelope's cards in your turn. If you are right, you win. If not, you are out.
