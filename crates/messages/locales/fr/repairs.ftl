conflict-turns =
    { COUNT($turns) ->
        [0] La mise en place, à elle seule, ne permet aucune donne.
        [one] Le tour { AND($turns) } ne peut pas être vrai avec cette mise en place.
        [2] Les tours { AND($turns) } ne peuvent pas être vrais tous les deux.
       *[other] Les tours { AND($turns) } ne peuvent pas être tous vrais.
    }
conflict-many-turns = { $count } des tours ne peuvent pas être tous vrais.
conflict-with-steps = { $conflict } { SENTENCES($steps) }
conflict-with-last-step = { $conflict } On aboutit à ceci : { $step }
conflict-none = Aucun conflit : une donne correspond au relevé.
repair-card = Le tour { $turn } tient si la carte était { $to }, et non { $from }.
repair-extra-card = Le tour { $turn } tient si { $card } ne figurait pas parmi les cartes.
repair-missing-card = Le tour { $turn } tient si { $card } figurait aussi parmi les cartes.
repair-asker = Le tour { $turn } tient si c’est { $to } qui a demandé, et non { $from }.
repair-refuter = Le tour { $turn } tient si c’est { $to } qui a répondu, et non { $from }.
repair-missing-refuter = Le tour { $turn } tient si { $to } a en fait répondu.
repair-no-refuter = Le tour { $turn } tient si personne n’a répondu.
repair-shown = Le tour { $turn } tient si la carte montrée était { $to }, et non { $from }.
repair-skipped = Le tour { $turn } tient si { $player } a oublié de montrer une carte.
repair-showed = Le tour { $turn } tient si { $player } a montré une carte.
repair-passed = Le tour { $turn } tient si { $player } n’a rien montré.
repair-right = Le tour { $turn } tient si l’accusation était juste.
repair-wrong = Le tour { $turn } tient si l’accusation était fausse.
repair-holder =
    Le tour { $turn } tient si c’était { $to ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $to }
    }, et non { $from ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $from }
    }.
repair-count = Le tour { $turn } tient si le nombre était { $to }, et non { $from }.
repair-count-at-least = Le tour { $turn } tient si le nombre était au moins { $to }, et non au moins { $from }.
repair-count-at-most = Le tour { $turn } tient si le nombre était au plus { $to }, et non au plus { $from }.
repair-delete = Le relevé tient sans le tour { $turn }.
repair-hand-sizes =
    Le relevé tient si { $one } a { $one_size ->
        [one] { $one_size } carte
       *[other] { $one_size } cartes
    } et si { $other } en a { $other_size }, et non l’inverse.
repair-stated-hand-size =
    Le relevé tient si c’est { $to } qui a { $size ->
        [one] { $size } carte
       *[other] { $size } cartes
    }, et non { $from }.
repair-hand = Le relevé tient si { $player } a reçu { $to }, et non { $from }.
repair-face-up = Le relevé tient si la carte face visible est { $to }, et non { $from }.
