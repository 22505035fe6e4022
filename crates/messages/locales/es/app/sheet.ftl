app-layout-sheet = Hoja
app-layout-turns = Turnos
app-layout-advice = Consejos
app-layout-story = Historia
app-layout-pages = Páginas
app-layout-menu = Menú
app-layout-hide = Ocultar
app-layout-hide-everything = Ocultarlo todo
app-layout-hidden = Tus notas están ocultas
app-layout-look-again = Toca para volver a verlas
app-envelope-label = Contenido más probable del sobre
app-envelope-possible =
    { $count ->
        [one] { $count } posible
       *[other] { $count } posibles
    }
app-envelope-certain = seguro
app-envelope-provisional = provisional
app-envelope-supposed = si es así
app-envelope-chance = { $chance } prob.
app-envelope-tied = { $chance }, empate
app-chance-hunch = intuición { $chance }
app-sheet-label = Quién tiene cada carta
app-sheet-card = Carta
app-sheet-provisional = Provisional
app-sheet-face-up = boca arriba
app-sheet-yours = tuya
app-sheet-cards-found = Cartas halladas
app-sheet-found = { $found } de { $size }
app-sheet-cell =
    { $flag ->
        [fresh] { $holder }, { $card }: { $state }, marca nueva
        [wrong] { $holder }, { $card }: { $state }, marca errónea
        [unproven] { $holder }, { $card }: { $state }, aún sin demostrar
        [hinted] { $holder }, { $card }: { $state }, mira la pista
       *[other] { $holder }, { $card }: { $state }
    }
app-sheet-yes = sí
app-sheet-no = no
app-sheet-maybe = quizá
app-sheet-blank = en blanco
app-sheet-tip = Cada número es la probabilidad, en porcentaje, de que la carta esté ahí. La última columna es el sobre. Toca una casilla para ver por qué.
app-sheet-hand-tip = Esta hoja la llevas tú. Toca una casilla una vez para «no», dos para «sí» y otra más para «quizá».
app-sheet-hunches = Intuición
app-sheet-hunches-shown = Estos números son intuiciones: también tienen en cuenta lo que han preguntado los demás.
app-sheet-no-hunches = De momento, las preguntas no han delatado gran cosa.
app-sheet-legend-has = la tiene
app-sheet-legend-lacks = no la tiene
app-sheet-legend-maybe = quizá la tenga
app-sheet-legend-chance = % de probabilidad
app-sheet-legend-estimate = % estimado
app-sheet-legend-hunch = % por intuición
app-sheet-legend-new = nueva
app-sheet-legend-tap-for-reason = Toca una casilla para ver por qué.
app-sheet-legend-tap-to-mark = Toca una casilla para cambiar su marca.
app-replay = Repetición
app-replay-position =
    { $turn ->
        [0] Al repartir
       *[other] Tras el turno { $turn }
    }
app-turns-none = Aún no hay turnos
app-turns-to-come = Aquí aparecerá cada pregunta con su respuesta.
app-turns-number = Turno { $number }
app-turns-correct = Corregir
app-turns-pending = sin enviar
app-turns-ignored = no cuenta
app-turns-clashes = no cuadra
app-turns-cited = citado en el porqué
app-notice-fix = Corregir
app-notice-impossible-setup = Ningún reparto encaja con esta configuración.
app-notice-provisional =
    { COUNT($turns) ->
        [one] Hoja provisional, sin el turno { AND($turns) }: algo no cuadra.
       *[other] Hoja provisional, sin los turnos { AND($turns) }: algo no cuadra.
    }
app-notice-mistake =
    { COUNT($turns) ->
        [one] Algo no cuadra en el turno { AND($turns) }.
       *[other] Algo no cuadra en los turnos { AND($turns) }.
    }
app-notice-incomplete = Se ha agotado el tiempo de cálculo. Todas las marcas son correctas, pero puede faltar alguna.
app-notice-replay =
    { $turn ->
        [0] Repetición: el reparto.
       *[other] Repetición: tras el turno { $turn }.
    }
app-notice-what-ifs =
    { $count ->
        [1] Hipótesis: { $fact }.
       *[other] Con { $count } hipótesis.
    }
app-notice-clash =
    { $count ->
        [1] Ningún reparto encaja con esta hipótesis.
       *[other] { $count } hipótesis se contradicen.
    }
app-notice-back-to-now = Volver al presente
app-notice-closed = Caso cerrado: { LIST($cards) }
app-notice-accuse-now = Acusa ya
app-notice-solved = Resuelto
app-notice-solution = { LIST($cards) }.
app-notice-rests-on =
    { COUNT($turns) ->
        [0] Basta el reparto para deducirlo.
        [one] Se basa en el turno { AND($turns) }.
       *[other] Se basa en los turnos { AND($turns) }.
    }
app-notice-overlooked-safe = Vale aunque alguien haya pasado por alto una carta.
app-notice-overlooked-matters = Una carta pasada por alto podría cambiarlo.
app-notice-log-accusation = Acusar
app-notice-check = Comprobar
