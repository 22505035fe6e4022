app-story-progress = Fortschritt
app-story-title = Der Kreis wird enger
app-story-about = Karten, die nach jedem Zug noch im Umschlag liegen konnten.
app-story-summary =
    Von { $first } Karten zu Beginn auf { $last } nach { $turns ->
        [one] 1 Zug
       *[other] { $turns } Zügen
    }
app-story-solved = gelöst
app-story-left = { $category }: { $count }
app-story-explain = Lösung erklären
app-story-breakthroughs = Durchbrüche
app-story-found = Gefunden: { LIST($cards) }.
app-story-cleared = Ausgeschlossen: { LIST($cards) }.
app-review-title = Analyse
app-review-winner = Sieg
app-review-offline = Die Analyse braucht eine Verbindung.
app-review-mistake = Die Analyse braucht ein Protokoll, das aufgeht. Korrigiere zuerst die Züge.
app-review-held = Hatte { $cards }.
app-review-revisit = Dein Bogen von damals
app-review-after =
    { $turn ->
        [0] Zu Beginn
       *[other] Nach Zug { $turn }
    }
app-review-played =
    { $move ->
        [suggest] Nach { $cards } gefragt.
        [accuse] { $cards } angeklagt.
        [show] { $cards } gezeigt.
        [roll] Gewürfelt.
        [passage] Den Geheimgang genommen.
        [move] Weitergegangen.
       *[pass] Den Zug beendet.
    }
app-review-better =
    Besser: { $move ->
        [suggest] nach { $cards } fragen
        [accuse] { $cards } anklagen
        [show] { $cards } zeigen
        [roll] würfeln
        [passage] den Geheimgang nehmen
        [move] weitergehen
       *[pass] den Zug beenden
    }.
app-review-about-hands = Trag nach dem Spiel die Karten der anderen ein, um zu sehen, wer was hätte wissen können. Dein Bogen bleibt, wie er ist.
app-review-add-hand = Karten von { $player } eintragen
app-review-change-hand = Karten von { $player } ändern
app-review-hand-of = Karten von { $player }
app-review-chosen = { $count } von { $size } gewählt. Karten, die dein Bogen ausschließt, sind nicht wählbar.
app-review-save-hand = Speichern
app-review-remove-hand = Entfernen
