app-fact-has =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { $card }
app-fact-lacks =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } { COUNT($cards) ->
        [one] { OR($cards) } nicht
       *[other] weder { NOR($cards) }
    }
app-fact-may-have =
    { $holder ->
        [envelope] Der Umschlag enthält
        [face_down] Der verdeckte Stapel enthält
       *[player] { $holder } hat
    } vielleicht { $card }
app-why-label = Warum
app-why-close = Schließen
app-why-unsettled = Das steht noch nicht fest.
app-why-chance = Das stimmt in { $chance } der { $deals } Verteilungen, die zu deinem Wissen passen.
app-why-estimated-chance = Das stimmt in etwa { $chance } der Verteilungen, die zu deinem Wissen passen.
app-why-hunch = Nach allem, was die anderen gefragt und gezeigt haben, sagt das Gespür: { $chance }.
app-why-from-setup = Das folgt schon aus dem Austeilen.
app-why-supposed = Deine Annahme: { $fact }.
app-why-any-correction = Das gilt, egal wie der Fehler korrigiert wird: { $fact }.
app-why-turns = Das beruht auf
app-why-reasoning = Die Begründung
app-why-overlooked = Könnte jemand eine Karte übersehen haben?
app-why-cut-short = Die Erklärung wurde abgebrochen: Dieser Spielstand ist sehr knifflig.
app-why-guessed = Was du vor der siegreichen Anklage gesehen hattest, reichte nicht für die Lösung.
app-what-if-so = Und wenn ja?
app-what-if-not = Und wenn nicht?
app-what-if-title = Deine Annahmen
app-what-if-drop = Annahme verwerfen: { $fact }
app-what-if-drop-this = Annahme verwerfen
app-what-if-clashes = Widerspruch
app-what-if-left-out = ausgelassen
app-what-if-clash =
    { COUNT($facts) ->
        [one] Zu dieser Annahme passt keine Verteilung, daher lässt der Bogen sie aus
       *[other] Diese Annahmen widersprechen sich, daher lässt der Bogen die letzte aus
    }: { AND(QUOTED($facts)) }.
app-what-if-see-turns =
    Siehe { COUNT($turns) ->
        [one] Zug
       *[other] Züge
    } { AND($turns) }.
app-coach-turn-on = Coach-Modus: Bogen selbst führen
app-coach-turn-off = Coach-Modus beenden
app-coach-label = Coach
app-coach-check = Bogen prüfen
app-coach-hint = Tipp
app-coach-your-marks = Deine Markierungen
app-coach-wrong = Falsch
app-coach-unproven = Noch nicht bewiesen
app-coach-which-rule = Welche Regel?
app-coach-show-deduction = Herleitung zeigen
app-coach-mark-it = Im Bogen markieren
app-coach-nothing-more = Im Moment gibt es nichts mehr zu entdecken.
app-coach-no-hint = Kein Tipp gefunden: Dieser Spielstand ist sehr knifflig.
