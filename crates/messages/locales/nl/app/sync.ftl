app-sync-save-file = Bestand opslaan
app-sync-show = Bekijk
app-sync-choose = Kies
app-sync-repeats = Beurt { $turn } is gelijk aan beurt { $previous }. Dubbel genoteerd?
app-sync-remove-repeat = Verwijder
app-sync-kept-once = Een ander apparaat noteerde dezelfde beurt, dus die staat er maar één keer in.

app-sync-offline = Je kunt gewoon doorgaan.
app-sync-offline-watching = Er zijn misschien nieuwere beurten.
app-sync-offline-changes = Er moeten nog wijzigingen worden verstuurd. Je kunt gewoon doorgaan.
app-sync-offline-turns =
    { $count ->
        [one] Er moet nog { $count } beurt worden verstuurd. Je kunt gewoon doorgaan.
       *[other] Er moeten nog { $count } beurten worden verstuurd. Je kunt gewoon doorgaan.
    }
app-sync-not-sent = Niet verstuurd
app-sync-not-sent-why = Je wijzigingen zijn op dit apparaat opgeslagen, maar de server heeft ze geweigerd.

app-sync-refused =
    { $count ->
        [one] { $count } wijziging is niet gelukt.
       *[other] { $count } wijzigingen zijn niet gelukt.
    }
app-sync-refused-title = Niet opgeslagen
app-sync-refused-removal = Verwijderen: { $turn }
app-sync-unreadable = Deze versie van de app kan dit niet lezen.
app-sync-discard = Weggooien
app-sync-discard-question = Deze wijziging weggooien?
app-sync-log-again = Noteer als nieuwe beurt

app-sync-revoked = De eigenaar heeft deze link ingetrokken.
app-sync-deleted = Dit spel is van de server verwijderd.
app-sync-gone-title = Hier bewaren?
app-sync-gone-revoked = Je ziet geen nieuwe beurten meer. Op dit apparaat staat nog een volledige kopie.
app-sync-gone-deleted = De eigenaar heeft het verwijderd, of de server is het kwijt. Op dit apparaat staat nog een volledige kopie.
app-sync-gone-keeping = Als je het bewaart, wordt het je eigen notitieboek, met nieuwe links.
app-sync-gone-delete = Hier verwijderen
app-sync-gone-keep = Bewaren

app-sync-dispute = Deze kopie verschilt van die op de server.
app-sync-dispute-title = Welke klopt?
app-sync-dispute-over = De kopieën zijn weer gelijk.
app-sync-dispute-mine = Alleen op dit apparaat
app-sync-dispute-theirs = Alleen op de server
app-sync-dispute-nothing = Niets
app-sync-dispute-keep-mine = Kies dit apparaat
app-sync-dispute-keep-theirs = Kies de server
app-sync-dispute-keep-both = Bewaar beide
app-sync-dispute-safe = Er gaat niets verloren: de versie die je niet kiest, blijft als apart spel op het startscherm staan.

app-undo-turn =
    { $direction ->
        [redo] Beurt { $number } teruggezet: { $turn }.
       *[undo] Beurt { $number } ongedaan gemaakt: { $turn }.
    }
app-undo-removal =
    { $direction ->
        [redo] Beurt { $number } opnieuw verwijderd: { $turn }.
       *[undo] Verwijdering van beurt { $number } ongedaan gemaakt: { $turn }.
    }
app-undo-correction =
    { $direction ->
        [redo] Beurt { $number } opnieuw gewijzigd. Er staat nu: { $turn }.
       *[undo] Wijziging van beurt { $number } ongedaan gemaakt. Er staat nu: { $turn }.
    }
app-undo-left-out =
    { $direction ->
        [redo] Beurt { $number } opnieuw gewijzigd. Die telt niet mee: { $turn }.
       *[undo] Wijziging van beurt { $number } ongedaan gemaakt. Die telt niet mee: { $turn }.
    }
app-undo-setup =
    { $direction ->
        [redo] Opzet opnieuw gewijzigd.
       *[undo] Wijziging van de opzet ongedaan gemaakt.
    }
app-undo-repair =
    { $direction ->
        [redo] Correctie opnieuw toegepast: { $repair }
       *[undo] Correctie ongedaan gemaakt: { $repair }
    }
