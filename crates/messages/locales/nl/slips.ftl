slips-too-many = `slips` is { $slips }; de limiet is { $limit }.
slips-not-with = `slips` gaat niet samen met `{ $option }`, dat aanneemt dat er altijd terecht is gepast. Laat een van beide weg.

overlooked-in-category = Als { $player } in beurt { $turn } { $card } over het hoofd zag, kan het in de categorie { category-name } { OR($cards) } zijn.
overlooked-in-envelope = Als { $player } in beurt { $turn } { $card } over het hoofd zag, kan de envelop { OR($cards) } bevatten.
cli-nothing-overlooked = Eén over het hoofd geziene kaart zou dit antwoord niet veranderen.

hint-slips =
    { $slips ->
        [one] Het verslag klopt als { OR($players) } één keer ten onrechte paste.
       *[other] Het verslag klopt als { OR($players) } { $slips } keer ten onrechte paste.
    } Zet `slips` op { $slips } om te zien wat er dan toch uit volgt.
hint-ignore = Verbeter of negeer beurt { OR($turns) } en probeer het opnieuw.
hint-setup = Verbeter de handen of de aantallen kaarten en probeer het opnieuw.
cli-try-slips = Voeg op de opdrachtregel --slips { $slips } toe.
