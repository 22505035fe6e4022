cli-at-pointer = { $problem } (bij { $pointer })
cli-in-file = { $file }: { $problem }
cli-in-file-on-line = { $file }, regel { $line }: { $problem }
cli-cannot-read = Kan { $file } niet lezen: { $cause }
cli-cannot-write = Kan { $file } niet schrijven: { $cause }
cli-batch-failed = De batch is gestopt door een interne fout.
cli-folder-has-another-site = { $folder } bevat de index.html van een andere site. Kies een lege map.
cli-repeated-question-id = Twee vragen hebben de id { $id }.
cli-unknown-question-id = Geen enkele vraag heeft de id { $id }.

cli-app-written = De app is weggeschreven naar { $folder }. Zet die map op een https-host naar keuze.
cli-unanswered-questions =
    { $count ->
        [one] 1 vraag zonder antwoord weggelaten.
       *[other] { NUMBER($count) } vragen zonder antwoord weggelaten.
    }

cli-envelope = Envelop
cli-face-down = Gedekt
cli-face-up = { $card } (open)
cli-cards-known = kaarten bekend
cli-legend =
    { $open ->
        [hunch] ✓ wel   · niet   ~% vermoeden
        [chance] ✓ wel   · niet   % kans
       *[maybe] ✓ wel   · niet   ? misschien
    }
cli-not-solved = Nog niet opgelost: { LIST($parts) }.
cli-open =
    { $hidden ->
        [1] onbekend
       *[other] { $count } onbekend
    }
cli-clash-heading = Dit kan niet allemaal waar zijn:
cli-repairs-heading = Correcties, de waarschijnlijkste eerst:
cli-more-repairs = en nog { $count }, te zien met --json

cli-solved = Opgelost: { LIST($cards) }.
cli-timeline = Het getal naast een markering is de beurt die de doorslag gaf. 0 is het delen.
cli-confirmed = De SAT-solver heeft dit bevestigd.
cli-not-confirmed = Niet gecontroleerd: het rekenbudget was op voordat de SAT-solver dit had bevestigd.
cli-only-rules = Alleen de regels zijn toegepast: sommige open vakjes staan misschien toch al vast.
cli-budget-spent = Het rekenbudget was op: sommige open vakjes staan misschien toch al vast.
cli-no-deal-found = Er is geen verdeling gevonden, dus het verslag is misschien tegenstrijdig.
cli-no-model-odds = Er zijn geen kansen op basis van hoe de anderen spelen. { $reason }
cli-model-odds =
    { $deals ->
        [one] De kansen wegen mee hoe de anderen spelen, en zijn zo nauwkeurig als een steekproef van 1 verdeling.
       *[other] De kansen wegen mee hoe de anderen spelen, en zijn zo nauwkeurig als een steekproef van { NUMBER($deals) } verdelingen.
    }
cli-one-deal = Er past precies één verdeling.
cli-deals = Er passen { NUMBER($deals) } verdelingen, en elk telt één keer.
cli-estimated-odds = De kansen zijn schattingen, tot op { NUMBER($points, minimumFractionDigits: 1) } procentpunt.
cli-no-odds = Er zijn geen kansen berekend. { SENTENCES($reasons) }
cli-contradictory = Geen enkele verdeling past bij dit verslag.
cli-conflict-incomplete = Het zoeken is afgebroken: misschien is er een kleiner conflict, of zijn er meer correcties.

cli-verdict =
    { $verdict ->
        [proved] Bewezen:
        [refuted] Weerlegd:
        [undetermined] Onbeslist:
        [contradictory] Niet te beoordelen:
        [unknown] Onbekend:
       *[invalid] Ongeldig:
    }
cli-cited-claim =
    { COUNT($turns) ->
        [0] { $claim } (opzet)
        [1] { $claim } (beurt { LIST($turns) })
       *[other] { $claim } (beurten { LIST($turns) })
    }
