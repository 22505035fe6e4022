view-after-the-end = `after` is { $after }, maar de gebeurtenissen van het spel eindigen bij { $events }.
view-needs-hand = Voor `as` is de hand van { $player } nodig, en die staat niet in dit verslag.
view-unknown-shown-card =
    { COUNT($players) ->
        [one] { $viewer } zag de kaart die { AND($players) } toonde, maar het verslag noemt die niet en er passen meerdere kaarten. { $viewer } wist dus misschien meer dan deze weergave. Voeg de kaart aan de gebeurtenis toe.
       *[other] { $viewer } zag de kaarten die { AND($players) } toonden, maar het verslag noemt die niet en er passen meerdere kaarten. { $viewer } wist dus misschien meer dan deze weergave. Voeg de kaarten aan de gebeurtenis toe.
    }

odds-no-deal = Geen enkele verdeling past bij het spel.
odds-out-of-budget = Het rekenbudget was op voordat de verdelingen waren geteld of er een steekproef was genomen.

engines-disagree-on-status = De SAT-solver en de afleiding zijn het oneens over de status van het spel. Dit is een fout in Whodunit: wil je dit spel melden?
engines-disagree-on-hand-size = De SAT-solver en de afleiding zijn het oneens over hoeveel kaarten { $player } kan hebben. Dit is een fout in Whodunit: wil je dit spel melden?
engines-disagree-on-cell =
    De SAT-solver en de afleiding zijn het oneens over de vraag of { $holder ->
        [envelope] de envelop
        [face_down] de gedekte stapel
       *[player] { $holder }
    } de kaart { $card } heeft. Dit is een fout in Whodunit: wil je dit spel melden?

too-many-claims = Er zijn { $count } beweringen; de limiet is { $limit }.
findings-too-large = De bevindingen overschrijden de limiet van { $mebibytes } MiB. Stuur minder beweringen tegelijk.
