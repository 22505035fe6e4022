paragraph = { SENTENCES($sentences) }
advice-ask = Interrogez { $player }.
advice-tests = Permet de tester { AND($tests) }.
advice-tests-holding-the-rest =
    Permet de tester { AND($tests) }. Vous avez { COUNT($own) ->
        [1] l’autre carte
        [2] les deux autres cartes
       *[other] les autres cartes
    }.
advice-tests-holding-some = Permet de tester { AND($tests) }. Vous avez { AND($own) }.
advice-locates-other-cards = Ne teste aucune carte pouvant être dans l’enveloppe, mais aide à en situer d’autres.
advice-tells-nothing = N’apprend rien de nouveau sur l’enveloppe.
advice-nothing-within-reach = Rien à votre portée n’en apprend plus sur l’enveloppe.
advice-likeliest-card = Le plus probable : { $player } vous montre { $card } ({ PERCENT($chance) }).
advice-likeliest-cards = Le plus probable : { $player } vous montre { $card } ({ PERCENT($chance) }), ou { $player2 } vous montre { $card2 } ({ PERCENT($chance2) }).
advice-expect-no-answer = Il est probable que personne ne répondra.
advice-unanswered = Il y a { PERCENT($chance) } de chances que personne ne réponde.
advice-solved = L’enveloppe contient forcément { AND($cards) }.
advice-guess-before-rival-wins = Ce pari a { PERCENT($chance) } de chances de réussir. Si vous attendez, vos chances de gagner sont de { PERCENT($by_waiting) }, car un adversaire peut gagner avant votre prochain tour ({ PERCENT($rival_wins) }).
advice-guess-at-last = Ce pari a { PERCENT($chance) } de chances de réussir, et aucune hypothèse ne devrait vous en apprendre plus.
advice-wait = Mieux vaut attendre. Votre meilleur pari est { AND($cards) }, avec { PERCENT($chance) } de chances.
advice-let-rivals-guess = Personne ne peut avoir de certitude, à cause des cartes face cachée. Votre meilleur pari a { PERCENT($chance) } de chances de réussir. Si vous laissez les autres parier d’abord, vos chances de gagner sont de { PERCENT($by_waiting) }.
advice-no-more-turns = Vous n’avez plus de tour dans cette partie.
show-already-known = { $player } sait déjà que vous avez { $card }.
show-tells-little = La carte { $card } n’apprendrait presque rien à { $player } sur l’enveloppe.
show-tells-least = Des cartes que vous pouvez montrer, { $card } est celle qui en apprend le moins à { $player }.
show-tells-more = La carte { $card } en apprendrait plus à { $player } sur l’enveloppe.
show-as-good-as-any = { $player } n’a vu aucune de ces cartes : autant montrer { $card }.
show-not-yet-seen = { $player } n’a pas encore vu la carte { $card }.
route-roll =
    Lancez les dés, direction { $room }. Il faut { NUMBER($turns, minimumFractionDigits: 1) } { $turns ->
        [one] tour
       *[other] tours
    } en moyenne pour y arriver.
route-no-room-in-reach =
    Aucune pièce n’est à portée : direction { $room }. Il faudra encore { NUMBER($turns, minimumFractionDigits: 1) } { $turns ->
        [one] tour
       *[other] tours
    } en moyenne.
route-pass-by-rooms =
    Les pièces à portée vous en apprendraient trop peu : direction { $room }. Il faudra encore { NUMBER($turns, minimumFractionDigits: 1) } { $turns ->
        [one] tour
       *[other] tours
    } en moyenne.
route-enter = Allez dans la pièce { $room }.
route-enter-on-the-way = Allez dans la pièce { $room }, puis direction { $goal }.
route-passage = Prenez le passage secret vers la pièce { $room }.
route-passage-on-the-way = Prenez le passage secret vers la pièce { $room }, puis direction { $goal }.
route-shut-in = D’autres pions vous bloquent.
route-room-is-candidate = Les chances que l’enveloppe contienne { $room } sont estimées à { PERCENT($chance) }.
route-room-cannot-be-shown = Personne ne peut vous montrer la carte { $room } : une hypothèse dans cette pièce teste donc les autres cartes.
route-room-is-ruled-out = La carte { $room } n’est pas dans l’enveloppe, mais une hypothèse dans cette pièce vaut mieux que rien.
route-summons-hinders = Cela fait aussi venir { $player } ici, loin de meilleures pièces.
route-summons-would-help = Citer le suspect joué par { $player } offrirait à { $player } une hypothèse gratuite ici.
hunch-envelope = { $player } a demandé { $times } fois la carte { $card }, ce qui laisse penser qu’elle est dans l’enveloppe.
hunch-face-down = { $player } a demandé { $times } fois la carte { $card }, et ne semble donc pas l’avoir. Elle est peut-être face cachée.
hunch-other-player = { $player } a demandé { $times } fois la carte { $card }, et ne semble donc pas l’avoir. { $holder } l’a peut-être.
hunch-bluff = { $holder } a demandé { $times } fois la carte { $card }, et bluffe peut-être avec.
hunch-stopped-asking = { $player } a cessé de demander la carte { $card } quand { $holder } a répondu : { $holder } pourrait bien l’avoir.
hunch-never-asked = { $holder } n’a jamais demandé la carte { $card }, et pourrait donc bien l’avoir.
reading-out-of-budget = Aucune donne n’a été trouvée dans le budget de calcul.
advice-no-seat = Les conseils s’adressent à un joueur : donnez `me` et `hand`.
advice-contradictory = Aucune donne ne correspond à cette partie. Son rapport montre les événements en conflit.
advice-out-of-budget = Le budget de calcul s’est épuisé avant le moindre conseil.
advice-too-many-excluded = `exclude` contient { $count } hypothèses ; la limite est de { $limit }.
advice-incomplete-suggestion = Une hypothèse cite exactement une carte de la catégorie { category-name }.
advice-not-two-cards = Dans cette partie, une hypothèse cite exactement deux cartes.
advice-room-not-among = `among` omet { $room }. C’est la pièce où l’on vient d’entrer : l’hypothèse doit donc la citer.
advice-own-suggestion = { $player } ne peut pas répondre à sa propre hypothèse.
