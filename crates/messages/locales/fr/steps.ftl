step-so-has =
    Donc { $holder ->
        [envelope] l’enveloppe contient
        [face_down] la pile cachée contient
       *[player] { $holder } a
    } { AND($cards) }.
step-so-lacks =
    Donc { $holder ->
        [envelope] l’enveloppe ne contient
        [face_down] la pile cachée ne contient
       *[player] { $holder } n’a
    } { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-so-has-one-of =
    Donc { $holder ->
        [envelope] l’enveloppe contient
        [face_down] la pile cachée contient
       *[player] { $holder } a
    } { OR($cards) }.
step-so-not-all-in-envelope = Donc l’enveloppe ne contient pas à la fois { AND($cards) }.
step-so-no-deal = Donc aucune donne ne convient.
step-dealt = { $player } a { AND($cards) } depuis la donne.
step-not-dealt =
    Toute sa main étant connue, { $player } n’a { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-face-up =
    { COUNT($cards) ->
        [one] La carte { AND($cards) } est
       *[other] Les cartes { AND($cards) } sont
    } face visible. { $conclusion }
step-passed =
    { $player } a passé au tour { $turn }, et n’a donc { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-showed = { $player } a montré { AND($cards) } au tour { $turn }.
step-laid-down = { $player } a dévoilé { AND($cards) } au tour { $turn }.
step-not-laid-down =
    { $player } a dévoilé toute sa main au tour { $turn }, et n’a donc { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-right-accusation = L’accusation du tour { $turn } était juste, donc l’enveloppe contient { AND($cards) }.
step-stated-has =
    D’après le tour { $turn }, { $holder ->
        [envelope] l’enveloppe contient
        [face_down] la pile cachée contient
       *[player] { $holder } a
    } { AND($cards) }.
step-stated-lacks =
    D’après le tour { $turn }, { $holder ->
        [envelope] l’enveloppe ne contient
        [face_down] la pile cachée ne contient
       *[player] { $holder } n’a
    } { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-stated-has-one-of =
    D’après le tour { $turn }, { $holder ->
        [envelope] l’enveloppe contient
        [face_down] la pile cachée contient
       *[player] { $holder } a
    } { OR($cards) }.
step-held-elsewhere =
    { $holder ->
        [envelope] L’enveloppe contient
        [face_down] La pile cachée contient
       *[player] { $holder } a
    } { AND($cards) }. { $conclusion }
step-last-holder =
    La carte { $card } ne peut être nulle part ailleurs, donc { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    } la détient.
step-no-holder = Tous les emplacements sont exclus pour la carte { $card }, qui doit pourtant être quelque part.
step-clash =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $holder }
    } ne peut pas à la fois avoir et ne pas avoir { $card }.
step-last-candidate =
    { $player } a répondu au tour { $turn }{ COUNT($lacked) ->
        [0] ,
        [one] , et n’a pas { OR($lacked) },
       *[other] , et n’a ni { NOR($lacked) },
    } donc { $player } a { AND($cards) }.
step-no-candidate =
    { $player } a répondu au tour { $turn }, mais n’a { COUNT($lacked) ->
        [one] pas { OR($lacked) }
       *[other] ni { NOR($lacked) }
    }, ce qui est impossible.
step-last-stated-candidate =
    { COUNT($lacked) ->
        [0] { $statement } { $conclusion }
        [one] { $statement } Or la carte { AND($lacked) } est exclue. { $conclusion }
       *[other] { $statement } Or les cartes { AND($lacked) } sont exclues. { $conclusion }
    }
step-forgotten-card =
    { AND($players) } ont montré une carte par personne au tour { $turn }, { COUNT($lacked) ->
        [0] ce qui est trop
       *[other] sans avoir { OR($lacked) }. Il reste trop peu de cartes
    }, car une carte oubliée ne compte que pour une.
step-wrong-accusation =
    L’accusation du tour { $turn } était fausse, { COUNT($held) ->
        [0] donc l’enveloppe
       *[other] et l’enveloppe contient { AND($held) }, donc elle
    } ne contient { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-wrong-accusation-was-right =
    L’accusation du tour { $turn } était fausse, et pourtant { COUNT($held) ->
        [0] il n’y a qu’une solution
       *[other] l’enveloppe contient { AND($held) }
    }.
step-size =
    { $holder ->
        [face_down]
            La pile cachée compte { $count ->
                [one] { $count } carte
               *[other] { $count } cartes
            }.
       *[player]
            { $count ->
                [0] { $holder } n’a aucune carte.
                [one] { $holder } a { $count } carte.
               *[other] { $holder } a { $count } cartes.
            }
    }
step-envelope-size = L’enveloppe contient 1 carte de la catégorie { category-name }.
step-envelope-size-several = L’enveloppe contient { $count } cartes de la catégorie { category-name }.
step-size-at-least =
    { $player } a au moins { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
step-size-at-most =
    { $player } a au plus { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
step-full =
    { COUNT($held) ->
        [0] { $size } { $conclusion }
        [one] { $size } C’est { AND($held) }. { $conclusion }
       *[other] { $size } Ce sont { AND($held) }. { $conclusion }
    }
step-overfull = { $size } Or on y trouve { AND($held) }, soit une carte de trop.
step-just-enough = { $size } Toutes les cartes sont exclues, sauf { AND($left) }. { $conclusion }
step-too-few =
    { $size } { COUNT($left) ->
        [0] Or toutes les cartes sont exclues.
       *[other] Or toutes les cartes sont exclues, sauf { AND($left) }.
    }
step-answer-needs =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $holder }
    } doit avoir { OR($cards) } pour le tour { $turn }.
step-slots-need =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $holder }
    } doit avoir { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } parmi { AND($cards) }.
step-room =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $holder }
    } peut en avoir { $count }.
step-answers-fill =
    { COUNT($held) ->
        [0] { $size }
        [one] { $size } L’une est { AND($held) }.
       *[other] { $size } On y trouve { AND($held) }.
    } { SENTENCES($needs) } Il ne reste plus de place. { $conclusion }
step-answers-overfill =
    { COUNT($held) ->
        [0] { $size }
        [one] { $size } L’une est { AND($held) }.
       *[other] { $size } On y trouve { AND($held) }.
    } { SENTENCES($needs) } Cela fait une carte de trop.
step-cards-fill = Les cartes { AND($cards) } sont forcément quelque part. { SENTENCES($rooms) } Elles ne peuvent pas être ailleurs, et prennent toute cette place. { $conclusion }
step-cards-overfill = Les cartes { AND($cards) } sont forcément quelque part. { SENTENCES($rooms) } Elles ne peuvent pas être ailleurs, et la place manque.
step-cards-taken = { SENTENCES($needs) } Cela mobilise { AND($cards) }. { $conclusion }
step-too-many-taken = { SENTENCES($needs) } Il faudrait { $wanted } cartes sur { $available }, ce qui est impossible.
step-suppose-has =
    Supposons ceci : { $holder ->
        [envelope] l’enveloppe contient
        [face_down] la pile cachée contient
       *[player] { $holder } a
    } { AND($cards) }.
step-suppose-lacks =
    Supposons ceci : { $holder ->
        [envelope] l’enveloppe ne contient
        [face_down] la pile cachée ne contient
       *[player] { $holder } n’a
    } { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }.
step-ruled-out = Ce cas est impossible. { $conclusion }
step-solver = Aucune étape n’a été trouvée dans le budget de calcul, mais le solveur a exclu toute autre possibilité. { $conclusion }
