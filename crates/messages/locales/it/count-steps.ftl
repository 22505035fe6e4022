step-so-count =
    Quindi { $holder ->
        [envelope] la busta
        [face_down] il mazzetto coperto
       *[player] { $holder }
    } ne ha { $bounds ->
        [exactly] esattamente { $min }
        [at_least] almeno { $min }
        [at_most] al massimo { $max }
       *[between] da { $min } a { $max }
    } tra { AND($cards) }.
step-so-not-count =
    Quindi non è vero che { $holder ->
        [envelope] la busta
        [face_down] il mazzetto coperto
       *[player] { $holder }
    } ne ha { $bounds ->
        [exactly] esattamente { $min }
        [at_least] almeno { $min }
        [at_most] al massimo { $max }
       *[between] da { $min } a { $max }
    } tra { AND($cards) }.
step-so-size =
    Quindi { $player } ha { $count ->
        [one] 1 carta
       *[other] { $count } carte
    }.
step-suppose-count =
    Supponiamo che { $holder ->
        [envelope] la busta
        [face_down] il mazzetto coperto
       *[player] { $holder }
    } ne abbia { $bounds ->
        [exactly] esattamente { $min }
        [at_least] almeno { $min }
        [at_most] al massimo { $max }
       *[between] da { $min } a { $max }
    } tra { AND($cards) }.

step-stated-count =
    Il turno { $turn } dice che { $holder ->
        [envelope] la busta
        [face_down] il mazzetto coperto
       *[player] { $holder }
    } ne ha { $bounds ->
        [exactly] esattamente { $min }
        [at_least] almeno { $min }
        [at_most] al massimo { $max }
       *[between] da { $min } a { $max }
    } tra { AND($cards) }.
step-known-count =
    { $holder ->
        [envelope] La busta
        [face_down] Il mazzetto coperto
       *[player] { $holder }
    } ne ha { $bounds ->
        [exactly] esattamente { $min }
        [at_least] almeno { $min }
        [at_most] al massimo { $max }
       *[between] da { $min } a { $max }
    } tra { AND($cards) }.
step-open-size = { $player } ha { $min } o { $max } carte.
step-known-has =
    { $holder ->
        [envelope] La busta contiene
        [face_down] Il mazzetto coperto contiene
       *[player] { $holder } ha
    } { AND($cards) }.
step-known-lacks =
    { $holder ->
        [envelope] La busta non contiene
        [face_down] Il mazzetto coperto non contiene
       *[player] { $holder } non ha
    } { NOR($cards) }.
step-known-left =
    { $holder ->
        [envelope] La busta può contenere
        [face_down] Il mazzetto coperto può contenere
       *[player] { $holder } può avere
    } soltanto { AND($cards) }.
step-shares-at-least = In tutto fa almeno { $total } su { $count } tra { AND($cards) }.
step-shares-at-most = Insieme, gli altri posti ne hanno al massimo { $total } su { $count } tra { AND($cards) }.
step-shares-too-few = Tutti i posti insieme ne hanno al massimo { $total } su { $count } tra { AND($cards) }.

step-counted = { SENTENCES($premises) } { $conclusion }
step-count-exceeded = { SENTENCES($premises) } Sono troppe.
step-count-unreachable = { SENTENCES($premises) } Ne restano troppo poche.
step-counts-fill = { SENTENCES($premises) } Le carte necessarie non lasciano posto ad altre. { $conclusion }
step-counts-just-enough = { SENTENCES($premises) } Entro questi limiti, le carte bastano appena. { $conclusion }
step-counts-clash = { SENTENCES($premises) } Servirebbero più carte di quante ne siano ammesse: è impossibile.
step-extra-cards =
    { COUNT($players) ->
        [one] Tra { AND($among) }, una sola persona ne ha { $count } in mano, ed è { AND($players) }. { $conclusion }
       *[other] Tra { AND($among) }, solo { COUNT($players) } persone ne hanno { $count } in mano, e sono { AND($players) }. { $conclusion }
    }
