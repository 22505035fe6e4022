step-so-has =
    { $holder ->
        [envelope] Así que el sobre contiene { AND($cards) }.
        [face_down] Así que el montón boca abajo contiene { AND($cards) }.
       *[player] Así que { $holder } tiene { AND($cards) }.
    }
step-so-lacks =
    { $holder ->
        [envelope] Así que el sobre no contiene { NOR($cards) }.
        [face_down] Así que el montón boca abajo no contiene { NOR($cards) }.
       *[player] Así que { $holder } no tiene { NOR($cards) }.
    }
step-so-has-one-of =
    { $holder ->
        [envelope] Así que el sobre contiene { OR($cards) }.
        [face_down] Así que el montón boca abajo contiene { OR($cards) }.
       *[player] Así que { $holder } tiene { OR($cards) }.
    }
step-so-not-all-in-envelope = Así que el sobre no contiene a la vez { AND($cards) }.
step-so-no-deal = Así que ningún reparto encaja.
step-dealt = { $player } tiene { AND($cards) } desde el reparto.
step-not-dealt = Se conoce toda la mano de { $player }, así que no tiene { NOR($cards) }.
step-face-up =
    { COUNT($cards) ->
        [one] La carta { AND($cards) } está boca arriba. { $conclusion }
       *[other] Las cartas { AND($cards) } están boca arriba. { $conclusion }
    }
step-passed = { $player } pasó en el turno { $turn }, así que no tiene { NOR($cards) }.
step-showed = { $player } mostró { AND($cards) } en el turno { $turn }.
step-laid-down = { $player } puso boca arriba { AND($cards) } en el turno { $turn }.
step-not-laid-down = { $player } puso boca arriba toda su mano en el turno { $turn }, así que no tiene { NOR($cards) }.
step-right-accusation = La acusación del turno { $turn } fue correcta, así que el sobre contiene { AND($cards) }.
step-stated-has =
    { $holder ->
        [envelope] Según el turno { $turn }, el sobre contiene { AND($cards) }.
        [face_down] Según el turno { $turn }, el montón boca abajo contiene { AND($cards) }.
       *[player] Según el turno { $turn }, { $holder } tiene { AND($cards) }.
    }
step-stated-lacks =
    { $holder ->
        [envelope] Según el turno { $turn }, el sobre no contiene { NOR($cards) }.
        [face_down] Según el turno { $turn }, el montón boca abajo no contiene { NOR($cards) }.
       *[player] Según el turno { $turn }, { $holder } no tiene { NOR($cards) }.
    }
step-stated-has-one-of =
    { $holder ->
        [envelope] Según el turno { $turn }, el sobre contiene { OR($cards) }.
        [face_down] Según el turno { $turn }, el montón boca abajo contiene { OR($cards) }.
       *[player] Según el turno { $turn }, { $holder } tiene { OR($cards) }.
    }
step-held-elsewhere =
    { $holder ->
        [envelope] El sobre contiene { AND($cards) }. { $conclusion }
        [face_down] El montón boca abajo contiene { AND($cards) }. { $conclusion }
       *[player] { $holder } tiene { AND($cards) }. { $conclusion }
    }
step-last-holder =
    { $holder ->
        [envelope] La carta { $card } no puede estar en otro sitio, así que está en el sobre.
        [face_down] La carta { $card } no puede estar en otro sitio, así que está en el montón boca abajo.
       *[player] La carta { $card } no puede estar en otro sitio, así que la tiene { $holder }.
    }
step-no-holder = Se han descartado todos los sitios para la carta { $card }, pero en alguno tiene que estar.
step-clash =
    { $holder ->
        [envelope] El sobre no puede contener y no contener { $card } a la vez.
        [face_down] El montón boca abajo no puede contener y no contener { $card } a la vez.
       *[player] { $holder } no puede tener y no tener { $card } a la vez.
    }
step-last-candidate =
    { COUNT($lacked) ->
        [0] { $player } mostró una carta en el turno { $turn }, así que tiene { AND($cards) }.
       *[other] { $player } mostró una carta en el turno { $turn } y no tiene { NOR($lacked) }, así que tiene { AND($cards) }.
    }
step-no-candidate = { $player } mostró una carta en el turno { $turn }, pero no tiene { NOR($lacked) }, lo cual es imposible.
step-last-stated-candidate =
    { COUNT($lacked) ->
        [0] { $statement } { $conclusion }
        [one] { $statement } De esas cartas, se descarta { AND($lacked) }. { $conclusion }
       *[other] { $statement } De esas cartas, se descartan { AND($lacked) }. { $conclusion }
    }
step-forgotten-card =
    { COUNT($lacked) ->
        [0] { AND($players) } mostraron una carta por cabeza en el turno { $turn }. Son demasiadas, porque una carta olvidada es solo una.
       *[other] { AND($players) } mostraron una carta por cabeza en el turno { $turn }, pero no tienen { NOR($lacked) }. No quedan cartas suficientes, porque una carta olvidada es solo una.
    }
