app-home-motto = Das Notizbuch, dem nichts entgeht.
app-home-notebook = Neues Notizbuch
app-home-notebook-hint = Für ein Spiel am echten Tisch
app-home-online = Online spielen
app-home-online-hint = Gegen Bots oder mit Freunden
app-home-bots = Gegen Bots spielen
app-home-bots-hint = Ein ganzes Spiel auf diesem Gerät
app-home-demo = Demo ansehen
app-home-import = Importieren
app-home-trademarks = Für Cluedo, Clue und ähnliche Spiele. Das sind Marken von Hasbro; Whodunit ist davon unabhängig.
app-home-api = API
app-home-step-log = Jeden Zug eintragen
app-home-step-log-text = Fünfmal tippen: die drei Karten, wer geantwortet hat, und die Karte, falls du sie gesehen hast.
app-home-step-see = Jede Folgerung sehen
app-home-step-see-text = Alles, was sicher ist, die genauen Chancen für den Rest und zu allem den Grund.
app-home-step-accuse = Zuerst anklagen
app-home-step-accuse-text = Erfahre, was du als Nächstes fragen solltest und wann der Fall gelöst ist.
app-home-games = Deine Fälle
app-home-search = Nach Namen suchen
app-home-none-found = Dieser Name kommt in keinem Spiel vor.
app-home-older = Ältere Spiele zeigen ({ $count })
app-home-empty-table = Ein leerer Tisch
app-home-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
app-home-open =
    Offen, { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
app-home-solved =
    Gelöst, { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
app-home-mistake =
    Mit Fehler, { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
app-home-set-aside =
    Nicht gewählte Version, { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
app-home-revoked = Link ungültig
app-home-deleted = Vom Server gelöscht
app-home-dispute = Die Kopien weichen ab
app-home-series = Spiel { $number }
app-home-won = { $player } hat gewonnen
app-home-closed = Abgeschlossen
app-home-move-refused = Dein Zug wurde nicht gespielt
app-home-move-waiting = Dein Zug wird gesendet
app-home-lobby = Wartet auf den Start
app-home-playing = Läuft
app-home-remove-label = Spiel von { $players } entfernen, { $start }
app-home-remove-question = Dieses Spiel entfernen?
app-home-remove = Entfernen
app-home-remove-notebook = Das Notizbuch wird endgültig von diesem Gerät und vom Server gelöscht. Seine Links funktionieren dann nicht mehr.
app-home-remove-table = Das Spiel wird endgültig für alle gelöscht. Seine Links funktionieren dann nicht mehr.
app-home-remove-only-copy = Es gibt keine andere Kopie, außer du hast es als Datei gespeichert.
app-home-remove-guest = Das Spiel bleibt auf dem Server. Um es hier wieder zu öffnen, brauchst du einen Link.
app-home-remove-here = Nur von diesem Gerät entfernen
app-home-remove-unsent = Nicht gesendete Änderungen gehen in jedem Fall verloren.
app-storage-may-be-cleared = Dieses Spiel liegt in diesem Browser, und der kann es löschen: Safari tut das nach einer Woche ohne Besuch. Speichere es als Datei, um es zu behalten.
app-storage-home-screen = Wenn du Whodunit zum Home-Bildschirm hinzufügst, startet es dort leer: Importiere dann die Datei.
app-storage-starts-empty = Deine Spiele aus Safari sind nicht hier, denn diese App hat ihren eigenen Speicher. Speichere ein Spiel in Safari als Datei und importiere es dann.
