app-import = Spel importeren
app-import-choose = Kies een bestand
app-import-template = Sjabloon ophalen
app-import-paste = Of plak je notities of cellen
app-import-paste-hint = Ana verdenkt Pimpel, Touw, Hal: Cas toont
app-import-too-large = Het bestand is groter dan de limiet van { $mib } MiB.
app-import-workbook = Dit is een werkmap of een archief, zoals een .xlsx-bestand. Sla het werkblad op als CSV en kies dat bestand, of kopieer de cellen en plak ze hieronder.
app-import-select = Kies…

app-import-encoding = Codering
app-import-encoding-why = Dit bestand is geen tekst in { $encoding }. Sla het op als UTF-8 en importeer het opnieuw, of kies hier de codering.
app-import-encoding-wrong = Het bestand heeft niet deze codering. Probeer een andere.
app-import-spelling = Controleer de spelling: { LIST($words) }
app-import-encoding-name =
    { $script ->
        [western] West-Europees ({ $name })
        [central] Midden-Europees ({ $name })
        [arabic] Arabisch ({ $name })
        [baltic] Baltisch ({ $name })
        [simplified] Chinees, vereenvoudigd ({ $name })
        [traditional] Chinees, traditioneel ({ $name })
        [cyrillic] Cyrillisch ({ $name })
        [greek] Grieks ({ $name })
        [hebrew] Hebreeuws ({ $name })
        [japanese] Japans ({ $name })
        [korean] Koreaans ({ $name })
        [thai] Thais ({ $name })
        [turkish] Turks ({ $name })
        [vietnamese] Vietnamees ({ $name })
       *[unicode] Unicode ({ $name })
    }

app-import-columns = Wat staat er in elke kolom?
app-import-column = Kolom { $number }
app-import-role =
    { $role ->
        [asker] Wie vroeg
        [named] Een gevraagde kaart
        [shower] Wie een kaart toonde
        [shown] De getoonde kaart
        [passed] Wie paste
        [skipped] Wie is overgeslagen
        [kind] Verdenking of beschuldiging
        [sentence] Een beurt in woorden
       *[unread] Niets: overslaan
    }
app-import-players = Wie speelden er mee?
app-import-players-why = Het bestand heeft geen spelerslijst, dus deze namen komen uit de beurten. Zet ze in de volgorde aan tafel en voeg toe wie ontbreekt.
app-import-me = Wie ben jij?
app-import-onlooker = Geen van hen
app-import-edition-proposed = De kaarten in het bestand lijken op die van deze editie.
app-import-hand = Voeg je eigen kaarten toe, dan valt er meer af te leiden

app-import-problems = Nog niet begrepen
app-import-skip = Sla over
app-import-skip-line = Sla regel { $line } over
app-import-understood = Zo is het spel begrepen
app-import-summary =
    { $count ->
        [one] { $count } beurt. De spelers zijn { AND($players) }, in die volgorde.
       *[other] { $count } beurten. De spelers zijn { AND($players) }, in die volgorde.
    }
app-import-holds = { $player } heeft { $cards }.

app-import-confirm = Importeren
app-import-nothing-yet = Er wordt pas iets opgeslagen als je bevestigt.
app-import-check = Controleer de beurten en bevestig.
app-import-need-columns = Geef aan wat er in elke kolom staat.
app-import-need-me = Geef aan welke speler jij bent.
app-import-need-fixes = Verbeter wat niet is begrepen, of sla het over.
app-import-need-hand = Tik al je kaarten aan, of geen enkele.
