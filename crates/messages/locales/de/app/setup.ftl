app-setup-new = Neues Notizbuch
app-setup-change = Spielaufbau ändern
app-setup-restored = Das ist dein zuletzt bearbeiteter Spielaufbau.
app-setup-start-over = Neu anfangen
app-setup-table = Der Tisch
app-setup-open = Fall eröffnen
app-setup-save = Speichern
app-setup-show = Anzeigen
app-setup-ready = Alles bereit.
app-setup-checking = Wird geprüft …
app-setup-tap-cards =
    Tippe { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } an.
app-setup-tap-more =
    Tippe noch { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } an.
app-setup-tap-face-up =
    Tippe noch { $count } offene { $count ->
        [one] Karte
       *[other] Karten
    } an.
app-setup-merged = Ein anderes Gerät hat den Spielaufbau geändert. Die Änderungen stehen jetzt in diesem Formular. Prüfe es und speichere noch einmal.
app-setup-overruled = Ein anderes Gerät hat denselben Teil des Spielaufbaus geändert. Das Formular zeigt jetzt dessen Version. Wiederhole deine Änderungen, wenn du sie noch willst.
app-setup-seats = Sitzordnung und Kartenzahl
app-setup-me = Ich
app-setup-player = Person { $number }
app-setup-seat-is-me = Auf Platz { $number } sitze ich
app-setup-seat-name = Name auf Platz { $number }
app-setup-hand-size = Kartenzahl: { $name }
app-setup-move-up = { $name } nach oben schieben
app-setup-remove = { $name } entfernen
app-setup-add-player = Person hinzufügen
app-setup-sizes-open = Ich weiß nicht, wer mehr Karten hat
app-setup-player-named =
    { $name } kommt { COUNT($turns) ->
        [one] in Zug
       *[other] etwa in den Zügen
    } { AND($turns) } vor. Füge die Person wieder hinzu. Ist sie gegangen, trag das mit „Ausstieg“ ein.
app-setup-hand = Deine Karten
app-setup-hand-count = { $count } von { OR($sizes) }
app-setup-onlooker = Du hast keinen Platz, das wird also ein Notizbuch zum Zuschauen. Tippe auf die Nummer eines Platzes, um ihn einzunehmen.
app-setup-too-many =
    { $count ->
        [one] { $count } Karte zu viel. Wähle eine ab
       *[other] { $count } Karten zu viel. Wähle welche ab
    } oder ändere deine Kartenzahl.
app-setup-no-deal = Zu diesen Karten passt keine Verteilung. { $why }
app-setup-rules = Hausregeln und übrige Karten
app-setup-answering = Wer zeigt eine Karte
app-setup-answering-first = Wer als Erstes kann
app-setup-answering-everyone = Alle, die können
app-setup-asking = Wer wird gefragt
app-setup-asking-in-order = Alle der Reihe nach
app-setup-asking-anyone = Eine Person nach Wahl
app-setup-direction = Spielrichtung
app-setup-clockwise = Die Liste abwärts
app-setup-counterclockwise = Aufwärts (gegen den Uhrzeigersinn)
app-setup-question = Eine Frage nennt
app-setup-one-of-each = Eine Karte jeder Art
app-setup-any-two = Zwei beliebige Karten
app-setup-face-down = Verdeckt beiseitegelegte Karten (zu zweit 4)
app-setup-peek = Wer keine Antwort bekommt, sieht sich eine verdeckte Karte an
app-setup-face-up = Offen liegende Karten
app-setup-edition = Ausgabe
app-setup-your-decks = Deine Kartensätze
app-setup-your-language = In deiner Sprache
app-setup-other-languages = In anderen Sprachen
app-edition-of-year = Ausgabe { $year } (Englisch)
app-edition-title =
    { $id ->
        [classic] Klassisch (USA)
        [classic-uk] Klassisch (Großbritannien)
        [harry-potter] Harry Potter (Hogwarts-Spielplan)
        [harry-potter-floo] Harry Potter (späterer Spielplan)
       *[other] { $title }
    }
app-setup-custom = Eigener Kartensatz
app-setup-copy = Neu anfangen mit
app-setup-copy-choose = Karten zum Kopieren wählen
app-setup-add-category = Kategorie hinzufügen
app-setup-category = Kategorie
app-setup-category-name = Name von Kategorie { $number }
app-setup-category-remove = Kategorie { $number } entfernen
app-setup-cards = Karten, eine pro Zeile
app-setup-role = Diese Karten sind
app-setup-role-none = Etwas anderes
app-setup-role-suspect = Verdächtige
app-setup-role-room = Begehbare Räume
app-setup-hidden = Wie viele davon im Umschlag liegen
app-setup-aliases = Zweitnamen, für geschriebene Notizen
app-setup-aliases-of = Zweitnamen für { $card }
app-setup-add-group = Kartengruppe zum Zählen hinzufügen
app-setup-group = Gruppe
app-setup-group-name = Name von Gruppe { $number }
app-setup-group-remove = Gruppe { $number } entfernen
app-setup-group-cards = Karten der Gruppe, eine pro Zeile
app-setup-deck-name = Name dieses Kartensatzes
app-setup-deck-name-hint = Kartensatz benennen
app-setup-deck-keep = Merken
app-setup-deck-update = Aktualisieren
app-setup-deck-forget = { $title } löschen
app-setup-deck-kept = „{ $title }“ ist auf diesem Gerät gespeichert.
app-setup-becomes = { $card } wird zu
app-setup-not-in-deck = Nicht im Kartensatz
app-setup-card-named =
    { $name } kommt { COUNT($turns) ->
        [one] in Zug
       *[other] etwa in den Zügen
    } { AND($turns) } vor. Nimm die Karte wieder auf oder wähle ihren neuen Namen.
app-setup-needs-name = Kategorie { $number } braucht einen Namen.
app-setup-needs-cards = Kategorie { $number } braucht Karten.
app-setup-one-card = Kategorie { $number } hat nur eine Karte.
app-setup-group-incomplete = Gruppe { $number } braucht einen Namen und Karten.
app-setup-counts-as-one = „{ $list }“ zählt als eine Karte.
app-setup-split = Aufteilen
