step-so-count =
    Also { $holder ->
        [envelope] enthält der Umschlag
        [face_down] enthält der verdeckte Stapel
       *[player] hat { $holder }
    } { $bounds ->
        [exactly] genau { $min }
        [at_least] mindestens { $min }
        [at_most] höchstens { $max }
       *[between] { $min } bis { $max }
    } der Karten { AND($cards) }.
step-so-not-count =
    Also stimmt es nicht, dass { $holder ->
        [envelope] der Umschlag
        [face_down] der verdeckte Stapel
       *[player] { $holder }
    } { $bounds ->
        [exactly] genau { $min }
        [at_least] mindestens { $min }
        [at_most] höchstens { $max }
       *[between] { $min } bis { $max }
    } der Karten { AND($cards) } hat.
step-so-size =
    Also hat { $player } { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
step-suppose-count =
    Angenommen, { $holder ->
        [envelope] der Umschlag enthält
        [face_down] der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { $bounds ->
        [exactly] genau { $min }
        [at_least] mindestens { $min }
        [at_most] höchstens { $max }
       *[between] { $min } bis { $max }
    } der Karten { AND($cards) }.
step-stated-count =
    Zug { $turn } besagt: { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { $bounds ->
        [exactly] genau { $min }
        [at_least] mindestens { $min }
        [at_most] höchstens { $max }
       *[between] { $min } bis { $max }
    } der Karten { AND($cards) }.
step-known-count =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { $bounds ->
        [exactly] genau { $min }
        [at_least] mindestens { $min }
        [at_most] höchstens { $max }
       *[between] { $min } bis { $max }
    } der Karten { AND($cards) }.
step-open-size = { $player } hat { $min } oder { $max } Karten.
step-known-has =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { AND($cards) }.
step-known-lacks =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-known-left =
    { $holder ->
        [envelope] Der Umschlag
        [face_down] Der verdeckte Stapel
       *[player] { $holder }
    } kann nichts außer { AND($cards) } haben.
step-shares-at-least = Das macht mindestens { $total } von { $count } unter den Karten { AND($cards) }.
step-shares-at-most = Auf die anderen Orte entfallen zusammen höchstens { $total } von { $count } unter den Karten { AND($cards) }.
step-shares-too-few = Auf alle Orte zusammen entfallen höchstens { $total } von { $count } unter den Karten { AND($cards) }.
step-counted = { SENTENCES($premises) } { $conclusion }
step-count-exceeded = { SENTENCES($premises) } Das sind zu viele.
step-count-unreachable = { SENTENCES($premises) } So bleiben zu wenige.
step-counts-fill = { SENTENCES($premises) } Die nötigen Karten lassen keinen Platz für andere. { $conclusion }
step-counts-just-enough = { SENTENCES($premises) } In diesen Grenzen reichen die Karten gerade so. { $conclusion }
step-counts-clash = { SENTENCES($premises) } Das verlangt mehr Karten, als es zulässt, und ist unmöglich.
step-extra-cards =
    Von { AND($among) } { COUNT($players) ->
        [one] hat nur eine Person
       *[other] haben nur { COUNT($players) }
    } { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } auf der Hand, nämlich { AND($players) }. { $conclusion }
