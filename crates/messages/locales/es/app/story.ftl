app-story-progress = Progreso
app-story-title = Se estrecha el cerco
app-story-about = Cartas que aún podían estar en el sobre tras cada turno.
app-story-summary =
    { $turns ->
        [one] De { $first } cartas al repartir a { $last } tras 1 turno
       *[other] De { $first } cartas al repartir a { $last } tras { $turns } turnos
    }
app-story-solved = resuelto
app-story-left = { $category }: { $count }
app-story-explain = Explicar la solución
app-story-breakthroughs = Avances clave
app-story-found = En el sobre: { LIST($cards) }.
app-story-cleared = Fuera de sospecha: { LIST($cards) }.
app-review-title = Análisis
app-review-winner = ganó
app-review-offline = El análisis necesita conexión.
app-review-mistake = El análisis necesita un registro que cuadre. Corrige antes los turnos.
app-review-held = Tenía { $cards }.
app-review-revisit = Ver tu hoja de entonces
app-review-after =
    { $turn ->
        [0] Al empezar
       *[other] Tras el turno { $turn }
    }
app-review-played =
    { $move ->
        [suggest] Preguntó por { $cards }.
        [accuse] Acusó con { $cards }.
        [show] Mostró { $cards }.
        [roll] Tiró.
        [passage] Usó el pasadizo.
        [move] Siguió avanzando.
       *[pass] Terminó el turno.
    }
app-review-better =
    { $move ->
        [suggest] Mejor: preguntar por { $cards }.
        [accuse] Mejor: acusar con { $cards }.
        [show] Mejor: mostrar { $cards }.
        [roll] Mejor: tirar.
        [passage] Mejor: usar el pasadizo.
        [move] Mejor: seguir avanzando.
       *[pass] Mejor: terminar el turno.
    }
app-review-about-hands = Al acabar la partida, añade las cartas de los demás para ver qué podía saber cada cual. Tu hoja no cambia.
app-review-add-hand = Añadir las cartas de { $player }
app-review-change-hand = Cambiar las cartas de { $player }
app-review-hand-of = Cartas de { $player }
app-review-chosen = Elegidas: { $count } de { $size }. No puedes elegir las cartas que tu hoja descarta.
app-review-save-hand = Guardar
app-review-remove-hand = Quitar
