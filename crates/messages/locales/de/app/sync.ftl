app-sync-save-file = Datei speichern
app-sync-show = Anzeigen
app-sync-choose = Auswählen
app-sync-repeats = Zug { $turn } wiederholt Zug { $previous }. Wurde er doppelt eingetragen?
app-sync-remove-repeat = Entfernen
app-sync-kept-once = Ein anderes Gerät hat denselben Zug eingetragen. Er zählt nur einmal.
app-sync-offline = Du kannst normal weitermachen.
app-sync-offline-watching = Vielleicht gibt es neuere Züge.
app-sync-offline-changes = Änderungen warten aufs Senden. Du kannst normal weitermachen.
app-sync-offline-turns =
    { $count ->
        [one] { $count } Zug wartet
       *[other] { $count } Züge warten
    } aufs Senden. Du kannst normal weitermachen.
app-sync-not-sent = Nicht gesendet
app-sync-not-sent-why = Deine Änderungen sind auf diesem Gerät gespeichert, aber der Server hat sie nicht angenommen.
app-sync-refused =
    { $count ->
        [one] { $count } Änderung war
       *[other] { $count } Änderungen waren
    } nicht möglich.
app-sync-refused-title = Nicht gespeichert
app-sync-refused-removal = Entfernen: { $turn }
app-sync-unreadable = Diese Version der App kann das nicht lesen.
app-sync-discard = Verwerfen
app-sync-discard-question = Diese Änderung verwerfen?
app-sync-log-again = Als neuen Zug eintragen
app-sync-revoked = Dieser Link wurde widerrufen.
app-sync-deleted = Dieses Spiel wurde vom Server gelöscht.
app-sync-gone-title = Hier behalten?
app-sync-gone-revoked = Du siehst keine neuen Züge mehr. Auf diesem Gerät liegt noch eine vollständige Kopie.
app-sync-gone-deleted = Es wurde gelöscht, oder der Server hat es verloren. Auf diesem Gerät liegt noch eine vollständige Kopie.
app-sync-gone-keeping = Wenn du es behältst, wird es dein eigenes Notizbuch, mit neuen Links.
app-sync-gone-delete = Hier löschen
app-sync-gone-keep = Behalten
app-sync-dispute = Diese Kopie weicht von der des Servers ab.
app-sync-dispute-title = Was stimmt?
app-sync-dispute-over = Die Kopien stimmen wieder überein.
app-sync-dispute-mine = Nur auf diesem Gerät
app-sync-dispute-theirs = Nur auf dem Server
app-sync-dispute-nothing = Nichts
app-sync-dispute-keep-mine = Diese Kopie behalten
app-sync-dispute-keep-theirs = Serverkopie behalten
app-sync-dispute-keep-both = Beides behalten
app-sync-dispute-safe = Nichts geht verloren: Die Version, die du nicht wählst, bleibt als eigenes Spiel auf der Startseite.
app-undo-turn =
    Zug { $number } { $direction ->
        [redo] wiederhergestellt
       *[undo] rückgängig gemacht
    }: { $turn }.
app-undo-removal =
    { $direction ->
        [redo] Zug { $number } erneut entfernt
       *[undo] Entfernen von Zug { $number } rückgängig gemacht
    }: { $turn }.
app-undo-correction =
    Änderung an Zug { $number } { $direction ->
        [redo] wiederhergestellt
       *[undo] rückgängig gemacht
    }. Er lautet: { $turn }.
app-undo-left-out =
    Änderung an Zug { $number } { $direction ->
        [redo] wiederhergestellt
       *[undo] rückgängig gemacht
    }. Er ist ausgelassen: { $turn }.
app-undo-setup =
    Änderung am Spielaufbau { $direction ->
        [redo] wiederhergestellt
       *[undo] rückgängig gemacht
    }.
app-undo-repair =
    Korrektur { $direction ->
        [redo] wiederhergestellt
       *[undo] rückgängig gemacht
    }: { $repair }
