sheet-columns-repeated = Los nombres de las columnas { AND(QUOTED($headings)) } significan lo mismo.
sheet-category-columns-missing = Debe haber una columna por cada una de estas categorías: { AND($categories) }.
sheet-answer-column-missing = Debe haber una columna «Mostrada por».
sheet-usual-columns =
    { COUNT($unknown) ->
        [0] { $problem } Las habituales son Jugador, Sospechoso, Arma, Habitación, Mostrada por y Carta.
       *[other] { $problem } Sin reconocer: { AND(QUOTED($unknown)) }. Las habituales son Jugador, Sospechoso, Arma, Habitación, Mostrada por y Carta.
    }
sheet-too-many-rows = La hoja supera el límite de { $limit } filas.
sheet-quote-not-closed = Una celda se ha tragado las filas de debajo: hay unas comillas sin cerrar.
sheet-stray-cell = «{ $cell }» está más allá de la última columna.
sheet-asker-missing = La fila no dice quién preguntó. Usa una fila por turno, con quienes no tenían nada en «Pasa».
sheet-unknown-type = Un turno es una sugerencia o una acusación, no «{ $cell }».
sheet-accusation-answered = En una acusación nadie pasa ni se salta a nadie. Si este turno fue una sugerencia, cambia su tipo.
sheet-several-showers = Solo un jugador muestra una carta, salvo con «Reglas: responden todos».
sheet-shower-missing = La fila debe nombrar al jugador que mostró «{ $card }».
sheet-responder-unclear = Puede que { $player }, en «{ $heading }», mostrara una carta o que no mostrara nada. Usa una fila por turno, con quienes no tenían nada en «Pasa», quien mostró en «Mostrada por» y la carta en «Carta», sin columna de sí o no.
sheet-detached-name = «{ $cell }» está aparte de los demás nombres, así que puede ser otro nombre o solo un comentario. Quita el hueco o pon el comentario en una fila propia que empiece por #.
sheet-question-repeated = Esta fila repite la pregunta de la línea { $line } con otra respuesta. Puede ser un turno nuevo o el mismo, en el que el jugador de la línea { $line } quizá no mostró nada. Usa una fila por turno, con quienes no tenían nada en «Pasa» y quien mostró en «Mostrada por». Para repetir una pregunta, numera los turnos en «Turno».
sheet-note-unclear = «{ $note }», en «{ $heading }», puede cambiar lo que dice esta fila o ser solo un comentario. Si cuenta, pon a quienes no tenían nada en «Pasa»; para una acusación, pon «acusación» en «Tipo» e «incorrecto» o «correcto» en «Mostrada por»; o pon una frase como «Leo tiene Cuerda» en «Evento». Si solo es un comentario, empiézalo por #. Para omitir una columna entera, llámala «# Comentarios».
sheet-columns-skipped =
    { COUNT($headings) ->
        [one] La columna { AND(QUOTED($headings)) } no se lee.
       *[other] Las columnas { AND(QUOTED($headings)) } no se leen.
    }
sheet-row-skipped = La fila no nombra ninguna carta, así que se omite.
sheet-answer-unknown = La fila no dice quién pasó, así que no se supone que pasara nadie.
sheet-two-card-columns-missing = Con la regla «dos cartas cualesquiera», la hoja necesita dos columnas para ellas, como «Carta 1» y «Carta 2».
