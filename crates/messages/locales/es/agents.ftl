questions-too-many = El límite es de { $limit } preguntas a la vez. Otra semilla da otras.
questions-out-of-budget = Se alcanzó el límite de cálculo tras { NUMBER($given) } de { NUMBER($wanted) } preguntas. Pide esa cantidad como máximo: otra semilla da otras.
questions-rare =
    Se alcanzó el límite de cálculo tras { NUMBER($given) } de { NUMBER($wanted) } { $wanted ->
        [one] pregunta
       *[other] preguntas
    }. En este juego, las de nivel { $level } con { $range ->
        [open] { $fewest } o más pasos
        [exact]
            { $fewest ->
                [one] 1 paso
               *[other] { $fewest } pasos
            }
       *[between] entre { $fewest } y { $most } pasos
    } son raras o no existen (partidas probadas: { NUMBER($games) }). Pide menos, o cambia el nivel, el número de pasos o el juego.
questions-too-long = Los enunciados superan el límite de { $mebibytes } MiB tras { NUMBER($given) } preguntas. Pide esa cantidad como máximo: otra semilla da otras.
questions-step-range = Ninguna demostración tiene al menos { $fewest } pasos y como máximo { $most }.
questions-not-in-puzzles = La opción `{ $option }` no se aplica a las preguntas que piden una solución.
questions-name-count = { $players } jugadores necesitan { $players } nombres, no { $named }.
grade-unknown-verdict = Ninguna pregunta tiene el veredicto «{ $verdict }».
grade-no-game = Falta el campo `game`, necesario en una respuesta con `solution` o `cite`.
grade-out-of-budget = Se alcanzó el límite de cálculo al comprobar los pasos. Envía menos respuestas a la vez.
grade-partial-solution = Una solución nombra todas las cartas del sobre.
grade-no-answers = No hay respuestas que calificar.
simulation-player-count = Una partida admite de 2 a { $limit } jugadores, no { $players }.
simulation-unknown-bot = No existe el bot «{ $name }»: los bots son { LIST($bots) }.
environment-no-agent = Los bots ocupan todos los asientos. Deja uno para un agente.
environment-no-seat = No existe el asiento { $seat }.
environment-action-range = Las acciones van de 0 a { $last }.
environment-action-illegal = La acción { $number } ({ $name }) no está disponible ahora.
environment-not-a-move = «{ $line }» no es una jugada. Termina con una línea como «pass».
environment-name-cards = Nombra una carta de cada categoría y nada más.
environment-name-card = Muestra una carta y no nombres nada más.
reply-denied = Las palabras anteriores a la respuesta la niegan o la ponen en duda. Da la respuesta en una frase aparte.
