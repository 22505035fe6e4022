step-so-count =
    Logo, { $holder ->
        [envelope] o envelope
        [face_down] o monte
       *[player] { $holder }
    } tem { $bounds ->
        [exactly] exatamente { $min }
        [at_least] pelo menos { $min }
        [at_most] no máximo { $max }
       *[between] de { $min } a { $max }
    } entre { AND($cards) }.
step-so-not-count =
    Logo, não é verdade que { $holder ->
        [envelope] o envelope
        [face_down] o monte
       *[player] { $holder }
    } tem { $bounds ->
        [exactly] exatamente { $min }
        [at_least] pelo menos { $min }
        [at_most] no máximo { $max }
       *[between] de { $min } a { $max }
    } entre { AND($cards) }.
step-so-size =
    { $count ->
        [one] Logo, { $player } tem { $count } carta.
       *[other] Logo, { $player } tem { $count } cartas.
    }
step-suppose-count =
    Suponha que { $holder ->
        [envelope] o envelope
        [face_down] o monte
       *[player] { $holder }
    } tenha { $bounds ->
        [exactly] exatamente { $min }
        [at_least] pelo menos { $min }
        [at_most] no máximo { $max }
       *[between] de { $min } a { $max }
    } entre { AND($cards) }.
step-stated-count =
    A jogada { $turn } diz que { $holder ->
        [envelope] o envelope
        [face_down] o monte
       *[player] { $holder }
    } tem { $bounds ->
        [exactly] exatamente { $min }
        [at_least] pelo menos { $min }
        [at_most] no máximo { $max }
       *[between] de { $min } a { $max }
    } entre { AND($cards) }.
step-known-count =
    { $holder ->
        [envelope] O envelope
        [face_down] O monte
       *[player] { $holder }
    } tem { $bounds ->
        [exactly] exatamente { $min }
        [at_least] pelo menos { $min }
        [at_most] no máximo { $max }
       *[between] de { $min } a { $max }
    } entre { AND($cards) }.
step-open-size = { $player } tem { $min } ou { $max } cartas.
step-known-has =
    { $holder ->
        [envelope] O envelope tem { AND($cards) }.
        [face_down] O monte tem { AND($cards) }.
       *[player] { $holder } tem { AND($cards) }.
    }
step-known-lacks =
    { $holder ->
        [envelope] O envelope não tem { NOR($cards) }.
        [face_down] O monte não tem { NOR($cards) }.
       *[player] { $holder } não tem { NOR($cards) }.
    }
step-known-left =
    { $holder ->
        [envelope] O envelope só pode ter { AND($cards) }.
        [face_down] O monte só pode ter { AND($cards) }.
       *[player] { $holder } só pode ter { AND($cards) }.
    }
step-shares-at-least = Isso soma pelo menos { $total } de um total de { $count } entre { AND($cards) }.
step-shares-at-most = Juntos, os outros lugares têm no máximo { $total } de um total de { $count } entre { AND($cards) }.
step-shares-too-few = Juntos, todos os lugares têm no máximo { $total } de um total de { $count } entre { AND($cards) }.
step-counted = { SENTENCES($premises) } { $conclusion }
step-count-exceeded = { SENTENCES($premises) } São cartas demais.
step-count-unreachable = { SENTENCES($premises) } Assim faltam cartas.
step-counts-fill = { SENTENCES($premises) } As cartas necessárias não deixam espaço para outras. { $conclusion }
step-counts-just-enough = { SENTENCES($premises) } Dentro desses limites, as cartas dão a conta exata. { $conclusion }
step-counts-clash = { SENTENCES($premises) } Isso exige mais cartas do que permite, o que é impossível.
step-extra-cards =
    { COUNT($players) ->
        [one] Entre { AND($among) }, só uma pessoa tem mão de { $count }, e é { AND($players) }. { $conclusion }
       *[other] Entre { AND($among) }, só { COUNT($players) } têm mão de { $count }, e são { AND($players) }. { $conclusion }
    }
