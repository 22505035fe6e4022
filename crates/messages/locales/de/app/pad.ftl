app-pad-does-what = Tut was
app-pad-who = Wer
app-pad-what-learnt = Was du erfahren hast
app-pad-kind =
    { $kind ->
        [count] Frage
        [accusation] Anklage
        [fact] Einblick
        [leaves] Ausstieg
       *[suggestion] Verdacht
    }
app-pad-no-question = Keine Frage
app-pad-turn-of = Am Zug: { $player }
app-pad-who-caption =
    { $kind ->
        [accusation] Wer klagt an?
        [fact] Wessen Karten?
        [leaves] Wer steigt aus?
       *[suggestion] Wer fragt?
    }
app-pad-envelope = Umschlag
app-pad-face-down = Verdeckt
app-pad-fact =
    { $fact ->
        [lacks] Hat nicht
        [has_one_of] Hat eine von
        [count] Hat so viele
       *[has] Hat
    }
app-pad-categories = Kategorien
app-pad-forgot = Karte vergessen
app-pad-change = { $card } ändern
app-pad-clear = Eingabe leeren
app-pad-who-showed = Wer hat eine Karte gezeigt?
app-pad-who-showed-group = Wer eine Karte gezeigt hat
app-pad-nobody = Niemand
app-pad-which-mine = Welche Karte hast du gezeigt?
app-pad-which-theirs = Welche Karte hat { $player } gezeigt?
app-pad-which-group = Welche Karte gezeigt wurde
app-pad-not-seen = Nicht gesehen
app-pad-tap-showers = Tippe alle an, die gezeigt haben
app-pad-tap-shown = Tippe jede dir gezeigte Karte an
app-pad-rest-passed = Der Rest passt
app-pad-all-passed = Alle passen
app-pad-answer-of = Antwort von { $player }
app-pad-card-of = Karte von { $player }
app-pad-said =
    { $said ->
        [passed] Gepasst
        [unasked] Nicht gefragt
       *[showed] Gezeigt
    }
app-pad-not-mine = Das war nicht meine Frage
app-pad-more-detail = Mehr Details
app-pad-less-detail = Weniger Details
app-pad-show = Zeig { $card }.
app-pad-show-if-asked = Wenn du drankommst, zeig { $card }.
app-pad-tip = Trag alle Fragen ein, nicht nur deine. Auch wer nichts zeigen konnte, ist wichtig.
app-pad-was-it-right = War die Anklage richtig?
app-pad-outcome = Ergebnis
app-pad-you-are-out = Du scheidest dann aus, zeigst aber weiter Karten.
app-pad-is-out = { $player } scheidet dann aus, zeigt aber weiter Karten.
app-pad-log = Eintragen
app-pad-save = Speichern
app-pad-asked = Wer wird gefragt?
app-pad-how-many = Wie viele?
app-pad-handed-over = Gesehene Karten
app-pad-by-cards = Einzeln wählen
app-pad-by-groups = Nach Art wählen
app-pad-bound-label = Art der Zählung
app-pad-bound =
    { $bound ->
        [least] Mindestens
        [most] Höchstens
       *[exactly] Genau
    }
app-pad-look-mine = Niemand hat geantwortet, sieh dir also eine verdeckte Karte an. Welche ist es?
app-pad-look-theirs = Welche verdeckte Karte hast du gesehen?
app-pad-may-look = { $player } darf sich eine verdeckte Karte ansehen.
app-pad-look-seen = Auch gesehen
app-pad-look-skip = Auslassen
app-pad-begin = Tippe erst die Karten an, dann die Antwort.
app-pad-begin-count = Tippe an: gefragte Person, Karten, Anzahl.
app-pad-logged =
    { $marks ->
        [0] Zug { $number } eingetragen
        [one] Zug { $number }: { $marks } neue Markierung
       *[other] Zug { $number }: { $marks } neue Markierungen
    }
app-pad-not-logged = Noch nicht eingetragen
app-pad-all-gone = Alle sind ausgestiegen.
app-pad-need-who =
    Tippe an, { $kind ->
        [accusation] wer anklagt
        [fact] um wessen Karten es geht
        [leaves] wer aussteigt
       *[suggestion] wer fragt
    }
app-pad-need-cards =
    Tippe noch { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } an
app-pad-need-card = Tippe die Karte an
app-pad-need-fact =
    Tippe die { $fact ->
        [has] Karte
       *[other] Karten
    } an
app-pad-need-hand = Karten von { $player } antippen: { $count } von { OR($sizes) }
app-pad-need-outcome = Tippe auf Falsch oder Richtig
app-pad-need-shower = Tippe an, wer eine Karte gezeigt hat
app-pad-need-my-card = Tippe die Karte an, die du gezeigt hast
app-pad-need-their-card = Tippe an, was { $player } gezeigt hat
app-pad-need-answers = Antwort fehlt noch: { AND($players) }
app-pad-need-asked = Tippe an, wer gefragt wird
app-pad-need-counted = Tippe an, wonach gefragt wird
app-pad-need-number = Tippe die Anzahl an
app-pad-need-my-number = Tippe die Anzahl an: Du hast { $count }
app-pad-correct = Zug { $number } ändern
app-pad-insert = Vor Zug { $number } einfügen
app-pad-delete = Zug löschen
app-pad-more = Mehr
app-pad-turn = Zug { $number }
app-pad-insert-before = Davor einen Zug einfügen
app-pad-insert-before-why = Für einen Zug, den du verpasst hast.
app-pad-leave-out = Vorerst auslassen
app-pad-leave-out-why = Für einen Zug, bei dem du unsicher bist. Er bleibt in der Liste, zählt aber nicht für den Bogen.
app-pad-use-again = Wieder mitzählen
app-pad-use-again-why = Dieser Zug ist gerade ausgelassen und zählt nicht für den Bogen.
