view-after-the-end = `after` es { $after }, pero los eventos de la partida terminan en { $events }.
view-needs-hand = `as` necesita la mano de { $player }, que este registro no da.
view-unknown-shown-card =
    { COUNT($players) ->
        [one] { $viewer } vio la carta que mostró { AND($players) }, pero el registro no la nombra y encajan varias. Así que quizá { $viewer } sabía más de lo que refleja esta vista. Añade la carta al evento.
       *[other] { $viewer } vio las cartas que mostraron { AND($players) }, pero el registro no las nombra y encajan varias. Así que quizá { $viewer } sabía más de lo que refleja esta vista. Añade las cartas al evento.
    }
odds-no-deal = Ningún reparto encaja con la partida.
odds-out-of-budget = Se alcanzó el límite de cálculo antes de contar o muestrear los repartos.
engines-disagree-on-status = El solucionador SAT y la deducción discrepan sobre el estado de la partida. Es un fallo de Whodunit: por favor, notifícalo adjuntando la partida.
engines-disagree-on-hand-size = El solucionador SAT y la deducción discrepan sobre cuántas cartas puede tener { $player }. Es un fallo de Whodunit: por favor, notifícalo adjuntando la partida.
engines-disagree-on-cell =
    El solucionador SAT y la deducción discrepan sobre si { $holder ->
        [envelope] el sobre
        [face_down] el montón boca abajo
       *[player] { $holder }
    } tiene { $card }. Es un fallo de Whodunit: por favor, notifícalo adjuntando la partida.
too-many-claims = Hay { $count } afirmaciones; el límite es { $limit }.
findings-too-large = Los resultados superan el límite de { $mebibytes } MiB. Envía menos afirmaciones a la vez.
