sheet-columns-repeated = De namen van de kolommen { AND(QUOTED($headings)) } betekenen hetzelfde.
sheet-category-columns-missing = Voor elk van deze categorieën moet er een kolom zijn: { AND($categories) }.
sheet-answer-column-missing = Er moet een kolom ‘Getoond door’ zijn.
sheet-usual-columns =
    { COUNT($unknown) ->
        [0] { $problem } Gebruikelijk zijn Speler, Verdachte, Wapen, Kamer, Getoond door en Kaart.
       *[other] { $problem } Onbekend: { AND(QUOTED($unknown)) }. Gebruikelijk zijn Speler, Verdachte, Wapen, Kamer, Getoond door en Kaart.
    }

sheet-too-many-rows = Het werkblad heeft meer rijen dan de limiet van { $limit }.
sheet-quote-not-closed = Een cel bevat de rijen eronder: een aanhalingsteken is niet gesloten.
sheet-stray-cell = ‘{ $cell }’ staat voorbij de laatste kolom.
sheet-asker-missing = De rij zegt niet wie vroeg. Geef elke beurt één rij, met onder ‘Gepast’ wie niets had.
sheet-unknown-type = Een beurt is een verdenking of een beschuldiging, niet ‘{ $cell }’.
sheet-accusation-answered = Bij een beschuldiging past niemand en wordt niemand overgeslagen. Was deze beurt een verdenking, wijzig dan de soort.
sheet-several-showers = Maar één speler toont een kaart, behalve bij ‘Regels: iedereen antwoordt’.
sheet-shower-missing = De rij moet één speler noemen die ‘{ $card }’ toonde.

sheet-responder-unclear = { $player }, onder ‘{ $heading }’, kan een kaart hebben getoond, of niets. Geef elke beurt één rij, met onder ‘Gepast’ wie niets had, onder ‘Getoond door’ wie iets toonde, onder ‘Kaart’ de kaart, en geen kolom voor ja of nee.
sheet-detached-name = ‘{ $cell }’ staat los van de andere namen en kan dus een naam zijn, of alleen een opmerking. Haal de lege ruimte weg, of zet de opmerking in een eigen rij die met # begint.
sheet-question-repeated = Deze rij herhaalt de vraag van regel { $line } met een ander antwoord. Het kan een nieuwe beurt zijn, of dezelfde beurt, waarin de speler op regel { $line } misschien niets toonde. Geef elke beurt één rij, met onder ‘Gepast’ wie niets had en onder ‘Getoond door’ wie iets toonde. Is dezelfde vraag twee keer gesteld, nummer de beurten dan onder ‘Beurt’.
sheet-note-unclear = ‘{ $note }’, onder ‘{ $heading }’, kan de betekenis van deze rij veranderen, of alleen een opmerking zijn. Telt het mee, zet dan onder ‘Gepast’ wie niets had; zet voor een beschuldiging ‘beschuldiging’ onder ‘Soort’ en ‘fout’ of ‘goed’ onder ‘Getoond door’; of zet een zin als ‘Ben heeft Touw’ onder ‘Gebeurtenis’. Is het alleen een opmerking, begin die dan met #. Noem een kolom ‘# Opmerkingen’ om die helemaal over te slaan.

sheet-columns-skipped =
    { COUNT($headings) ->
        [one] De kolom { AND(QUOTED($headings)) } wordt niet gelezen.
       *[other] De kolommen { AND(QUOTED($headings)) } worden niet gelezen.
    }
sheet-row-skipped = De rij noemt geen kaarten en wordt dus overgeslagen.
sheet-answer-unknown = De rij zegt niet wie paste, dus dat wordt van niemand aangenomen.
sheet-two-card-columns-missing = Bij de regel ‘twee willekeurige kaarten’ heeft het werkblad daarvoor twee kolommen nodig, zoals ‘Kaart 1’ en ‘Kaart 2’.
