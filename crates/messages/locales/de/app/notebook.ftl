app-notebook = Notizbuch
app-notebook-missing = Dieses Notizbuch ist nicht auf diesem Gerät. Wähle auf dem Gerät, das es hat, im Menü „Auf anderem Gerät öffnen“.
app-notebook-log = Eintragen
app-notebook-undo = Rückgängig
app-notebook-redo = Wiederholen
app-notebook-recorded = Zug { $number }: { $turn }
app-notebook-removed = Zug { $number } entfernt
app-notebook-again = Neues Spiel an diesem Tisch
app-notebook-set-up = Spielaufbau ändern
app-notebook-other-device = Auf anderem Gerät öffnen
app-notebook-watch = Jemanden zuschauen lassen
app-notebook-save-text = Als Text speichern
app-notebook-save-sheet = Als Tabelle speichern
app-notebook-save-json = Als JSON speichern
app-notebook-delete = Löschen
app-notebook-no-link = Dieses Notizbuch ist nicht auf dem Server und hat daher keinen Link.
app-notebook-link-warning = Wer diesen Link hat, kann deine Karten sehen und das Notizbuch ändern.
app-notebook-watch-warning = Wer diesen Link hat, sieht das ganze Notizbuch samt deinen Karten, kann es aber nicht ändern.
app-notebook-revoke = Link widerrufen
app-notebook-revoke-question = Diesen Link widerrufen?
app-notebook-revoke-consequence = Wer den alten Link hat, sieht keine neuen Züge mehr. Du bekommst einen neuen Link.
app-notebook-revoke-confirm = Widerrufen
app-notebook-revoked = Der alte Link ist widerrufen.
app-notebook-delete-question = Dieses Notizbuch löschen?
app-notebook-delete-everywhere = Das Notizbuch wird endgültig von diesem Gerät und vom Server gelöscht. Andere Geräte können ihre Kopie behalten.
app-notebook-delete-here = Das Notizbuch wird endgültig gelöscht.
app-mistake = Fehler
app-mistake-title = Etwas geht nicht auf
app-mistake-likeliest = Wahrscheinlichste Korrekturen
app-mistake-apply = Anwenden
app-mistake-apply-label = Anwenden: { $repair }
app-mistake-several = Es fand sich keine einzelne Änderung, die das behebt. Vielleicht sind es zwei Fehler. Prüfe zuerst diese Züge.
app-mistake-more =
    { $count } weitere { $count ->
        [one] Korrektur
       *[other] Korrekturen
    }
app-mistake-set-up = Oder war der Spielaufbau falsch?
