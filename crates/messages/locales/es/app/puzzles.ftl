app-puzzles = Enigmas
app-puzzles-intro = Cada enigma son unos pocos turnos de una partida. Solo dejan una solución posible, y los necesitas todos.
app-puzzles-edition = Edición
app-puzzles-yours =
    { $count ->
        [one] Tus enigmas ({ $count } resuelto)
       *[other] Tus enigmas ({ $count } resueltos)
    }
app-puzzle-today = Enigma del día
app-puzzle-today-hint = Un caso nuevo cada día, con pistas
app-puzzle-all = Más enigmas
app-puzzle-level =
    { $level ->
        [basic] Fácil
        [counting] Medio
       *[cases] Difícil
    }
app-puzzle-level-hint =
    { $level ->
        [basic] Indicio a indicio, carta a carta
        [counting] Combina varias respuestas y cuenta
       *[cases] Supón algo y descártalo
    }
app-puzzle-numbered = { $level }, n.º { $number }
app-puzzle-of-day = Enigma, { $date }
app-puzzle-solved = Resuelto
app-puzzle-begun = Empezado
app-puzzle-bad-link = Este enlace no lleva a ningún enigma. Comprueba que se copió entero.
app-puzzle-case = Caso
app-puzzle-question = ¿Qué hay en el sobre?
app-puzzle-task =
    { $cards ->
        [one] Eres { $player } y juegas con { AND($rivals) }. Cada cual tiene 1 carta.
       *[other] Eres { $player } y juegas con { AND($rivals) }. Cada cual tiene { $cards } cartas.
    }
app-puzzle-one-of-each = El sobre contiene una carta de cada tipo.
app-puzzle-hidden =
    { $count ->
        [one] El sobre contiene 1 carta.
       *[other] El sobre contiene { $count } cartas.
    }
app-puzzle-face-up = Boca arriba y, por tanto, fuera de juego: { $cards }.
app-puzzle-first-answers = Se responde en el orden { LIST($players) }, empezando tras quien pregunta. Los que van antes de quien muestra no tienen ninguna de las cartas.
app-puzzle-everyone-answers = Todos responden a cada sugerencia. Quien pasa no tiene ninguna de las cartas.
app-puzzle-your-cards = Tus cartas
app-puzzle-to-sheet = Resolver en la hoja
app-puzzle-clues = Turnos
app-puzzle-previous-clue = Turno anterior
app-puzzle-next-clue = Turno siguiente
app-puzzle-your-accusation = Tu acusación
app-puzzle-ticked = Has marcado { AND($cards) }.
app-puzzle-accuse = Acusar
app-puzzle-wrong = Esa no es la solución. Revisa tus marcas o pide una pista.
app-puzzle-closed = Caso cerrado
app-puzzle-you-solved-it = Lo has resuelto
app-puzzle-next = Siguiente enigma
app-puzzle-reasoning = Ver el razonamiento
app-puzzle-share = Compartir este enigma
app-puzzle-share-note = Este enlace abre el mismo enigma, sin tus marcas.
app-puzzle-restart = Reiniciar
app-puzzle-restart-question = ¿Reiniciar este enigma?
app-puzzle-restart-erases = Se borrarán tus marcas y el enigma contará como no resuelto.
app-print = Imprimir
app-print-puzzle = Imprimir este enigma
app-print-puzzle-note = La primera página trae el enigma. La segunda, su solución, que aquí se ve borrosa, pero en papel no.
app-print-your-cards = Tus cartas: { LIST($cards) }.
app-print-play-online = Juégalo con pistas: { $link }
app-print-solution-of = Solución: { $puzzle }
app-print-envelope-holds = El sobre contiene { AND($cards) }.
app-print-sheets = Imprimir hojas en blanco
app-print-sheets-title = Hojas en blanco
app-print-players = Jugadores
app-print-player = Jugador { $number }
app-print-sheets-note = Deja un nombre vacío para escribirlo a mano. Hojas por página: { $copies }.
