app-pad-does-what = Qué hace
app-pad-who = Quién
app-pad-what-learnt = Qué has averiguado
app-pad-kind =
    { $kind ->
        [count] Pregunta
        [accusation] Acusa
        [fact] Vistazo
        [leaves] Se va
       *[suggestion] Sugiere
    }
app-pad-no-question = No pregunta
app-pad-turn-of = Le toca a { $player }
app-pad-who-caption =
    { $kind ->
        [accusation] ¿Quién acusa?
        [fact] ¿De quién?
        [leaves] ¿Quién se va?
       *[suggestion] ¿Quién pregunta?
    }
app-pad-envelope = Sobre
app-pad-face-down = Boca abajo
app-pad-fact =
    { $fact ->
        [lacks] No tiene
        [has_one_of] Tiene una de
        [count] Cuántas tiene
       *[has] Tiene
    }
app-pad-categories = Categorías
app-pad-forgot = Olvidé una
app-pad-change = Cambiar { $card }
app-pad-clear = Borrar este turno
app-pad-who-showed = ¿Quién mostró una carta?
app-pad-who-showed-group = Quién mostró una carta
app-pad-nobody = Nadie
app-pad-which-mine = ¿Qué carta mostraste?
app-pad-which-theirs = ¿Qué carta mostró { $player }?
app-pad-which-group = Qué carta se mostró
app-pad-not-seen = No la vi
app-pad-tap-showers = Toca a quienes mostraron una carta
app-pad-tap-shown = Toca cada carta que te mostraron
app-pad-rest-passed = El resto pasó
app-pad-all-passed = Nadie mostró
app-pad-answer-of = Respuesta de { $player }
app-pad-card-of = Carta de { $player }
app-pad-said =
    { $said ->
        [passed] Pasó
        [unasked] No le tocó
       *[showed] Mostró
    }
app-pad-not-mine = No preguntaba yo
app-pad-more-detail = Más detalle
app-pad-less-detail = Menos detalle
app-pad-show = Muestra { $card }.
app-pad-show-if-asked = Si te toca responder, muestra { $card }.
app-pad-tip = Anota las preguntas de todos, no solo las tuyas. También importa quién no pudo responder.
app-pad-was-it-right = ¿Fue correcta la acusación?
app-pad-outcome = Resultado
app-pad-you-are-out = Quedas fuera de la partida, pero sigues mostrando cartas.
app-pad-is-out = { $player } queda fuera de la partida, pero sigue mostrando cartas.
app-pad-log = Anotar
app-pad-save = Guardar
app-pad-asked = ¿A quién?
app-pad-how-many = ¿Cuántas?
app-pad-handed-over = Cartas que viste
app-pad-by-cards = Elegir por carta
app-pad-by-groups = Elegir por tipo
app-pad-bound-label = Tipo de recuento
app-pad-bound =
    { $bound ->
        [least] Mínimo
        [most] Máximo
       *[exactly] Exacto
    }
app-pad-look-mine = Nadie ha respondido: mira una carta boca abajo. ¿Cuál es?
app-pad-look-theirs = ¿Qué carta boca abajo viste?
app-pad-may-look = { $player } puede mirar una carta boca abajo.
app-pad-look-seen = Yo también la vi
app-pad-look-skip = Omitir
app-pad-begin = Toca las cartas y luego quién respondió.
app-pad-begin-count = Indica a quién, qué cartas y cuántas.
app-pad-logged =
    { $marks ->
        [0] Turno { $number } anotado
        [one] Turno { $number }: { $marks } marca nueva
       *[other] Turno { $number }: { $marks } marcas nuevas
    }
app-pad-not-logged = Aún sin anotar
app-pad-all-gone = Todos han dejado la partida.
app-pad-need-who =
    { $kind ->
        [accusation] Indica quién acusa
        [fact] Indica de quién son las cartas que viste
        [leaves] Indica quién se va
       *[suggestion] Indica quién pregunta
    }
app-pad-need-cards =
    { $count ->
        [one] Toca { $count } carta más
       *[other] Toca { $count } cartas más
    }
app-pad-need-card = Toca la carta
app-pad-need-fact =
    { $fact ->
        [has] Toca la carta
       *[other] Toca las cartas
    }
app-pad-need-hand = Toca las cartas de { $player }: { $count } de { OR($sizes) }
app-pad-need-outcome = Toca Falla o Acierta
app-pad-need-shower = Indica quién mostró una carta
app-pad-need-my-card = Toca la carta que mostraste
app-pad-need-their-card = Toca la carta que mostró { $player }
app-pad-need-answers = Sin responder aún: { AND($players) }
app-pad-need-asked = Indica a quién se pregunta
app-pad-need-counted = Toca las cartas de la pregunta
app-pad-need-number = Indica cuántas
app-pad-need-my-number = Indica cuántas: tienes { $count }
app-pad-correct = Corregir el turno { $number }
app-pad-insert = Insertar antes del turno { $number }
app-pad-delete = Eliminar turno
app-pad-more = Más
app-pad-turn = Turno { $number }
app-pad-insert-before = Insertar un turno antes
app-pad-insert-before-why = Para un turno que se te pasó.
app-pad-leave-out = Omitirlo por ahora
app-pad-leave-out-why = Para un turno del que dudas. Sigue en la lista, pero la hoja no lo usa.
app-pad-use-again = Volver a usarlo
app-pad-use-again-why = Este turno está omitido, así que la hoja no lo usa.
