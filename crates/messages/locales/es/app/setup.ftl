app-setup-new = Nuevo cuaderno
app-setup-change = Cambiar la configuración
app-setup-restored = Así dejaste la configuración.
app-setup-start-over = Reiniciar
app-setup-table = La mesa
app-setup-open = Abrir el caso
app-setup-save = Guardar
app-setup-show = Ver
app-setup-ready = Todo listo.
app-setup-checking = Comprobando…
app-setup-tap-cards =
    { $count ->
        [one] Toca { $count } carta.
       *[other] Toca { $count } cartas.
    }
app-setup-tap-more =
    { $count ->
        [one] Toca { $count } carta más.
       *[other] Toca { $count } cartas más.
    }
app-setup-tap-face-up =
    { $count ->
        [one] Toca { $count } carta boca arriba más.
       *[other] Toca { $count } cartas boca arriba más.
    }
app-setup-merged = Otro dispositivo ha cambiado la configuración. Sus cambios ya están en este formulario. Revísalo y vuelve a guardar.
app-setup-overruled = Otro dispositivo ha cambiado la misma parte de la configuración. El formulario muestra ahora su versión. Repite tus cambios si aún los quieres.
app-setup-seats = Orden de asientos y cartas por mano
app-setup-me = Yo
app-setup-player = Jugador { $number }
app-setup-seat-is-me = El asiento { $number } es el mío
app-setup-seat-name = Nombre en el asiento { $number }
app-setup-hand-size = Número de cartas: { $name }
app-setup-move-up = Subir: { $name }
app-setup-remove = Quitar: { $name }
app-setup-add-player = Añadir jugador
app-setup-sizes-open = No sé quién tiene más cartas
app-setup-player-named =
    { COUNT($turns) ->
        [one] { $name } aparece en el turno { AND($turns) }.
       *[other] { $name } aparece en turnos como { AND($turns) }.
    } Vuelve a añadir su nombre. Si se ha ido, anótalo con «Se va».
app-setup-hand = Tus cartas
app-setup-hand-count = { $count } de { OR($sizes) }
app-setup-onlooker = No tienes asiento, así que será un cuaderno de espectador. Toca el número de un asiento para ocuparlo.
app-setup-too-many =
    { $count ->
        [one] Sobra { $count } carta. Desmarca una o cambia el tamaño de tu mano.
       *[other] Sobran { $count } cartas. Desmarca algunas o cambia el tamaño de tu mano.
    }
app-setup-no-deal = Ningún reparto encaja con estas cartas. { $why }
app-setup-rules = Reglas de la casa y cartas sobrantes
app-setup-answering = Quién muestra una carta
app-setup-answering-first = El primero que pueda
app-setup-answering-everyone = Todos los que puedan
app-setup-asking = A quién se pregunta
app-setup-asking-in-order = A cada jugador, por orden
app-setup-asking-anyone = A quien se elija
app-setup-direction = Sentido del juego
app-setup-clockwise = Bajando por la lista
app-setup-counterclockwise = Subiendo (antihorario)
app-setup-question = Cada pregunta nombra
app-setup-one-of-each = Una carta de cada tipo
app-setup-any-two = Dos cartas cualesquiera
app-setup-face-down = Cartas apartadas boca abajo (4 con dos jugadores)
app-setup-peek = Si nadie responde, quien pregunta mira una carta boca abajo
app-setup-face-up = Cartas boca arriba
app-setup-edition = Edición
app-setup-your-decks = Tus barajas
app-setup-your-language = En tu idioma
app-setup-other-languages = En otros idiomas
app-edition-of-year = Edición de { $year } (inglés)
app-edition-title =
    { $id ->
        [classic] Clásico (EE. UU.)
        [classic-uk] Clásico (Reino Unido)
        [harry-potter] Harry Potter (tablero de Hogwarts)
        [harry-potter-floo] Harry Potter (tablero posterior)
       *[other] { $title }
    }
app-setup-custom = Baraja propia
app-setup-copy = Partir de
app-setup-copy-choose = Elige qué cartas copiar
app-setup-add-category = Añadir categoría
app-setup-category = Categoría
app-setup-category-name = Nombre de la categoría { $number }
app-setup-category-remove = Quitar la categoría { $number }
app-setup-cards = Cartas, una por línea
app-setup-role = Estas cartas son
app-setup-role-none = Otra cosa
app-setup-role-suspect = Sospechosos
app-setup-role-room = Habitaciones a las que ir
app-setup-hidden = Cuántas van en el sobre
app-setup-aliases = Otros nombres, para notas escritas
app-setup-aliases-of = Otros nombres de la carta { $card }
app-setup-add-group = Añadir un grupo de cartas para contar
app-setup-group = Grupo
app-setup-group-name = Nombre del grupo { $number }
app-setup-group-remove = Quitar el grupo { $number }
app-setup-group-cards = Cartas del grupo, una por línea
app-setup-deck-name = Nombre de esta baraja
app-setup-deck-name-hint = Ponle un nombre
app-setup-deck-keep = Guardar
app-setup-deck-update = Actualizar
app-setup-deck-forget = Olvidar { $title }
app-setup-deck-kept = La baraja «{ $title }» está guardada en este dispositivo.
app-setup-becomes = { $card } pasa a ser
app-setup-not-in-deck = No está en la baraja
app-setup-card-named =
    { COUNT($turns) ->
        [one] La carta { $name } aparece en el turno { AND($turns) }.
       *[other] La carta { $name } aparece en turnos como { AND($turns) }.
    } Vuelve a añadirla o elige su nuevo nombre.
app-setup-needs-name = La categoría { $number } necesita un nombre.
app-setup-needs-cards = La categoría { $number } necesita cartas.
app-setup-one-card = La categoría { $number } solo tiene una carta.
app-setup-group-incomplete = El grupo { $number } necesita un nombre y cartas.
app-setup-counts-as-one = «{ $list }» cuenta como una sola carta.
app-setup-split = Separar
