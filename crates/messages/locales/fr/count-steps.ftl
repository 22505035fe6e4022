step-so-count =
    Donc, parmi { AND($cards) }, { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    } en a { $bounds ->
        [exactly] exactement { $min }
        [at_least] au moins { $min }
        [at_most] au plus { $max }
       *[between] entre { $min } et { $max }
    }.
step-so-not-count =
    Donc, parmi { AND($cards) }, { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    } ne peut pas en avoir { $bounds ->
        [exactly] exactement { $min }
        [at_least] au moins { $min }
        [at_most] au plus { $max }
       *[between] entre { $min } et { $max }
    }.
step-so-size =
    Donc { $player } a { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
step-suppose-count =
    Supposons que, parmi { AND($cards) }, { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    } en ait { $bounds ->
        [exactly] exactement { $min }
        [at_least] au moins { $min }
        [at_most] au plus { $max }
       *[between] entre { $min } et { $max }
    }.
step-stated-count =
    D’après le tour { $turn }, parmi { AND($cards) }, { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    } en a { $bounds ->
        [exactly] exactement { $min }
        [at_least] au moins { $min }
        [at_most] au plus { $max }
       *[between] entre { $min } et { $max }
    }.
step-known-count =
    Parmi { AND($cards) }, { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    } en a { $bounds ->
        [exactly] exactement { $min }
        [at_least] au moins { $min }
        [at_most] au plus { $max }
       *[between] entre { $min } et { $max }
    }.
step-open-size =
    { $player } a { $min } ou { $max ->
        [one] { $max } carte
       *[other] { $max } cartes
    }.
step-known-has =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $holder }
    } a { AND($cards) }.
step-known-lacks =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $holder }
    } n’a { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-known-left =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $holder }
    } ne peut rien avoir, sauf { AND($cards) }.
step-shares-at-least = Cela en fait au moins { $total } sur { $count } parmi { AND($cards) }.
step-shares-at-most = Ensemble, les autres emplacements en ont au plus { $total } sur { $count } parmi { AND($cards) }.
step-shares-too-few = Tous les emplacements réunis en ont au plus { $total } sur { $count } parmi { AND($cards) }.
step-counted = { SENTENCES($premises) } { $conclusion }
step-count-exceeded = { SENTENCES($premises) } C’est trop.
step-count-unreachable = { SENTENCES($premises) } Il en reste trop peu.
step-counts-fill = { SENTENCES($premises) } Les cartes nécessaires ne laissent pas de place aux autres. { $conclusion }
step-counts-just-enough = { SENTENCES($premises) } Dans ces limites, il y a tout juste assez de cartes. { $conclusion }
step-counts-clash = { SENTENCES($premises) } Il faudrait plus de cartes que permis, ce qui est impossible.
step-extra-cards =
    Parmi { AND($among) }, { COUNT($players) ->
        [one] une seule personne a
       *[other] seules { COUNT($players) } personnes ont
    } { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } en main : { AND($players) }. { $conclusion }
