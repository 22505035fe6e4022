review-pending = Er is niet berekend wanneer { $player } het had kunnen weten.
review-never-knew = { $player } zag nooit genoeg om zeker te zijn van de envelop.
review-won-by-guess = { $player } zag nooit genoeg om zeker te zijn van de envelop. De winnende beschuldiging was een gok.
review-knew-from-deal = { $player } had het al na het delen kunnen weten.
review-knew-from-own-suggestion = { $player } had het na beurt { $turn } kunnen weten, door de eigen verdenking.
review-knew-from-suggestion = { $player } had het na beurt { $turn } kunnen weten, door de verdenking van { $by }.
review-knew-from-own-accusation = { $player } had het na beurt { $turn } kunnen weten, door de eigen foute beschuldiging.
review-knew-from-accusation = { $player } had het na beurt { $turn } kunnen weten, door de foute beschuldiging van { $by }.
review-knew-from-look = { $player } had het na beurt { $turn } kunnen weten, door een blik op een gedekte kaart.
review-knew-after-turn = { $player } had het na beurt { $turn } kunnen weten.
review-unnamed-cards = Het verslag noemt niet elke kaart die { $player } te zien kreeg, dus { $player } wist misschien meer.
review-contradictory = Geen enkele verdeling past bij dit verslag en deze handen, dus een analyse kan niet. Herstel eerst de fout.

review-record-ends = Het verslag eindigt terwijl { $player } het nog kon zeggen.
review-won-at-once = { $player } won bij de eerste kans.
review-already-out = Toen was { $player } al af.
review-no-turn-left = { $player } kwam niet meer aan de beurt om het te zeggen.
review-missed-chances =
    { $count ->
        [one] { $player } miste 1 kans om te winnen.
       *[other] { $player } miste { $count } kansen om te winnen.
    }

moment-missed-win = Wat { $player } had gezien, liet alleen { AND($cards) } over. Die beschuldiging was winnend geweest.
moment-no-suggestion = { $player } sprak geen verdenking uit, terwijl dat niets kost.
moment-card-already-located = { $player } kon al weten dat { $holder } de kaart { $card } had, en { $holder } kon die gewoon tonen.
moment-no-candidate = Over geen van deze kaarten hoefde { $player } nog te twijfelen.
moment-uninformative = De waarschijnlijkste antwoorden op deze verdenking hadden weinig opgeleverd.
moment-accused-ruled-out = Wat { $player } had gezien, sloot { AND($cards) } uit.
moment-accusation-repeated = Dezelfde beschuldiging was al eens fout gebleken.
moment-long-odds = Zelfs de beste gok had maar { PERCENT($chance) } kans.
moment-showed-new-card = { $asker } had { $card } al eens gezien. Die kaart nog eens tonen had geen nieuwe kaart verraden.

better-locates-other-cards = Een betere verdenking had laten zien waar andere kaarten zaten.
better-tests = Een betere verdenking had { AND($tests) } getest.
better-tests-with-own = Een betere verdenking had { AND($tests) } getest, en ook { AND($own) } uit de hand van { $player } genoemd.
better-by-factor = Die had waarschijnlijk ongeveer { $factor } keer zoveel opgeleverd.
better-guess = De beste gok had { PERCENT($chance) } kans.
better-suggest-first = Een verdenking kost niets, en daarna kun je nog steeds beschuldigen.
better-play-on = Door verder te spelen was { $player } in het spel gebleven.
