slips-too-many = `slips` ist { $slips }; die Grenze liegt bei { $limit }.
slips-not-with = `slips` lässt sich nicht mit `{ $option }` kombinieren, denn dabei gilt jedes Passen als wahr. Lass eines von beiden weg.
overlooked-in-category = Falls { $player } in Zug { $turn } die Karte { $card } übersehen hat, käme in der Kategorie { category-name } auch { OR($cards) } infrage.
overlooked-in-envelope = Falls { $player } in Zug { $turn } die Karte { $card } übersehen hat, könnte { OR($cards) } im Umschlag liegen.
cli-nothing-overlooked = Keine einzelne übersehene Karte würde diese Antwort ändern.
hint-slips =
    Das Protokoll geht auf, wenn { OR($players) } { $slips ->
        [one] einmal
       *[other] { $slips }-mal
    } zu Unrecht gepasst hat. Setze `slips` auf { $slips }, um zu sehen, was trotzdem folgt.
hint-ignore = Korrigiere oder ignoriere Zug { OR($turns) } und versuch es noch einmal.
hint-setup = Korrigiere die Handkarten oder ihre Anzahl und versuch es noch einmal.
cli-try-slips = Ergänze auf der Kommandozeile --slips { $slips }.
