conflict-turns =
    { COUNT($turns) ->
        [0] Già la preparazione non è compatibile con nessuna distribuzione.
        [one] Con questa preparazione, il turno { AND($turns) } non può essere vero.
        [2] I turni { AND($turns) } non possono essere entrambi veri.
       *[other] I turni { AND($turns) } non possono essere tutti veri.
    }
conflict-many-turns = Ci sono { $count } turni che non possono essere tutti veri.
conflict-with-steps = { $conflict } { SENTENCES($steps) }
conflict-with-last-step = { $conflict } Portano a questo: { $step }
conflict-none = Nessuna contraddizione: c’è una distribuzione compatibile con il registro.

repair-card = Il turno { $turn } torna se la carta era { $to }, non { $from }.
repair-extra-card = Il turno { $turn } torna se tra le carte non c’era { $card }.
repair-missing-card = Il turno { $turn } torna se tra le carte c’era anche { $card }.
repair-asker = Il turno { $turn } torna se a chiedere era { $to }, non { $from }.
repair-refuter = Il turno { $turn } torna se ha risposto { $to }, non { $from }.
repair-missing-refuter = Il turno { $turn } torna se in realtà { $to } ha risposto.
repair-no-refuter = Il turno { $turn } torna se nessuno ha risposto.
repair-shown = Il turno { $turn } torna se la carta mostrata era { $to }, non { $from }.
repair-skipped = Il turno { $turn } torna se { $player } non ha notato di avere una carta.
repair-showed = Il turno { $turn } torna se { $player } ha mostrato una carta.
repair-passed = Il turno { $turn } torna se { $player } non ha mostrato niente.
repair-right = Il turno { $turn } torna se l’accusa era giusta.
repair-wrong = Il turno { $turn } torna se l’accusa era sbagliata.
repair-holder =
    Il turno { $turn } torna se riguardava { $to ->
        [envelope] la busta
        [face_down] il mazzetto coperto
       *[player] { $to }
    }, non { $from ->
        [envelope] la busta
        [face_down] il mazzetto coperto
       *[player] { $from }
    }.
repair-count = Il turno { $turn } torna se il numero era { $to }, non { $from }.
repair-count-at-least = Il turno { $turn } torna se il numero era almeno { $to }, non almeno { $from }.
repair-count-at-most = Il turno { $turn } torna se il numero era al massimo { $to }, non al massimo { $from }.
repair-delete = Il registro torna senza il turno { $turn }.

repair-hand-sizes =
    Il registro torna se { $one } ha { $one_size ->
        [one] 1 carta
       *[other] { $one_size } carte
    } e { $other } ha { $other_size ->
        [one] 1 carta
       *[other] { $other_size } carte
    }, e non viceversa.
repair-stated-hand-size =
    { $size ->
        [one] Il registro torna se ad avere 1 carta è { $to }, non { $from }.
       *[other] Il registro torna se ad avere { $size } carte è { $to }, non { $from }.
    }
repair-hand = Il registro torna se { $player } ha ricevuto { $to }, non { $from }.
repair-face-up = Il registro torna se la carta scoperta è { $to }, non { $from }.
