app-table-title = Tafel
app-table-game = Spel { $game }
app-table-play = Spelen
app-table-review = Analyse
app-table-ok = Oké

app-table-your-turn = Jouw beurt
app-table-your-move = Jij bent aan zet
app-table-show-a-card = Toon { $player } een kaart
app-table-you-rolled = Je gooide { $roll }
app-table-ask-in = Stel je vraag in { $room }
app-table-accuse-or-end = Beschuldig of beëindig je beurt
app-table-make-accusation = Spreek je beschuldiging uit
app-table-waiting-for = Wachten op { $player }
app-table-rolled = { $player } gooide { $roll }
app-table-thinking = { $player } denkt na
app-table-sending = Versturen…

app-table-order = Speelvolgorde
app-table-your-hand = Je kaarten
app-table-face-up = Open
app-table-face-down = Gedekt
app-table-since-your-turn = Sinds je vorige beurt
app-table-last-round = De afgelopen ronde
app-table-summoned = Je bent naar { $room } geroepen en mag daar vragen zonder te lopen.
app-table-watching = Je kijkt mee en ziet alleen wat iedereen ziet.
app-table-you-are-out = Je komt niet meer aan de beurt, maar antwoordt nog wel.
app-table-skip = Naar het einde
app-table-your-time = Je resterende tijd
app-table-time-of = Resterende tijd voor { $player }

app-table-suggest = Verdenk
app-table-accuse = Beschuldig
app-table-end-turn = Einde beurt
app-table-roll = Gooi
app-table-passage = Geheime gang
app-table-ask-here = Vraag hier
app-table-go = Ga
app-table-where-to = Waarheen

app-table-your-pawn = Je pion is { $suspect }.
app-table-pawns-at-start = De pionnen staan op hun startvak.
app-table-you-moved =
    { $how ->
       *[walk] Je gooide { $roll } en liep naar { $room }.
        [corridor] Je gooide { $roll } en liep door de gang.
        [shut_in] Je gooide { $roll }, maar kon geen kant op.
        [passage] Je nam de geheime gang naar { $room }.
        [summons] Je bent naar { $room } geroepen.
        [aside] Je pion stond in de weg en is verplaatst naar { $room }.
    }
app-table-moved =
    { $how ->
       *[walk] { $player } gooide { $roll } en liep naar { $room }.
        [corridor] { $player } gooide { $roll } en liep door de gang.
        [shut_in] { $player } gooide { $roll }, maar kon geen kant op.
        [passage] { $player } nam de geheime gang naar { $room }.
        [summons] { $player } is naar { $room } geroepen.
        [aside] { $player } stond in de weg en is verplaatst naar { $room }.
    }

app-table-you-suggest = Je verdenkt { $cards }.
app-table-suggests = { $player } verdenkt { $cards }.
app-table-you-suggested = Je verdenking was: { $cards }.
app-table-show-card = Toon { $card }
app-table-tap-to-show =
    { $count ->
        [one] Tik op de kaart om die te tonen.
       *[other] Tik op de kaart die je wilt tonen.
    }
app-table-best-to-show = Je kunt het best { $card } tonen.
app-table-shows-you = { $player } toont je
app-table-you-look = Je bekijkt een gedekte kaart
app-table-nobody-shows = Niemand kan je een kaart tonen.

app-table-advised-move = Aanbevolen zet
app-table-pick = Kies
app-table-pick-these = Kies deze kaarten
app-table-do-it = Doen
app-table-risk-it = Waag het

app-table-accuse-title = { $cards } beschuldigen?
app-table-accuse-stakes = Heb je gelijk, dan win je. Zo niet, dan ben je af.
app-table-accuse-uncertain = Dit is niet zeker. Heb je gelijk, dan win je. Zo niet, dan ben je af.
app-table-accuse-anyway = Toch beschuldigen
app-table-accuse-too-late = Het spel is al verdergegaan. Er is niemand beschuldigd.
app-table-ruled-out = Je blad sluit dit uit.
app-table-not-together =
    { COUNT($turns) ->
        [0] Deze kaarten kunnen niet allemaal in de envelop zitten.
        [one] Gezien beurt { AND($turns) } kunnen deze kaarten niet allemaal in de envelop zitten.
       *[other] Gezien de beurten { AND($turns) } kunnen deze kaarten niet allemaal in de envelop zitten.
    }
app-table-accused-before = Deze beschuldiging is al gedaan en was fout.
app-table-card-is-yours = Je hebt { $card } zelf.
app-table-card-held = { $player } heeft { $card }.
app-table-card-face-down = { $card } ligt gedekt op tafel.
app-table-card-face-up = { $card } ligt open op tafel.
app-table-card-cleared = { $card } zit niet in de envelop.
app-table-you-crossed = Je hebt { $card } weggestreept bij de envelop.
app-table-you-ticked = Je hebt { $card } aangevinkt bij { $player }.
app-table-you-ticked-face-down = Je hebt { $card } aangevinkt bij de gedekte stapel.
app-table-you-ticked-envelope = Je hebt { $card } aangevinkt bij de envelop.
app-table-accused-wrongly = { $player } beschuldigt { $cards }. Dat is fout, dus { $player } is af.
app-table-you-accused-wrongly = Je beschuldigt { $cards }. Dat is fout, dus je bent af.

