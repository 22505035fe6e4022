app-form-title-online = Jugar en línea
app-form-title-bots = Jugar contra bots
app-form-default-name = Detective
app-form-character = Tu personaje
app-form-board = El tablero
app-form-dice =
    { $dice ->
        [0] Sin tablero
        [1] Un dado
       *[2] Dos dados
    }
app-form-against-bots = Contra bots
app-form-bot-count = Número de bots
app-form-difficulty = Dificultad
app-form-deal-me-in = ¡A jugar!
app-form-with-friends = Con amigos
app-form-make-table = Crear una mesa
app-form-paste-code = O pega un código o enlace
app-form-deck-and-rules = Baraja y reglas
app-form-leftovers = Cartas sobrantes
app-form-leftovers-dealt = A los primeros asientos
app-form-leftovers-face-up = Boca arriba
app-form-peek = Si nadie responde a tu sugerencia
app-form-peek-yes = Miras una carta boca abajo
app-form-peek-no = Las cartas siguen boca abajo
app-form-timer = Con amigos: tiempo por jugada antes de que juegue un bot
app-form-no-timer = Sin límite
app-help-title = Nivel de ayuda
app-help-level =
    { $help ->
        [pencil] Lápiz
        [coach] Tutor
       *[sheet] Hoja
        [advice] Consejos
    }
app-help-meaning =
    { $help ->
        [pencil] Cada cual lleva su hoja, sin ayuda.
        [coach] Cada cual lleva su hoja y puede pedir al tutor revisiones y pistas.
       *[sheet] Las hojas se rellenan solas. Nadie recibe consejos sobre las jugadas.
        [advice] Las hojas se rellenan solas y todos reciben consejos en cada jugada.
    }
app-bot-difficulty =
    { $difficulty ->
        [easy] Fácil
       *[medium] Medio
        [hard] Difícil
        [expert] Experto
    }
app-bot-meaning =
    { $difficulty ->
        [easy] Solo tachan las cartas que han visto.
       *[medium] Toman notas perfectas, pero preguntan sin plan.
        [hard] Toman notas perfectas y preguntan con astucia.
        [expert] Además aprenden de tus preguntas y saben cuándo arriesgar.
    }
app-bot-speed-title = Velocidad de los bots
app-bot-speed =
    { $speed ->
        [slow] Lenta
       *[normal] Normal
        [fast] Rápida
    }
app-rules = Reglas
app-rule-edition = Edición: { $edition }.
app-rule-own-deck =
    { $count ->
        [one] La baraja es del anfitrión y tiene 1 carta.
       *[other] La baraja es del anfitrión y tiene { $count } cartas.
    }
app-rule-board =
    { $dice ->
        [1] Los peones se mueven por el tablero con un dado.
       *[2] Los peones se mueven por el tablero con dos dados.
    }
app-rule-no-board = No hay tablero: nombra las cartas que quieras.
app-rule-everyone-answers = Todos los que puedan muestran una carta.
app-rule-first-answers = El primero que pueda muestra una carta.
app-rule-counterclockwise = Los turnos y las respuestas van en sentido antihorario: subiendo por la lista de asientos.
app-rule-face-up = Las cartas que no se pueden repartir por igual quedan boca arriba.
app-rule-face-down =
    { $count ->
        [one] Se aparta 1 carta boca abajo.
       *[other] Se apartan { $count } cartas boca abajo.
    }
app-rule-peek = Si nadie responde a tu sugerencia, miras una carta boca abajo.
app-rule-no-peek = Nadie puede mirar las cartas boca abajo.
app-rule-timer = Tiempo por jugada: { $time }. Después juega un bot.
app-rule-minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
app-rule-seconds =
    { $count ->
        [one] 1 segundo
       *[other] { $count } segundos
    }
