sheet-columns-repeated = Le colonne { AND(QUOTED($headings)) } hanno nomi con lo stesso significato.
sheet-category-columns-missing = Serve una colonna per ognuna di queste categorie: { AND($categories) }.
sheet-answer-column-missing = Serve una colonna «Mostrata da».
sheet-usual-columns =
    { COUNT($unknown) ->
        [0] { $problem } Di solito sono Giocatore, Sospettato, Arma, Stanza, Mostrata da e Carta.
       *[other] { $problem } Colonne non riconosciute: { AND(QUOTED($unknown)) }. Di solito sono Giocatore, Sospettato, Arma, Stanza, Mostrata da e Carta.
    }

sheet-too-many-rows = Il foglio supera il limite di { $limit } righe.
sheet-quote-not-closed = Una cella ingloba le righe sotto di sé: ci sono virgolette non chiuse.
sheet-stray-cell = «{ $cell }» si trova oltre l’ultima colonna.
sheet-asker-missing = La riga non dice chi ha chiesto. Usa una riga per turno, con chi non aveva niente sotto «Passa».
sheet-unknown-type = Un turno è un’ipotesi o un’accusa, non «{ $cell }».
sheet-accusation-answered = In un’accusa nessuno passa né viene saltato. Se questo turno era un’ipotesi, cambiane il tipo.
sheet-several-showers = Un solo giocatore mostra una carta, salvo con «Regole: rispondono tutti».
sheet-shower-missing = La riga deve nominare un solo giocatore che ha mostrato «{ $card }».

sheet-responder-unclear = { $player }, sotto «{ $heading }», può aver mostrato una carta oppure niente. Usa una riga per turno, con chi non aveva niente sotto «Passa», chi ha mostrato sotto «Mostrata da», la carta sotto «Carta» e nessuna colonna per sì o no.
sheet-detached-name = «{ $cell }» è lontano dagli altri nomi, quindi può essere un altro nome o solo un commento. Elimina lo spazio vuoto, o sposta il commento in una riga a sé che inizi con #.
sheet-question-repeated = Questa riga ripete la domanda della riga { $line } con un’altra risposta. Può essere un nuovo turno, o lo stesso turno in cui il giocatore della riga { $line } forse non ha mostrato niente. Usa una riga per turno, con chi non aveva niente sotto «Passa» e chi ha mostrato sotto «Mostrata da». Per fare due volte la stessa domanda, numera i turni sotto «Turno».
sheet-note-unclear = «{ $note }», sotto «{ $heading }», può cambiare il senso della riga o essere solo un commento. Se conta, metti chi non aveva niente sotto «Passa»; per un’accusa, metti «accusa» sotto «Tipo» e «sbagliato» o «giusto» sotto «Mostrata da»; oppure metti una frase come «Ugo ha Corda» sotto «Evento». Se è solo un commento, inizialo con #. Per saltare un’intera colonna, chiamala «# Commenti».

sheet-columns-skipped =
    { COUNT($headings) ->
        [one] La colonna { AND(QUOTED($headings)) } non viene letta.
       *[other] Le colonne { AND(QUOTED($headings)) } non vengono lette.
    }
sheet-row-skipped = La riga non nomina carte, quindi viene saltata.
sheet-answer-unknown = La riga non dice chi ha passato, quindi non risulta che qualcuno l’abbia fatto.
sheet-two-card-columns-missing = Con la regola «due carte qualsiasi», al foglio servono due colonne per le carte, come «Carta 1» e «Carta 2».
