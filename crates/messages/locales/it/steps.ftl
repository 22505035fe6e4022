step-so-has =
    { $holder ->
        [envelope] Quindi la busta contiene { AND($cards) }.
        [face_down] Quindi il mazzetto coperto contiene { AND($cards) }.
       *[player] Quindi { $holder } ha { AND($cards) }.
    }
step-so-lacks =
    { $holder ->
        [envelope] Quindi la busta non contiene { NOR($cards) }.
        [face_down] Quindi il mazzetto coperto non contiene { NOR($cards) }.
       *[player] Quindi { $holder } non ha { NOR($cards) }.
    }
step-so-has-one-of =
    { $holder ->
        [envelope] Quindi la busta contiene { OR($cards) }.
        [face_down] Quindi il mazzetto coperto contiene { OR($cards) }.
       *[player] Quindi { $holder } ha { OR($cards) }.
    }
step-so-not-all-in-envelope =
    { COUNT($cards) ->
        [2] Quindi le carte { AND($cards) } non sono entrambe nella busta.
       *[other] Quindi le carte { AND($cards) } non sono tutte nella busta.
    }
step-so-no-deal = Quindi nessuna distribuzione è possibile.

step-dealt = { $player } ha { AND($cards) } fin dall’inizio.
step-not-dealt = Si conosce tutta la mano di { $player }, che quindi non ha { NOR($cards) }.
step-face-up =
    { COUNT($cards) ->
        [one] La carta { AND($cards) } è scoperta. { $conclusion }
       *[other] Le carte { AND($cards) } sono scoperte. { $conclusion }
    }
step-passed =
    { COUNT($cards) ->
        [one] { $player } ha passato al turno { $turn }, quindi non ha { OR($cards) }.
        [2] { $player } ha passato al turno { $turn }, quindi non ha né { NOR($cards) }.
       *[other] { $player } ha passato al turno { $turn }, quindi non ha nessuna carta tra { AND($cards) }.
    }
step-showed = { $player } ha mostrato { AND($cards) } al turno { $turn }.
step-laid-down = { $player } ha scoperto { AND($cards) } al turno { $turn }.
step-not-laid-down = { $player } ha scoperto tutta la mano al turno { $turn }, quindi non ha { NOR($cards) }.
step-right-accusation = L’accusa del turno { $turn } era giusta, quindi la busta contiene { AND($cards) }.
step-stated-has =
    { $holder ->
        [envelope] Il turno { $turn } dice che la busta contiene { AND($cards) }.
        [face_down] Il turno { $turn } dice che il mazzetto coperto contiene { AND($cards) }.
       *[player] Il turno { $turn } dice che { $holder } ha { AND($cards) }.
    }
step-stated-lacks =
    { $holder ->
        [envelope] Il turno { $turn } dice che la busta non contiene { NOR($cards) }.
        [face_down] Il turno { $turn } dice che il mazzetto coperto non contiene { NOR($cards) }.
       *[player] Il turno { $turn } dice che { $holder } non ha { NOR($cards) }.
    }
step-stated-has-one-of =
    { $holder ->
        [envelope] Il turno { $turn } dice che la busta contiene { OR($cards) }.
        [face_down] Il turno { $turn } dice che il mazzetto coperto contiene { OR($cards) }.
       *[player] Il turno { $turn } dice che { $holder } ha { OR($cards) }.
    }

step-held-elsewhere =
    { $holder ->
        [envelope] La busta contiene { AND($cards) }. { $conclusion }
        [face_down] Il mazzetto coperto contiene { AND($cards) }. { $conclusion }
       *[player] { $holder } ha { AND($cards) }. { $conclusion }
    }
step-last-holder =
    { $holder ->
        [envelope] La carta { $card } non può essere altrove, quindi è nella busta.
        [face_down] La carta { $card } non può essere altrove, quindi è nel mazzetto coperto.
       *[player] La carta { $card } non può essere altrove, quindi ce l’ha { $holder }.
    }
step-no-holder = Per la carta { $card } ogni posto è escluso, eppure da qualche parte dev’essere.
step-clash =
    { $holder ->
        [envelope] La busta non può contenere e non contenere { $card } allo stesso tempo.
        [face_down] Il mazzetto coperto non può contenere e non contenere { $card } allo stesso tempo.
       *[player] { $holder } non può avere e non avere { $card } allo stesso tempo.
    }

step-last-candidate =
    { COUNT($lacked) ->
        [0] { $player } ha mostrato una carta al turno { $turn }, quindi ha { AND($cards) }.
        [one] { $player } ha mostrato una carta al turno { $turn } e non ha { OR($lacked) }, quindi ha { AND($cards) }.
        [2] { $player } ha mostrato una carta al turno { $turn } e non ha né { NOR($lacked) }, quindi ha { AND($cards) }.
       *[other] { $player } ha mostrato una carta al turno { $turn } e non ne ha nessuna tra { AND($lacked) }, quindi ha { AND($cards) }.
    }
step-no-candidate =
    { COUNT($lacked) ->
        [one] { $player } ha mostrato una carta al turno { $turn }, eppure non ha { OR($lacked) }: è impossibile.
        [2] { $player } ha mostrato una carta al turno { $turn }, eppure non ha né { NOR($lacked) }: è impossibile.
       *[other] { $player } ha mostrato una carta al turno { $turn }, eppure non ne ha nessuna tra { AND($lacked) }: è impossibile.
    }
step-last-stated-candidate =
    { COUNT($lacked) ->
        [0] { $statement } { $conclusion }
        [one] { $statement } La carta { AND($lacked) } è esclusa. { $conclusion }
       *[other] { $statement } Le carte { AND($lacked) } sono escluse. { $conclusion }
    }
