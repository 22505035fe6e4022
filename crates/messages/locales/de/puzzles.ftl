lock-in-clue = Hinweis { $number }: { $problem }
lock-length = Die Länge ist { $value }; erlaubt ist 1 bis { $limit }.
lock-length-without-repeats = Die Länge ist { $length }; ohne Wiederholungen ist die Zahl der Symbole die Grenze: { $symbols }.
lock-too-many-clues = Die Grenze liegt bei { $limit } Hinweisen.
lock-right = Die Zahl der richtigen Stellen ist { $value }; erlaubt ist 0 bis { $limit }.
lock-misplaced = Bei { $right } von { $length } richtigen Stellen ist die Zahl der falsch platzierten { $value }; erlaubt ist 0 bis { $limit }.
lock-too-large-to-enumerate = Dieses Schloss hat { $size } Codes; die Grenze für enumerate liegt bei { $limit }. Nimm sat.
lock-list-limit = Das Limit ist { $value }; aufgelistet werden höchstens { $limit } Codes.
lock-symbol-count = Die Zahl der Symbole ist { $value }; erlaubt ist 1 bis { $limit }.
lock-symbol-unprintable = Das Symbol ‚{ $symbol }‘ lässt sich nicht einzeln darstellen.
lock-symbol-twice = Das Symbol ‚{ $symbol }‘ kommt zweimal vor.
lock-guess-length = Der Versuch hat die Länge { $count }, der Code die Länge { $length }.
lock-unknown-symbol = ‚{ $symbol }‘ ist keines der Symbole { $symbols }.
trick-not-a-card = „{ $text }“ ist keine Karte. Schreib einen Wert (A, 2 bis 10, J, Q, K) und eine Farbe (C, D, H, S), etwa 10H.
trick-card-count = Dafür braucht es { $needed } Karten, nicht { $given }.
trick-card-twice = { $card } kommt zweimal vor.
trick-names-shown-card = Diese Karten ergeben { $card }, also eine von ihnen selbst. Prüfe ihre Reihenfolge.
trick-first-card = Die erste Karte, { $first }, gibt die Farbe an und den Wert, ab dem gezählt wird.
trick-signal =
    { SENTENCES($cards) } liegen { $distance ->
        [1] niedrig-mittel-hoch, das bedeutet 1
        [2] niedrig-hoch-mittel, das bedeutet 2
        [3] mittel-niedrig-hoch, das bedeutet 3
        [4] mittel-hoch-niedrig, das bedeutet 4
        [5] hoch-niedrig-mittel, das bedeutet 5
       *[6] hoch-mittel-niedrig, das bedeutet 6
    }.
trick-count = Zähl von { $first } um { $distance } weiter: { SENTENCES($path) }. Die versteckte Karte ist { $hidden }.
race-rows = Die Zahl der Zeilen ist { $value }; erlaubt ist 0 bis { $limit }.
race-columns = Die Zahl der Spalten ist { $value }; erlaubt ist 0 bis { $limit }.
race-jump = Die Sprungweite ist { $value }; erlaubt ist 1 bis { $limit }.
race-table-rows = Die Zahl der Zeilen für eine Tabelle ist { $value }; erlaubt ist 0 bis { $limit }.
race-table-columns = Die Zahl der Spalten für eine Tabelle ist { $value }; erlaubt ist 0 bis { $limit }.