app-table-case-closed = Zaak gesloten
app-table-you-win = Jij wint
app-table-wins = { $player } wint
app-table-accused-rightly = { $player } beschuldigt, en de envelop bevestigt het.
app-table-you-accused-rightly = Je beschuldigt, en de envelop geeft je gelijk.
app-table-last-player = Volgens onze huisregel wint wie als laatste overblijft, zonder te beschuldigen.
app-table-won =
    { $reason ->
       *[accusation] { $player } beschuldigt { $cards } en wint.
        [last_player] { $player } wint, want alle anderen deden een foute beschuldiging.
    }
app-table-games-won = Gewonnen spellen

app-series-play-again = Nog een spel
app-series-go-to = Naar spel { $game }
app-series-spectator = Als de spelers een nieuw spel beginnen, kun je dat als toeschouwer volgen.
app-series-next =
    { $stage ->
       *[lobby] Spel { $game } wordt klaargezet.
        [playing] Spel { $game } is begonnen.
        [asked] Spel { $game } wacht op jouw zet.
    }
app-series-removed = Dat spel is van dit apparaat verwijderd.
app-series-no-access = Alleen apparaten die bij dat spel waren, kunnen de analyse openen.

app-table-reconnecting = De tafel is niet bereikbaar. De app blijft het proberen.
app-table-move-saved = Je zet is bewaard en wordt gespeeld als je dan nog aan de beurt bent.
app-table-move-refused = Je zet is niet gespeeld.
app-table-unseated = Je plaats is vrijgemaakt, dus je kijkt nu mee.
app-table-your-key-out = Er is een sleutel voor je plaats gemaakt die nog niet is gebruikt.
app-table-key-out = Er is een sleutel voor de plaats van { $player } gemaakt die nog niet is gebruikt.
app-table-bot-plays-for-you = Een bot speelt voor je.
app-table-take-over = Neem over
app-table-absent =
    { $status ->
        [away] { $player } is afwezig.
       *[disconnected] { $player } is niet verbonden.
    }

app-table-no-seat-here = Dit apparaat heeft geen plaats aan die tafel. Vraag de host om de uitnodigingslink.
app-table-closed = Je kunt deze tafel niet meer openen
app-table-gone =
    { $code ->
        [game_not_found] Dit spel is verwijderd.
        [token_revoked] Je plaats is naar een ander apparaat gegaan. Was jij dat niet, vraag je plaats dan terug aan de host.
       *[other] Dit spel is verwijderd, of je plaats is naar een ander apparaat gegaan.
    }
app-table-review-stays = De analyse blijft op dit apparaat.
app-table-remove = Van dit apparaat verwijderen

app-reaction-title = Reageer
app-reaction =
    { $reaction ->
       *[hello] Hallo!
        [hmm] Hmm…
        [aha] Aha!
        [oops] Oeps!
        [well_played] Goed gespeeld!
        [good_game] Leuk potje!
    }

app-table-these-rules = Regels van deze tafel
app-table-last-review = Analyse van het vorige spel
app-table-save-record = Verslag opslaan
app-table-alerts-on = Seintje bij mijn beurt
app-table-alerts-off = Seintjes uitzetten
app-table-allow-notifications = Meldingen toestaan
app-table-let-watch = Iemand laten meekijken
app-table-watchers-see = Toeschouwers zien geen verborgen kaarten.
app-table-other-device = Op ander apparaat openen
app-table-link-acts-as-you = Iedereen met deze link kan aan deze tafel namens jou handelen.
app-table-link-shows-hand = Iedereen met deze link kan je kaarten zien en in jouw plaats spelen.
app-table-leave = Tafel verlaten
app-table-leave-question = Deze tafel verlaten?
app-table-leave-meaning =
    { $status ->
        [lobby] Je plaats komt vrij en je eventuele overwinningen vervallen.
       *[playing] Een bot speelt dit spel voor je uit. Het volgende spel begint zonder jou.
        [finished] Het volgende spel begint zonder jou en je eventuele overwinningen vervallen.
    }
app-table-leave-verb = Verlaten
app-table-delete = Verwijderen
app-table-delete-question = Deze tafel verwijderen?
app-table-delete-here = Je verwijdert het spel voorgoed.
app-table-delete-for-all = Je verwijdert het spel voorgoed, voor iedereen.

app-how-title = Zo speel je
app-how-goal-title = Los de zaak op.
app-how-goal = Van elke soort zit één kaart in de envelop. De spelers hebben de rest.
app-how-move-title = Loop.
app-how-move = Gooi en loop een kamer in, of neem een geheime gang. Je mag alleen naar die kamer vragen.
app-how-suggest-title = Verdenk.
app-how-suggest = Noem van elke soort één kaart. De eerstvolgende speler die er minstens één heeft, laat er in het geheim één aan jou zien.
app-how-note-title = Maak notities.
app-how-note = Een kaart die iemand heeft, zit niet in de envelop. Ook de beurten van anderen verraden iets.
app-how-accuse-title = Beschuldig.
app-how-accuse = Noem in je beurt de kaarten in de envelop. Heb je gelijk, dan win je. Zo niet, dan ben je af.