step-wrong-accusation =
    { COUNT($held) ->
        [0] La acusación del turno { $turn } fue incorrecta, así que el sobre no contiene { NOR($cards) }.
       *[other] La acusación del turno { $turn } fue incorrecta y el sobre contiene { AND($held) }, así que no contiene { NOR($cards) }.
    }
step-wrong-accusation-was-right =
    { COUNT($held) ->
        [0] La acusación del turno { $turn } fue incorrecta, pero solo hay una solución.
       *[other] La acusación del turno { $turn } fue incorrecta, pero el sobre contiene { AND($held) }.
    }
step-size =
    { $holder ->
        [face_down]
            { $count ->
                [one] El montón boca abajo contiene 1 carta.
               *[other] El montón boca abajo contiene { $count } cartas.
            }
       *[player]
            { $count ->
                [0] { $holder } no tiene cartas.
                [one] { $holder } tiene 1 carta.
               *[other] { $holder } tiene { $count } cartas.
            }
    }
step-envelope-size = El sobre contiene 1 carta de la categoría { category-name }.
step-envelope-size-several = El sobre contiene { $count } cartas de la categoría { category-name }.
step-size-at-least =
    { $player } tiene al menos { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
step-size-at-most =
    { $player } tiene como máximo { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
step-full =
    { COUNT($held) ->
        [0] { $size } { $conclusion }
        [one] { $size } Es { AND($held) }. { $conclusion }
       *[other] { $size } Son { AND($held) }. { $conclusion }
    }
step-overfull =
    { COUNT($held) ->
        [one] { $size } Pero ahí está la carta { AND($held) }: sobra una.
       *[other] { $size } Pero ahí están { AND($held) }: sobra una.
    }
step-just-enough = { $size } Se han descartado todas las candidatas salvo { AND($left) }. { $conclusion }
step-too-few =
    { COUNT($left) ->
        [0] { $size } Pero se han descartado todas las candidatas.
       *[other] { $size } Pero se han descartado todas las candidatas salvo { AND($left) }.
    }
step-answer-needs =
    { $holder ->
        [envelope] Por el turno { $turn }, el sobre debe contener { OR($cards) }.
        [face_down] Por el turno { $turn }, el montón boca abajo debe contener { OR($cards) }.
       *[player] Por el turno { $turn }, { $holder } debe tener { OR($cards) }.
    }
step-slots-need =
    { $holder ->
        [envelope] El sobre debe contener { $count } de estas cartas: { AND($cards) }.
        [face_down] El montón boca abajo debe contener { $count } de estas cartas: { AND($cards) }.
       *[player] { $holder } debe tener { $count } de estas cartas: { AND($cards) }.
    }
step-room =
    { $holder ->
        [envelope] El sobre tiene sitio para { $count } de ellas.
        [face_down] El montón boca abajo tiene sitio para { $count } de ellas.
       *[player] { $holder } tiene sitio para { $count } de ellas.
    }
step-answers-fill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } No queda más sitio. { $conclusion }
        [one] { $size } Una es { AND($held) }. { SENTENCES($needs) } No queda más sitio. { $conclusion }
       *[other] { $size } Entre ellas están { AND($held) }. { SENTENCES($needs) } No queda más sitio. { $conclusion }
    }
step-answers-overfill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } Sobra una carta.
        [one] { $size } Una es { AND($held) }. { SENTENCES($needs) } Sobra una carta.
       *[other] { $size } Entre ellas están { AND($held) }. { SENTENCES($needs) } Sobra una carta.
    }
step-cards-fill = Las cartas { AND($cards) } tienen que estar en alguna parte. { SENTENCES($rooms) } No pueden estar en otro lado y ocupan todo ese sitio. { $conclusion }
step-cards-overfill = Las cartas { AND($cards) } tienen que estar en alguna parte. { SENTENCES($rooms) } No pueden estar en otro lado, y ahí no caben todas.
step-cards-taken = { SENTENCES($needs) } Con eso se agotan { AND($cards) }. { $conclusion }
step-too-many-taken = { SENTENCES($needs) } Harían falta { $wanted } cartas y solo hay { $available }, lo cual es imposible.
step-suppose-has =
    { $holder ->
        [envelope] Supongamos que el sobre contiene { AND($cards) }.
        [face_down] Supongamos que el montón boca abajo contiene { AND($cards) }.
       *[player] Supongamos que { $holder } tiene { AND($cards) }.
    }
step-suppose-lacks =
    { $holder ->
        [envelope] Supongamos que el sobre no contiene { NOR($cards) }.
        [face_down] Supongamos que el montón boca abajo no contiene { NOR($cards) }.
       *[player] Supongamos que { $holder } no tiene { NOR($cards) }.
    }
step-ruled-out = Ese caso es imposible. { $conclusion }
step-solver = No se han encontrado los pasos dentro del límite de cálculo, pero el solucionador ha descartado todas las alternativas. { $conclusion }
