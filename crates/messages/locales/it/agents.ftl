questions-too-many = Il limite è di { $limit } domande alla volta. Un altro seed ne dà altre.
questions-out-of-budget = Limite di calcolo raggiunto dopo { NUMBER($given) } di { NUMBER($wanted) } domande. Non chiederne di più: un altro seed ne dà altre.
questions-rare =
    Limite di calcolo raggiunto dopo { NUMBER($given) } di { NUMBER($wanted) } { $wanted ->
        [one] domanda
       *[other] domande
    }. In questo gioco, quelle di livello { $level } con { $range ->
        [open] { $fewest } o più passaggi
        [exact] { $fewest ->
            [one] 1 passaggio
           *[other] { $fewest } passaggi
        }
       *[between] un numero di passaggi da { $fewest } a { $most }
    } sono rare o non esistono (partite provate: { NUMBER($games) }). Chiedine meno, o cambia il livello, il numero di passaggi o il gioco.
questions-too-long = I prompt superano il limite di { $mebibytes } MiB dopo { NUMBER($given) } domande. Non chiederne di più: un altro seed ne dà altre.
questions-step-range = Nessuna dimostrazione ha almeno { $fewest } e al massimo { $most } passaggi.
questions-not-in-puzzles = L’opzione `{ $option }` non si applica alle domande che chiedono una soluzione.
questions-name-count = Per { $players } giocatori servono { $players } nomi, non { $named }.
grade-unknown-verdict = Nessuna domanda ha il verdetto «{ $verdict }».
grade-no-game = Manca il campo `game`, richiesto da una risposta con `solution` o `cite`.
grade-out-of-budget = Limite di calcolo raggiunto durante la verifica dei passaggi. Invia meno risposte alla volta.
grade-partial-solution = Una soluzione nomina tutte le carte della busta.
grade-no-answers = Non ci sono risposte da valutare.

simulation-player-count = Una partita richiede da 2 a { $limit } giocatori, non { $players }.
simulation-unknown-bot = Non esiste un bot «{ $name }»: i bot sono { LIST($bots) }.

environment-no-agent = I bot occupano tutti i posti. Lasciane uno a un agente.
environment-no-seat = Non esiste il posto { $seat }.
environment-action-range = Le azioni vanno da 0 a { $last }.
environment-action-illegal = L’azione { $number } ({ $name }) ora non è possibile.
environment-not-a-move = «{ $line }» non è una mossa. Termina con una riga come «pass».
environment-name-cards = Nomina una carta per categoria, e nient’altro.
environment-name-card = Mostra una sola carta, senza nominare altro.
reply-denied = Le parole prima della risposta la negano o la mettono in dubbio. Dai la risposta in una frase a sé.
