review-pending = No se ha calculado desde cuándo podía saberlo { $player }.
review-never-knew = Lo que vio { $player } nunca bastó para saber qué había en el sobre.
review-won-by-guess = Lo que vio { $player } nunca bastó para saber qué había en el sobre. La acusación ganadora fue una apuesta.
review-knew-from-deal = { $player } ya podía saberlo desde el reparto.
review-knew-from-own-suggestion = { $player } ya podía saberlo tras el turno { $turn }, por su propia sugerencia.
review-knew-from-suggestion = { $player } ya podía saberlo tras el turno { $turn }, por la sugerencia de { $by }.
review-knew-from-own-accusation = { $player } ya podía saberlo tras el turno { $turn }, por su propia acusación fallida.
review-knew-from-accusation = { $player } ya podía saberlo tras el turno { $turn }, por la acusación fallida de { $by }.
review-knew-from-look = { $player } ya podía saberlo tras el turno { $turn }, al mirar una carta boca abajo.
review-knew-after-turn = { $player } ya podía saberlo tras el turno { $turn }.
review-unnamed-cards = El registro no nombra todas las cartas que le mostraron a { $player }, así que quizá sabía más.
review-contradictory = Ningún reparto encaja con este registro y sus manos, así que no se puede analizar. Corrige antes el error.
review-record-ends = El registro termina cuando { $player } aún podía acusar.
review-won-at-once = { $player } ganó en la primera ocasión.
review-already-out = Para entonces, { $player } ya estaba fuera.
review-no-turn-left = { $player } no tuvo otro turno para acusar.
review-missed-chances =
    { $count ->
        [one] { $player } dejó pasar 1 ocasión de ganar.
       *[other] { $player } dejó pasar { $count } ocasiones de ganar.
    }
moment-missed-win = Lo que había visto { $player } solo dejaba { AND($cards) }. Esa acusación habría ganado.
moment-no-suggestion = { $player } no hizo ninguna sugerencia, aunque sugerir no cuesta nada.
moment-card-already-located = { $player } ya podía saber que { $holder } tenía { $card }, y a { $holder } le bastaba con mostrar esa carta.
moment-no-candidate = Ninguna de estas cartas seguía en duda para { $player }.
moment-uninformative = Las respuestas más probables a esta sugerencia habrían aportado poco.
moment-accused-ruled-out = Lo que había visto { $player } descartaba { AND($cards) }.
moment-accusation-repeated = Esa misma acusación ya había fallado.
moment-long-odds = Hasta la mejor apuesta tenía solo un { PERCENT($chance) } de probabilidad.
moment-showed-new-card = { $asker } ya había visto la carta { $card }. Volver a mostrarla no habría delatado ninguna otra.
better-locates-other-cards = Una sugerencia mejor habría revelado dónde estaban otras cartas.
better-tests = Una sugerencia mejor habría puesto a prueba { AND($tests) }.
better-tests-with-own = Una sugerencia mejor habría puesto a prueba { AND($tests) }, nombrando además { AND($own) }, de la propia mano de { $player }.
better-by-factor = Probablemente habría dado unas { $factor } veces más información.
better-guess = La mejor apuesta tenía un { PERCENT($chance) } de probabilidad.
better-suggest-first = Sugerir no cuesta nada, y después aún se puede acusar.
better-play-on = De haber esperado, { $player } habría seguido en la partida.
