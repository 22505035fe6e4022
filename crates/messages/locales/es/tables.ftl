table-host-only = Solo el anfitrión puede hacer esto.
table-players-only = Solo pueden jugar quienes tienen asiento.
table-not-your-seat = Solo el anfitrión puede hacer esto con el asiento de otro jugador.
table-host-keeps-seat = Solo el anfitrión puede liberar su propio asiento. Reparte y deja que un bot juegue por { $player }.
table-stand-in-forbidden = Solo el anfitrión puede poner un bot en lugar de otro jugador, salvo que este esté ausente.
table-rematch-forbidden = Solo los jugadores y el anfitrión pueden pedir la revancha.
table-too-few-seats = Una partida necesita { $least } jugadores. Espera a que se una alguien o añade un bot.
table-full = Los { $seats } asientos están ocupados.
table-no-card-for-seat =
    { $face_down ->
        [one] Con 1 carta boca abajo, un asiento más se quedaría sin cartas.
       *[other] Con { $face_down } cartas boca abajo, un asiento más se quedaría sin cartas.
    }
table-too-many-face-down =
    { $most ->
        [one] Con más de 1 carta boca abajo, uno de los { $seats } asientos se quedaría sin cartas.
       *[other] Con más de { $most } cartas boca abajo, uno de los { $seats } asientos se quedaría sin cartas.
    }
table-option-range = `{ $field }` va de { $least } a { $most }.
table-name-taken = Alguien de esta mesa ya usa ese nombre.
table-already-started = Ya se han repartido las cartas.
table-not-started = Aún no se han repartido las cartas.
table-help-contradicted = `assistance` contradice `help`: omítelo.
table-not-a-character = { $card } no es un personaje de esta mesa.
table-character-taken = { $player } juega con este personaje.
table-character-without-name = Un anfitrión que solo mira no tiene personaje: indica también `name`.
table-choice-limit = Un asiento puede cambiar de personaje { $most } veces como máximo.
table-lobby-notices-full = La sala de espera admite como máximo { $limit } avisos sobre bots y claves. Hazlo después de repartir.
table-seat-not-found = Ningún asiento tiene el id { $seat }.
table-seat-has-no-person = Este asiento es de un bot, no de una persona.
table-player-present = { $player } sigue en la mesa.
table-seat-has-no-key = Este asiento no tiene clave.
table-key-not-found = Ningún asiento tiene esta clave. Puede que se haya usado o anulado: pide otra al anfitrión.
table-token-revoked = Tu asiento ha pasado a otro dispositivo. Si no has sido tú, pide al anfitrión que te lo devuelva.
table-code-not-found = Ninguna mesa abierta tiene este código.
table-join-key-too-short = La Idempotency-Key con la que te unes da acceso al asiento: usa al menos { $least } caracteres aleatorios.
table-name-with-key = Un asiento devuelto conserva su nombre: omite `name`.
table-spectators-full = Una mesa admite como máximo { $most } espectadores.
table-stale-move = La partida ha avanzado desde que se eligió esta jugada, así que no se ha realizado.
table-bot-is-playing = Un bot está jugando por ti. Retoma antes tu asiento.
table-has-no-board = Esta mesa no tiene tablero.
table-cannot-skip = Solo se puede saltar al final una vez, y cuando todas las personas están fuera o se han ido.
table-pace-limit = La velocidad de los bots se puede cambiar como máximo { $most } veces por partida.
table-reaction-limit = Ya has usado tus { $most } reacciones de esta partida.
table-move-takes-place = Esta jugada lleva `to`, y ninguna carta.
table-move-takes-no-place = Solo el tipo `move` lleva `to`.
table-move-takes-no-cards = Esta jugada no nombra cartas.
table-move-takes-cards = Esta jugada lleva `cards`, no `card`.
table-move-takes-one-card = Esta jugada lleva una `card`, no `cards`.
table-move-pass-takes-no-cards = Al pasar no se nombran cartas.
table-not-finished = Esta partida aún no ha terminado.
table-series-full = Una serie tiene como máximo { NUMBER($most) } partidas. Crea una mesa nueva.
table-foreign-seats = Estos asientos son de otra mesa.
table-foreign-deal = Este reparto es de otra mesa.
notice-passed = { $player } termina el turno sin sugerir.
notice-left = { $player } deja la mesa.
notice-came-back = { $player } releva al bot.
notice-stood-in = Un bot sustituye a { $player }.
notice-stood-in-by = Un bot sustituye a { $player }, a petición de { $by }.
notice-stood-in-by-host = Un bot sustituye a { $player }, a petición del anfitrión.
notice-key-made-by = { $by } crea una clave del asiento de { $player }.
notice-key-made-by-host = El anfitrión crea una clave del asiento de { $player }.
notice-handed-back-by = El asiento de { $player } pasa a un dispositivo nuevo, con la clave que creó { $by }.
notice-handed-back-by-host = El asiento de { $player } pasa a un dispositivo nuevo, con la clave que creó el anfitrión.
notice-repeated = { $notice } Ha ocurrido { NUMBER($count) } veces.
