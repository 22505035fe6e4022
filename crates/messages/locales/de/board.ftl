illegal-game-over = Das Spiel ist vorbei.
illegal-not-your-move = Du bist nicht dran.
illegal-wrong-move = Dieser Zug ist jetzt nicht möglich.
illegal-not-one-of-each = Nenne aus jeder Kategorie eine Karte.
illegal-cannot-show = Zeige eine Karte, die du hast und die im Verdacht vorkommt.
illegal-log-full = Das Spiel hat die Höchstzahl an Ereignissen erreicht: Klage an oder passe.
illegal-out-of-reach = Mit diesem Wurf kommt deine Figur nicht dorthin.
illegal-wrong-room = Ein Verdacht nennt den Raum, in dem du bist.
illegal-wrong-dice = Der Wurf muss zu den Würfeln dieses Tisches passen.
plan-too-large =
    Es gibt { $count } { $part ->
        [rows] Zeilen
        [columns] Spalten
        [rooms] Räume
        [starts] Startfelder
       *[doorsteps] Türfelder
    }; die Grenze liegt bei { $limit }.
plan-too-few-rooms = Ein Grundriss braucht mindestens zwei Räume.
plan-letter-taken = Der Buchstabe „{ $letter }“ steht schon für etwas anderes.
plan-letter-unused = Im Raster gibt es kein „{ $letter }“ für den Raum „{ $room }“.
plan-unknown-letter = Das Feld [{ $column }, { $row }] ist „{ $letter }“, aber kein Raum hat diesen Buchstaben.
plan-uneven-row =
    Zeile { $row } hat { $length ->
        [one] 1 Feld
       *[other] { $length } Felder
    }, Zeile 1 aber { $columns }.
plan-no-door = Der Raum „{ $room }“ hat keine Tür.
plan-doorstep-not-corridor = Das Türfeld [{ $column }, { $row }] von „{ $room }“ ist kein Flurfeld.
plan-doorstep-not-adjacent = Das Türfeld [{ $column }, { $row }] von „{ $room }“ grenzt nicht an diesen Raum.
plan-doorstep-repeated = Das Türfeld [{ $column }, { $row }] von „{ $room }“ ist doppelt angegeben.
plan-start-not-corridor = Das Startfeld [{ $column }, { $row }] von „{ $suspect }“ ist kein Flurfeld.
plan-start-shared = Das Startfeld [{ $column }, { $row }] von „{ $suspect }“ gehört auch einer anderen Figur.
plan-passage-ends = Ein Geheimgang verbindet zwei Räume.
plan-passage-same-room = Ein Geheimgang verbindet zwei verschiedene Räume.
plan-passage-unknown-room = Ein Geheimgang führt zu „{ $name }“, aber das ist kein Raum.
plan-two-passages = Der Raum „{ $room }“ hat zwei Geheimgänge, darf aber nur einen haben.
plan-room-unreachable = Der Raum „{ $room }“ ist von „{ $from }“ aus nicht erreichbar.
plan-square-unreachable = Das Feld [{ $column }, { $row }] ist von keinem Raum aus erreichbar.
plan-unknown-rooms = Die Räume im Grundriss sind nicht die des Kartensatzes. Er hat keine Raumkarte für { AND($rooms) }.
plan-missing-rooms =
    Die Räume im Grundriss sind nicht die des Kartensatzes. Im Grundriss { COUNT($rooms) ->
        [one] fehlt
       *[other] fehlen
    } { AND($rooms) }.
plan-unknown-suspect = Der Kartensatz hat keine Verdächtigenkarte für „{ $suspect }“.
board-unknown = Es gibt keinen Spielplan „{ $name }“. Eingebaut: { AND($boards) }.
board-dice-count = `dice` ist 1 oder 2.
board-dice-without-board = `dice` braucht ein `board`.
board-too-few-starts =
    Der Spielplan hat { $starts ->
        [one] 1 Startfeld
       *[other] { $starts } Startfelder
    }, zu wenig für { $players } Personen.
board-not-a-room = „{ $name }“ ist kein Raum.
board-not-a-corridor = { "[" }{ $column }, { $row }] ist kein Flurfeld. Für eine Stelle in einem Raum gib den Namen des Raums an.
board-roll-missing = Das Feld `roll` fehlt.
board-roll-range = `roll` reicht von { $min } bis { $max }, nicht { $roll }.
board-too-many-pawns = Es gibt { $count } Figuren; die Grenze liegt bei { $limit }.
board-no-pawn = „{ $suspect }“ hat auf diesem Spielplan keine Figur.
board-from-must-be-room = Mit `summoned` oder `entered` muss `from` ein Raum sein.
board-roll-and-entered = Ein `roll` muss erst noch gezogen werden, gib also entweder `roll` oder `entered` an.
