app-map-place =
    { $kind ->
        [door] Deur van { $room }
        [corridor] Gang bij { $room }
       *[room] { $room }
    }
app-map-square = { $place }: kolom { $column }, rij { $row }
app-map-pawn-at = { $pawn }: { $place }.
app-map-label = Het huis. { SENTENCES($pawns) }
app-map-rooms = Kamers
app-map-around = Rond { $room }
app-map-choose = Kies een plek
app-map-dice-show = Worp: { AND($faces) }

app-map-open = Gebruik het bord
app-map-close = Berg het bord op
app-map-which-pawn = Welke pion is van jou?
app-map-pawns = Pionnen
app-map-your-pawn = Je pion
app-map-your-roll = Je worp
app-map-dice = Dobbelstenen
app-map-dice-count =
    { $count ->
        [1] Eén
       *[other] Twee
    }
app-map-where = Waar je staat
app-map-you-are =
    { $kind ->
        [summoned] Je bent naar { $room } geroepen.
        [door] Je staat bij de deur van { $room }.
        [corridor] Je staat in de gang bij { $room }.
       *[room] Je staat in { $room }.
    }
app-map-if-not = Zo niet, tik dan op het bord.
app-map-within-reach =
    { COUNT($rooms) ->
        [0] Er is geen kamer binnen bereik.
       *[other] Binnen bereik: { LIST($rooms) }.
    }
