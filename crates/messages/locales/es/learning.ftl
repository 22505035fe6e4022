coach-wrong =
    { $count ->
        [one] Hay 1 marca errónea.
       *[other] Hay { $count } marcas erróneas.
    }
coach-unjustified =
    { $count ->
        [one] 1 marca puede ser correcta, pero aún nada lo demuestra.
       *[other] { $count } marcas pueden ser correctas, pero aún nada lo demuestra.
    }
coach-no-mistake = No hay marcas erróneas.
coach-solved = Has resuelto el caso.
coach-more-to-find = Queda más por descubrir.
coach-nothing-to-find = Por ahora no hay nada más que descubrir.
coach-out-of-budget = El tutor no ha podido averiguar si queda más por descubrir.
coach-contradictory = Ningún reparto encaja con este registro, así que no se pueden revisar las marcas. Corrige antes el registro.
coach-marks-clash =
    { $holder ->
        [envelope] La carta { $card } está a la vez marcada y tachada para el sobre. Deja solo una de las marcas.
        [face_down] La carta { $card } está a la vez marcada y tachada para el montón boca abajo. Deja solo una de las marcas.
       *[player] La carta { $card } está a la vez marcada y tachada para { $holder }. Deja solo una de las marcas.
    }
coach-too-many-marks = Hay { NUMBER($count) } marcas; el límite es { NUMBER($limit) }.
hint-look-at-turns =
    { COUNT($turns) ->
        [one] Fíjate en el turno { AND($turns) }.
       *[other] Fíjate en los turnos { AND($turns) }.
    }
hint-look-at-holder =
    { $holder ->
        [envelope] Fíjate en tus marcas del sobre.
        [face_down] Fíjate en tus marcas del montón boca abajo.
       *[player] Fíjate en tus marcas para { $holder }.
    }
hint-look-at-cards = Fíjate en tus marcas para { AND($cards) }.
hint-event = Marca lo que dice directamente. Quien muestra una carta la tiene, y quien pasa no tiene ninguna de las nombradas.
hint-last-candidate = Quien responde tiene una de las cartas nombradas. Si le has tachado todas menos una, tiene esa.
hint-last-holder = Cada carta está en algún sitio. Si has tachado todos menos uno, está en ese.
hint-envelope-full = Cuando sepas qué hay de un tipo en el sobre, tacha las demás cartas de ese tipo.
hint-hand-full = Cuando conozcas todas las cartas de una mano, tacha las demás en su columna.
hint-envelope-just-enough = El sobre esconde algo de cada tipo. Si de un tipo quedan las cartas justas, están en él.
hint-hand-just-enough = Cuenta la mano. Si quedan las cartas justas para completarla, las tiene todas.
hint-wrong-accusation = Una acusación incorrecta nombra al menos una carta que no está en el sobre.
hint-answers-fill = Las respuestas sin cartas en común ocupan un hueco de la mano cada una. Si la llenan, no queda sitio para otras cartas.
hint-cards-fill = Busca cartas que solo puedan ir en unos pocos sitios. Si los llenan, ahí no cabe ninguna otra.
hint-cards-taken = Busca respuestas o sitios que tengan que repartirse unas pocas cartas. Si las agotan, nadie más tiene ninguna.
hint-count-met = Cuando hayas encontrado tantas cartas como permite un recuento, tacha las demás de ese recuento.
hint-count-just-enough = Si quedan las cartas justas para completar un recuento, están todas ahí.
hint-counts-compared = Compara los recuentos de un mismo jugador y el tamaño de su mano. Las cartas que no tienen en común deben explicar la diferencia.
hint-counts-shared = Cada carta está en un solo sitio. Suma cuántas de ciertas cartas tienen los demás y mira qué queda.
hint-cases = Prueba un caso: supón dónde está, o no está, la carta { OR($cards) }, y sigue las reglas hasta que algo no cuadre.
mystery-players = Un enigma tiene de 2 a { $limit } jugadores, no { $players }.
mystery-too-few-cards = Esta baraja no tiene cartas suficientes para repartir a { $players } jugadores.
mystery-out-of-budget = Se alcanzó el límite de cálculo antes de encontrar un enigma.
mystery-none = No se ha encontrado un enigma corto de nivel «{ $level }» para esta baraja y { $players } jugadores. Prueba con otro nivel, otro número de jugadores o una baraja más grande.

solution-not-known = No se conoce la solución.
solution-known-part = El sobre contiene { AND($cards) }.
solution-open-part = De la categoría { category-name }, aún podrían estar en el sobre: { LIST($cards) }.
