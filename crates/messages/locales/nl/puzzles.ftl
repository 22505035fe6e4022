lock-in-clue = Aanwijzing { $number }: { $problem }
lock-length = De lengte is { $value }; toegestaan is 1 tot en met { $limit }.
lock-length-without-repeats = De lengte is { $length }; zonder herhalingen is de limiet het aantal symbolen, { $symbols }.
lock-too-many-clues = De limiet is { $limit } aanwijzingen.
lock-right = Het aantal goede is { $value }; toegestaan is 0 tot en met { $limit }.
lock-misplaced = Met { $right } van de { $length } goed is het aantal op de verkeerde plek { $value }; toegestaan is 0 tot en met { $limit }.
lock-too-large-to-enumerate = Dit slot heeft { $size } codes; de limiet voor enumerate is { $limit }. Gebruik sat.
lock-list-limit = De limiet is { $value }; er worden hoogstens { $limit } codes opgesomd.
lock-symbol-count = Het aantal symbolen is { $value }; toegestaan is 1 tot en met { $limit }.
lock-symbol-unprintable = Het symbool ‘{ $symbol }’ kan niet los worden weergegeven.
lock-symbol-twice = Het symbool ‘{ $symbol }’ staat er twee keer.
lock-guess-length = De poging heeft lengte { $count }; de code heeft lengte { $length }.
lock-unknown-symbol = ‘{ $symbol }’ hoort niet bij de symbolen { $symbols }.

trick-not-a-card = ‘{ $text }’ is geen kaart. Schrijf een waarde (A, 2 tot en met 10, J, Q, K) en een kleur (C, D, H, S), zoals 10H.
trick-card-count = Hiervoor zijn { $needed } kaarten nodig, niet { $given }.
trick-card-twice = { $card } staat er twee keer.
trick-names-shown-card = Deze kaarten wijzen op { $card }, maar die kaart ligt er zelf bij. Controleer de volgorde.
trick-first-card = De eerste kaart, { $first }, geeft de kleur en het beginpunt van het tellen.
trick-signal =
    { $distance ->
        [1] { SENTENCES($cards) } liggen laag-midden-hoog, en dat betekent 1.
        [2] { SENTENCES($cards) } liggen laag-hoog-midden, en dat betekent 2.
        [3] { SENTENCES($cards) } liggen midden-laag-hoog, en dat betekent 3.
        [4] { SENTENCES($cards) } liggen midden-hoog-laag, en dat betekent 4.
        [5] { SENTENCES($cards) } liggen hoog-laag-midden, en dat betekent 5.
       *[6] { SENTENCES($cards) } liggen hoog-midden-laag, en dat betekent 6.
    }
trick-count = Tel { $distance } verder vanaf { $first }: { SENTENCES($path) }. De verborgen kaart is { $hidden }.

race-rows = Het aantal rijen is { $value }; toegestaan is 0 tot en met { $limit }.
race-columns = Het aantal kolommen is { $value }; toegestaan is 0 tot en met { $limit }.
race-jump = De sprong is { $value }; toegestaan is 1 tot en met { $limit }.
race-table-rows = Het aantal rijen voor een tabel is { $value }; toegestaan is 0 tot en met { $limit }.
race-table-columns = Het aantal kolommen voor een tabel is { $value }; toegestaan is 0 tot en met { $limit }.
