cli-at-pointer = { $problem } (en { $pointer })
cli-in-file = { $file }: { $problem }
cli-in-file-on-line = { $file }, línea { $line }: { $problem }
cli-cannot-read = No se puede leer { $file }: { $cause }
cli-cannot-write = No se puede escribir { $file }: { $cause }
cli-batch-failed = Un error interno ha interrumpido el lote.
cli-folder-has-another-site = { $folder } contiene el index.html de otro sitio. Elige una carpeta vacía.
cli-repeated-question-id = Dos preguntas tienen el id { $id }.
cli-unknown-question-id = Ninguna pregunta tiene el id { $id }.
cli-app-written = La app se ha escrito en { $folder }. Sube esa carpeta a cualquier servidor https.
cli-unanswered-questions =
    { $count ->
        [one] Se ha omitido 1 pregunta sin respuesta.
       *[other] Se han omitido { NUMBER($count) } preguntas sin respuesta.
    }
cli-envelope = Sobre
cli-face-down = Boca abajo
cli-face-up = { $card } (boca arriba)
cli-cards-known = cartas conocidas
cli-legend =
    { $open ->
        [hunch] ✓ tiene   · no tiene   ~% intuición
        [chance] ✓ tiene   · no tiene   % probabilidad
       *[maybe] ✓ tiene   · no tiene   ? quizá
    }
cli-not-solved = Aún sin resolver: { LIST($parts) }.
cli-open =
    { $hidden ->
        [1] por decidir
       *[other] { $count } por decidir
    }
cli-clash-heading = Esto no puede ser todo cierto:
cli-repairs-heading = Correcciones, de más a menos probable:
cli-more-repairs = y { $count } más, que puedes ver con --json
cli-solved = Resuelto: { LIST($cards) }.
cli-timeline = El número junto a una marca es el turno que la decidió. El 0 es el reparto.
cli-confirmed = El solucionador SAT lo ha confirmado.
cli-not-confirmed = Sin comprobar: se alcanzó el límite de cálculo antes de que el solucionador SAT lo confirmara.
cli-only-rules = Solo se han aplicado las reglas: puede que algunas casillas abiertas ya estén decididas.
cli-budget-spent = Se alcanzó el límite de cálculo: puede que algunas casillas abiertas ya estén decididas.
cli-no-deal-found = No se ha encontrado ningún reparto, así que el registro puede ser contradictorio.
cli-no-model-odds = No hay probabilidades basadas en cómo juegan los demás. { $reason }
cli-model-odds =
    { $deals ->
        [one] Las probabilidades tienen en cuenta cómo juegan los demás, con la precisión de una muestra de 1 reparto.
       *[other] Las probabilidades tienen en cuenta cómo juegan los demás, con la precisión de una muestra de { NUMBER($deals) } repartos.
    }
cli-one-deal = Solo encaja un reparto.
cli-deals = Encajan { NUMBER($deals) } repartos, y cada uno cuenta una vez.
cli-estimated-odds = Las probabilidades son estimaciones, con un margen de { NUMBER($points, minimumFractionDigits: 1) } puntos.
cli-no-odds = No hay probabilidades. { SENTENCES($reasons) }
cli-contradictory = Ningún reparto encaja con este registro.
cli-conflict-incomplete = La búsqueda se ha interrumpido: puede haber una contradicción menor o más correcciones.
cli-verdict =
    { $verdict ->
        [proved] Demostrado:
        [refuted] Refutado:
        [undetermined] Indeterminado:
        [contradictory] No se puede juzgar:
        [unknown] Desconocido:
       *[invalid] No válido:
    }
cli-cited-claim =
    { COUNT($turns) ->
        [0] { $claim } (configuración)
        [1] { $claim } (turno { LIST($turns) })
       *[other] { $claim } (turnos { LIST($turns) })
    }
