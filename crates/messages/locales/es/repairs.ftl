conflict-turns =
    { COUNT($turns) ->
        [0] La configuración, por sí sola, no admite ningún reparto.
        [one] El turno { AND($turns) } no puede ser cierto con esta configuración.
       *[other] Los turnos { AND($turns) } no pueden ser ciertos a la vez.
    }
conflict-many-turns = Hay { $count } turnos que no pueden ser ciertos a la vez.
conflict-with-steps = { $conflict } { SENTENCES($steps) }
conflict-with-last-step = { $conflict } Se llega a esto: { $step }
conflict-none = Todo cuadra: hay un reparto que encaja con el registro.
repair-card = El turno { $turn } cuadra si la carta era { $to }, no { $from }.
repair-extra-card = El turno { $turn } cuadra si no incluía la carta { $card }.
repair-missing-card = El turno { $turn } cuadra si también incluía la carta { $card }.
repair-asker = El turno { $turn } cuadra si preguntó { $to }, no { $from }.
repair-refuter = El turno { $turn } cuadra si respondió { $to }, no { $from }.
repair-missing-refuter = El turno { $turn } cuadra si { $to } sí respondió.
repair-no-refuter = El turno { $turn } cuadra si nadie respondió.
repair-shown = El turno { $turn } cuadra si se mostró { $to }, no { $from }.
repair-skipped = El turno { $turn } cuadra si { $player } pasó por alto una carta.
repair-showed = El turno { $turn } cuadra si { $player } mostró una carta.
repair-passed = El turno { $turn } cuadra si { $player } no mostró nada.
repair-right = El turno { $turn } cuadra si la acusación fue correcta.
repair-wrong = El turno { $turn } cuadra si la acusación fue incorrecta.
repair-holder =
    El turno { $turn } cuadra si era { $to ->
        [envelope] el sobre
        [face_down] el montón boca abajo
       *[player] { $to }
    }, no { $from ->
        [envelope] el sobre
        [face_down] el montón boca abajo
       *[player] { $from }
    }.
repair-count = El turno { $turn } cuadra si el número era { $to }, no { $from }.
repair-count-at-least = El turno { $turn } cuadra si el mínimo era { $to }, no { $from }.
repair-count-at-most = El turno { $turn } cuadra si el máximo era { $to }, no { $from }.
repair-delete = El registro cuadra sin el turno { $turn }.
repair-hand-sizes =
    El registro cuadra si { $one } tiene { $one_size ->
        [one] 1 carta
       *[other] { $one_size } cartas
    } y { $other } tiene { $other_size ->
        [one] 1 carta
       *[other] { $other_size } cartas
    }, y no al revés.
repair-stated-hand-size =
    { $size ->
        [one] El registro cuadra si quien tiene 1 carta es { $to }, no { $from }.
       *[other] El registro cuadra si quien tiene { $size } cartas es { $to }, no { $from }.
    }
repair-hand = El registro cuadra si { $player } recibió { $to }, no { $from }.
repair-face-up = El registro cuadra si la carta boca arriba es { $to }, no { $from }.
