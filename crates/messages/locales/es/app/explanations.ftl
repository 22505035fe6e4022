app-fact-has =
    { $holder ->
        [envelope] El sobre contiene { $card }
        [face_down] El montón boca abajo contiene { $card }
       *[player] { $holder } tiene { $card }
    }
app-fact-lacks =
    { $holder ->
        [envelope] El sobre no contiene { NOR($cards) }
        [face_down] El montón boca abajo no contiene { NOR($cards) }
       *[player] { $holder } no tiene { NOR($cards) }
    }
app-fact-may-have =
    { $holder ->
        [envelope] El sobre podría contener { $card }
        [face_down] El montón boca abajo podría contener { $card }
       *[player] { $holder } podría tener { $card }
    }
app-why-label = Por qué
app-why-close = Cerrar
app-why-unsettled = De momento, nada lo decide.
app-why-chance = Se cumple en el { $chance } de los repartos que encajan con lo que sabes ({ $deals } en total).
app-why-estimated-chance = Se cumple aproximadamente en el { $chance } de los repartos que encajan con lo que sabes.
app-why-hunch = Por lo que han preguntado y mostrado los demás, la intuición es del { $chance }.
app-why-from-setup = Basta el reparto para deducirlo.
app-why-supposed = Tu hipótesis: { $fact }.
app-why-any-correction = Esto se cumple se corrija como se corrija el error: { $fact }.
app-why-turns = Se basa en
app-why-reasoning = El razonamiento
app-why-overlooked = ¿Y si alguien pasó por alto una carta?
app-why-cut-short = La explicación está incompleta: esta situación es muy difícil.
app-why-guessed = Antes de la acusación ganadora, lo que habías visto no bastaba para saber qué había en el sobre.
app-what-if-so = ¿Y si es así?
app-what-if-not = ¿Y si no?
app-what-if-title = Tus hipótesis
app-what-if-drop = Quitar la hipótesis: { $fact }
app-what-if-drop-this = Quitar esta hipótesis
app-what-if-clashes = no cuadra
app-what-if-left-out = omitida
app-what-if-clash =
    { COUNT($facts) ->
        [one] Ningún reparto encaja con esta hipótesis, así que la hoja la omite: { AND(QUOTED($facts)) }.
       *[other] Estas hipótesis se contradicen, así que la hoja omite la última: { AND(QUOTED($facts)) }.
    }
app-what-if-see-turns =
    { COUNT($turns) ->
        [one] Mira el turno { AND($turns) }.
       *[other] Mira los turnos { AND($turns) }.
    }
app-coach-turn-on = Modo tutor: yo llevo la hoja
app-coach-turn-off = Salir del modo tutor
app-coach-label = Tutor
app-coach-check = Revisar marcas
app-coach-hint = Pista
app-coach-your-marks = Tus marcas
app-coach-wrong = Erróneas
app-coach-unproven = Aún sin demostrar
app-coach-which-rule = ¿Qué regla?
app-coach-show-deduction = Ver la deducción
app-coach-mark-it = Marcar en mi hoja
app-coach-nothing-more = Por ahora no hay nada más que descubrir.
app-coach-no-hint = No se ha encontrado ninguna pista: esta situación es muy difícil.
