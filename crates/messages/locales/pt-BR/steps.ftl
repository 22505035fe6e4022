step-so-has =
    { $holder ->
        [envelope] Logo, o envelope tem { AND($cards) }.
        [face_down] Logo, o monte tem { AND($cards) }.
       *[player] Logo, { $holder } tem { AND($cards) }.
    }
step-so-lacks =
    { $holder ->
        [envelope] Logo, o envelope não tem { NOR($cards) }.
        [face_down] Logo, o monte não tem { NOR($cards) }.
       *[player] Logo, { $holder } não tem { NOR($cards) }.
    }
step-so-has-one-of =
    { $holder ->
        [envelope] Logo, o envelope tem { OR($cards) }.
        [face_down] Logo, o monte tem { OR($cards) }.
       *[player] Logo, { $holder } tem { OR($cards) }.
    }
step-so-not-all-in-envelope =
    { COUNT($cards) ->
        [2] Logo, o envelope não tem { AND($cards) } ao mesmo tempo.
       *[other] Logo, o envelope não tem todas estas cartas juntas: { AND($cards) }.
    }
step-so-no-deal = Logo, nenhuma distribuição é possível.
step-dealt = { $player } recebeu { AND($cards) } na distribuição.
step-not-dealt = A mão inteira de { $player } é conhecida, então { $player } não tem { NOR($cards) }.
step-face-up =
    { COUNT($cards) ->
        [one] A carta { AND($cards) } está aberta na mesa. { $conclusion }
       *[other] As cartas { AND($cards) } estão abertas na mesa. { $conclusion }
    }
step-passed = { $player } passou na jogada { $turn }, então não tem { NOR($cards) }.
step-showed = { $player } mostrou { AND($cards) } na jogada { $turn }.
step-laid-down = { $player } revelou { AND($cards) } na jogada { $turn }.
step-not-laid-down = { $player } revelou a mão inteira na jogada { $turn }, então não tem { NOR($cards) }.
step-right-accusation = A acusação da jogada { $turn } estava certa, então o envelope tem { AND($cards) }.
step-stated-has =
    { $holder ->
        [envelope] A jogada { $turn } diz que o envelope tem { AND($cards) }.
        [face_down] A jogada { $turn } diz que o monte tem { AND($cards) }.
       *[player] A jogada { $turn } diz que { $holder } tem { AND($cards) }.
    }
step-stated-lacks =
    { $holder ->
        [envelope] A jogada { $turn } diz que o envelope não tem { NOR($cards) }.
        [face_down] A jogada { $turn } diz que o monte não tem { NOR($cards) }.
       *[player] A jogada { $turn } diz que { $holder } não tem { NOR($cards) }.
    }
step-stated-has-one-of =
    { $holder ->
        [envelope] A jogada { $turn } diz que o envelope tem { OR($cards) }.
        [face_down] A jogada { $turn } diz que o monte tem { OR($cards) }.
       *[player] A jogada { $turn } diz que { $holder } tem { OR($cards) }.
    }
step-held-elsewhere =
    { $holder ->
        [envelope] O envelope tem { AND($cards) }. { $conclusion }
        [face_down] O monte tem { AND($cards) }. { $conclusion }
       *[player] { $holder } tem { AND($cards) }. { $conclusion }
    }
step-last-holder =
    { $holder ->
        [envelope] A carta { $card } não pode estar em outro lugar, então está no envelope.
        [face_down] A carta { $card } não pode estar em outro lugar, então está no monte.
       *[player] A carta { $card } não pode estar em outro lugar, então está com { $holder }.
    }
step-no-holder = Todos os lugares foram descartados para a carta { $card }, mas ela tem de estar em algum.
step-clash =
    { $holder ->
        [envelope] O envelope não pode ter e não ter { $card } ao mesmo tempo.
        [face_down] O monte não pode ter e não ter { $card } ao mesmo tempo.
       *[player] { $holder } não pode ter e não ter { $card } ao mesmo tempo.
    }
step-last-candidate =
    { COUNT($lacked) ->
        [0] { $player } mostrou uma carta na jogada { $turn }, então tem { AND($cards) }.
       *[other] { $player } mostrou uma carta na jogada { $turn } e não tem { NOR($lacked) }, então tem { AND($cards) }.
    }
step-no-candidate = { $player } mostrou uma carta na jogada { $turn }, mas não tem { NOR($lacked) }, o que é impossível.
step-last-stated-candidate =
    { COUNT($lacked) ->
        [0] { $statement } { $conclusion }
        [one] { $statement } Dessas, a carta { AND($lacked) } está descartada. { $conclusion }
       *[other] { $statement } Dessas, as cartas { AND($lacked) } estão descartadas. { $conclusion }
    }
step-forgotten-card =
    { COUNT($lacked) ->
        [0] { AND($players) } mostraram cartas na jogada { $turn }. São cartas demais, pois uma carta esquecida é uma só.
       *[other] { AND($players) } mostraram cartas na jogada { $turn }, mas não têm { NOR($lacked) }. Assim faltam cartas, pois uma carta esquecida é uma só.
    }
