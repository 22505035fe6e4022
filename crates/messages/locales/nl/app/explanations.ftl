app-fact-has =
    { $holder ->
        [envelope] De envelop bevat { $card }
        [face_down] De gedekte stapel bevat { $card }
       *[player] { $holder } heeft { $card }
    }
app-fact-lacks =
    { $holder ->
        [envelope] De envelop bevat { AND($cards) } niet
        [face_down] De gedekte stapel bevat { AND($cards) } niet
       *[player] { $holder } heeft { AND($cards) } niet
    }
app-fact-may-have =
    { $holder ->
        [envelope] De envelop bevat misschien { $card }
        [face_down] De gedekte stapel bevat misschien { $card }
       *[player] { $holder } heeft misschien { $card }
    }

app-why-label = Waarom
app-why-close = Sluiten
app-why-unsettled = Dit staat nog niet vast.
app-why-chance = Dit is waar in { $chance } van de { $deals } verdelingen die passen bij wat je weet.
app-why-estimated-chance = Dit is waar in ongeveer { $chance } van de verdelingen die passen bij wat je weet.
app-why-hunch = Het vermoeden is { $chance }, afgaand op wat de anderen hebben gevraagd en getoond.
app-why-from-setup = Dit volgt al uit de gedeelde kaarten.
app-why-supposed = Je aanname: { $fact }.
app-why-any-correction = Dit geldt hoe de fout ook wordt hersteld: { $fact }.
app-why-turns = Dit berust op
app-why-reasoning = De redenering
app-why-overlooked = Kan iemand een kaart over het hoofd hebben gezien?
app-why-cut-short = De uitleg is afgebroken: deze situatie is erg moeilijk.
app-why-guessed = Vóór de winnende beschuldiging had je niet genoeg gezien om zeker te zijn van de envelop.

app-what-if-so = Stel van wel
app-what-if-not = Stel van niet
app-what-if-title = Je aannames
app-what-if-drop = Schrap de aanname: { $fact }
app-what-if-drop-this = Schrap deze aanname
app-what-if-clashes = botst
app-what-if-left-out = weggelaten
app-what-if-clash =
    { COUNT($facts) ->
        [one] Geen enkele verdeling past bij deze aanname, dus het blad laat die weg: { AND(QUOTED($facts)) }.
       *[other] Deze aannames botsen, dus het blad laat de laatste weg: { AND(QUOTED($facts)) }.
    }
app-what-if-see-turns =
    { COUNT($turns) ->
        [one] Zie beurt { AND($turns) }.
       *[other] Zie de beurten { AND($turns) }.
    }

app-coach-turn-on = Coachmodus: zelf het blad bijhouden
app-coach-turn-off = Coachmodus verlaten
app-coach-label = Coach
app-coach-check = Kijk mijn blad na
app-coach-hint = Hint
app-coach-your-marks = Je markeringen
app-coach-wrong = Fout
app-coach-unproven = Nog niet bewezen
app-coach-which-rule = Welke regel?
app-coach-show-deduction = Toon de conclusie
app-coach-mark-it = Zet het op mijn blad
app-coach-nothing-more = Er valt nu niets meer te vinden.
app-coach-no-hint = Geen hint gevonden: deze situatie is erg moeilijk.
