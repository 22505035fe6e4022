app-puzzles = Rätsel
app-puzzles-intro = Jedes Rätsel besteht aus ein paar Zügen eines Spiels. Sie lassen genau eine Lösung zu, und du brauchst jeden einzelnen.
app-puzzles-edition = Ausgabe
app-puzzles-yours = Deine Rätsel ({ $count } gelöst)
app-puzzle-today = Rätsel des Tages
app-puzzle-today-hint = Jeden Tag ein neuer Fall, mit Tipps
app-puzzle-all = Mehr Rätsel
app-puzzle-level =
    { $level ->
        [basic] Leicht
        [counting] Mittel
       *[cases] Schwer
    }
app-puzzle-level-hint =
    { $level ->
        [basic] Hinweis für Hinweis, Karte für Karte
        [counting] Mehrere Antworten zusammenzählen
       *[cases] Etwas annehmen und ausschließen
    }
app-puzzle-numbered = { $level }, Nr. { $number }
app-puzzle-of-day = Rätsel, { $date }
app-puzzle-solved = Gelöst
app-puzzle-begun = Begonnen
app-puzzle-bad-link = Dieser Link führt zu keinem Rätsel. Prüfe, ob er ganz kopiert wurde.
app-puzzle-case = Fall
app-puzzle-question = Was liegt im Umschlag?
app-puzzle-task =
    Du bist { $player } und spielst mit { AND($rivals) }. Alle haben je { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }.
app-puzzle-one-of-each = Im Umschlag liegt von jeder Art eine Karte.
app-puzzle-hidden =
    Der Umschlag enthält { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
app-puzzle-face-up = Offen und damit aus dem Spiel: { $cards }.
app-puzzle-first-answers = Geantwortet wird reihum in der Folge { LIST($players) }, beginnend nach der Person, die fragt. Wer vor der zeigenden Person an der Reihe war, hat keine der Karten.
app-puzzle-everyone-answers = Auf jeden Verdacht antworten alle. Wer passt, hat keine der Karten.
app-puzzle-your-cards = Deine Karten
app-puzzle-to-sheet = Auf dem Bogen knobeln
app-puzzle-clues = Züge
app-puzzle-previous-clue = Vorheriger Zug
app-puzzle-next-clue = Nächster Zug
app-puzzle-your-accusation = Deine Anklage
app-puzzle-ticked = Du hast { AND($cards) } abgehakt.
app-puzzle-accuse = Anklagen
app-puzzle-wrong = Das ist nicht die Lösung. Prüfe deine Markierungen oder hol dir einen Tipp.
app-puzzle-closed = Fall gelöst
app-puzzle-you-solved-it = Du hast es geschafft
app-puzzle-next = Nächstes Rätsel
app-puzzle-reasoning = Lösungsweg ansehen
app-puzzle-share = Rätsel teilen
app-puzzle-share-note = Dieser Link öffnet dasselbe Rätsel, ohne deine Markierungen.
app-puzzle-restart = Neu anfangen
app-puzzle-restart-question = Dieses Rätsel neu anfangen?
app-puzzle-restart-erases = Deine Markierungen werden gelöscht, und das Rätsel gilt als ungelöst.
app-print = Drucken
app-print-puzzle = Rätsel drucken
app-print-puzzle-note = Auf der ersten Seite steht das Rätsel, auf der zweiten die Lösung. Sie ist hier unscharf, auf Papier aber nicht.
app-print-your-cards = Deine Karten: { LIST($cards) }.
app-print-play-online = Mit Tipps spielen: { $link }
app-print-solution-of = Lösung: { $puzzle }
app-print-envelope-holds = Der Umschlag enthält { AND($cards) }.
app-print-sheets = Leere Bögen drucken
app-print-sheets-title = Leere Bögen
app-print-players = Mitspielende
app-print-player = Person { $number }
app-print-sheets-note = Lass einen Namen leer, um ihn von Hand einzutragen. Bögen pro Seite: { $copies }.
