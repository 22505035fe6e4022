app-import = Importar partida
app-import-choose = Elegir archivo
app-import-template = Bajar plantilla
app-import-paste = O pega tus notas o celdas
app-import-paste-hint = Ana sugiere Mora, Cuerda, Vestíbulo: Eva muestra
app-import-too-large = El archivo supera el límite de { $mib } MiB.
app-import-workbook = Es un libro de cálculo o un archivo comprimido, como un .xlsx. Guarda la hoja como CSV y elige ese archivo, o copia sus celdas y pégalas abajo.
app-import-select = Elige…
app-import-encoding = Codificación
app-import-encoding-why = Este archivo no es texto { $encoding }. Guárdalo como UTF-8 y vuelve a importarlo, o elige aquí su codificación.
app-import-encoding-wrong = El archivo no usa esta codificación. Prueba con otra.
app-import-spelling = Comprueba que se lee bien: { LIST($words) }
app-import-encoding-name =
    { $script ->
        [western] Europeo occidental ({ $name })
        [central] Centroeuropeo ({ $name })
        [arabic] Árabe ({ $name })
        [baltic] Báltico ({ $name })
        [simplified] Chino simplificado ({ $name })
        [traditional] Chino tradicional ({ $name })
        [cyrillic] Cirílico ({ $name })
        [greek] Griego ({ $name })
        [hebrew] Hebreo ({ $name })
        [japanese] Japonés ({ $name })
        [korean] Coreano ({ $name })
        [thai] Tailandés ({ $name })
        [turkish] Turco ({ $name })
        [vietnamese] Vietnamita ({ $name })
       *[unicode] Unicode ({ $name })
    }
app-import-columns = ¿Qué hay en cada columna?
app-import-column = Columna { $number }
app-import-role =
    { $role ->
        [asker] Quién preguntó
        [named] Una carta de la pregunta
        [shower] Quién mostró una carta
        [shown] La carta mostrada
        [passed] Quién pasó
        [skipped] A quién no se preguntó
        [kind] Sugerencia o acusación
        [sentence] Un turno en palabras
       *[unread] Nada: omitirla
    }
app-import-players = ¿Quiénes jugaron?
app-import-players-why = El archivo no trae lista de jugadores, así que estos nombres salen de sus turnos. Ordénalos por asiento y añade a quien falte.
app-import-me = ¿Quién eres tú?
app-import-onlooker = Nadie de la lista
app-import-edition-proposed = Las cartas del archivo parecen de esta edición.
app-import-hand = Añade tus cartas para poder deducir más
app-import-problems = Aún no se entiende
app-import-skip = Omitir
app-import-skip-line = Omitir la línea { $line }
app-import-understood = Así se ha entendido la partida
app-import-summary =
    { $count ->
        [one] { $count } turno. Juegan { AND($players) }, en ese orden.
       *[other] { $count } turnos. Juegan { AND($players) }, en ese orden.
    }
app-import-holds = { $player } tiene { $cards }.
app-import-confirm = Importar
app-import-nothing-yet = No se guarda nada hasta que confirmes.
app-import-check = Revisa los turnos y confirma.
app-import-need-columns = Indica qué hay en cada columna.
app-import-need-me = Indica quién eres.
app-import-need-fixes = Corrige u omite lo que no se entiende.
app-import-need-hand = Toca todas tus cartas, o ninguna.
