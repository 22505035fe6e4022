app-event-whole = { $headline }: { $outcome }
app-event-suggests = { $player } ipotizza { $cards }
app-event-accuses = { $player } accusa { $cards }
app-event-leaves = { $player } si ritira e scopre { $cards }
app-event-looks = { $player } guarda una carta coperta
app-event-has =
    { $holder ->
        [envelope] La busta contiene { $cards }
        [face_down] Il mazzetto coperto contiene { $cards }
       *[player] { $player } ha { $cards }
    }
app-event-lacks =
    { $holder ->
        [envelope] La busta non contiene { $cards }
        [face_down] Il mazzetto coperto non contiene { $cards }
       *[player] { $player } non ha { $cards }
    }
app-event-has-one-of =
    { $holder ->
        [envelope] La busta contiene una carta tra { $cards }
        [face_down] Il mazzetto coperto contiene una carta tra { $cards }
       *[player] { $player } ha una carta tra { $cards }
    }
app-event-asks =
    { $holder ->
        [envelope] { $asker } conta { $cards } nella busta
        [face_down] { $asker } conta { $cards } nel mazzetto coperto
       *[player] { $asker } interroga { $player } su { $cards }
    }
app-event-counted =
    { $holder ->
        [envelope] La busta ne contiene { $amount } tra { $cards }
        [face_down] Il mazzetto coperto ne contiene { $amount } tra { $cards }
       *[player] { $player } ne ha { $amount } tra { $cards }
    }
app-event-amount =
    { $bound ->
        [least] almeno { $min }
        [most] al massimo { $max }
        [between] da { $min } a { $max }
       *[exactly] esattamente { $min }
    }
app-event-forgotten = (dimenticata)
app-event-no-cards = 0 carte

app-event-right = Giusta
app-event-wrong = Sbagliata
app-event-shows = { $player } mostra { $card }
app-event-shows-unseen = { $player } mostra una carta
app-event-passes = { $player } passa
app-event-nobody-shows = Nessuno smentisce
app-event-nobody-asked = Non si chiede a nessuno
app-event-skipping = { $answer }, saltando { AND($players) }
app-event-count =
    { $bound ->
        [least] Ne ha almeno { $min }
        [most] Ne ha al massimo { $max }
        [between] Ne ha da { $min } a { $max }
       *[exactly] Ne ha { $min }
    }

app-holder-envelope = La busta
app-holder-face-down = Il mazzetto coperto
app-category =
    { $name ->
        [suspect] Sospettato
        [weapon] Arma
        [room] Stanza
        [gem] Gemma
        [planet] Pianeta
        [vehicle] Veicolo
       *[other] { $name }
    }
app-card-status =
    { $status ->
        [mine] { $card }: nella tua mano
        [cleared] { $card }: non è nella busta
        [guilty] { $card }: nella busta
       *[maybe] { $card }: forse nella busta
    }
app-card-note =
    { $status ->
        [mine] tua
        [cleared] ✕
        [guilty] busta
       *[maybe] ?
    }
