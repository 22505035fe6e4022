## Moves that the referee refuses

illegal-game-over = The game is over.
illegal-not-your-move = It is not your move.
illegal-wrong-move = That move is not open to you now.
illegal-not-one-of-each = Name one card of each category.
illegal-cannot-show = Show a card that you hold and that was suggested.
illegal-log-full = The game has reached its limit of events: accuse or pass.
illegal-out-of-reach = This roll cannot take your pawn there.
illegal-wrong-room = A suggestion names the room that you are in.
illegal-wrong-dice = A roll needs a throw of this table's dice.

## Invalid floor plans. A square is written [column, row].

plan-too-large =
    { $part ->
        [rows] There are { $count } rows; the limit is { $limit }.
        [columns] There are { $count } columns; the limit is { $limit }.
        [rooms] There are { $count } rooms; the limit is { $limit }.
        [starts] There are { $count } start squares; the limit is { $limit }.
       *[doorsteps] There are { $count } doorsteps; the limit is { $limit }.
    }
plan-too-few-rooms = A floor plan needs at least two rooms.
plan-letter-taken = The letter "{ $letter }" already stands for something else.
plan-letter-unused = The grid has no "{ $letter }" for the room "{ $room }".
plan-unknown-letter = The square [{ $column }, { $row }] is "{ $letter }", which is not the letter of any room.
plan-uneven-row =
    { $length ->
        [one] Row { $row } has 1 square, but row 1 has { $columns }.
       *[other] Row { $row } has { $length } squares, but row 1 has { $columns }.
    }
plan-no-door = The room "{ $room }" has no door.
plan-doorstep-not-corridor = The doorstep [{ $column }, { $row }] of "{ $room }" is not a corridor square.
plan-doorstep-not-adjacent = The doorstep [{ $column }, { $row }] of "{ $room }" is not next to that room.
plan-doorstep-repeated = The doorstep [{ $column }, { $row }] of "{ $room }" is given twice.
plan-start-not-corridor = The start square [{ $column }, { $row }] of "{ $suspect }" is not a corridor square.
plan-start-shared = The start square [{ $column }, { $row }] of "{ $suspect }" belongs to another suspect too.
plan-passage-ends = A passage joins two rooms.
plan-passage-same-room = A passage joins two different rooms.
plan-passage-unknown-room = A passage leads to "{ $name }", which is not a room.
plan-two-passages = The room "{ $room }" has two passages, but may have only one.
plan-room-unreachable = The room "{ $room }" cannot be reached from "{ $from }".
plan-square-unreachable = The square [{ $column }, { $row }] cannot be reached from any room.
plan-unknown-rooms = The plan's rooms are not the deck's. The deck has no room card for { AND($rooms) }.
plan-missing-rooms = The plan's rooms are not the deck's. The plan lacks { AND($rooms) }.
plan-unknown-suspect = The deck has no suspect card for "{ $suspect }".

## Invalid requests about a board

board-unknown = There is no board "{ $name }". Built in: { AND($boards) }.
board-dice-count = `dice` is 1 or 2.
board-dice-without-board = `dice` needs a `board`.
board-too-few-starts =
    { $starts ->
        [one] The board has 1 start square, too few for { $players } players.
       *[other] The board has { $starts } start squares, too few for { $players } players.
    }
board-not-a-room = "{ $name }" is not a room.
board-not-a-corridor = [{ $column }, { $row }] is not a corridor square. For a place in a room, give the room's name.
board-roll-missing = The field `roll` is missing.
board-roll-range = `roll` goes from { $min } to { $max }, not { $roll }.
board-too-many-pawns = There are { $count } pawns; the limit is { $limit }.
board-no-pawn = "{ $suspect }" has no pawn on this board.
board-from-must-be-room = With `summoned` or `entered`, `from` must be a room.
board-roll-and-entered = A `roll` is still to be walked, so give either `roll` or `entered`.
