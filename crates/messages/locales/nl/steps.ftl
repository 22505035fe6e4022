step-so-has =
    { $holder ->
        [envelope] Dus de envelop bevat { AND($cards) }.
        [face_down] Dus de gedekte stapel bevat { AND($cards) }.
       *[player] Dus { $holder } heeft { AND($cards) }.
    }
step-so-lacks =
    { $holder ->
        [envelope] Dus de envelop bevat { AND($cards) } niet.
        [face_down] Dus de gedekte stapel bevat { AND($cards) } niet.
       *[player] Dus { $holder } heeft { AND($cards) } niet.
    }
step-so-has-one-of =
    { $holder ->
        [envelope] Dus de envelop bevat { OR($cards) }.
        [face_down] Dus de gedekte stapel bevat { OR($cards) }.
       *[player] Dus { $holder } heeft { OR($cards) }.
    }
step-so-not-all-in-envelope =
    { COUNT($cards) ->
        [2] Dus { AND($cards) } zitten niet allebei in de envelop.
       *[other] Dus { AND($cards) } zitten niet allemaal in de envelop.
    }
step-so-no-deal = Dus geen enkele verdeling past.

step-dealt = { $player } heeft { AND($cards) } gekregen bij het delen.
step-not-dealt = De hele hand van { $player } is bekend, dus { $player } heeft { AND($cards) } niet.
step-face-up =
    { COUNT($cards) ->
        [one] { AND($cards) } ligt open. { $conclusion }
       *[other] { AND($cards) } liggen open. { $conclusion }
    }
step-passed =
    { COUNT($cards) ->
        [one] { $player } paste in beurt { $turn } en heeft { AND($cards) } dus niet.
        [2] { $player } paste in beurt { $turn } en heeft dus noch { NOR($cards) }.
       *[other] { $player } paste in beurt { $turn } en heeft dus geen van de kaarten { AND($cards) }.
    }
step-showed = { $player } toonde { AND($cards) } in beurt { $turn }.
step-laid-down = { $player } legde { AND($cards) } open in beurt { $turn }.
step-not-laid-down = { $player } legde in beurt { $turn } de hele hand open en heeft { AND($cards) } dus niet.
step-right-accusation = De beschuldiging in beurt { $turn } was goed, dus de envelop bevat { AND($cards) }.
step-stated-has =
    { $holder ->
        [envelope] Volgens beurt { $turn } bevat de envelop { AND($cards) }.
        [face_down] Volgens beurt { $turn } bevat de gedekte stapel { AND($cards) }.
       *[player] Volgens beurt { $turn } heeft { $holder } { AND($cards) }.
    }
step-stated-lacks =
    { $holder ->
        [envelope] Volgens beurt { $turn } bevat de envelop { AND($cards) } niet.
        [face_down] Volgens beurt { $turn } bevat de gedekte stapel { AND($cards) } niet.
       *[player] Volgens beurt { $turn } heeft { $holder } { AND($cards) } niet.
    }
step-stated-has-one-of =
    { $holder ->
        [envelope] Volgens beurt { $turn } bevat de envelop { OR($cards) }.
        [face_down] Volgens beurt { $turn } bevat de gedekte stapel { OR($cards) }.
       *[player] Volgens beurt { $turn } heeft { $holder } { OR($cards) }.
    }

step-held-elsewhere =
    { $holder ->
        [envelope] De envelop bevat { AND($cards) }. { $conclusion }
        [face_down] De gedekte stapel bevat { AND($cards) }. { $conclusion }
       *[player] { $holder } heeft { AND($cards) }. { $conclusion }
    }
step-last-holder =
    { $holder ->
        [envelope] { $card } kan nergens anders zijn en zit dus in de envelop.
        [face_down] { $card } kan nergens anders zijn en zit dus in de gedekte stapel.
       *[player] { $card } kan nergens anders zijn, dus { $holder } heeft die kaart.
    }
step-no-holder = Voor { $card } is elke plek uitgesloten, maar de kaart moet ergens zijn.
step-clash =
    { $holder ->
        [envelope] De envelop kan { $card } niet tegelijk wel en niet bevatten.
        [face_down] De gedekte stapel kan { $card } niet tegelijk wel en niet bevatten.
       *[player] { $holder } kan { $card } niet tegelijk wel en niet hebben.
    }

step-last-candidate =
    { COUNT($lacked) ->
        [0] { $player } toonde een kaart in beurt { $turn }, dus { $player } heeft { AND($cards) }.
        [one] { $player } toonde een kaart in beurt { $turn } en heeft { AND($lacked) } niet, dus { $player } heeft { AND($cards) }.
        [2] { $player } toonde een kaart in beurt { $turn } en heeft noch { NOR($lacked) }, dus { $player } heeft { AND($cards) }.
       *[other] { $player } toonde een kaart in beurt { $turn } en heeft geen van de kaarten { AND($lacked) }, dus { $player } heeft { AND($cards) }.
    }
step-no-candidate =
    { COUNT($lacked) ->
        [one] { $player } toonde een kaart in beurt { $turn }, maar heeft { AND($lacked) } niet. Dat kan niet.
        [2] { $player } toonde een kaart in beurt { $turn }, maar heeft noch { NOR($lacked) }. Dat kan niet.
       *[other] { $player } toonde een kaart in beurt { $turn }, maar heeft geen van de kaarten { AND($lacked) }. Dat kan niet.
    }
step-last-stated-candidate =
    { COUNT($lacked) ->
        [0] { $statement } { $conclusion }
        [one] { $statement } Daarvan is { AND($lacked) } uitgesloten. { $conclusion }
       *[other] { $statement } Daarvan zijn { AND($lacked) } uitgesloten. { $conclusion }
    }
