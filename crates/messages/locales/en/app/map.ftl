## The map of the board. $place is app-map-place.

app-map-place =
    { $kind ->
        [door] Door of { $room }
        [corridor] Corridor near { $room }
       *[room] { $room }
    }
app-map-square = { $place }: column { $column }, row { $row }
app-map-pawn-at = { $pawn }: { $place }.
app-map-label = The house. { SENTENCES($pawns) }
app-map-rooms = Rooms
app-map-around = Around { $room }
app-map-choose = Tap the map, or choose
app-map-dice-show = Dice: { AND($faces) }

## A notebook's map, on which the player follows their own pawn

app-map-open = Use the map
app-map-close = Put the map away
app-map-which-pawn = Which pawn is yours?
app-map-pawns = Pawns
app-map-your-pawn = Your pawn
app-map-your-roll = Your roll
app-map-dice = Dice
# How many dice the table plays with.
app-map-dice-count =
    { $count ->
        [1] One
       *[other] Two
    }
app-map-where = Where you are
app-map-you-are =
    { $kind ->
        [summoned] You were summoned to { $room }.
        [door] You are at the door of { $room }.
        [corridor] You are in the corridor near { $room }.
       *[room] You are in { $room }.
    }
app-map-if-not = If not, tap the map.
app-map-within-reach =
    { COUNT($rooms) ->
        [0] No room is within reach.
       *[other] Within reach: { LIST($rooms) }.
    }
