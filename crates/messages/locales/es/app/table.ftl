app-table-title = Mesa
app-table-game = Partida { $game }
app-table-play = Jugar
app-table-review = Análisis
app-table-ok = Aceptar
app-table-your-turn = Tu turno
app-table-your-move = Te toca
app-table-show-a-card = Muestra una carta a { $player }
app-table-you-rolled = Has sacado { $roll }
app-table-ask-in = Pregunta aquí: { $room }
app-table-accuse-or-end = Acusa o termina tu turno
app-table-make-accusation = Haz tu acusación
app-table-waiting-for = Esperando a { $player }
app-table-rolled = { $player } ha sacado { $roll }
app-table-thinking = { $player } está pensando
app-table-sending = Enviando…
app-table-order = Orden de juego
app-table-your-hand = Tu mano
app-table-face-up = Boca arriba
app-table-face-down = Boca abajo
app-table-since-your-turn = Desde tu último turno
app-table-last-round = La última ronda
app-table-summoned = Una sugerencia te ha traído aquí: { $room }. Puedes preguntar sin moverte.
app-table-watching = Estás mirando: solo ves lo que ven todos.
app-table-you-are-out = Ya no juegas turnos, pero sigues respondiendo.
app-table-skip = Saltar al final
app-table-your-time = Tiempo que te queda
app-table-time-of = Tiempo que le queda a { $player }
app-table-suggest = Sugerir
app-table-accuse = Acusar
app-table-end-turn = Terminar
app-table-roll = Tirar
app-table-passage = Pasadizo
app-table-ask-here = Sugerir aquí
app-table-go = Ir
app-table-where-to = Destino
app-table-your-pawn = Tu peón: { $suspect }.
app-table-pawns-at-start = Los peones están en sus casillas de salida.
app-table-you-moved =
    { $how ->
       *[walk] Has sacado { $roll } y has entrado en una habitación: { $room }.
        [corridor] Has sacado { $roll } y has avanzado por el pasillo.
        [shut_in] Has sacado { $roll }, pero no has podido moverte.
        [passage] Has usado el pasadizo secreto. Destino: { $room }.
        [summons] Una sugerencia te ha llevado a otra habitación: { $room }.
        [aside] Tu peón estorbaba y ha cambiado de sitio: { $room }.
    }
app-table-moved =
    { $how ->
       *[walk] { $player } ha sacado { $roll } y ha entrado en una habitación: { $room }.
        [corridor] { $player } ha sacado { $roll } y ha avanzado por el pasillo.
        [shut_in] { $player } ha sacado { $roll }, pero no ha podido moverse.
        [passage] { $player } ha usado el pasadizo secreto. Destino: { $room }.
        [summons] Una sugerencia ha llevado a { $player } a otra habitación: { $room }.
        [aside] El peón de { $player } estorbaba y ha cambiado de sitio: { $room }.
    }
app-table-you-suggest = Sugieres { $cards }.
app-table-suggests = { $player } sugiere { $cards }.
app-table-you-suggested = Has sugerido { $cards }.
app-table-show-card = Mostrar { $card }
app-table-tap-to-show =
    { $count ->
        [one] Toca la carta para mostrarla.
       *[other] Toca la carta que quieras mostrar.
    }
app-table-best-to-show = Te conviene mostrar { $card }.
app-table-shows-you = { $player } te muestra
app-table-you-look = Miras una carta boca abajo
app-table-nobody-shows = Nadie puede mostrarte una carta.
app-table-advised-move = Jugada aconsejada
app-table-pick = Elegir
app-table-pick-these = Elegir estas cartas
app-table-do-it = Adelante
app-table-risk-it = Arriesgar
app-table-accuse-title = ¿Acusar con { $cards }?
app-table-accuse-stakes = Si aciertas, ganas. Si no, quedas fuera.
app-table-accuse-uncertain = No es seguro. Si aciertas, ganas. Si no, quedas fuera.
app-table-accuse-anyway = Acusar igualmente
app-table-accuse-too-late = La partida ha avanzado. No se ha acusado a nadie.
app-table-ruled-out = Tu hoja lo descarta.
app-table-not-together =
    { COUNT($turns) ->
        [0] Estas cartas no pueden estar todas en el sobre.
        [one] Según el turno { AND($turns) }, estas cartas no pueden estar todas en el sobre.
       *[other] Según los turnos { AND($turns) }, estas cartas no pueden estar todas en el sobre.
    }
