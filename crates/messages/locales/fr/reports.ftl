view-after-the-end = `after` vaut { $after }, mais les événements de la partie s’arrêtent à { $events }.
view-needs-hand = `as` nécessite la main tenue par { $player }, que ce relevé ne donne pas.
view-unknown-shown-card =
    { $viewer } a vu { COUNT($players) ->
        [one] la carte montrée par { AND($players) }, mais le relevé ne la cite pas
       *[other] les cartes montrées par { AND($players) }, mais le relevé ne les cite pas
    }, et plusieurs cartes conviennent. { $viewer } en savait donc peut-être plus que cette vue. Ajoutez { COUNT($players) ->
        [one] la carte
       *[other] les cartes
    } à l’événement.
odds-no-deal = Aucune donne ne correspond à la partie.
odds-out-of-budget = Le budget de calcul s’est épuisé avant que les donnes soient comptées ou échantillonnées.
engines-disagree-on-status = Le solveur SAT contredit la déduction sur l’état de la partie. C’est un bug de Whodunit : merci de signaler cette partie.
engines-disagree-on-hand-size = Le solveur SAT contredit la déduction sur le nombre de cartes possible pour { $player }. C’est un bug de Whodunit : merci de signaler cette partie.
engines-disagree-on-cell =
    Le solveur SAT contredit la déduction quant à savoir si { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    } a { $card }. C’est un bug de Whodunit : merci de signaler cette partie.
too-many-claims = Il y a { $count } affirmations ; la limite est de { $limit }.
findings-too-large = Les résultats dépassent la limite de { $mebibytes } Mio. Envoyez moins d’affirmations à la fois.
