slips-too-many = `slips` è { $slips }; il limite è { $limit }.
slips-not-with = `slips` non si può combinare con `{ $option }`, che dà per vero ogni «passo». Togli uno dei due.

overlooked-in-category = Se al turno { $turn } { $player } non ha notato di avere { $card }, per la categoria { category-name } la soluzione potrebbe essere { OR($cards) }.
overlooked-in-envelope = Se al turno { $turn } { $player } non ha notato di avere { $card }, la busta potrebbe contenere { OR($cards) }.
cli-nothing-overlooked = Una singola svista non cambierebbe questa risposta.

hint-slips =
    { $slips ->
        [one] Il registro torna se { OR($players) } ha passato una volta per errore.
       *[other] Il registro torna se { OR($players) } ha passato per errore, { $slips } volte in tutto.
    } Imposta `slips` a { $slips } per vedere cosa si deduce comunque.
hint-ignore = Correggi o ignora il turno { OR($turns) } e riprova.
hint-setup = Correggi le mani o il numero di carte in mano e riprova.
cli-try-slips = Dalla riga di comando, aggiungi --slips { $slips }.