step-forgotten-card =
    { COUNT($lacked) ->
        [0] { AND($players) } hanno mostrato una carta a testa al turno { $turn }: sono troppe, perché una carta dimenticata è pur sempre una sola.
       *[other] { AND($players) } hanno mostrato una carta a testa al turno { $turn }, eppure non hanno { NOR($lacked) }. Restano troppo poche carte, perché una carta dimenticata è pur sempre una sola.
    }

step-wrong-accusation =
    { COUNT($held) ->
        [0] L’accusa del turno { $turn } era sbagliata, quindi la busta non contiene { OR($cards) }.
       *[other] L’accusa del turno { $turn } era sbagliata e la busta contiene { AND($held) }, quindi non contiene { OR($cards) }.
    }
step-wrong-accusation-was-right =
    { COUNT($held) ->
        [0] L’accusa del turno { $turn } era sbagliata, eppure c’è una sola soluzione.
       *[other] L’accusa del turno { $turn } era sbagliata, eppure la busta contiene { AND($held) }.
    }

step-size =
    { $holder ->
        [face_down]
            { $count ->
                [one] Il mazzetto coperto contiene 1 carta.
               *[other] Il mazzetto coperto contiene { $count } carte.
            }
       *[player]
            { $count ->
                [0] { $holder } non ha carte.
                [one] { $holder } ha 1 carta.
               *[other] { $holder } ha { $count } carte.
            }
    }
step-envelope-size = La busta contiene 1 carta della categoria { category-name }.
step-envelope-size-several = La busta contiene { $count } carte della categoria { category-name }.
step-size-at-least =
    { $player } ha almeno { $count ->
        [one] 1 carta
       *[other] { $count } carte
    }.
step-size-at-most =
    { $player } ha al massimo { $count ->
        [one] 1 carta
       *[other] { $count } carte
    }.

step-full =
    { COUNT($held) ->
        [0] { $size } { $conclusion }
        [one] { $size } È { AND($held) }. { $conclusion }
       *[other] { $size } Sono { AND($held) }. { $conclusion }
    }
step-overfull =
    { COUNT($held) ->
        [one] { $size } Eppure c’è la carta { AND($held) }: una di troppo.
       *[other] { $size } Eppure ci sono le carte { AND($held) }: una di troppo.
    }
step-just-enough = { $size } Tutte le candidate sono escluse, tranne { AND($left) }. { $conclusion }
step-too-few =
    { COUNT($left) ->
        [0] { $size } Eppure tutte le candidate sono escluse.
       *[other] { $size } Eppure tutte le candidate sono escluse, tranne { AND($left) }.
    }

step-answer-needs =
    { $holder ->
        [envelope] Per il turno { $turn }, la busta deve contenere { OR($cards) }.
        [face_down] Per il turno { $turn }, il mazzetto coperto deve contenere { OR($cards) }.
       *[player] Per il turno { $turn }, { $holder } deve avere { OR($cards) }.
    }
step-slots-need =
    { $holder ->
        [envelope] La busta deve contenerne { $count } tra { AND($cards) }.
        [face_down] Il mazzetto coperto deve contenerne { $count } tra { AND($cards) }.
       *[player] { $holder } deve averne { $count } tra { AND($cards) }.
    }
step-room =
    { $holder ->
        [envelope] La busta ha posto per { $count } di queste.
        [face_down] Il mazzetto coperto ha posto per { $count } di queste.
       *[player] { $holder } ha posto per { $count } di queste.
    }

step-answers-fill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } Non resta altro posto. { $conclusion }
        [one] { $size } Una è { AND($held) }. { SENTENCES($needs) } Non resta altro posto. { $conclusion }
       *[other] { $size } Tra queste ci sono { AND($held) }. { SENTENCES($needs) } Non resta altro posto. { $conclusion }
    }
step-answers-overfill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } C’è una carta di troppo.
        [one] { $size } Una è { AND($held) }. { SENTENCES($needs) } C’è una carta di troppo.
       *[other] { $size } Tra queste ci sono { AND($held) }. { SENTENCES($needs) } C’è una carta di troppo.
    }
step-cards-fill = Le carte { AND($cards) } devono essere da qualche parte. { SENTENCES($rooms) } Non possono stare altrove, e occupano tutti quei posti. { $conclusion }
step-cards-overfill = Le carte { AND($cards) } devono essere da qualche parte. { SENTENCES($rooms) } Non possono stare altrove, e quei posti non bastano.
step-cards-taken = { SENTENCES($needs) } Questo esaurisce { AND($cards) }. { $conclusion }
step-too-many-taken = { SENTENCES($needs) } Servirebbero { $wanted } carte su { $available }: è impossibile.

step-suppose-has =
    { $holder ->
        [envelope] Supponiamo che la busta contenga { AND($cards) }.
        [face_down] Supponiamo che il mazzetto coperto contenga { AND($cards) }.
       *[player] Supponiamo che { $holder } abbia { AND($cards) }.
    }
step-suppose-lacks =
    { $holder ->
        [envelope] Supponiamo che la busta non contenga { NOR($cards) }.
        [face_down] Supponiamo che il mazzetto coperto non contenga { NOR($cards) }.
       *[player] Supponiamo che { $holder } non abbia { NOR($cards) }.
    }
step-ruled-out = Questo caso è impossibile. { $conclusion }
step-solver = Non sono stati trovati passaggi entro il limite di calcolo, ma il risolutore ha escluso ogni alternativa. { $conclusion }
