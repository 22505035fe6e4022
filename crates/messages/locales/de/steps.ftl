step-so-has =
    Also { $holder ->
        [envelope] enthält der Umschlag
        [face_down] enthält der verdeckte Stapel
       *[player] hat { $holder }
    } { COUNT($cards) ->
        [one] die Karte
       *[other] die Karten
    } { AND($cards) }.
step-so-lacks =
    Also { $holder ->
        [envelope] enthält der Umschlag
        [face_down] enthält der verdeckte Stapel
       *[player] hat { $holder }
    } { COUNT($cards) ->
        [one] die Karte { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-so-has-one-of =
    Also { $holder ->
        [envelope] enthält der Umschlag
        [face_down] enthält der verdeckte Stapel
       *[player] hat { $holder }
    } { COUNT($cards) ->
        [one] die Karte
       *[other] eine der Karten
    } { OR($cards) }.
step-so-not-all-in-envelope =
    Also liegen { AND($cards) } nicht { COUNT($cards) ->
        [2] beide
       *[other] alle
    } im Umschlag.
step-so-no-deal = Also passt keine Verteilung.
step-dealt = { $player } hat beim Austeilen { AND($cards) } bekommen.
step-not-dealt =
    Die ganze Hand von { $player } ist bekannt: { $player } hat { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-face-up =
    { AND($cards) } { COUNT($cards) ->
        [one] liegt
       *[other] liegen
    } offen. { $conclusion }
step-passed =
    { $player } hat in Zug { $turn } gepasst und hat daher { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-showed =
    { $player } hat in Zug { $turn } { COUNT($cards) ->
        [one] die Karte
       *[other] die Karten
    } { AND($cards) } gezeigt.
step-laid-down =
    { $player } hat in Zug { $turn } { COUNT($cards) ->
        [one] die Karte
       *[other] die Karten
    } { AND($cards) } aufgedeckt.
step-not-laid-down =
    { $player } hat in Zug { $turn } die ganze Hand aufgedeckt und hat daher { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-right-accusation = Die Anklage in Zug { $turn } war richtig, also enthält der Umschlag { AND($cards) }.
step-stated-has =
    Zug { $turn } besagt: { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { AND($cards) }.
step-stated-lacks =
    Zug { $turn } besagt: { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-stated-has-one-of =
    Zug { $turn } besagt: { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { OR($cards) }.
step-held-elsewhere =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { AND($cards) }. { $conclusion }
step-last-holder =
    Die Karte { $card } kann nirgends sonst sein, also { $holder ->
        [envelope] liegt sie im Umschlag
        [face_down] liegt sie im verdeckten Stapel
       *[player] ist sie bei { $holder }
    }.
step-no-holder = Für die Karte { $card } ist jeder Ort ausgeschlossen, doch irgendwo muss sie sein.
step-clash =
    Die Karte { $card } kann nicht { $holder ->
        [envelope] im Umschlag
        [face_down] im verdeckten Stapel
       *[player] bei { $holder }
    } sein und zugleich nicht dort sein.
step-last-candidate =
    { COUNT($lacked) ->
        [0] { $player } hat in Zug { $turn } geantwortet und hat also { AND($cards) }.
        [one] { $player } hat in Zug { $turn } geantwortet, hat aber { OR($lacked) } nicht und muss also { AND($cards) } haben.
       *[other] { $player } hat in Zug { $turn } geantwortet, hat aber weder { NOR($lacked) } und muss also { AND($cards) } haben.
    }
step-no-candidate =
    { $player } hat in Zug { $turn } geantwortet, hat aber { COUNT($lacked) ->
        [one] { OR($lacked) } nicht
       *[other] weder { NOR($lacked) }
    }. Das ist unmöglich.
step-last-stated-candidate =
    { COUNT($lacked) ->
        [0] { $statement } { $conclusion }
        [one] { $statement } Davon ist { AND($lacked) } ausgeschlossen. { $conclusion }
       *[other] { $statement } Davon sind { AND($lacked) } ausgeschlossen. { $conclusion }
    }
step-forgotten-card =
    { COUNT($lacked) ->
        [0] { AND($players) } haben in Zug { $turn } je eine Karte gezeigt. Das sind zu viele, denn eine vergessene Karte ist nur eine Karte.
       *[other] { AND($players) } haben in Zug { $turn } je eine Karte gezeigt, doch niemand von ihnen hat { OR($lacked) }. So bleiben zu wenige Karten, denn eine vergessene Karte ist nur eine Karte.
    }
step-wrong-accusation =
    { COUNT($held) ->
        [0] Die Anklage in Zug { $turn } war falsch
       *[other] Die Anklage in Zug { $turn } war falsch und der Umschlag enthält { AND($held) }
    }, also enthält der Umschlag { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-wrong-accusation-was-right =
    Die Anklage in Zug { $turn } war falsch, doch { COUNT($held) ->
        [0] es gibt nur eine Lösung
       *[other] der Umschlag enthält { AND($held) }
    }.
step-size =
    { $holder ->
        [face_down]
            Der verdeckte Stapel enthält { $count ->
                [one] 1 Karte
               *[other] { $count } Karten
            }.
       *[player]
            { $holder } hat { $count ->
                [0] keine Karten
                [one] 1 Karte
               *[other] { $count } Karten
            }.
    }
step-envelope-size = Der Umschlag enthält 1 Karte der Kategorie { category-name }.
step-envelope-size-several = Der Umschlag enthält { $count } Karten der Kategorie { category-name }.
step-size-at-least =
    { $player } hat mindestens { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
step-size-at-most =
    { $player } hat höchstens { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
step-full =
    { COUNT($held) ->
        [0] { $size } { $conclusion }
        [one] { $size } Das ist { AND($held) }. { $conclusion }
       *[other] { $size } Das sind { AND($held) }. { $conclusion }
    }
step-overfull =
    { $size } Doch dort { COUNT($held) ->
        [one] ist
       *[other] sind
    } { AND($held) }, also eine zu viel.
step-just-enough = { $size } Außer { AND($left) } ist alles ausgeschlossen. { $conclusion }
step-too-few =
    { $size } Doch { COUNT($left) ->
        [0] alles ist
       *[other] außer { AND($left) } ist alles
    } ausgeschlossen.
step-answer-needs =
    Wegen Zug { $turn } braucht { $holder ->
        [envelope] der Umschlag
        [face_down] der verdeckte Stapel
       *[player] { $holder }
    } { OR($cards) }.
step-slots-need =
    { $holder ->
        [envelope] Der Umschlag
        [face_down] Der verdeckte Stapel
       *[player] { $holder }
    } braucht { $count } der Karten { AND($cards) }.
step-room =
    { $holder ->
        [envelope] Der Umschlag
        [face_down] Der verdeckte Stapel
       *[player] { $holder }
    } hat Platz für { $count } davon.
step-answers-fill =
    { COUNT($held) ->
        [0] { $size }
        [one] { $size } Eine davon ist { AND($held) }.
       *[other] { $size } Darunter sind { AND($held) }.
    } { SENTENCES($needs) } Damit ist kein Platz mehr frei. { $conclusion }
step-answers-overfill =
    { COUNT($held) ->
        [0] { $size }
        [one] { $size } Eine davon ist { AND($held) }.
       *[other] { $size } Darunter sind { AND($held) }.
    } { SENTENCES($needs) } Das ist eine Karte zu viel.
step-cards-fill = { AND($cards) } müssen irgendwo sein. { SENTENCES($rooms) } Woanders können sie nicht sein, und sie füllen diesen Platz ganz aus. { $conclusion }
step-cards-overfill = { AND($cards) } müssen irgendwo sein. { SENTENCES($rooms) } Woanders können sie nicht sein, und dieser Platz reicht nicht.
step-cards-taken =
    { SENTENCES($needs) } Damit { COUNT($cards) ->
        [one] ist
       *[other] sind
    } { AND($cards) } vergeben. { $conclusion }
step-too-many-taken = { SENTENCES($needs) } Dafür bräuchte es { $wanted } von { $available } Karten. Das ist unmöglich.
step-suppose-has =
    Angenommen, { $holder ->
        [envelope] der Umschlag enthält
        [face_down] der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { AND($cards) }.
step-suppose-lacks =
    Angenommen, { $holder ->
        [envelope] der Umschlag enthält
        [face_down] der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }.
step-ruled-out = Dieser Fall ist unmöglich. { $conclusion }
step-solver = Im Rechenbudget wurden keine Schritte gefunden, aber der Solver hat jede Alternative ausgeschlossen. { $conclusion }