cli-deciding-turns = De beslissende beurten
cli-turn = beurt { $number }
cli-steps = Stap voor stap
cli-example = Het klopt in deze verdeling
cli-counterexample = Het klopt niet in deze verdeling
cli-cannot-judge = Geen enkele verdeling past bij dit verslag. `whodunit deduce` toont wat er botst en hoe je dat herstelt.
cli-finding-incomplete = Dit antwoord is afgebroken door het rekenbudget. Een groter --budget kan helpen.
cli-setup-decides = Dit volgt al uit de opzet.
cli-proof-written = { $cnf } en { $drat } zijn weggeschreven. Controleer ze met: drat-trim { $cnf } { $drat }
cli-no-proof = Er is geen bewijs weggeschreven.

cli-next-suggest = Verdenk: { $cards }
cli-next-guess = Waag een beschuldiging: { $cards }
cli-next-accuse = Beschuldig: { $cards }
cli-next-roll = Gooi
cli-next-passage = Neem de geheime gang
cli-next-move = Ga naar: { $place }
cli-next-pass = Pas
cli-show = Toon { $card }
cli-best-questions = Wat het meest oplevert, volgens getelde kansen
cli-likeliest-envelopes = Waarschijnlijkste enveloppen, volgens getelde kansen
cli-rivals = Kans dat een tegenstander het weet
cli-envelopes-left =
    { $count ->
        [one] nog ongeveer 1 envelop
       *[other] nog ongeveer { NUMBER($count) } enveloppen
    }
cli-advice-sampled = De bits komen uit een steekproef van de passende verdelingen.
cli-advice-incomplete = Alleen de kansrijkste verdenkingen zijn gerangschikt.
cli-nothing-to-show = Je hebt geen van deze kaarten: pas.
cli-passage = In plaats van te gooien kun je de geheime gang nemen naar: { $room }
cli-pawn-blocked = De pion is ingesloten en blijft staan.

cli-review-no-hands = Het verslag geeft van geen enkele speler de hand, dus er valt niemand te analyseren.
cli-moment-suggested = Beurt { $turn }: verdacht { AND($cards) }.
cli-moment-accused = Beurt { $turn }: beschuldigde { AND($cards) }.
cli-moment-showed = Beurt { $turn }: toonde { AND($cards) }.
cli-moment-passed = Na beurt { $turn }: beschuldigde niet.
cli-better-suggest = Beter: verdenk { AND($cards) }.
cli-better-accuse = Beter: beschuldig { AND($cards) }.
cli-better-show = Beter: toon { AND($cards) }.
cli-better-pass = Beter: beëindig de beurt.
cli-mark-wrong = Fout: { $mark }
cli-mark-unjustified = Nog niet bewezen: { $mark }
cli-not-a-mark = Een markering zegt dat iemand kaarten wel of niet heeft, zoals ‘Ben heeft Touw’.

cli-mystery-task = Wat zit er in de envelop? Je hebt elke aanwijzing nodig. --solution toont het antwoord, stap voor stap.
cli-lock-solved = De enige code is { $code }.
cli-lock-unknown = Het budget was op voordat er een code was gevonden.
cli-lock-count = Er passen { $count } codes.
cli-lock-one-found = Er past een code; misschien zijn er meer.
cli-lock-count-at-least = Er passen minstens { $count } codes.
cli-lock-contradictory =
    { $clues ->
        [one] Geen enkele code past. Deze aanwijzing kan niet waar zijn:
       *[other] Geen enkele code past. Deze aanwijzingen botsen:
    }
cli-lock-conflict-incomplete = Het budget was op: misschien botst een deel ervan ook al.
cli-race-won =
    { $step ->
        [row] De eerste speler wint: verlaag de rijen met 1, naar rij { $rows }, kolom { $columns }.
        [column] De eerste speler wint: verlaag de kolommen met 1, naar rij { $rows }, kolom { $columns }.
       *[jump] De eerste speler wint: spring naar rij { $rows }, kolom { $columns }.
    }
cli-race-lost = De tweede speler wint: de eerste heeft geen winnende zet.
cli-practice-start =
    { $order ->
        [suit] Seed { $seed }. Kaarten worden op kleur vergeleken. Typ q om te stoppen.
       *[rank] Seed { $seed }. Kaarten worden op waarde vergeleken. Typ q om te stoppen.
    }
cli-practice-right = Goed.
cli-practice-wrong = Fout.
cli-practice-score = { $right } van de { $answered } goed.
