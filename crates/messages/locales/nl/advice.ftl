paragraph = { SENTENCES($sentences) }

advice-ask = Vraag het aan { $player }.
advice-tests = Test { AND($tests) }.
advice-tests-holding-the-rest =
    { COUNT($own) ->
        [1] Test { AND($tests) }. De andere kaart heb je zelf.
        [2] Test { AND($tests) }. De andere twee kaarten heb je zelf.
       *[other] Test { AND($tests) }. De andere kaarten heb je zelf.
    }
advice-tests-holding-some = Test { AND($tests) }. Je hebt { AND($own) } zelf.
advice-locates-other-cards = Test geen kaart die in de envelop kan zitten, maar laat zien waar andere kaarten zijn.
advice-tells-nothing = Zegt niets nieuws over de envelop.
advice-nothing-within-reach = Niets binnen bereik zegt meer over de envelop.
advice-likeliest-card = De meeste kans heb je op { $card } van { $player } ({ PERCENT($chance) }).
advice-likeliest-cards = De meeste kans heb je op { $card } van { $player } ({ PERCENT($chance) }), of op { $card2 } van { $player2 } ({ PERCENT($chance2) }).
advice-expect-no-answer = Waarschijnlijk antwoordt niemand.
advice-unanswered = De kans dat niemand antwoordt, is { PERCENT($chance) }.

advice-solved = De envelop moet { AND($cards) } bevatten.
advice-guess-before-rival-wins = Deze gok heeft { PERCENT($chance) } kans. Als je wacht, is je winkans { PERCENT($by_waiting) }, want een tegenstander kan vóór je volgende beurt winnen ({ PERCENT($rival_wins) }).
advice-guess-at-last = Deze gok heeft { PERCENT($chance) } kans, en een nieuwe verdenking levert waarschijnlijk niets meer op.
advice-wait = Je kunt beter wachten. Je beste gok is { AND($cards) }, met { PERCENT($chance) } kans.
advice-let-rivals-guess = Door de gedekte kaarten kan niemand zeker zijn. Je beste gok heeft { PERCENT($chance) } kans. Laat je de anderen eerst gokken, dan is je winkans { PERCENT($by_waiting) }.
advice-no-more-turns = Je komt in dit spel niet meer aan de beurt.

show-already-known = { $player } weet al dat je { $card } hebt.
show-tells-little = Van { $card } leert { $player } bijna niets over de envelop.
show-tells-least = Van de kaarten die je kunt tonen, verraadt { $card } het minst aan { $player }.
show-tells-more = Van { $card } zou { $player } meer over de envelop leren.
show-as-good-as-any = { $player } heeft nog geen van deze kaarten gezien, dus { $card } is net zo goed als de rest.
show-not-yet-seen = { $player } heeft { $card } nog niet te zien gekregen.

route-roll = Gooi en ga richting { $room }. Dat duurt gemiddeld { NUMBER($turns, minimumFractionDigits: 1) } beurten.
route-no-room-in-reach = Er is geen kamer binnen bereik, dus ga richting { $room }. Dat duurt dan gemiddeld nog { NUMBER($turns, minimumFractionDigits: 1) } beurten.
route-pass-by-rooms = De kamers binnen bereik leveren te weinig op, dus ga richting { $room }. Dat duurt dan gemiddeld nog { NUMBER($turns, minimumFractionDigits: 1) } beurten.
route-enter = Ga naar { $room }.
route-enter-on-the-way = Ga naar { $room }, en vandaar naar { $goal }.
route-passage = Neem de geheime gang naar { $room }.
route-passage-on-the-way = Neem de geheime gang naar { $room }, en ga vandaar naar { $goal }.
route-shut-in = Andere pionnen sluiten je in.
route-room-is-candidate = De geschatte kans dat { $room } in de envelop zit, is { PERCENT($chance) }.
route-room-cannot-be-shown = Niemand kan je { $room } tonen, dus een verdenking daar test de andere kaarten.
route-room-is-ruled-out = { $room } zit niet in de envelop, maar een verdenking daar is beter dan geen.
route-summons-hinders = Zo haal je ook { $player } hierheen, weg van betere kamers.
route-summons-would-help = Noem je het personage van { $player }, dan krijgt { $player } hier een gratis verdenking.

hunch-envelope =
    { $times ->
        [1] { $player } heeft één keer naar { $card } gevraagd. Dat kan erop wijzen dat die kaart in de envelop zit.
       *[other] { $player } heeft { $times } keer naar { $card } gevraagd. Dat kan erop wijzen dat die kaart in de envelop zit.
    }
hunch-face-down =
    { $times ->
        [1] { $player } heeft één keer naar { $card } gevraagd en lijkt die kaart dus niet te hebben. Misschien ligt die gedekt.
       *[other] { $player } heeft { $times } keer naar { $card } gevraagd en lijkt die kaart dus niet te hebben. Misschien ligt die gedekt.
    }
hunch-other-player =
    { $times ->
        [1] { $player } heeft één keer naar { $card } gevraagd en lijkt die kaart dus niet te hebben. Misschien heeft { $holder } die.
       *[other] { $player } heeft { $times } keer naar { $card } gevraagd en lijkt die kaart dus niet te hebben. Misschien heeft { $holder } die.
    }
hunch-bluff =
    { $times ->
        [1] { $holder } heeft één keer naar { $card } gevraagd en bluft er misschien mee.
       *[other] { $holder } heeft { $times } keer naar { $card } gevraagd en bluft er misschien mee.
    }
hunch-stopped-asking = { $player } vroeg niet meer naar { $card } nadat { $holder } had geantwoord. Dat kan erop wijzen dat { $holder } die kaart heeft.
hunch-never-asked = { $holder } heeft nooit naar { $card } gevraagd en zou die kaart dus best kunnen hebben.
reading-out-of-budget = Binnen het rekenbudget is geen verdeling gevonden.

advice-no-seat = Advies is voor één speler: geef `me` en `hand`.
advice-contradictory = Geen enkele verdeling past bij dit spel. Het rapport toont welke gebeurtenissen botsen.
advice-out-of-budget = Het rekenbudget was op voordat er advies was.
advice-too-many-excluded = `exclude` bevat { $count } verdenkingen; de limiet is { $limit }.
advice-incomplete-suggestion = Een verdenking noemt precies één kaart uit de categorie { category-name }.
advice-not-two-cards = In dit spel noemt een verdenking precies twee kaarten.
advice-room-not-among = { $room } ontbreekt in `among`. Dat is de zojuist betreden kamer, dus de verdenking moet die noemen.
advice-own-suggestion = { $player } kan niet op de eigen verdenking antwoorden.
