app-event-whole = { $headline }: { $outcome }
app-event-suggests = { $player } sugiere { $cards }
app-event-accuses = { $player } acusa con { $cards }
app-event-leaves = { $player } abandona y descubre { $cards }
app-event-looks = { $player } mira una carta boca abajo
app-event-has =
    { $holder ->
        [envelope] El sobre contiene { $cards }
        [face_down] El montón boca abajo contiene { $cards }
       *[player] { $player } tiene { $cards }
    }
app-event-lacks =
    { $holder ->
        [envelope] El sobre no contiene { $cards }
        [face_down] El montón boca abajo no contiene { $cards }
       *[player] { $player } no tiene { $cards }
    }
app-event-has-one-of =
    { $holder ->
        [envelope] El sobre contiene una de estas: { $cards }
        [face_down] El montón boca abajo contiene una de estas: { $cards }
       *[player] { $player } tiene una de estas: { $cards }
    }
app-event-asks =
    { $holder ->
        [envelope] { $asker } cuenta { $cards } en el sobre
        [face_down] { $asker } cuenta { $cards } en el montón boca abajo
       *[player] { $asker } pregunta a { $player } por { $cards }
    }
app-event-counted =
    { $holder ->
        [envelope] El sobre contiene { $amount } de estas: { $cards }
        [face_down] El montón boca abajo contiene { $amount } de estas: { $cards }
       *[player] { $player } tiene { $amount } de estas: { $cards }
    }
app-event-amount =
    { $bound ->
        [least] al menos { $min }
        [most] como máximo { $max }
        [between] entre { $min } y { $max }
       *[exactly] exactamente { $min }
    }
app-event-forgotten = (olvidada)
app-event-no-cards = 0 cartas
app-event-right = Acierta
app-event-wrong = Falla
app-event-shows = { $player } muestra { $card }
app-event-shows-unseen = { $player } muestra una carta
app-event-passes = { $player } pasa
app-event-nobody-shows = Nadie muestra nada
app-event-nobody-asked = No se pregunta a nadie
app-event-skipping = { $answer }, sin preguntar a { AND($players) }
app-event-count =
    { $bound ->
        [least] Tiene al menos { $min }
        [most] Tiene como máximo { $max }
        [between] Tiene entre { $min } y { $max }
       *[exactly] Tiene { $min }
    }
app-holder-envelope = El sobre
app-holder-face-down = El montón boca abajo
app-category =
    { $name ->
        [suspect] Sospechoso
        [weapon] Arma
        [room] Habitación
        [gem] Gema
        [planet] Planeta
        [vehicle] Vehículo
       *[other] { $name }
    }
app-card-status =
    { $status ->
        [mine] { $card }: en tu mano
        [cleared] { $card }: no está en el sobre
        [guilty] { $card }: en el sobre
       *[maybe] { $card }: quizá en el sobre
    }
app-card-note =
    { $status ->
        [mine] tuya
        [cleared] ✕
        [guilty] sobre
       *[maybe] ?
    }