app-rule-no-timer = No hay límite de tiempo.
app-rule-last-player = Quien falla una acusación queda fuera. Por regla de la casa, la última persona que queda gana sin acusar.
app-lobby-invite = Invitar
app-lobby-company = En la mesa
app-lobby-last-game = Última partida
app-lobby-add-bot = Añadir un bot
app-lobby-add-this-bot = Añadir bot: { $difficulty }
app-lobby-change-rules = Cambiar las reglas
app-lobby-save-rules = Guardar
app-lobby-deal = Repartir
app-lobby-too-few = Hacen falta al menos dos jugadores. Invita a alguien o añade un bot.
app-lobby-watching = Estás mirando.
app-lobby-you-deal = Reparte cuando estén todos.
app-lobby-host-deals = El anfitrión repartirá cuando estén todos.
app-lobby-host-away = El anfitrión está ausente, así que puedes repartir tú.
app-lobby-begins = Empieza { $player }.
app-lobby-unseat = Quitar el asiento a { $player }
app-lobby-unseat-question = ¿Quitar el asiento a { $player }?
app-lobby-give-up-seat = ¿Dejar tu asiento?
app-lobby-loses-wins =
    { $wins ->
        [0] { $player } ya no jugará esta partida.
        [one] { $player } ya no jugará esta partida y perderá 1 victoria.
       *[other] { $player } ya no jugará esta partida y perderá { $wins } victorias.
    }
app-lobby-you-lose-wins =
    { $wins ->
        [0] Solo podrás mirar.
        [one] Solo podrás mirar y perderás tu victoria.
       *[other] Solo podrás mirar y perderás tus { $wins } victorias.
    }
app-lobby-free-seat = Liberar el asiento
app-seats = Asientos
app-seats-menu = Asientos y suplentes
app-seats-note = El anfitrión puede poner un bot en lugar de quien no tenga conexión. Si alguien está ausente, puede hacerlo cualquier jugador, y el anfitrión puede devolverle el asiento.
app-seats-spectators =
    { $count ->
        [one] 1 persona mirando.
       *[other] { $count } personas mirando.
    }
app-seat-you = tú
app-seat-host = anfitrión
app-seat-bot =
    { $difficulty ->
        [easy] bot fácil
       *[medium] bot medio
        [hard] bot difícil
        [expert] bot experto
    }
app-seat-status =
    { $status ->
       *[connected] en línea
        [disconnected] sin conexión
        [away] ausente
    }
app-seat-left = se ha ido
app-seat-stand-in = juega un bot
app-seat-out = fuera
app-seat-handed-back = asiento devuelto
app-seat-wins =
    { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }
app-seat-bot-plays = Poner bot
app-seat-stop-bot = Parar el bot
app-seat-key = Clave del asiento
app-seat-hand-back = Devolver asiento
app-seat-hand-back-question = ¿Devolver el asiento a { $player }?
app-seat-hand-back-meaning = Si { $player } ha perdido los datos del navegador, una clave le permite volver a sentarse desde cualquier dispositivo. Como da acceso a su mano, se avisa a toda la mesa, y su dispositivo anterior pierde el acceso.
app-seat-make-key = Crear una clave
app-seat-make-spare = Crear clave de repuesto
app-seat-key-title = Una clave para { $player }
app-seat-key-meaning = Dásela a { $player } y a nadie más. Solo sirve una vez.
app-seat-spare-title = Tu clave de repuesto
app-seat-spare-meaning = Guárdala fuera del navegador. Si pierdes los datos del navegador durante esta partida, te devuelve tu asiento. Solo sirve una vez.
app-seat-key-used = La clave ya se ha usado o anulado.
app-seat-withdraw = Anular
app-seat-withdraw-key = Anular la clave
app-join-title = Unirse a una mesa
app-join = Unirse
app-join-code = Código de la mesa
app-join-your-name = Tu nombre
app-join-code-or-link = Un código o enlace
app-join-unknown = Ninguna mesa tiene este código
app-join-unknown-remedy = Confírmalo con el anfitrión. Si acaba de terminar una partida, el código volverá a funcionar cuando se prepare la siguiente.
app-join-invited = Te han invitado
app-join-invited-to-watch = Te han invitado a mirar
app-join-full = No quedan asientos libres
app-join-begun = La partida ya ha empezado
app-join-company = En la mesa: { AND($players) }.
app-join-nobody = Aún no se ha sentado nadie.
app-join-take-seat = Sentarme
app-join-watch = Mirar
app-join-only-watch = Solo mirar
app-join-play-instead = Prefiero jugar
app-join-had-seat = Yo tenía asiento aquí
app-join-ask-for-key = Pide al anfitrión que te lo devuelva desde la lista de asientos. Si la mesa era tuya, necesitas tu clave de repuesto.
app-join-key-or-link = La clave o el enlace
app-join-seat-waits = Tu asiento te espera
app-join-key-meaning = Cuando te sientes, se avisará a todos y el dispositivo anterior del asiento perderá el acceso.
app-join-take-back = Recuperar mi asiento