app-table-accused-before = Esta acusación ya se hizo, y era incorrecta.
app-table-card-is-yours = Tú tienes { $card }.
app-table-card-held = { $player } tiene { $card }.
app-table-card-face-down = La carta { $card } está boca abajo.
app-table-card-face-up = La carta { $card } está boca arriba.
app-table-card-cleared = La carta { $card } no está en el sobre.
app-table-you-crossed = Tachaste { $card } en la columna del sobre.
app-table-you-ticked = Marcaste que { $player } tiene { $card }.
app-table-you-ticked-face-down = Marcaste { $card } en el montón boca abajo.
app-table-you-ticked-envelope = Marcaste { $card } en el sobre.
app-table-accused-wrongly = { $player } acusa con { $cards }. Falla, así que queda fuera.
app-table-you-accused-wrongly = Acusas con { $cards }. Fallas, así que quedas fuera.
app-table-case-closed = Caso cerrado
app-table-you-win = Has ganado
app-table-wins = Gana { $player }
app-table-accused-rightly = { $player } acusa, y el sobre le da la razón.
app-table-you-accused-rightly = Acusas, y el sobre te da la razón.
app-table-last-player = Por regla de la casa, la última persona que queda gana sin acusar.
app-table-won =
    { $reason ->
       *[accusation] { $player } acusa con { $cards } y gana.
        [last_player] Gana { $player }, porque los demás han fallado sus acusaciones.
    }
app-table-games-won = Partidas ganadas
app-series-play-again = Jugar otra
app-series-go-to = Ir a la partida { $game }
app-series-spectator = Si empiezan otra partida, podrás seguir mirando.
app-series-next =
    { $stage ->
       *[lobby] Se está preparando la partida { $game }.
        [playing] Ha empezado la partida { $game }.
        [asked] Te toca en la partida { $game }.
    }
app-series-removed = Esa partida se ha quitado de este dispositivo.
app-series-no-access = Solo los dispositivos que estuvieron en esa partida pueden abrir su análisis.
app-table-reconnecting = No hay conexión con la mesa. La app sigue intentándolo.
app-table-move-saved = Tu jugada está guardada y se realizará si sigue siendo tu turno.
app-table-move-refused = Tu jugada no se ha realizado.
app-table-unseated = Han liberado tu asiento, así que estás mirando.
app-table-your-key-out = Hay una clave de tu asiento aún sin usar.
app-table-key-out = Hay una clave del asiento de { $player } aún sin usar.
app-table-bot-plays-for-you = Un bot está jugando por ti.
app-table-take-over = Retomar
app-table-absent =
    { $status ->
        [away] { $player } está ausente.
       *[disconnected] { $player } no tiene conexión.
    }
app-table-no-seat-here = Este dispositivo no tiene asiento en esa mesa. Pide al anfitrión el enlace de invitación.
app-table-closed = Ya no puedes abrir esta mesa
app-table-gone =
    { $code ->
        [game_not_found] Esta partida se ha eliminado.
        [token_revoked] Tu asiento ha pasado a otro dispositivo. Si no has sido tú, pide al anfitrión que te lo devuelva.
       *[other] Esta partida se ha eliminado o tu asiento ha pasado a otro dispositivo.
    }
app-table-review-stays = El análisis se queda en este dispositivo.
app-table-remove = Quitar de este dispositivo
app-reaction-title = Reaccionar
app-reaction =
    { $reaction ->
       *[hello] ¡Hola!
        [hmm] Mmm…
        [aha] ¡Ajá!
        [oops] ¡Uy!
        [well_played] ¡Bien jugado!
        [good_game] ¡Gran partida!
    }
app-table-these-rules = Reglas de esta mesa
app-table-last-review = Análisis de la última partida
app-table-save-record = Guardar el registro
app-table-alerts-on = Avisarme cuando me toque
app-table-alerts-off = Silenciar avisos de turno
app-table-allow-notifications = Permitir notificaciones
app-table-let-watch = Invitar a mirar
app-table-watchers-see = Los espectadores no ven ninguna carta oculta.
app-table-other-device = Abrir en otro dispositivo
app-table-link-acts-as-you = Cualquiera con este enlace puede actuar en tu nombre en esta mesa.
app-table-link-shows-hand = Cualquiera con este enlace puede ver tu mano y jugar en tu lugar.
app-table-leave = Dejar la mesa
app-table-leave-question = ¿Dejar esta mesa?
app-table-leave-meaning =
    { $status ->
        [lobby] Tu asiento quedará libre y se borrarán tus victorias.
       *[playing] Un bot jugará por ti el resto de la partida. La siguiente empezará sin ti.
        [finished] La siguiente partida empezará sin ti y se borrarán tus victorias.
    }
app-table-leave-verb = Salir
app-table-delete = Eliminar
app-table-delete-question = ¿Eliminar esta mesa?
app-table-delete-here = La partida se eliminará para siempre.
app-table-delete-for-all = La partida se eliminará para todos y para siempre.
app-how-title = Cómo se juega
app-how-goal-title = Resuelve el caso.
app-how-goal = El sobre esconde una carta de cada tipo. Los jugadores tienen el resto.
app-how-move-title = Muévete.
app-how-move = Tira y entra en una habitación, o usa un pasadizo secreto. Solo puedes preguntar por aquella en la que entres.
app-how-suggest-title = Sugiere.
app-how-suggest = Nombra una carta de cada tipo. El siguiente jugador que tenga alguna te muestra una en secreto.
app-how-note-title = Toma notas.
app-how-note = Si alguien tiene una carta, no está en el sobre. Los turnos ajenos también dan pistas.
app-how-accuse-title = Acusa.
app-how-accuse = En tu turno, nombra las cartas del sobre. Si aciertas, ganas. Si no, quedas fuera.
