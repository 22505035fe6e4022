app-event-whole = { $headline }: { $outcome }
app-event-suggests = { $player } verdächtigt { $cards }
app-event-accuses = { $player } klagt { $cards } an
app-event-leaves = { $player } steigt aus und deckt { $cards } auf
app-event-looks = { $player } sieht sich eine verdeckte Karte an
app-event-has =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $player } hat
    } { $cards }
app-event-lacks =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $player } hat
    } { $cards } nicht
app-event-has-one-of =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $player } hat
    } mindestens eine der Karten { $cards }
app-event-asks =
    { $holder ->
        [envelope] { $asker } zählt { $cards } im Umschlag
        [face_down] { $asker } zählt { $cards } im verdeckten Stapel
       *[player] { $asker } fragt { $player } nach { $cards }
    }
app-event-counted =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $player } hat
    } { $amount } von { $cards }
app-event-amount =
    { $bound ->
        [least] mindestens { $min }
        [most] höchstens { $max }
        [between] { $min } bis { $max }
       *[exactly] genau { $min }
    }
app-event-forgotten = (vergessen)
app-event-no-cards = nichts
app-event-right = Richtig
app-event-wrong = Falsch
app-event-shows = { $player } zeigt { $card }
app-event-shows-unseen = { $player } zeigt eine Karte
app-event-passes = { $player } passt
app-event-nobody-shows = Niemand zeigt etwas
app-event-nobody-asked = Niemand wird gefragt
app-event-skipping = { $answer }, { AND($players) } übersprungen
app-event-count =
    Hat { $bound ->
        [least] mindestens { $min }
        [most] höchstens { $max }
        [between] { $min } bis { $max }
       *[exactly] { $min }
    }
app-holder-envelope = Der Umschlag
app-holder-face-down = Der verdeckte Stapel
app-category =
    { $name ->
        [suspect] Verdächtige
        [weapon] Tatwaffe
        [room] Raum
        [gem] Edelstein
        [planet] Planet
        [vehicle] Fahrzeug
       *[other] { $name }
    }
app-card-status =
    { $card }: { $status ->
        [mine] auf deiner Hand
        [cleared] nicht im Umschlag
        [guilty] im Umschlag
       *[maybe] vielleicht im Umschlag
    }
app-card-note =
    { $status ->
        [mine] deine
        [cleared] ✕
        [guilty] Lösung
       *[maybe] ?
    }
