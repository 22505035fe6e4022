step-so-count =
    Así que { $holder ->
        [envelope] el sobre
        [face_down] el montón boca abajo
       *[player] { $holder }
    } tiene { $bounds ->
        [exactly] exactamente { $min }
        [at_least] al menos { $min }
        [at_most] como máximo { $max }
       *[between] entre { $min } y { $max }
    } de estas cartas: { AND($cards) }.
step-so-not-count =
    Así que no es cierto que { $holder ->
        [envelope] el sobre
        [face_down] el montón boca abajo
       *[player] { $holder }
    } tenga { $bounds ->
        [exactly] exactamente { $min }
        [at_least] al menos { $min }
        [at_most] como máximo { $max }
       *[between] entre { $min } y { $max }
    } de estas cartas: { AND($cards) }.
step-so-size =
    Así que { $player } tiene { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
step-suppose-count =
    Supongamos que { $holder ->
        [envelope] el sobre
        [face_down] el montón boca abajo
       *[player] { $holder }
    } tiene { $bounds ->
        [exactly] exactamente { $min }
        [at_least] al menos { $min }
        [at_most] como máximo { $max }
       *[between] entre { $min } y { $max }
    } de estas cartas: { AND($cards) }.
step-stated-count =
    Según el turno { $turn }, { $holder ->
        [envelope] el sobre
        [face_down] el montón boca abajo
       *[player] { $holder }
    } tiene { $bounds ->
        [exactly] exactamente { $min }
        [at_least] al menos { $min }
        [at_most] como máximo { $max }
       *[between] entre { $min } y { $max }
    } de estas cartas: { AND($cards) }.
step-known-count =
    { $holder ->
        [envelope] El sobre
        [face_down] El montón boca abajo
       *[player] { $holder }
    } tiene { $bounds ->
        [exactly] exactamente { $min }
        [at_least] al menos { $min }
        [at_most] como máximo { $max }
       *[between] entre { $min } y { $max }
    } de estas cartas: { AND($cards) }.
step-open-size = { $player } tiene { $min } o { $max } cartas.
step-known-has =
    { $holder ->
        [envelope] El sobre
        [face_down] El montón boca abajo
       *[player] { $holder }
    } tiene { AND($cards) }.
step-known-lacks =
    { $holder ->
        [envelope] El sobre
        [face_down] El montón boca abajo
       *[player] { $holder }
    } no tiene { NOR($cards) }.
step-known-left =
    { $holder ->
        [envelope] El sobre
        [face_down] El montón boca abajo
       *[player] { $holder }
    } solo puede tener { AND($cards) }.
step-shares-at-least = Eso supone al menos { $total } de { $count } entre estas cartas: { AND($cards) }.
step-shares-at-most = Los demás sitios suman como máximo { $total } de { $count } entre estas cartas: { AND($cards) }.
step-shares-too-few = Todos los sitios juntos suman como máximo { $total } de { $count } entre estas cartas: { AND($cards) }.
step-counted = { SENTENCES($premises) } { $conclusion }
step-count-exceeded = { SENTENCES($premises) } Son demasiadas.
step-count-unreachable = { SENTENCES($premises) } No quedan suficientes.
step-counts-fill = { SENTENCES($premises) } Las cartas necesarias no dejan sitio para otras. { $conclusion }
step-counts-just-enough = { SENTENCES($premises) } Dentro de esos límites, quedan las cartas justas. { $conclusion }
step-counts-clash = { SENTENCES($premises) } Eso exige más cartas de las que permite, lo cual es imposible.
step-extra-cards =
    { COUNT($players) ->
        [one] Entre { AND($among) }, solo una persona tiene una mano de { $count }, y es { AND($players) }. { $conclusion }
       *[other] Entre { AND($among) }, solo { COUNT($players) } tienen una mano de { $count }, y son { AND($players) }. { $conclusion }
    }
