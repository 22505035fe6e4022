table-host-only = Alleen de host kan dit doen.
table-players-only = Alleen wie een plaats heeft, kan spelen.
table-not-your-seat = Alleen de host kan dit doen met de plaats van een andere speler.
table-host-keeps-seat = Alleen de host kan de plaats van de host vrijmaken. Deel de kaarten en laat een bot voor { $player } spelen.
table-stand-in-forbidden = Alleen de host kan een bot laten invallen voor een andere speler, tenzij die afwezig is.
table-rematch-forbidden = Alleen de spelers en de host kunnen om een revanche vragen.

table-too-few-seats = Een spel heeft { $least } spelers nodig. Wacht tot er iemand aanschuift of voeg een bot toe.
table-full = Alle { $seats } plaatsen zijn bezet.
table-no-card-for-seat =
    { $face_down ->
        [one] Met 1 gedekte kaart zou een extra speler geen kaart krijgen.
       *[other] Met { $face_down } gedekte kaarten zou een extra speler geen kaart krijgen.
    }
table-too-many-face-down =
    { $most ->
        [one] Met meer dan 1 gedekte kaart zou een van de { $seats } spelers geen kaart krijgen.
       *[other] Met meer dan { $most } gedekte kaarten zou een van de { $seats } spelers geen kaart krijgen.
    }
table-option-range = `{ $field }` loopt van { $least } tot en met { $most }.
table-name-taken = Iemand aan deze tafel heeft die naam al.
table-already-started = De kaarten zijn al gedeeld.
table-not-started = De kaarten zijn nog niet gedeeld.
table-help-contradicted = `assistance` is in strijd met `help`: laat het weg.
table-not-a-character = { $card } is geen personage aan deze tafel.
table-character-taken = { $player } speelt dit personage.
table-character-without-name = Een host die alleen meekijkt, heeft geen personage: geef ook een `name`.
table-choice-limit = Een speler kan hoogstens { $most } keer van personage wisselen.
table-lobby-notices-full = Een lobby bevat hoogstens { $limit } meldingen over bots en sleutels. Doe dit na het delen.

table-seat-not-found = Geen enkele plaats heeft de id { $seat }.
table-seat-has-no-person = Deze plaats is van een bot, niet van een mens.
table-player-present = { $player } zit nog aan tafel.
table-seat-has-no-key = Er is geen sleutel voor deze plaats.
table-key-not-found = Deze sleutel hoort bij geen enkele plaats. Misschien is hij gebruikt of ingetrokken: vraag de host om een nieuwe.
table-token-revoked = Je plaats is naar een ander apparaat gegaan. Was jij dat niet, vraag je plaats dan terug aan de host.

table-code-not-found = Er is geen open tafel met deze code.
table-join-key-too-short = De Idempotency-Key bij het aanschuiven geeft toegang tot de plaats: gebruik minstens { $least } willekeurige tekens.
table-name-with-key = Een teruggegeven plaats houdt dezelfde naam: laat `name` weg.
table-spectators-full = Een tafel heeft hoogstens { $most } toeschouwers.

table-stale-move = Het spel is verdergegaan sinds deze zet werd gekozen, dus de zet is niet gespeeld.
table-bot-is-playing = Een bot speelt voor je. Neem eerst je plaats weer in.
table-has-no-board = Deze tafel heeft geen bord.
table-cannot-skip = Naar het einde springen kan maar één keer, en alleen als alle mensen af of vertrokken zijn.
table-pace-limit = De snelheid van de bots kan per spel hoogstens { $most } keer worden gewijzigd.
table-reaction-limit = Je hebt je { $most } reacties voor dit spel allemaal gebruikt.
table-move-takes-place = Bij deze zet hoort `to`, en geen kaarten.
table-move-takes-no-place = `to` hoort alleen bij het type `move`.
table-move-takes-no-cards = Deze zet noemt geen kaarten.
table-move-takes-cards = Bij deze zet hoort `cards`, en geen `card`.
table-move-takes-one-card = Bij deze zet hoort één `card`, en geen `cards`.
table-move-pass-takes-no-cards = Wie past, noemt geen kaarten.

table-not-finished = Dit spel is nog niet afgelopen.
table-series-full = Een reeks heeft hoogstens { NUMBER($most) } spellen. Maak een nieuwe tafel.

table-foreign-seats = Deze plaatsen horen bij een andere tafel.
table-foreign-deal = Deze verdeling hoort bij een andere tafel.

notice-passed = { $player } beëindigt de beurt zonder verdenking.
notice-left = { $player } verlaat de tafel.
notice-came-back = { $player } neemt het over van de bot.
notice-stood-in = Een bot valt in voor { $player }.
notice-stood-in-by = Een bot valt in voor { $player }, op verzoek van { $by }.
notice-stood-in-by-host = Een bot valt in voor { $player }, op verzoek van de host.
notice-key-made-by = { $by } maakt een sleutel voor de plaats van { $player }.
notice-key-made-by-host = De host maakt een sleutel voor de plaats van { $player }.
notice-handed-back-by = De plaats van { $player } wordt op een nieuw apparaat ingenomen, met de sleutel van { $by }.
notice-handed-back-by-host = De plaats van { $player } wordt op een nieuw apparaat ingenomen, met de sleutel van de host.
notice-repeated = { $notice } Dit gebeurde { NUMBER($count) } keer.
