review-pending = Non è stato calcolato quando { $player } avrebbe potuto saperlo.
review-never-knew = Ciò che { $player } ha visto non è mai bastato a stabilire la soluzione.
review-won-by-guess = Ciò che { $player } ha visto non è mai bastato a stabilire la soluzione. L’accusa vincente è stata un azzardo.
review-knew-from-deal = { $player } poteva saperlo fin dall’inizio.
review-knew-from-own-suggestion = { $player } poteva saperlo dopo il turno { $turn }, grazie alla propria ipotesi.
review-knew-from-suggestion = { $player } poteva saperlo dopo il turno { $turn }, grazie all’ipotesi di { $by }.
review-knew-from-own-accusation = { $player } poteva saperlo dopo il turno { $turn }, grazie alla propria accusa sbagliata.
review-knew-from-accusation = { $player } poteva saperlo dopo il turno { $turn }, grazie all’accusa sbagliata di { $by }.
review-knew-from-look = { $player } poteva saperlo dopo il turno { $turn }, avendo guardato una carta coperta.
review-knew-after-turn = { $player } poteva saperlo dopo il turno { $turn }.
review-unnamed-cards = Il registro non riporta tutte le carte che { $player } ha visto, quindi forse { $player } ne sapeva di più.
review-contradictory = Nessuna distribuzione è compatibile con questo registro e le sue mani, quindi non si può analizzare. Prima correggi l’errore.

review-record-ends = Il registro finisce quando { $player } poteva ancora dirlo.
review-won-at-once = { $player } ha vinto alla prima occasione.
review-already-out = A quel punto { $player } era già fuori.
review-no-turn-left = { $player } non ha più avuto un turno per dirlo.
review-missed-chances =
    { $count ->
        [one] { $player } ha perso 1 occasione di vincere.
       *[other] { $player } ha perso { $count } occasioni di vincere.
    }

moment-missed-win = Ciò che { $player } aveva visto lasciava solo { AND($cards) }. Quell’accusa avrebbe vinto.
moment-no-suggestion = { $player } non ha fatto ipotesi, anche se un’ipotesi non costa nulla.
moment-card-already-located = { $player } poteva già capire che { $holder } aveva la carta { $card }, e { $holder } poteva limitarsi a mostrarla.
moment-no-candidate = { $player } non aveva più dubbi su nessuna di queste carte.
moment-uninformative = Le risposte più probabili a questa ipotesi avrebbero cambiato poco.
moment-accused-ruled-out = Ciò che { $player } aveva visto escludeva { AND($cards) }.
moment-accusation-repeated = La stessa accusa era già fallita.
moment-long-odds = Anche il tentativo migliore era poco probabile: { PERCENT($chance) }.
moment-showed-new-card = { $asker } aveva già visto la carta { $card }. Mostrarla di nuovo non ne avrebbe svelata un’altra.

better-locates-other-cards = Un’ipotesi migliore avrebbe rivelato dov’erano altre carte.
better-tests = Un’ipotesi migliore avrebbe messo alla prova { AND($tests) }.
better-tests-with-own = Un’ipotesi migliore avrebbe messo alla prova { AND($tests) }, nominando anche { AND($own) }, che { $player } aveva in mano.
better-by-factor = Probabilmente avrebbe rivelato circa { $factor } volte tanto.
better-guess = Probabilità del tentativo migliore: { PERCENT($chance) }.
better-suggest-first = Un’ipotesi non costa nulla, e dopo si può sempre accusare.
better-play-on = Aspettare avrebbe tenuto { $player } in gioco.
