app-import = Spiel importieren
app-import-choose = Datei wählen
app-import-template = Vorlage holen
app-import-paste = Oder füge Notizen oder Zellen ein
app-import-paste-hint = Ana verdächtigt Bloom, Seil, Halle: Cy zeigt
app-import-too-large = Die Datei ist größer als die erlaubten { $mib } MiB.
app-import-workbook = Das ist eine Arbeitsmappe oder ein Archiv, etwa eine .xlsx-Datei. Speichere die Tabelle als CSV und wähle diese Datei, oder kopiere die Zellen und füge sie unten ein.
app-import-select = Auswählen …
app-import-encoding = Kodierung
app-import-encoding-why = Diese Datei ist kein Text in { $encoding }. Speichere sie als UTF-8 und importiere sie erneut, oder wähle hier ihre Kodierung.
app-import-encoding-wrong = Die Datei hat nicht diese Kodierung. Versuch eine andere.
app-import-spelling = Prüfe die Schreibweise: { LIST($words) }
app-import-encoding-name =
    { $script ->
        [western] Westeuropäisch
        [central] Mitteleuropäisch
        [arabic] Arabisch
        [baltic] Baltisch
        [simplified] Chinesisch, vereinfacht
        [traditional] Chinesisch, traditionell
        [cyrillic] Kyrillisch
        [greek] Griechisch
        [hebrew] Hebräisch
        [japanese] Japanisch
        [korean] Koreanisch
        [thai] Thailändisch
        [turkish] Türkisch
        [vietnamese] Vietnamesisch
       *[unicode] Unicode
    } ({ $name })
app-import-columns = Was steht in welcher Spalte?
app-import-column = Spalte { $number }
app-import-role =
    { $role ->
        [asker] Wer gefragt hat
        [named] Eine erfragte Karte
        [shower] Wer gezeigt hat
        [shown] Die gezeigte Karte
        [passed] Wer gepasst hat
        [skipped] Wer nicht gefragt wurde
        [kind] Verdacht oder Anklage
        [sentence] Ein Zug in Worten
       *[unread] Nichts: überspringen
    }
app-import-players = Wer hat mitgespielt?
app-import-players-why = Die Datei hat keine Spielerliste, daher stammen diese Namen aus den Zügen. Bring sie in die Sitzordnung und ergänze, wer fehlt.
app-import-me = Wer davon bist du?
app-import-onlooker = Niemand davon
app-import-edition-proposed = Die Karten in der Datei sehen nach dieser Ausgabe aus.
app-import-hand = Ergänze deine Karten, damit sich mehr folgern lässt
app-import-problems = Noch nicht verstanden
app-import-skip = Auslassen
app-import-skip-line = Zeile { $line } auslassen
app-import-understood = So wurde das Spiel verstanden
app-import-summary =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }. Es spielen { AND($players) }, in dieser Reihenfolge.
app-import-holds = { $player } hat { $cards }.
app-import-confirm = Importieren
app-import-nothing-yet = Gespeichert wird erst, wenn du bestätigst.
app-import-check = Prüfe die Züge und bestätige.
app-import-need-columns = Gib an, was in jeder Spalte steht.
app-import-need-me = Gib an, wer du bist.
app-import-need-fixes = Korrigiere Unverstandenes oder lass es aus.
app-import-need-hand = Tippe alle deine Karten an oder keine.
