app-event-whole = { $headline }: { $outcome }
app-event-suggests = { $player } sugere { $cards }
app-event-accuses = { $player } acusa { $cards }
app-event-leaves = { $player } sai do jogo e revela { $cards }
app-event-looks = { $player } espia uma carta fechada
app-event-has =
    { $holder ->
        [envelope] O envelope tem { $cards }
        [face_down] O monte tem { $cards }
       *[player] { $player } tem { $cards }
    }
app-event-lacks =
    { $holder ->
        [envelope] O envelope não tem { $cards }
        [face_down] O monte não tem { $cards }
       *[player] { $player } não tem { $cards }
    }
app-event-has-one-of =
    { $holder ->
        [envelope] O envelope tem uma entre { $cards }
        [face_down] O monte tem uma entre { $cards }
       *[player] { $player } tem uma entre { $cards }
    }
app-event-asks =
    { $holder ->
        [envelope] { $asker } conta { $cards } no envelope
        [face_down] { $asker } conta { $cards } no monte
       *[player] { $asker } pergunta a { $player } sobre { $cards }
    }
app-event-counted =
    { $holder ->
        [envelope] O envelope tem { $amount } entre { $cards }
        [face_down] O monte tem { $amount } entre { $cards }
       *[player] { $player } tem { $amount } entre { $cards }
    }
app-event-amount =
    { $bound ->
        [least] pelo menos { $min }
        [most] no máximo { $max }
        [between] de { $min } a { $max }
       *[exactly] exatamente { $min }
    }
app-event-forgotten = (esquecida)
app-event-no-cards = 0 cartas
app-event-right = Acertou
app-event-wrong = Errou
app-event-shows = { $player } mostra { $card }
app-event-shows-unseen = { $player } mostra uma carta
app-event-passes = { $player } passa
app-event-nobody-shows = Ninguém mostra
app-event-nobody-asked = Sem perguntar a ninguém
app-event-skipping = { $answer }, pulando { AND($players) }
app-event-count =
    { $bound ->
        [least] Tem pelo menos { $min }
        [most] Tem no máximo { $max }
        [between] Tem de { $min } a { $max }
       *[exactly] Tem { $min }
    }
app-holder-envelope = O envelope
app-holder-face-down = O monte
app-category =
    { $name ->
        [suspect] Suspeito
        [weapon] Arma
        [room] Local
        [gem] Joia
        [planet] Planeta
        [vehicle] Veículo
       *[other] { $name }
    }
app-card-status =
    { $status ->
        [mine] { $card }: na sua mão
        [cleared] { $card }: fora do envelope
        [guilty] { $card }: no envelope
       *[maybe] { $card }: talvez no envelope
    }
app-card-note =
    { $status ->
        [mine] sua
        [cleared] ✕
        [guilty] achada
       *[maybe] ?
    }
