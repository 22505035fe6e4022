app-layout-sheet = Blad
app-layout-turns = Beurten
app-layout-advice = Advies
app-layout-story = Verloop
app-layout-pages = Pagina’s
app-layout-menu = Menu
app-layout-hide = Verberg
app-layout-hide-everything = Alles verbergen
app-layout-hidden = Je notities zijn verborgen
app-layout-look-again = Tik om weer te kijken

app-envelope-label = Beste gok voor de envelop
app-envelope-possible = { $count } mogelijk
app-envelope-certain = zeker
app-envelope-provisional = voorlopig
app-envelope-supposed = in dat geval
app-envelope-chance = { $chance } kans
app-envelope-tied = { $chance }, gelijk
app-chance-hunch = { $chance } vermoeden

app-sheet-label = Wie heeft welke kaart
app-sheet-card = Kaart
app-sheet-provisional = Voorlopig
app-sheet-face-up = open
app-sheet-yours = van jou
app-sheet-cards-found = Gevonden
app-sheet-found = { $found }/{ $size }
app-sheet-cell =
    { $flag ->
        [fresh] { $holder }, { $card }: { $state }, nieuw
        [wrong] { $holder }, { $card }: { $state }, fout
        [unproven] { $holder }, { $card }: { $state }, nog niet bewezen
        [hinted] { $holder }, { $card }: { $state }, zie de hint
       *[other] { $holder }, { $card }: { $state }
    }
app-sheet-yes = ja
app-sheet-no = nee
app-sheet-maybe = misschien
app-sheet-blank = leeg
app-sheet-tip = Een getal is de kans, in procenten, dat de kaart daar zit. De laatste kolom is de envelop. Tik op een vakje om te zien waarom.
app-sheet-hand-tip = Dit blad houd je zelf bij. Tik één keer op een vakje voor ‘nee’, twee keer voor ‘ja’ en nog eens voor ‘misschien’.
app-sheet-hunches = Vermoedens
app-sheet-hunches-shown = Deze getallen zijn vermoedens: ze wegen ook mee wat de anderen hebben gevraagd.
app-sheet-no-hunches = De vragen hebben nog niet veel verraden.

app-sheet-legend-has = heeft de kaart
app-sheet-legend-lacks = heeft de kaart niet
app-sheet-legend-maybe = misschien
app-sheet-legend-chance = % kans
app-sheet-legend-estimate = % kans, geschat
app-sheet-legend-hunch = % vermoeden
app-sheet-legend-new = nieuw
app-sheet-legend-tap-for-reason = Tik op een vakje voor de reden.
app-sheet-legend-tap-to-mark = Tik op een vakje om de markering te wijzigen.

app-replay = Terugkijken
app-replay-position =
    { $turn ->
        [0] Na het delen
       *[other] Na beurt { $turn }
    }

app-turns-none = Nog geen beurten
app-turns-to-come = Hier komt elke vraag met het antwoord te staan.
app-turns-number = Beurt { $number }
app-turns-correct = Verbeter
app-turns-pending = nog niet verstuurd
app-turns-ignored = telt niet mee
app-turns-clashes = klopt niet
app-turns-cited = deel van de reden

app-notice-fix = Herstel
app-notice-impossible-setup = Geen enkele verdeling past bij deze opzet.
app-notice-provisional =
    { COUNT($turns) ->
        [one] Voorlopig blad, zonder beurt { AND($turns) }: er klopt iets niet.
       *[other] Voorlopig blad, zonder de beurten { AND($turns) }: er klopt iets niet.
    }
app-notice-mistake =
    { COUNT($turns) ->
        [one] Er klopt iets niet in beurt { AND($turns) }.
       *[other] Er klopt iets niet in de beurten { AND($turns) }.
    }
app-notice-incomplete = De rekentijd was op. Elke markering klopt, maar er kunnen er een paar ontbreken.
app-notice-replay =
    { $turn ->
        [0] Terugblik: na het delen.
       *[other] Terugblik: na beurt { $turn }.
    }
app-notice-what-ifs =
    { $count ->
        [1] Stel: { $fact }.
       *[other] Met { $count } aannames.
    }
app-notice-clash =
    { $count ->
        [1] Geen enkele verdeling past bij deze aanname.
       *[other] { $count } aannames botsen.
    }
app-notice-back-to-now = Terug naar nu
app-notice-closed = Zaak gesloten: { LIST($cards) }
app-notice-accuse-now = Beschuldig nu
app-notice-solved = Opgelost
app-notice-solution = { LIST($cards) }.
app-notice-rests-on =
    { COUNT($turns) ->
        [0] Volgt al uit de gedeelde kaarten.
        [one] Berust op beurt { AND($turns) }.
       *[other] Berust op de beurten { AND($turns) }.
    }
app-notice-overlooked-safe = Dit klopt ook als iemand een kaart over het hoofd zag.
app-notice-overlooked-matters = Eén over het hoofd geziene kaart kan dit veranderen.
app-notice-log-accusation = Beschuldigen
app-notice-check = Nakijken
