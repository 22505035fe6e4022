view-after-the-end = `after` é { $after }, mas os eventos da partida terminam em { $events }.
view-needs-hand = `as` precisa da mão de { $player }, que este registro não traz.
view-unknown-shown-card =
    { COUNT($players) ->
        [one] { $viewer } viu a carta que { AND($players) } mostrou, mas o registro não diz qual é, e várias são possíveis. Então talvez { $viewer } soubesse mais do que aparece aqui. Acrescente a carta ao evento.
       *[other] { $viewer } viu as cartas que { AND($players) } mostraram, mas o registro não diz quais são, e várias são possíveis. Então talvez { $viewer } soubesse mais do que aparece aqui. Acrescente as cartas ao evento.
    }
odds-no-deal = Nenhuma distribuição bate com a partida.
odds-out-of-budget = O limite de cálculo foi atingido antes da contagem ou da amostragem das distribuições.
engines-disagree-on-status = O resolvedor SAT discorda da dedução sobre a situação da partida. Isso é uma falha do Whodunit: por favor, relate esta partida.
engines-disagree-on-hand-size = O resolvedor SAT discorda da dedução sobre quantas cartas { $player } pode ter. Isso é uma falha do Whodunit: por favor, relate esta partida.
engines-disagree-on-cell =
    O resolvedor SAT discorda da dedução sobre se { $holder ->
        [envelope] o envelope
        [face_down] o monte
       *[player] { $holder }
    } tem { $card }. Isso é uma falha do Whodunit: por favor, relate esta partida.
too-many-claims = Há { $count } afirmações; o limite é { $limit }.
findings-too-large = Os resultados passam do limite de { $mebibytes } MiB. Envie menos afirmações por vez.
