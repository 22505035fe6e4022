app-home-motto = Het notitieboek dat alles doorheeft.
app-home-notebook = Nieuw notitieboek
app-home-notebook-hint = Voor een spel aan een echte tafel
app-home-online = Online spelen
app-home-online-hint = Tegen bots of met vrienden
app-home-bots = Tegen bots spelen
app-home-bots-hint = Een heel spel, op dit apparaat
app-home-demo = Probeer de demo
app-home-import = Importeren
app-home-trademarks = Voor Cluedo, Clue en vergelijkbare spellen. Dat zijn merken van Hasbro; Whodunit staat daar los van.
app-home-api = API

app-home-step-log = Noteer elke beurt
app-home-step-log-text = Vijf tikken: de drie kaarten, wie antwoordde, en de kaart als je die zag.
app-home-step-see = Zie elke conclusie
app-home-step-see-text = Alles wat zeker is, de exacte kans op de rest, en steeds de reden erbij.
app-home-step-accuse = Beschuldig als eerste
app-home-step-accuse-text = Zie wat je het best kunt vragen, en wanneer de zaak is opgelost.

app-home-games = Je zaken
app-home-search = Zoek op speler
app-home-none-found = Geen spel met die speler.
app-home-older = Oudere spellen tonen ({ $count })
app-home-empty-table = Een lege tafel

app-home-turns =
    { $turns ->
        [one] { $turns } beurt
       *[other] { $turns } beurten
    }
app-home-open =
    { $turns ->
        [one] Open, { $turns } beurt
       *[other] Open, { $turns } beurten
    }
app-home-solved =
    { $turns ->
        [one] Opgelost, { $turns } beurt
       *[other] Opgelost, { $turns } beurten
    }
app-home-mistake =
    { $turns ->
        [one] Bevat een fout, { $turns } beurt
       *[other] Bevat een fout, { $turns } beurten
    }
app-home-set-aside =
    { $turns ->
        [one] Niet-gekozen versie, { $turns } beurt
       *[other] Niet-gekozen versie, { $turns } beurten
    }
app-home-revoked = Link ingetrokken
app-home-deleted = Van de server verwijderd
app-home-dispute = De kopieën verschillen
app-home-series = Spel { $number }
app-home-won = { $player } heeft gewonnen
app-home-closed = Gesloten
app-home-move-refused = Je zet is niet gespeeld
app-home-move-waiting = Je zet wordt verstuurd
app-home-lobby = Nog niet begonnen
app-home-playing = Bezig

app-home-remove-label = Verwijder het spel van { $players }, { $start }
app-home-remove-question = Dit spel verwijderen?
app-home-remove = Verwijderen
app-home-remove-notebook = Je verwijdert het notitieboek voorgoed van dit apparaat en van de server. De links werken dan niet meer.
app-home-remove-table = Je verwijdert het spel voorgoed, voor iedereen. De links werken dan niet meer.
app-home-remove-only-copy = Er is geen andere kopie, tenzij je het als bestand hebt opgeslagen.
app-home-remove-guest = Het spel blijft op de server. Je hebt een link nodig om het hier weer te openen.
app-home-remove-here = Alleen van dit apparaat verwijderen
app-home-remove-unsent = Wijzigingen die nog niet zijn verstuurd, gaan hoe dan ook verloren.

app-storage-may-be-cleared = Dit spel staat in deze browser, en die kan het wissen: Safari doet dat na een week zonder bezoek. Sla het op als bestand om het te bewaren.
app-storage-home-screen = Zet je Whodunit op je beginscherm, dan is de app daar nog leeg: importeer het bestand daar.
app-storage-starts-empty = Je spellen uit Safari staan hier niet, want deze app heeft een eigen opslag. Sla een spel in Safari op als bestand en importeer het dan.
