app-map-place =
    { $kind ->
        [door] Tür zum Raum { $room }
        [corridor] Flur nahe { $room }
       *[room] { $room }
    }
app-map-square = { $place }: Spalte { $column }, Zeile { $row }
app-map-pawn-at = { $pawn }: { $place }.
app-map-label = Das Haus. { SENTENCES($pawns) }
app-map-rooms = Räume
app-map-around = Rund um { $room }
app-map-choose = Ziel wählen
app-map-dice-show = Würfel: { AND($faces) }
app-map-open = Spielplan nutzen
app-map-close = Spielplan weglegen
app-map-which-pawn = Welche Figur ist deine?
app-map-pawns = Figuren
app-map-your-pawn = Deine Figur
app-map-your-roll = Dein Wurf
app-map-dice = Würfel
app-map-dice-count =
    { $count ->
        [1] Einer
       *[other] Zwei
    }
app-map-where = Wo du bist
app-map-you-are =
    { $kind ->
        [summoned] Du wurdest in den Raum { $room } gerufen.
        [door] Du stehst an der Tür zum Raum { $room }.
        [corridor] Du stehst im Flur nahe { $room }.
       *[room] Du bist im Raum { $room }.
    }
app-map-if-not = Falls nicht, tippe auf den Plan.
app-map-within-reach =
    { COUNT($rooms) ->
        [0] Kein Raum ist in Reichweite.
       *[other] In Reichweite: { LIST($rooms) }.
    }
