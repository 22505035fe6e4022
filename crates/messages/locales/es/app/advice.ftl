app-advice-your-move = Te toca
app-advice-next-turn = En tu próximo turno
app-advice-after-question = Tras tu pregunta
app-advice-ask = Pregunta por { $cards }
app-advice-ask-player = Pregunta a { $player } por { $cards }
app-advice-accuse = Acusa con { $cards }
app-advice-gamble = Vale la pena arriesgar: { $cards }
app-advice-pass = Termina tu turno
app-advice-roll = Tira los dados
app-advice-roll-towards = Tira los dados y avanza. Destino: { $room }
app-advice-walk = Avanza. Destino: { $room }
app-advice-enter-and-ask = { $room }: entra y pregunta por { $cards }
app-advice-passage = Usa el pasadizo. Destino: { $room }
app-advice-passage-and-ask = Usa el pasadizo y pregunta por { $cards }
app-advice-step-out = { $room }: sal y vuelve en el próximo turno
app-advice-step-out-why = Sigue siendo la mejor habitación, pero tienes que salir para poder volver a preguntar en ella.
app-advice-uncertain = Intuición del { $chance }, no es seguro
app-advice-hunch-note = Estas probabilidades son intuiciones: a diferencia de las normales de la hoja, también tienen en cuenta lo que han preguntado los demás.
app-advice-ask-button = Preguntar
app-advice-ask-these = Preguntar por { LIST($cards) }
app-advice-log-accusation = Anotar acusación
app-advice-arrived = Ya estoy
app-advice-plan-ahead = Planea tu próximo turno
app-advice-reach =
    { COUNT($rooms) ->
        [0] Habitaciones al alcance: todas
       *[other] Habitaciones al alcance: { LIST($rooms) }
    }
app-advice-tap-rooms = Toca las habitaciones a las que llegas en este turno.
app-advice-tip = Con tablero, solo puedes preguntar en una habitación a la que llegues. Después de tirar, abre «Habitaciones al alcance» y tócalas.
app-advice-other-questions = Otras preguntas
app-advice-solutions = Soluciones más probables
app-advice-solutions-about = La probabilidad de acertar todas las cartas a la vez.
app-advice-solutions-estimated = La probabilidad estimada de acertar todas las cartas a la vez.
app-advice-rivals = ¿Cómo van los demás?
app-advice-rivals-about = La probabilidad estimada de que cada rival haya visto lo suficiente para resolver el caso.
app-advice-none = Nada que preguntar
app-advice-onlooker = Los consejos son para quien tiene cartas, y este registro es de alguien que solo mira.
app-advice-closed = El caso está cerrado.
app-advice-left = Has dejado la partida.
app-advice-out = Has fallado la acusación. Ya no juegas turnos, pero sigues respondiendo.
