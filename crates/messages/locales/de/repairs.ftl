conflict-turns =
    { COUNT($turns) ->
        [0] Schon zum Spielaufbau passt keine Verteilung.
        [one] Zug { AND($turns) } kann bei diesem Spielaufbau nicht stimmen.
        [2] Die Züge { AND($turns) } können nicht beide stimmen.
       *[other] Die Züge { AND($turns) } können nicht alle stimmen.
    }
conflict-many-turns = { $count } der Züge können nicht alle zugleich stimmen.
conflict-with-steps = { $conflict } { SENTENCES($steps) }
conflict-with-last-step = { $conflict } Daraus folgt: { $step }
conflict-none = Nichts widerspricht sich: Eine Verteilung passt zum Protokoll.
repair-card = Zug { $turn } geht auf, wenn die Karte { $to } war, nicht { $from }.
repair-extra-card = Zug { $turn } geht auf, wenn { $card } nicht unter den Karten war.
repair-missing-card = Zug { $turn } geht auf, wenn auch { $card } unter den Karten war.
repair-asker = Zug { $turn } geht auf, wenn { $to } gefragt hat, nicht { $from }.
repair-refuter = Zug { $turn } geht auf, wenn { $to } geantwortet hat, nicht { $from }.
repair-missing-refuter = Zug { $turn } geht auf, wenn { $to } doch geantwortet hat.
repair-no-refuter = Zug { $turn } geht auf, wenn niemand geantwortet hat.
repair-shown = Zug { $turn } geht auf, wenn { $to } gezeigt wurde, nicht { $from }.
repair-skipped = Zug { $turn } geht auf, wenn { $player } eine Karte übersehen hat.
repair-showed = Zug { $turn } geht auf, wenn { $player } eine Karte gezeigt hat.
repair-passed = Zug { $turn } geht auf, wenn { $player } nichts gezeigt hat.
repair-right = Zug { $turn } geht auf, wenn die Anklage richtig war.
repair-wrong = Zug { $turn } geht auf, wenn die Anklage falsch war.
repair-holder =
    Zug { $turn } geht auf, wenn { $to ->
        [envelope] der Umschlag
        [face_down] der verdeckte Stapel
       *[player] { $to }
    } gemeint war, nicht { $from ->
        [envelope] der Umschlag
        [face_down] der verdeckte Stapel
       *[player] { $from }
    }.
repair-count = Zug { $turn } geht auf, wenn die Zahl { $to } war, nicht { $from }.
repair-count-at-least = Zug { $turn } geht auf, wenn es mindestens { $to } hieß, nicht mindestens { $from }.
repair-count-at-most = Zug { $turn } geht auf, wenn es höchstens { $to } hieß, nicht höchstens { $from }.
repair-delete = Ohne Zug { $turn } geht das Protokoll auf.
repair-hand-sizes =
    Das Protokoll geht auf, wenn { $one } { $one_size ->
        [one] 1 Karte
       *[other] { $one_size } Karten
    } und { $other } { $other_size ->
        [one] 1 Karte
       *[other] { $other_size } Karten
    } hat, nicht umgekehrt.
repair-stated-hand-size =
    Das Protokoll geht auf, wenn die Hand mit { $size ->
        [one] 1 Karte
       *[other] { $size } Karten
    } für { $to } gemeint war, nicht für { $from }.
repair-hand = Das Protokoll geht auf, wenn { $player } die Karte { $to } bekommen hat, nicht { $from }.
repair-face-up = Das Protokoll geht auf, wenn { $to } offen liegt, nicht { $from }.
