paragraph = { SENTENCES($sentences) }
advice-ask = Pregunta a { $player }.
advice-tests = Pone a prueba { AND($tests) }.
advice-tests-holding-the-rest =
    { COUNT($own) ->
        [1] Pone a prueba { AND($tests) }. La otra carta la tienes tú.
        [2] Pone a prueba { AND($tests) }. Las otras dos cartas las tienes tú.
       *[other] Pone a prueba { AND($tests) }. Las demás cartas las tienes tú.
    }
advice-tests-holding-some = Pone a prueba { AND($tests) }. Tú tienes { AND($own) }.
advice-locates-other-cards = No pone a prueba ninguna carta que pueda estar en el sobre, pero revela dónde están otras.
advice-tells-nothing = No revela nada nuevo del sobre.
advice-nothing-within-reach = Nada a tu alcance revela más del sobre.
advice-likeliest-card = Lo más probable es que { $player } te muestre { $card } ({ PERCENT($chance) }).
advice-likeliest-cards = Lo más probable es que { $player } te muestre { $card } ({ PERCENT($chance) }) o que { $player2 } te muestre { $card2 } ({ PERCENT($chance2) }).
advice-expect-no-answer = Es probable que nadie responda.
advice-unanswered = La probabilidad de que nadie responda es del { PERCENT($chance) }.
advice-solved = El sobre tiene que contener { AND($cards) }.
advice-guess-before-rival-wins = Esta apuesta tiene un { PERCENT($chance) } de probabilidad. Si esperas, tu probabilidad de ganar es del { PERCENT($by_waiting) }, porque un rival puede ganar antes de tu próximo turno ({ PERCENT($rival_wins) }).
advice-let-rivals-guess = Nadie puede saberlo con certeza, por las cartas boca abajo. Tu mejor apuesta tiene un { PERCENT($chance) } de probabilidad. Si dejas que los demás se arriesguen antes, tu probabilidad de ganar es del { PERCENT($by_waiting) }.
advice-guess-at-last = Esta apuesta tiene un { PERCENT($chance) } de probabilidad, y es difícil que una sugerencia te revele más.
advice-wait = Es mejor esperar. Tu mejor apuesta es { AND($cards) }, con un { PERCENT($chance) } de probabilidad.
advice-no-more-turns = No te quedan turnos en esta partida.
show-already-known = { $player } ya sabe que tienes { $card }.
show-tells-little = La carta { $card } apenas le diría nada del sobre a { $player }.
show-tells-least = De las cartas que puedes mostrar, { $card } es la que menos le dice a { $player }.
show-tells-more = La carta { $card } le diría más del sobre a { $player }.
show-as-good-as-any = { $player } no ha visto ninguna de estas cartas, así que { $card } vale tanto como cualquier otra.
show-not-yet-seen = A { $player } aún no se le ha mostrado la carta { $card }.
route-roll = Tira y avanza. Destino: { $room }, a { NUMBER($turns, minimumFractionDigits: 1) } turnos de media.
route-no-room-in-reach = No hay habitaciones a tu alcance, así que avanza. Destino: { $room }, que quedará a { NUMBER($turns, minimumFractionDigits: 1) } turnos de media.
route-pass-by-rooms = Las habitaciones a tu alcance aportan poco, así que sigue adelante. Destino: { $room }, que quedará a { NUMBER($turns, minimumFractionDigits: 1) } turnos de media.
route-enter = Entra en esta habitación: { $room }.
route-enter-on-the-way = Entra en esta habitación: { $room }. Siguiente destino: { $goal }.
route-passage = Usa el pasadizo secreto. Destino: { $room }.
route-passage-on-the-way = Usa el pasadizo secreto. Destino: { $room } y, desde allí, { $goal }.
route-shut-in = Otros peones te cierran el paso.
route-room-is-candidate = La probabilidad estimada de que el sobre contenga { $room } es del { PERCENT($chance) }.
route-room-cannot-be-shown = Nadie puede mostrarte la carta { $room }, así que una sugerencia allí pone a prueba las otras.
route-room-is-ruled-out = La carta { $room } no está en el sobre, pero sugerir allí es mejor que nada.
route-summons-hinders = Además trae aquí a { $player }, lejos de habitaciones mejores.
route-summons-would-help = Nombrar al personaje de { $player } le regalaría una sugerencia aquí.
hunch-envelope =
    { $player } ha preguntado { $times ->
        [1] una vez
        [2] dos veces
        [3] tres veces
       *[other] { $times } veces
    } por la carta { $card }, lo que apunta a que está en el sobre.
hunch-face-down =
    { $player } ha preguntado { $times ->
        [1] una vez
        [2] dos veces
        [3] tres veces
       *[other] { $times } veces
    } por la carta { $card }, así que no parece tenerla. Puede que esté boca abajo.
hunch-other-player =
    { $player } ha preguntado { $times ->
        [1] una vez
        [2] dos veces
        [3] tres veces
       *[other] { $times } veces
    } por la carta { $card }, así que no parece tenerla. Puede que la tenga { $holder }.
hunch-bluff =
    { $holder } ha preguntado { $times ->
        [1] una vez
        [2] dos veces
        [3] tres veces
       *[other] { $times } veces
    } por la carta { $card }, y puede que sea un farol.
hunch-stopped-asking = { $player } dejó de preguntar por la carta { $card } cuando respondió { $holder }, lo que apunta a que la tiene { $holder }.
hunch-never-asked = { $holder } nunca ha preguntado por la carta { $card }, así que bien podría tenerla.
reading-out-of-budget = No se ha encontrado ningún reparto dentro del límite de cálculo.
advice-no-seat = Los consejos son para un jugador: indica `me` y `hand`.
advice-contradictory = Ningún reparto encaja con esta partida. Su informe muestra qué eventos se contradicen.
advice-out-of-budget = Se alcanzó el límite de cálculo antes de tener un consejo.
advice-too-many-excluded = `exclude` tiene { $count } sugerencias; el límite es { $limit }.
advice-incomplete-suggestion = Una sugerencia nombra exactamente una carta de la categoría { category-name }.
advice-not-two-cards = En esta partida, una sugerencia nombra exactamente dos cartas.
advice-room-not-among = `among` no incluye { $room }. Es la habitación en la que se acaba de entrar, así que la sugerencia debe nombrarla.
advice-own-suggestion = { $player } no puede responder a su propia sugerencia.
