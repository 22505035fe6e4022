conflict-turns =
    { COUNT($turns) ->
        [0] A própria configuração não bate com nenhuma distribuição.
        [one] A jogada { AND($turns) } não pode estar certa com esta configuração.
        [2] As jogadas { AND($turns) } não podem estar ambas certas.
       *[other] As jogadas { AND($turns) } não podem estar todas certas.
    }
conflict-many-turns = Há { $count } jogadas que não podem estar todas certas.
conflict-with-steps = { $conflict } { SENTENCES($steps) }
conflict-with-last-step = { $conflict } Elas levam a isto: { $step }
conflict-none = Não há conflito: existe uma distribuição que bate com o registro.
repair-card = A jogada { $turn } bate se a carta era { $to }, e não { $from }.
repair-extra-card = A jogada { $turn } bate se { $card } não estava entre as cartas.
repair-missing-card = A jogada { $turn } bate se { $card } também estava entre as cartas.
repair-asker = A jogada { $turn } bate se quem perguntou foi { $to }, e não { $from }.
repair-refuter = A jogada { $turn } bate se quem respondeu foi { $to }, e não { $from }.
repair-missing-refuter = A jogada { $turn } bate se { $to } na verdade respondeu.
repair-no-refuter = A jogada { $turn } bate se ninguém respondeu.
repair-shown = A jogada { $turn } bate se a carta mostrada foi { $to }, e não { $from }.
repair-skipped = A jogada { $turn } bate se { $player } esqueceu de mostrar uma carta.
repair-showed = A jogada { $turn } bate se { $player } mostrou uma carta.
repair-passed = A jogada { $turn } bate se { $player } não mostrou nada.
repair-right = A jogada { $turn } bate se a acusação estava certa.
repair-wrong = A jogada { $turn } bate se a acusação estava errada.
repair-holder =
    A jogada { $turn } bate se era { $to ->
        [envelope] o envelope
        [face_down] o monte
       *[player] { $to }
    }, e não { $from ->
        [envelope] o envelope
        [face_down] o monte
       *[player] { $from }
    }.
repair-count = A jogada { $turn } bate se o número era { $to }, e não { $from }.
repair-count-at-least = A jogada { $turn } bate se o número era pelo menos { $to }, e não pelo menos { $from }.
repair-count-at-most = A jogada { $turn } bate se o número era no máximo { $to }, e não no máximo { $from }.
repair-delete = O registro bate sem a jogada { $turn }.
repair-hand-sizes =
    O registro bate se { $one } tem { $one_size ->
        [one] { $one_size } carta
       *[other] { $one_size } cartas
    } e { $other } tem { $other_size ->
        [one] { $other_size } carta
       *[other] { $other_size } cartas
    }, e não o contrário.
repair-stated-hand-size =
    { $size ->
        [one] O registro bate se a mão de { $size } carta era de { $to }, e não de { $from }.
       *[other] O registro bate se a mão de { $size } cartas era de { $to }, e não de { $from }.
    }
repair-hand = O registro bate se { $player } recebeu { $to }, e não { $from }.
repair-face-up = O registro bate se a carta aberta é { $to }, e não { $from }.