step-forgotten-card =
    { COUNT($lacked) ->
        [0] { AND($players) } toonden in beurt { $turn } elk een kaart. Dat is te veel, want een vergeten kaart is maar één kaart.
       *[other] { AND($players) } toonden in beurt { $turn } elk een kaart, maar geen van hen heeft { OR($lacked) }. Er blijven te weinig kaarten over, want een vergeten kaart is maar één kaart.
    }

step-wrong-accusation =
    { COUNT($held) ->
        [0] De beschuldiging in beurt { $turn } was fout, dus de envelop bevat { AND($cards) } niet.
       *[other] De beschuldiging in beurt { $turn } was fout en de envelop bevat { AND($held) }, dus de envelop bevat { AND($cards) } niet.
    }
step-wrong-accusation-was-right =
    { COUNT($held) ->
        [0] De beschuldiging in beurt { $turn } was fout, maar er is maar één oplossing.
       *[other] De beschuldiging in beurt { $turn } was fout, en toch bevat de envelop { AND($held) }.
    }

step-size =
    { $holder ->
        [face_down]
            { $count ->
                [one] De gedekte stapel bevat 1 kaart.
               *[other] De gedekte stapel bevat { $count } kaarten.
            }
       *[player]
            { $count ->
                [0] { $holder } heeft geen kaarten.
                [one] { $holder } heeft 1 kaart.
               *[other] { $holder } heeft { $count } kaarten.
            }
    }
step-envelope-size = De envelop bevat 1 kaart uit de categorie { category-name }.
step-envelope-size-several = De envelop bevat { $count } kaarten uit de categorie { category-name }.
step-size-at-least =
    { $player } heeft minstens { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    }.
step-size-at-most =
    { $player } heeft hoogstens { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    }.

step-full =
    { COUNT($held) ->
        [0] { $size } { $conclusion }
        [one] { $size } Dat is { AND($held) }. { $conclusion }
       *[other] { $size } Dat zijn { AND($held) }. { $conclusion }
    }
step-overfull =
    { COUNT($held) ->
        [one] { $size } Toch zit { AND($held) } daar, en dat is er één te veel.
       *[other] { $size } Toch zitten { AND($held) } daar, en dat is er één te veel.
    }
step-just-enough = { $size } Alles is uitgesloten, behalve { AND($left) }. { $conclusion }
step-too-few =
    { COUNT($left) ->
        [0] { $size } Toch is elke mogelijkheid uitgesloten.
       *[other] { $size } Toch is alles uitgesloten, behalve { AND($left) }.
    }

step-answer-needs =
    { $holder ->
        [envelope] De envelop moet vanwege beurt { $turn } { OR($cards) } bevatten.
        [face_down] De gedekte stapel moet vanwege beurt { $turn } { OR($cards) } bevatten.
       *[player] { $holder } moet vanwege beurt { $turn } { OR($cards) } hebben.
    }
step-slots-need =
    { $holder ->
        [envelope] De envelop moet { $count } van de kaarten { AND($cards) } bevatten.
        [face_down] De gedekte stapel moet { $count } van de kaarten { AND($cards) } bevatten.
       *[player] { $holder } moet { $count } van de kaarten { AND($cards) } hebben.
    }
step-room =
    { $holder ->
        [envelope] De envelop heeft ruimte voor { $count } daarvan.
        [face_down] De gedekte stapel heeft ruimte voor { $count } daarvan.
       *[player] { $holder } heeft ruimte voor { $count } daarvan.
    }

step-answers-fill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } Er blijft geen ruimte over. { $conclusion }
        [one] { $size } Eén daarvan is { AND($held) }. { SENTENCES($needs) } Er blijft geen ruimte over. { $conclusion }
       *[other] { $size } Daar zitten { AND($held) } bij. { SENTENCES($needs) } Er blijft geen ruimte over. { $conclusion }
    }
step-answers-overfill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } Dat is één kaart te veel.
        [one] { $size } Eén daarvan is { AND($held) }. { SENTENCES($needs) } Dat is één kaart te veel.
       *[other] { $size } Daar zitten { AND($held) } bij. { SENTENCES($needs) } Dat is één kaart te veel.
    }
step-cards-fill = { AND($cards) } moeten ergens zijn. { SENTENCES($rooms) } Ze kunnen nergens anders zijn en vullen al die ruimte. { $conclusion }
step-cards-overfill = { AND($cards) } moeten ergens zijn. { SENTENCES($rooms) } Ze kunnen nergens anders zijn, en dat is te weinig ruimte.
step-cards-taken = { SENTENCES($needs) } Daarmee zijn { AND($cards) } vergeven. { $conclusion }
step-too-many-taken = { SENTENCES($needs) } Daarvoor zijn { $wanted } kaarten nodig van de { $available }. Dat kan niet.

step-suppose-has =
    { $holder ->
        [envelope] Stel: de envelop bevat { AND($cards) }.
        [face_down] Stel: de gedekte stapel bevat { AND($cards) }.
       *[player] Stel: { $holder } heeft { AND($cards) }.
    }
step-suppose-lacks =
    { $holder ->
        [envelope] Stel: de envelop bevat { AND($cards) } niet.
        [face_down] Stel: de gedekte stapel bevat { AND($cards) } niet.
       *[player] Stel: { $holder } heeft { AND($cards) } niet.
    }
step-ruled-out = Dat geval is onmogelijk. { $conclusion }
step-solver = Binnen het rekenbudget zijn geen stappen gevonden, maar de solver heeft elk alternatief uitgesloten. { $conclusion }
