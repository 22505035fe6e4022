step-so-count =
    Dus { $holder ->
        [envelope] de envelop
        [face_down] de gedekte stapel
       *[player] { $holder }
    } heeft { $bounds ->
        [exactly] precies { $min }
        [at_least] minstens { $min }
        [at_most] hoogstens { $max }
       *[between] { $min } tot { $max }
    } van de kaarten { AND($cards) }.
step-so-not-count =
    Het is dus niet waar dat { $holder ->
        [envelope] de envelop
        [face_down] de gedekte stapel
       *[player] { $holder }
    } { $bounds ->
        [exactly] precies { $min }
        [at_least] minstens { $min }
        [at_most] hoogstens { $max }
       *[between] { $min } tot { $max }
    } van de kaarten { AND($cards) } heeft.
step-so-size =
    Dus { $player } heeft { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    }.
step-suppose-count =
    Stel: { $holder ->
        [envelope] de envelop
        [face_down] de gedekte stapel
       *[player] { $holder }
    } heeft { $bounds ->
        [exactly] precies { $min }
        [at_least] minstens { $min }
        [at_most] hoogstens { $max }
       *[between] { $min } tot { $max }
    } van de kaarten { AND($cards) }.

step-stated-count =
    Volgens beurt { $turn } heeft { $holder ->
        [envelope] de envelop
        [face_down] de gedekte stapel
       *[player] { $holder }
    } { $bounds ->
        [exactly] precies { $min }
        [at_least] minstens { $min }
        [at_most] hoogstens { $max }
       *[between] { $min } tot { $max }
    } van de kaarten { AND($cards) }.
step-known-count =
    { $holder ->
        [envelope] De envelop
        [face_down] De gedekte stapel
       *[player] { $holder }
    } heeft { $bounds ->
        [exactly] precies { $min }
        [at_least] minstens { $min }
        [at_most] hoogstens { $max }
       *[between] { $min } tot { $max }
    } van de kaarten { AND($cards) }.
step-open-size = { $player } heeft { $min } of { $max } kaarten.
step-known-has =
    { $holder ->
        [envelope] De envelop
        [face_down] De gedekte stapel
       *[player] { $holder }
    } heeft { AND($cards) }.
step-known-lacks =
    { $holder ->
        [envelope] De envelop
        [face_down] De gedekte stapel
       *[player] { $holder }
    } heeft { AND($cards) } niet.
step-known-left =
    { $holder ->
        [envelope] De envelop
        [face_down] De gedekte stapel
       *[player] { $holder }
    } kan alleen { AND($cards) } hebben.
step-shares-at-least = Dat zijn er minstens { $total } van de { $count } uit { AND($cards) }.
step-shares-at-most = De andere plekken hebben samen hoogstens { $total } van de { $count } uit { AND($cards) }.
step-shares-too-few = Alle plekken hebben samen hoogstens { $total } van de { $count } uit { AND($cards) }.

step-counted = { SENTENCES($premises) } { $conclusion }
step-count-exceeded = { SENTENCES($premises) } Dat zijn er te veel.
step-count-unreachable = { SENTENCES($premises) } Er blijven er te weinig over.
step-counts-fill = { SENTENCES($premises) } De benodigde kaarten laten geen ruimte voor andere. { $conclusion }
step-counts-just-enough = { SENTENCES($premises) } Binnen die grenzen zijn er maar net genoeg kaarten. { $conclusion }
step-counts-clash = { SENTENCES($premises) } Daarvoor zijn meer kaarten nodig dan er mogen zijn. Dat kan niet.
step-extra-cards =
    { COUNT($players) ->
        [one] Van { AND($among) } heeft er maar één een hand van { $count }, en dat is { AND($players) }. { $conclusion }
       *[other] Van { AND($among) } hebben er maar { COUNT($players) } een hand van { $count }, en dat zijn { AND($players) }. { $conclusion }
    }
