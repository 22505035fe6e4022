app-layout-sheet = Bogen
app-layout-turns = Züge
app-layout-advice = Rat
app-layout-story = Verlauf
app-layout-pages = Seiten
app-layout-menu = Menü
app-layout-hide = Verbergen
app-layout-hide-everything = Alles verbergen
app-layout-hidden = Deine Notizen sind verborgen
app-layout-look-again = Zum Anzeigen tippen
app-envelope-label = Wahrscheinlichste Lösung
app-envelope-possible = { $count } möglich
app-envelope-certain = sicher
app-envelope-provisional = vorläufig
app-envelope-supposed = angenommen
app-envelope-chance = { $chance } Chance
app-envelope-tied = { $chance }, gleichauf
app-chance-hunch = { $chance } Gespür
app-sheet-label = Wer hat welche Karte
app-sheet-card = Karte
app-sheet-provisional = Vorläufig
app-sheet-face-up = offen
app-sheet-yours = deine
app-sheet-cards-found = Karten erkannt
app-sheet-found = { $found } von { $size }
app-sheet-cell =
    { $holder }, { $card }: { $flag ->
        [fresh] { $state }, neu
        [wrong] { $state }, falsch
        [unproven] { $state }, noch nicht bewiesen
        [hinted] { $state }, siehe Tipp
       *[other] { $state }
    }
app-sheet-yes = ja
app-sheet-no = nein
app-sheet-maybe = vielleicht
app-sheet-blank = leer
app-sheet-tip = Eine Zahl ist die Chance in Prozent, dass die Karte dort ist. Die letzte Spalte ist der Umschlag. Tippe auf ein Feld, um den Grund zu sehen.
app-sheet-hand-tip = Diesen Bogen führst du selbst. Tippe ein Feld einmal an für „nein“, zweimal für „ja“ und noch einmal für „vielleicht“.
app-sheet-hunches = Gespür
app-sheet-hunches-shown = Diese Zahlen beruhen auf Gespür: Sie berücksichtigen auch, was die anderen gefragt haben.
app-sheet-no-hunches = Bisher haben die Fragen noch nicht viel verraten.
app-sheet-legend-has = hat sie
app-sheet-legend-lacks = hat sie nicht
app-sheet-legend-maybe = hat sie vielleicht
app-sheet-legend-chance = % Chance
app-sheet-legend-estimate = % Chance, geschätzt
app-sheet-legend-hunch = % Gespür
app-sheet-legend-new = neu
app-sheet-legend-tap-for-reason = Tippe auf ein Feld, um den Grund zu sehen.
app-sheet-legend-tap-to-mark = Tippe auf ein Feld, um es zu markieren.
app-replay = Rückblick
app-replay-position =
    { $turn ->
        [0] Zu Beginn
       *[other] Nach Zug { $turn }
    }
app-turns-none = Noch keine Züge
app-turns-to-come = Hier erscheint jede Frage mit ihrer Antwort.
app-turns-number = Zug { $number }
app-turns-correct = Ändern
app-turns-pending = noch nicht gesendet
app-turns-ignored = zählt nicht
app-turns-clashes = geht nicht auf
app-turns-cited = Teil der Begründung
app-notice-fix = Beheben
app-notice-impossible-setup = Zu diesem Spielaufbau passt keine Verteilung.
app-notice-provisional =
    Vorläufiger Bogen, ohne { COUNT($turns) ->
        [one] Zug
       *[other] die Züge
    } { AND($turns) }: Etwas geht nicht auf.
app-notice-mistake =
    In { COUNT($turns) ->
        [one] Zug
       *[other] den Zügen
    } { AND($turns) } geht etwas nicht auf.
app-notice-incomplete = Die Rechenzeit hat nicht gereicht. Jede Markierung stimmt, aber es können welche fehlen.
app-notice-replay =
    Rückblick: { $turn ->
        [0] zu Beginn
       *[other] nach Zug { $turn }
    }.
app-notice-what-ifs =
    { $count ->
        [1] Annahme: { $fact }.
       *[other] Mit { $count } Annahmen.
    }
app-notice-clash =
    { $count ->
        [1] Zu dieser Annahme passt keine Verteilung.
       *[other] { $count } Annahmen widersprechen sich.
    }
app-notice-back-to-now = Zum aktuellen Stand
app-notice-closed = Fall gelöst: { LIST($cards) }
app-notice-accuse-now = Jetzt anklagen
app-notice-solved = Gelöst
app-notice-solution = { LIST($cards) }.
app-notice-rests-on =
    { COUNT($turns) ->
        [0] Folgt schon aus dem Austeilen.
        [one] Beruht auf Zug { AND($turns) }.
       *[other] Beruht auf den Zügen { AND($turns) }.
    }
app-notice-overlooked-safe = Das gilt auch, wenn jemand eine Karte übersehen hat.
app-notice-overlooked-matters = Eine übersehene Karte könnte das ändern.
app-notice-log-accusation = Zur Anklage
app-notice-check = Prüfen
