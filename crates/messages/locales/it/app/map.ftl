app-map-place =
    { $kind ->
        [door] { $room }, sulla porta
        [corridor] Corridoio, zona { $room }
       *[room] { $room }
    }
app-map-square = { $place }: colonna { $column }, riga { $row }
app-map-pawn-at = { $pawn }: { $place }.
app-map-label = La villa. { SENTENCES($pawns) }
app-map-rooms = Stanze
app-map-around = Zona { $room }
app-map-choose = Tocca la mappa, o scegli
app-map-dice-show = Dadi: { AND($faces) }

app-map-open = Usa la mappa
app-map-close = Chiudi la mappa
app-map-which-pawn = Qual è la tua pedina?
app-map-pawns = Pedine
app-map-your-pawn = La tua pedina
app-map-your-roll = Il tuo tiro
app-map-dice = Dadi
app-map-dice-count =
    { $count ->
        [1] Uno
       *[other] Due
    }
app-map-where = Dove sei
app-map-you-are =
    { $kind ->
        [summoned] Un’ipotesi ha portato la tua pedina qui: { $room }.
        [door] Sei davanti a una porta: { $room }.
        [corridor] Sei in corridoio, zona { $room }.
       *[room] Sei qui: { $room }.
    }
app-map-if-not = Se non è così, tocca la mappa.
app-map-within-reach =
    { COUNT($rooms) ->
        [0] Nessuna stanza è raggiungibile.
       *[other] Puoi raggiungere: { LIST($rooms) }.
    }
