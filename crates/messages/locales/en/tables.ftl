## Permissions

table-host-only = Only the host can do this.
table-players-only = Only those who have a seat can play.
table-not-your-seat = Only the host can do this to another player's seat.
table-host-keeps-seat = Only the host can free the host's seat. Deal, and let a bot play for { $player }.
table-stand-in-forbidden = Only the host can put a bot in for another player, unless that player is away.
table-rematch-forbidden = Only the players and the host can ask for a rematch.

## The lobby

table-too-few-seats = A game needs { $least } seats. Wait for someone to join, or add a bot.
table-full = All { $seats } seats are taken.
table-no-card-for-seat =
    { $face_down ->
        [one] With 1 card face down, one more seat would get no card.
       *[other] With { $face_down } cards face down, one more seat would get no card.
    }
table-too-many-face-down =
    { $most ->
        [one] With more than 1 card face down, one of { $seats } seats would get no card.
       *[other] With more than { $most } cards face down, one of { $seats } seats would get no card.
    }
table-option-range = `{ $field }` goes from { $least } to { $most }.
table-name-taken = Someone at this table has that name.
table-already-started = The cards have been dealt already.
table-not-started = The cards have not been dealt yet.
table-help-contradicted = `assistance` contradicts `help`: leave it out.
table-not-a-character = { $card } is not a character at this table.
table-character-taken = { $player } plays this character.
table-character-without-name = A host who only watches has no character: give a `name` too.
table-choice-limit = A seat can change its character at most { $most } times.
table-lobby-notices-full = A lobby holds at most { $limit } notices about bots and keys. Do this after the deal.

## Seats and keys

table-seat-not-found = No seat has the id { $seat }.
table-seat-has-no-person = This seat belongs to a bot, not to a person.
table-player-present = { $player } is still at the table.
table-seat-has-no-key = There is no key to this seat.
table-key-not-found = No seat has this key. It may have been used or withdrawn: ask the host for a new one.
table-token-revoked = Your seat has been handed to another device. If that was not you, ask the host for it back.

## Joining

table-code-not-found = No open table has this code.
table-join-key-too-short = The Idempotency-Key of a join unlocks the seat: use { $least } random characters or more.
table-name-with-key = A seat that is handed back keeps its name: leave out `name`.
table-spectators-full = A table takes at most { $most } spectators.

## Moves

table-stale-move = The game has moved on since this move was chosen, so it was not played.
table-bot-is-playing = A bot is playing for you. Take your seat back first.
table-has-no-board = This table has no board.
table-cannot-skip = A game can be skipped only once, and only when every person is out or has left.
table-pace-limit = The speed of the bots can be changed at most { $most } times in a game.
table-reaction-limit = You have used all { $most } of your reactions in this game.
table-move-takes-place = This move takes `to`, and no cards.
table-move-takes-no-place = Only the type `move` takes `to`.
table-move-takes-no-cards = This move names no cards.
table-move-takes-cards = This move takes `cards`, and no `card`.
table-move-takes-one-card = This move takes one `card`, and no `cards`.
table-move-pass-takes-no-cards = A pass names no cards.

## Series

table-not-finished = This game has not ended yet.
table-series-full = A series has at most { NUMBER($most) } games. Make a new table.

## Damaged saves

table-foreign-seats = These seats are for another table.
table-foreign-deal = This deal is for another table.

## Notices

notice-passed = { $player } ends the turn without a suggestion.
notice-left = { $player } leaves the table.
notice-came-back = { $player } takes over from the bot.
notice-stood-in = A bot stands in for { $player }.
notice-stood-in-by = A bot stands in for { $player }, as { $by } asked.
notice-stood-in-by-host = A bot stands in for { $player }, as the host asked.
notice-key-made-by = A key to { $player }'s seat is made by { $by }.
notice-key-made-by-host = A key to { $player }'s seat is made by the host.
notice-handed-back-by = { $player }'s seat is taken on a new device, with the key from { $by }.
notice-handed-back-by-host = { $player }'s seat is taken on a new device, with the key from the host.
notice-repeated = { $notice } This happened { NUMBER($count) } times.
