app-layout-sheet = Foglio
app-layout-turns = Turni
app-layout-advice = Consigli
app-layout-story = Storia
app-layout-pages = Pagine
app-layout-menu = Menu
app-layout-hide = Nascondi
app-layout-hide-everything = Nascondi tutto
app-layout-hidden = I tuoi appunti sono nascosti
app-layout-look-again = Tocca per rivederli

app-envelope-label = Contenuto più probabile della busta
app-envelope-possible =
    { $count ->
        [one] { $count } possibile
       *[other] { $count } possibili
    }
app-envelope-certain = certo
app-envelope-provisional = provvisorio
app-envelope-supposed = se è così
app-envelope-chance = prob. { $chance }
app-envelope-tied = { $chance }, pari
app-chance-hunch = { $chance } a intuito

app-sheet-label = Chi ha quale carta
app-sheet-card = Carta
app-sheet-provisional = Provvisorio
app-sheet-face-up = scoperta
app-sheet-yours = tua
app-sheet-cards-found = Carte trovate
app-sheet-found = { $found } su { $size }
app-sheet-cell =
    { $flag ->
        [fresh] { $holder }, { $card }: { $state }, nuovo
        [wrong] { $holder }, { $card }: { $state }, sbagliato
        [unproven] { $holder }, { $card }: { $state }, non ancora provato
        [hinted] { $holder }, { $card }: { $state }, vedi l’aiuto
       *[other] { $holder }, { $card }: { $state }
    }
app-sheet-yes = sì
app-sheet-no = no
app-sheet-maybe = forse
app-sheet-blank = vuoto
app-sheet-tip = Il numero è la probabilità, in percentuale, che la carta sia lì. L’ultima colonna è la busta. Tocca una casella per sapere perché.
app-sheet-hand-tip = Questo foglio lo compili tu. Tocca una casella una volta per «no», due per «sì» e ancora una per «forse».
app-sheet-hunches = Intuito
app-sheet-hunches-shown = Questi numeri vanno a intuito: tengono conto anche di ciò che hanno chiesto gli altri.
app-sheet-no-hunches = Finora le domande degli altri hanno rivelato poco.

app-sheet-legend-has = ce l’ha
app-sheet-legend-lacks = non ce l’ha
app-sheet-legend-maybe = forse ce l’ha
app-sheet-legend-chance = % di probabilità
app-sheet-legend-estimate = % di probabilità, stimata
app-sheet-legend-hunch = % a intuito
app-sheet-legend-new = nuovo
app-sheet-legend-tap-for-reason = Tocca una casella per sapere perché.
app-sheet-legend-tap-to-mark = Tocca una casella per cambiarne il segno.

app-replay = Replay
app-replay-position =
    { $turn ->
        [0] All’inizio
       *[other] Dopo il turno { $turn }
    }

app-turns-none = Ancora nessun turno
app-turns-to-come = Qui troverai ogni domanda con la sua risposta.
app-turns-number = Turno { $number }
app-turns-correct = Correggi
app-turns-pending = da inviare
app-turns-ignored = non conta
app-turns-clashes = non torna
app-turns-cited = usato nella spiegazione

app-notice-fix = Correggi
app-notice-impossible-setup = Nessuna distribuzione è compatibile con questa preparazione.
app-notice-provisional =
    { COUNT($turns) ->
        [one] Foglio provvisorio, senza il turno { AND($turns) }: qualcosa non torna.
       *[other] Foglio provvisorio, senza i turni { AND($turns) }: qualcosa non torna.
    }
app-notice-mistake =
    { COUNT($turns) ->
        [one] Qualcosa non torna nel turno { AND($turns) }.
       *[other] Qualcosa non torna nei turni { AND($turns) }.
    }
app-notice-incomplete = Il tempo di calcolo è finito. Tutti i segni sono corretti, ma potrebbe mancarne qualcuno.
app-notice-replay =
    { $turn ->
        [0] Replay: all’inizio.
       *[other] Replay: dopo il turno { $turn }.
    }
app-notice-what-ifs =
    { $count ->
        [1] Supposizione: { $fact }.
       *[other] Con { $count } supposizioni.
    }
app-notice-clash =
    { $count ->
        [1] Questa supposizione è impossibile.
       *[other] { $count } supposizioni si contraddicono.
    }
app-notice-back-to-now = Torna al presente
app-notice-closed = Caso chiuso: { LIST($cards) }
app-notice-accuse-now = Accusa ora
app-notice-solved = Risolto
app-notice-solution = { LIST($cards) }.
app-notice-rests-on =
    { COUNT($turns) ->
        [0] Si deduce già dalle carte iniziali.
        [one] Si basa sul turno { AND($turns) }.
       *[other] Si basa sui turni { AND($turns) }.
    }
app-notice-overlooked-safe = Vale anche se a qualcuno è sfuggita una carta.
app-notice-overlooked-matters = Una sola svista potrebbe cambiare le cose.
app-notice-log-accusation = Annota accusa
app-notice-check = Verifica
