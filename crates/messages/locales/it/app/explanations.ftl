app-fact-has =
    { $holder ->
        [envelope] La busta contiene { $card }
        [face_down] Il mazzetto coperto contiene { $card }
       *[player] { $holder } ha { $card }
    }
app-fact-lacks =
    { $holder ->
        [envelope] La busta non contiene { NOR($cards) }
        [face_down] Il mazzetto coperto non contiene { NOR($cards) }
       *[player] { $holder } non ha { NOR($cards) }
    }
app-fact-may-have =
    { $holder ->
        [envelope] La busta potrebbe contenere { $card }
        [face_down] Il mazzetto coperto potrebbe contenere { $card }
       *[player] { $holder } potrebbe avere { $card }
    }

app-why-label = Perché
app-why-close = Chiudi
app-why-unsettled = Per ora non si può stabilire.
app-why-chance = Probabilità che sia vero: { $chance }, sulle { $deals } distribuzioni compatibili con ciò che sai.
app-why-estimated-chance = Probabilità che sia vero: circa { $chance }, sulle distribuzioni compatibili con ciò che sai.
app-why-hunch = A intuito, da ciò che gli altri hanno chiesto e mostrato: { $chance }.
app-why-from-setup = Bastano le carte iniziali a stabilirlo.
app-why-supposed = La tua supposizione: { $fact }.
app-why-any-correction = Vale comunque si corregga l’errore: { $fact }.
app-why-turns = Si basa su
app-why-reasoning = Il ragionamento
app-why-overlooked = E se a qualcuno fosse sfuggita una carta?
app-why-cut-short = La spiegazione è incompleta: questa situazione è molto difficile.
app-why-guessed = Prima dell’accusa vincente, ciò che avevi visto non bastava a stabilire il contenuto della busta.

app-what-if-so = E se sì?
app-what-if-not = E se no?
app-what-if-title = Le tue supposizioni
app-what-if-drop = Togli la supposizione: { $fact }
app-what-if-drop-this = Togli questa supposizione
app-what-if-clashes = in conflitto
app-what-if-left-out = ignorata
app-what-if-clash =
    { COUNT($facts) ->
        [one] Nessuna distribuzione è compatibile con questa supposizione, quindi il foglio la ignora: { AND(QUOTED($facts)) }.
       *[other] Queste supposizioni si contraddicono, quindi il foglio ignora l’ultima: { AND(QUOTED($facts)) }.
    }
app-what-if-see-turns =
    { COUNT($turns) ->
        [one] Vedi il turno { AND($turns) }.
       *[other] Vedi i turni { AND($turns) }.
    }

app-coach-turn-on = Modalità coach: il foglio lo compilo io
app-coach-turn-off = Esci dalla modalità coach
app-coach-label = Coach
app-coach-check = Controlla i segni
app-coach-hint = Aiuto
app-coach-your-marks = I tuoi segni
app-coach-wrong = Sbagliati
app-coach-unproven = Non ancora provati
app-coach-which-rule = Quale regola?
app-coach-show-deduction = Mostra la deduzione
app-coach-mark-it = Segna sul mio foglio
app-coach-nothing-more = Per ora non c’è altro da scoprire.
app-coach-no-hint = Nessun aiuto trovato: questa situazione è molto difficile.
