event-unknown-seat = Nadie ocupa ese asiento.
event-unknown-holder = En la partida no existe ese poseedor de cartas.
event-card-outside-deck = Una de las cartas no está en la baraja.
event-player-gone = { $player } dejó la partida antes de este evento.
event-partial-hand = { $player } debe descubrir toda su mano, cuyo número de cartas es { OR($sizes) }, no { $count }.
event-not-two-cards = Con la regla «dos cartas cualesquiera», una sugerencia nombra dos cartas, no { $count }. Escribe «?» si has olvidado alguna.
event-too-many-of-category = Las cartas { AND($cards) } son de la categoría { category-name }, pero el sobre solo contiene { $limit } de esa categoría.
count-beyond-cards =
    { $cards ->
        [one] Solo se cuenta 1 carta, así que nadie puede tener { $bound }.
       *[other] Solo se cuentan { $cards } cartas, así que nadie puede tener { $bound }.
    }
count-bounds-crossed = Un recuento no puede ser al menos { $min } y como máximo { $max }: el número menor va primero.
event-not-skipped = { $player } preguntó o mostró una carta, así que no puede figurar entre los saltados.
event-shown-by-nobody = Nadie respondió, así que no se mostró ninguna carta.
event-everyone-answers = En esta partida responden todos: enumera las respuestas, como «: Leo pasa, Eva muestra» (en JSON, con `responses`).
event-answers-twice = { $player } responde dos veces.
event-answers-self = { $player } no puede responder a su propia sugerencia.
event-shown-not-suggested = Se mostró la carta { $card }, pero no es una de las sugeridas.
