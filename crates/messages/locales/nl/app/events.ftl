app-event-whole = { $headline }: { $outcome }
app-event-suggests = { $player } verdenkt { $cards }
app-event-accuses = { $player } beschuldigt { $cards }
app-event-leaves = { $player } stopt en legt { $cards } open
app-event-looks = { $player } bekijkt een gedekte kaart
app-event-has =
    { $holder ->
        [envelope] De envelop bevat { $cards }
        [face_down] De gedekte stapel bevat { $cards }
       *[player] { $player } heeft { $cards }
    }
app-event-lacks =
    { $holder ->
        [envelope] De envelop bevat { $cards } niet
        [face_down] De gedekte stapel bevat { $cards } niet
       *[player] { $player } heeft { $cards } niet
    }
app-event-has-one-of =
    { $holder ->
        [envelope] De envelop bevat minstens één van { $cards }
        [face_down] De gedekte stapel bevat minstens één van { $cards }
       *[player] { $player } heeft minstens één van { $cards }
    }
app-event-asks =
    { $holder ->
        [envelope] { $asker } telt { $cards } in de envelop
        [face_down] { $asker } telt { $cards } in de gedekte stapel
       *[player] { $asker } vraagt { $player } naar { $cards }
    }
app-event-counted =
    { $holder ->
        [envelope] De envelop bevat { $amount } van { $cards }
        [face_down] De gedekte stapel bevat { $amount } van { $cards }
       *[player] { $player } heeft { $amount } van { $cards }
    }
app-event-amount =
    { $bound ->
        [least] minstens { $min }
        [most] hoogstens { $max }
        [between] { $min } t/m { $max }
       *[exactly] precies { $min }
    }
app-event-forgotten = (vergeten)
app-event-no-cards = niets

app-event-right = Goed
app-event-wrong = Fout
app-event-shows = { $player } toont { $card }
app-event-shows-unseen = { $player } toont een kaart
app-event-passes = { $player } past
app-event-nobody-shows = Niemand toont iets
app-event-nobody-asked = Niemand gevraagd
app-event-skipping = { $answer }, { AND($players) } overgeslagen
app-event-count =
    { $bound ->
        [least] Heeft er minstens { $min }
        [most] Heeft er hoogstens { $max }
        [between] Heeft er { $min } t/m { $max }
       *[exactly] Heeft er { $min }
    }

app-holder-envelope = De envelop
app-holder-face-down = De gedekte stapel
app-category =
    { $name ->
        [suspect] Verdachte
        [weapon] Wapen
        [room] Kamer
        [gem] Edelsteen
        [planet] Planeet
        [vehicle] Voertuig
       *[other] { $name }
    }
app-card-status =
    { $status ->
        [mine] { $card }: in je hand
        [cleared] { $card }: niet in de envelop
        [guilty] { $card }: in de envelop
       *[maybe] { $card }: misschien in de envelop
    }
app-card-note =
    { $status ->
        [mine] eigen
        [cleared] ✕
        [guilty] zeker
       *[maybe] ?
    }
