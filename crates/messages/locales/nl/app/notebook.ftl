app-notebook = Notitieboek
app-notebook-missing = Dit notitieboek staat niet op dit apparaat. Kies ‘Op ander apparaat openen’ in het menu van het apparaat waar het wel op staat.
app-notebook-log = Noteren
app-notebook-undo = Ongedaan maken
app-notebook-redo = Opnieuw uitvoeren
app-notebook-recorded = Beurt { $number }: { $turn }
app-notebook-removed = Beurt { $number } verwijderd

app-notebook-again = Nog een spel aan deze tafel
app-notebook-set-up = Opzet wijzigen
app-notebook-other-device = Op ander apparaat openen
app-notebook-watch = Iemand laten meekijken
app-notebook-save-text = Opslaan als tekst
app-notebook-save-sheet = Opslaan als spreadsheet
app-notebook-save-json = Opslaan als JSON
app-notebook-delete = Verwijderen
app-notebook-no-link = Dit notitieboek staat niet op de server en heeft dus geen link.
app-notebook-link-warning = Iedereen met deze link kan je kaarten zien en het notitieboek wijzigen.
app-notebook-watch-warning = Iedereen met deze link kan het hele notitieboek zien, ook je kaarten, maar niets wijzigen.
app-notebook-revoke = Deze link intrekken
app-notebook-revoke-question = Deze link intrekken?
app-notebook-revoke-consequence = Wie de oude link heeft, ziet geen nieuwe beurten meer. Je krijgt een nieuwe link.
app-notebook-revoke-confirm = Intrekken
app-notebook-revoked = De oude link is ingetrokken.
app-notebook-delete-question = Dit notitieboek verwijderen?
app-notebook-delete-everywhere = Je verwijdert het notitieboek voorgoed van dit apparaat en van de server. Andere apparaten kunnen hun eigen kopie houden.
app-notebook-delete-here = Je verwijdert het notitieboek voorgoed.

app-mistake = Fout
app-mistake-title = Er klopt iets niet
app-mistake-likeliest = Waarschijnlijkste correcties
app-mistake-apply = Pas toe
app-mistake-apply-label = Pas toe: { $repair }
app-mistake-several = Er is geen losse wijziging gevonden die dit oplost, dus misschien zijn er twee fouten. Controleer eerst deze beurten.
app-mistake-more =
    { $count ->
        [one] Nog { $count } correctie
       *[other] Nog { $count } correcties
    }
app-mistake-set-up = Of klopte de opzet niet?
