app-puzzles = Enigmi
app-puzzles-intro = Ogni enigma è fatto di pochi turni di una partita. Portano a una sola soluzione, e servono tutti.
app-puzzles-edition = Edizione
app-puzzles-yours = I tuoi enigmi (risolti: { $count })
app-puzzle-today = Enigma del giorno
app-puzzle-today-hint = Ogni giorno un nuovo caso, con aiuti
app-puzzle-all = Altri enigmi
app-puzzle-level =
    { $level ->
        [basic] Facile
        [counting] Medio
       *[cases] Difficile
    }
app-puzzle-level-hint =
    { $level ->
        [basic] Un indizio o una carta alla volta
        [counting] Conta più risposte insieme
       *[cases] Fai una supposizione, poi escludila
    }
app-puzzle-numbered = { $level }, n. { $number }
app-puzzle-of-day = Enigma, { $date }
app-puzzle-solved = Risolto
app-puzzle-begun = Iniziato
app-puzzle-bad-link = Questo link non porta a nessun enigma. Controlla di averlo copiato per intero.

app-puzzle-case = Caso
app-puzzle-question = Cosa c’è nella busta?
app-puzzle-task =
    { $cards ->
        [one] Sei { $player } e giochi con { AND($rivals) }. Ognuno ha 1 carta.
       *[other] Sei { $player } e giochi con { AND($rivals) }. Ognuno ha { $cards } carte.
    }
app-puzzle-one-of-each = La busta contiene una carta per tipo.
app-puzzle-hidden =
    { $count ->
        [one] La busta contiene 1 carta.
       *[other] La busta contiene { $count } carte.
    }
app-puzzle-face-up = Carte scoperte, quindi fuori gioco: { $cards }.
app-puzzle-first-answers = Si risponde a giro nell’ordine { LIST($players) }, a partire dal giocatore dopo chi chiede. Chi viene prima di chi mostra non ha nessuna di quelle carte.
app-puzzle-everyone-answers = Tutti rispondono a ogni ipotesi. Chi passa non ha nessuna di quelle carte.
app-puzzle-your-cards = Le tue carte
app-puzzle-to-sheet = Ragiona sul foglio
app-puzzle-clues = Turni
app-puzzle-previous-clue = Turno precedente
app-puzzle-next-clue = Turno successivo
app-puzzle-your-accusation = La tua accusa
app-puzzle-ticked = Hai segnato { AND($cards) }.
app-puzzle-accuse = Accusa
app-puzzle-wrong = Non è questa la soluzione. Controlla i tuoi segni o chiedi un aiuto.
app-puzzle-closed = Caso chiuso
app-puzzle-you-solved-it = L’hai risolto
app-puzzle-next = Prossimo enigma
app-puzzle-reasoning = Vedi il ragionamento
app-puzzle-share = Condividi l’enigma
app-puzzle-share-note = Questo link apre lo stesso enigma, senza i tuoi segni.
app-puzzle-restart = Ricomincia
app-puzzle-restart-question = Ricominciare questo enigma?
app-puzzle-restart-erases = I tuoi segni saranno cancellati e l’enigma risulterà non risolto.

app-print = Stampa
app-print-puzzle = Stampa l’enigma
app-print-puzzle-note = Nella prima pagina c’è l’enigma. Nella seconda la soluzione, sfocata qui ma non sulla carta.
app-print-your-cards = Le tue carte: { LIST($cards) }.
app-print-play-online = Giocalo con gli aiuti: { $link }
app-print-solution-of = Soluzione: { $puzzle }
app-print-envelope-holds = La busta contiene { AND($cards) }.
app-print-sheets = Stampa fogli vuoti
app-print-sheets-title = Fogli vuoti
app-print-players = Giocatori
app-print-player = Giocatore { $number }
app-print-sheets-note = Lascia vuoto un nome per scriverlo a mano. Fogli per pagina: { $copies }.