step-wrong-accusation =
    { COUNT($held) ->
        [0] A acusação da jogada { $turn } estava errada, então o envelope não tem { NOR($cards) }.
       *[other] A acusação da jogada { $turn } estava errada e o envelope tem { AND($held) }, então ele não tem { NOR($cards) }.
    }
step-wrong-accusation-was-right =
    { COUNT($held) ->
        [0] A acusação da jogada { $turn } estava errada, mas só existe uma solução.
       *[other] A acusação da jogada { $turn } estava errada, mas o envelope tem { AND($held) }.
    }
step-size =
    { $holder ->
        [face_down]
            { $count ->
                [one] O monte tem { $count } carta.
               *[other] O monte tem { $count } cartas.
            }
       *[player]
            { $count ->
                [0] { $holder } não tem cartas.
                [one] { $holder } tem { $count } carta.
               *[other] { $holder } tem { $count } cartas.
            }
    }
step-envelope-size = O envelope tem 1 carta da categoria { category-name }.
step-envelope-size-several = O envelope tem { $count } cartas da categoria { category-name }.
step-size-at-least =
    { $count ->
        [one] { $player } tem pelo menos { $count } carta.
       *[other] { $player } tem pelo menos { $count } cartas.
    }
step-size-at-most =
    { $count ->
        [one] { $player } tem no máximo { $count } carta.
       *[other] { $player } tem no máximo { $count } cartas.
    }
step-full =
    { COUNT($held) ->
        [0] { $size } { $conclusion }
        [one] { $size } É { AND($held) }. { $conclusion }
       *[other] { $size } São { AND($held) }. { $conclusion }
    }
step-overfull =
    { COUNT($held) ->
        [one] { $size } Mas { AND($held) } está lá: é uma carta a mais.
       *[other] { $size } Mas { AND($held) } estão lá: é uma carta a mais.
    }
step-just-enough = { $size } Todas as opções foram descartadas, menos { AND($left) }. { $conclusion }
step-too-few =
    { COUNT($left) ->
        [0] { $size } Mas todas as opções foram descartadas.
       *[other] { $size } Mas todas as opções foram descartadas, menos { AND($left) }.
    }
step-answer-needs =
    { $holder ->
        [envelope] O envelope precisa ter { OR($cards) }, pela jogada { $turn }.
        [face_down] O monte precisa ter { OR($cards) }, pela jogada { $turn }.
       *[player] { $holder } precisa ter { OR($cards) }, pela jogada { $turn }.
    }
step-slots-need =
    { $holder ->
        [envelope] O envelope precisa ter { $count } entre { AND($cards) }.
        [face_down] O monte precisa ter { $count } entre { AND($cards) }.
       *[player] { $holder } precisa ter { $count } entre { AND($cards) }.
    }
step-room =
    { $holder ->
        [envelope] O envelope tem espaço para { $count } delas.
        [face_down] O monte tem espaço para { $count } delas.
       *[player] { $holder } tem espaço para { $count } delas.
    }
step-answers-fill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } Assim não sobra espaço. { $conclusion }
        [one] { $size } Uma é { AND($held) }. { SENTENCES($needs) } Assim não sobra espaço. { $conclusion }
       *[other] { $size } Entre elas estão { AND($held) }. { SENTENCES($needs) } Assim não sobra espaço. { $conclusion }
    }
step-answers-overfill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } Isso dá uma carta a mais.
        [one] { $size } Uma é { AND($held) }. { SENTENCES($needs) } Isso dá uma carta a mais.
       *[other] { $size } Entre elas estão { AND($held) }. { SENTENCES($needs) } Isso dá uma carta a mais.
    }
step-cards-fill = As cartas { AND($cards) } têm de estar em algum lugar. { SENTENCES($rooms) } Elas não podem estar em outra parte e ocupam todo esse espaço. { $conclusion }
step-cards-overfill = As cartas { AND($cards) } têm de estar em algum lugar. { SENTENCES($rooms) } Elas não podem estar em outra parte, e esse espaço não basta.
step-cards-taken = { SENTENCES($needs) } Isso esgota { AND($cards) }. { $conclusion }
step-too-many-taken = { SENTENCES($needs) } Isso exige { $wanted } cartas de um total de { $available }, o que é impossível.
step-suppose-has =
    { $holder ->
        [envelope] Suponha que o envelope tenha { AND($cards) }.
        [face_down] Suponha que o monte tenha { AND($cards) }.
       *[player] Suponha que { $holder } tenha { AND($cards) }.
    }
step-suppose-lacks =
    { $holder ->
        [envelope] Suponha que o envelope não tenha { NOR($cards) }.
        [face_down] Suponha que o monte não tenha { NOR($cards) }.
       *[player] Suponha que { $holder } não tenha { NOR($cards) }.
    }
step-ruled-out = Esse caso é impossível. { $conclusion }
step-solver = Não foram encontrados passos dentro do limite de cálculo, mas o resolvedor descartou todas as alternativas. { $conclusion }
