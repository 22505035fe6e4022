sheet-columns-repeated = Die Namen der Spalten { AND(QUOTED($headings)) } bedeuten dasselbe.
sheet-category-columns-missing = Jede dieser Kategorien braucht eine Spalte: { AND($categories) }.
sheet-answer-column-missing = Es muss eine Spalte „Gezeigt von“ geben.
sheet-usual-columns =
    { COUNT($unknown) ->
        [0] { $problem }
       *[other] { $problem } Unbekannt: { AND(QUOTED($unknown)) }.
    } Üblich sind Spieler, Verdächtiger, Waffe, Raum, Gezeigt von und Karte.
sheet-too-many-rows = Die Tabelle hat mehr als die erlaubten { $limit } Zeilen.
sheet-quote-not-closed = Eine Zelle enthält die Zeilen darunter: Ein Anführungszeichen ist nicht geschlossen.
sheet-stray-cell = „{ $cell }“ steht hinter der letzten Spalte.
sheet-asker-missing = In der Zeile steht nicht, wer gefragt hat. Gib jedem Zug eine Zeile und trag unter „Gepasst“ ein, wer nichts hatte.
sheet-unknown-type = Ein Zug ist ein Verdacht oder eine Anklage, nicht „{ $cell }“.
sheet-accusation-answered = Bei einer Anklage passt niemand und niemand wird übersprungen. War dieser Zug ein Verdacht, ändere seine Art.
sheet-several-showers = Nur eine Person zeigt eine Karte, außer bei „Regeln: alle antworten“.
sheet-shower-missing = Die Zeile muss eine Person nennen, die „{ $card }“ gezeigt hat.
sheet-responder-unclear = { $player } unter „{ $heading }“ kann eine Karte gezeigt haben oder auch nichts. Gib jedem Zug eine Zeile: unter „Gepasst“, wer nichts hatte, unter „Gezeigt von“, wer gezeigt hat, unter „Karte“ die Karte, und keine Spalte für Ja oder Nein.
sheet-detached-name = „{ $cell }“ steht abseits der anderen Namen und kann ein weiterer Name oder nur eine Bemerkung sein. Schließ die Lücke oder setz die Bemerkung in eine eigene Zeile, die mit # beginnt.
sheet-question-repeated = Diese Zeile wiederholt die Frage aus Zeile { $line } mit einer anderen Antwort. Das kann ein neuer Zug sein oder derselbe, in dem die Person aus Zeile { $line } vielleicht nichts gezeigt hat. Gib jedem Zug eine Zeile: unter „Gepasst“, wer nichts hatte, und unter „Gezeigt von“, wer gezeigt hat. Kommt dieselbe Frage zweimal vor, nummeriere die Züge unter „Zug“.
sheet-note-unclear = „{ $note }“ unter „{ $heading }“ kann die Aussage dieser Zeile ändern oder nur eine Bemerkung sein. Wenn es zählt, trag unter „Gepasst“ ein, wer nichts hatte; bei einer Anklage schreib „Anklage“ unter „Art“ und „falsch“ oder „richtig“ unter „Gezeigt von“; oder schreib einen Satz wie „Ben hat Seil“ unter „Ereignis“. Ist es nur eine Bemerkung, beginne sie mit #. Um eine ganze Spalte zu überspringen, nenne sie „# Bemerkungen“.
sheet-columns-skipped =
    { COUNT($headings) ->
        [one] Die Spalte { AND(QUOTED($headings)) } wird
       *[other] Die Spalten { AND(QUOTED($headings)) } werden
    } nicht gelesen.
sheet-row-skipped = Die Zeile nennt keine Karten und wird übersprungen.
sheet-answer-unknown = In der Zeile steht nicht, wer gepasst hat, also wird das von niemandem angenommen.
sheet-two-card-columns-missing = Nach der Regel „zwei beliebige Karten“ braucht die Tabelle dafür zwei Spalten, etwa „Karte 1“ und „Karte 2“.