cli-deciding-turns = Los turnos que lo deciden
cli-turn = turno { $number }
cli-steps = Paso a paso
cli-example = Se cumple en este reparto
cli-counterexample = No se cumple en este reparto
cli-cannot-judge = Ningún reparto encaja con este registro. `whodunit deduce` muestra qué no cuadra y cómo corregirlo.
cli-finding-incomplete = El límite de cálculo ha dejado incompleta esta respuesta. Un --budget mayor puede ayudar.
cli-setup-decides = La configuración basta para decidirlo.
cli-proof-written = Se han escrito { $cnf } y { $drat }. Para verificarlos: drat-trim { $cnf } { $drat }
cli-no-proof = No se ha escrito ninguna demostración.
cli-next-suggest = Sugiere: { $cards }
cli-next-guess = Arriesga una acusación: { $cards }
cli-next-accuse = Acusa: { $cards }
cli-next-roll = Tira
cli-next-passage = Usa el pasadizo
cli-next-move = Ve a: { $place }
cli-next-pass = Pasa
cli-show = Muestra { $card }
cli-best-questions = Lo que más revela, según el recuento de repartos
cli-likeliest-envelopes = Sobres más probables, según el recuento de repartos
cli-rivals = Probabilidad de que un rival lo sepa
cli-envelopes-left =
    { $count ->
        [one] queda aprox. 1 sobre
       *[other] quedan unos { NUMBER($count) } sobres
    }
cli-advice-sampled = Los bits salen de una muestra de los repartos que encajan.
cli-advice-incomplete = Solo se han clasificado las sugerencias más prometedoras.
cli-nothing-to-show = No tienes ninguna de estas cartas: pasa.
cli-passage = En vez de tirar, el pasadizo lleva a: { $room }
cli-pawn-blocked = El peón está bloqueado y se queda donde está.
cli-review-no-hands = El registro no da la mano de ningún jugador, así que no hay a quién analizar.
cli-moment-suggested = Turno { $turn }: sugirió { AND($cards) }.
cli-moment-accused = Turno { $turn }: acusó con { AND($cards) }.
cli-moment-showed = Turno { $turn }: mostró { AND($cards) }.
cli-moment-passed = Tras el turno { $turn }: no acusó.
cli-better-suggest = Mejor: sugerir { AND($cards) }.
cli-better-accuse = Mejor: acusar con { AND($cards) }.
cli-better-show = Mejor: mostrar { AND($cards) }.
cli-better-pass = Mejor: terminar el turno.
cli-mark-wrong = Errónea: { $mark }
cli-mark-unjustified = Aún sin justificar: { $mark }
cli-not-a-mark = Una marca dice que alguien tiene o no tiene cartas, como en «Leo tiene Cuerda».
cli-mystery-task = ¿Qué hay en el sobre? Hacen falta todos los indicios. --solution muestra la respuesta paso a paso.
cli-lock-solved = El único código es { $code }.
cli-lock-unknown = Se alcanzó el límite de cálculo antes de encontrar un código.
cli-lock-count = Encajan { $count } códigos.
cli-lock-one-found = Encaja un código; puede haber otros.
cli-lock-count-at-least = Encajan al menos { $count } códigos.
cli-lock-contradictory =
    { $clues ->
        [one] No encaja ningún código. Esta pista no puede ser cierta:
       *[other] No encaja ningún código. Estas pistas se contradicen:
    }
cli-lock-conflict-incomplete = Se alcanzó el límite de cálculo: puede que basten menos para contradecirse.
cli-race-won =
    { $step ->
        [row] Gana el primer jugador: resta 1 a las filas, hasta la fila { $rows }, columna { $columns }.
        [column] Gana el primer jugador: resta 1 a las columnas, hasta la fila { $rows }, columna { $columns }.
       *[jump] Gana el primer jugador: salta a la fila { $rows }, columna { $columns }.
    }
cli-race-lost = Gana el segundo jugador: el primero no tiene jugada ganadora.
cli-practice-start =
    { $order ->
        [suit] Semilla { $seed }. Las cartas se comparan por palo. Escribe q para salir.
       *[rank] Semilla { $seed }. Las cartas se comparan por valor. Escribe q para salir.
    }
cli-practice-right = Correcto.
cli-practice-wrong = Incorrecto.
cli-practice-score = Aciertos: { $right } de { $answered }.
