empty-document = El documento está vacío.
document-too-large = El documento supera el límite de { $mib } MiB ({ $bytes } bytes).
game-too-large = Con todos los nombres completos, la partida ocupa hasta { $bytes } bytes; el límite es { $mib } MiB. Usa nombres más cortos o menos eventos.
formula-too-large = Esta partida tiene tantos recuentos de tantas cartas que su fórmula es demasiado grande para escribirla. Usa menos eventos.
export-too-large = Exportado, este cuaderno ocuparía hasta { $bytes } bytes; el límite es { $mib } MiB. Usa nombres más cortos o menos eventos.
malformed-text = Estos bytes no son texto { $encoding }. Guarda el archivo como UTF-8 o indica su codificación, como windows-1252: con --encoding en la línea de comandos, charset en Content-Type o encoding= en Python.
unknown-encoding = No existe la codificación «{ $label }». Usa una etiqueta del WHATWG Encoding Standard, como utf-8, windows-1252 o shift_jis.
batch-bare-game = Cada línea lleva su partida en `game`: { "{\"game\": {...}}" }.
json-syntax =
    { $line ->
        [1] JSON no válido en la columna { $column }: falta o está fuera de lugar una coma, una comilla doble, una llave o un corchete cerca de `{ $near }`.
       *[other] JSON no válido en la línea { $line }, columna { $column }: falta o está fuera de lugar una coma, una comilla doble, una llave o un corchete cerca de `{ $near }`.
    }
json-cut-off =
    { $line ->
        [1] JSON no válido en la columna { $column }: termina demasiado pronto, como si estuviera cortado o faltara cerrar unas comillas, una llave o un corchete.
       *[other] JSON no válido en la línea { $line }, columna { $column }: termina demasiado pronto, como si estuviera cortado o faltara cerrar unas comillas, una llave o un corchete.
    }
json-lone-surrogate = Un escape \u es solo medio carácter.
json-huge-number = El número es demasiado grande.
json-too-deep = Hay demasiados niveles de anidamiento.
json-unknown-field =
    { COUNT($known) ->
        [0] Aquí no existe el campo «{ $field }».
       *[other] Aquí no existe el campo «{ $field }» (se admiten: { LIST($known) }).
    }
json-unknown-value = Aquí no existe el valor «{ $value }» (se admiten: { LIST($known) }).
json-missing-field = Falta el campo `{ $field }`.
json-duplicate-field = El campo `{ $field }` está repetido.
json-list-too-long = La lista es demasiado larga; el límite es { $limit }.
json-invalid-value = No se puede usar este valor: { $cause }.
json-wrong-type =
    Se esperaba { $expected ->
        [board] el id de un tablero o un objeto con `grid` y `rooms`
        [boolean] true o false
        [claim] una afirmación, como objeto o como texto
        [deck] el id de una edición o un objeto con `categories`
        [event] un evento, como objeto o como línea de texto
        [game] una partida, como objeto o como registro de texto
        [keyword] una palabra clave
        [list] una lista
        [name] un nombre
        [names] una lista de nombres
        [name-or-object] un nombre o un objeto con `name`
        [number] un número entero, 0 o mayor
        [object] un objeto
        [place] el nombre de una habitación, o una casilla como [columna, fila]
        [square] una casilla como [columna, fila]
        [text] una cadena
       *[other] { $expected }
    }, pero se ha encontrado { $kind ->
        [list] una lista
        [length] una lista de { $found }
        [object] un objeto
        [text] "{ $found }"
       *[literal] { $found }
    }.
field-required = Falta el campo `{ $field }`, necesario para el tipo `{ $kind }`.
field-not-allowed = El campo `{ $field }` no pertenece al tipo `{ $kind }`, que tiene { LIST($allowed) }.
claim-cites-no-turn =
    La afirmación cita el turno { $number }, pero { $turns ->
        [0] el registro no tiene turnos.
        [one] el registro solo tiene el turno 1.
       *[other] el registro tiene los turnos del 1 al { $turns }.
    }
answer-missing = Indica cómo se respondió a la sugerencia: `refuted_by` con un jugador o "nobody", o bien `responses`.
answer-given-twice = Indica `refuted_by` o `responses`, no ambos.
shown-beside-responses = Con `responses`, la carta de `shown` va en el campo `card` de ese jugador.
skipped-beside-responses = Con `responses`, basta con omitir a los jugadores de `skipped`.
showed-missing = Falta el campo `showed` en esta respuesta.
card-beside-pass = { $player } no mostró nada, así que no hay `card`.
no-cards = Nombra al menos una carta.
card-listed-twice = La carta { $card } está repetida.
same-category = Las cartas { AND($cards) } son de la misma categoría, { category-name }: nombra una de cada categoría, o «?» si la has olvidado.
more-cards-than-categories =
    { $categories ->
        [one] Hay { $count } cartas para 1 categoría: nombra una carta, o «?» si la has olvidado.
       *[other] Hay { $count } cartas para { $categories } categorías: nombra una de cada categoría, o «?» si la has olvidado.
    }
more-cards-than-hidden = Hay { $count } cartas, pero el sobre contiene { $hidden }.
category-not-named = No se nombra ninguna carta de la categoría { OR($categories) }: nombra una de cada categoría, o «?» si la has olvidado.
