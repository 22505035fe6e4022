table-host-only = Cette action est réservée à l’hôte.
table-players-only = Il faut une place pour jouer.
table-not-your-seat = Il faut être l’hôte pour agir ainsi sur la place d’un autre joueur.
table-host-keeps-seat = Il n’y a que l’hôte qui puisse libérer sa place. Distribuez, et laissez un bot jouer pour { $player }.
table-stand-in-forbidden = Il faut être l’hôte pour remplacer un autre joueur par un bot, sauf si ce joueur est absent.
table-rematch-forbidden = Seuls les joueurs et l’hôte peuvent demander une revanche.
table-too-few-seats = Une partie demande { $least } joueurs. Attendez quelqu’un, ou ajoutez un bot.
table-full = Les { $seats } places sont prises.
table-no-card-for-seat =
    Avec { $face_down ->
        [one] { $face_down } carte
       *[other] { $face_down } cartes
    } face cachée, une place de plus ne recevrait aucune carte.
table-too-many-face-down =
    Au-delà de { $most ->
        [one] { $most } carte
       *[other] { $most } cartes
    } face cachée, l’une des { $seats } places ne recevrait aucune carte.
table-option-range = `{ $field }` va de { $least } à { $most }.
table-name-taken = Quelqu’un porte déjà ce nom à cette table.
table-already-started = Les cartes sont déjà distribuées.
table-not-started = Les cartes ne sont pas encore distribuées.
table-help-contradicted = `assistance` contredit `help` : retirez ce champ.
table-not-a-character = { $card } n’est pas un personnage de cette table.
table-character-taken = { $player } joue ce personnage.
table-character-without-name = Un hôte qui ne fait que regarder n’a pas de personnage : donnez aussi `name`.
table-choice-limit = Une place peut changer de personnage { $most } fois au plus.
table-lobby-notices-full = Avant la partie, une table garde au plus { $limit } avis sur les bots et les clés. Faites-le après la donne.
table-seat-not-found = Aucune place n’a l’id { $seat }.
table-seat-has-no-person = Cette place est celle d’un bot, pas d’une personne.
table-player-present = { $player } est toujours à la table.
table-seat-has-no-key = Cette place n’a pas de clé.
table-key-not-found = Aucune place n’a cette clé. Elle a peut-être servi ou été retirée : demandez-en une autre à l’hôte.
table-token-revoked = Votre place est passée sur un autre appareil. Si ce n’était pas vous, demandez à l’hôte de vous la rendre.
table-code-not-found = Aucune table ouverte n’a ce code.
table-join-key-too-short = L’Idempotency-Key envoyée pour rejoindre une table déverrouille la place : utilisez au moins { $least } caractères aléatoires.
table-name-with-key = Une place rendue garde son nom : retirez `name`.
table-spectators-full = Une table accueille au plus { $most } spectateurs.
table-stale-move = La partie a avancé depuis le choix de ce coup : il n’a pas été joué.
table-bot-is-playing = Un bot joue pour vous. Reprenez d’abord votre place.
table-has-no-board = Cette table n’a pas de plateau.
table-cannot-skip = On ne peut aller à la fin d’une partie qu’une fois, et seulement quand toutes les personnes sont hors jeu ou parties.
table-pace-limit = La vitesse des bots peut être changée { $most } fois au plus par partie.
table-reaction-limit = Vous avez utilisé vos { $most } réactions pour cette partie.
table-move-takes-place = Ce coup prend `to`, et aucune carte.
table-move-takes-no-place = Seul le type `move` prend `to`.
table-move-takes-no-cards = Ce coup ne cite aucune carte.
table-move-takes-cards = Ce coup prend `cards`, et non `card`.
table-move-takes-one-card = Ce coup prend une seule `card`, et non `cards`.
table-move-pass-takes-no-cards = On passe sans citer de carte.
table-not-finished = Cette partie n’est pas encore terminée.
table-series-full = Une série compte au plus { NUMBER($most) } parties. Créez une nouvelle table.
table-foreign-seats = Ces places sont celles d’une autre table.
table-foreign-deal = Cette donne est celle d’une autre table.
notice-passed = { $player } finit son tour sans hypothèse.
notice-left = { $player } quitte la table.
notice-came-back = { $player } reprend sa place au bot.
notice-stood-in = Un bot remplace { $player }.
notice-stood-in-by = { $by } fait remplacer { $player } par un bot.
notice-stood-in-by-host = L’hôte fait remplacer { $player } par un bot.
notice-key-made-by = { $by } crée une clé pour la place occupée par { $player }.
notice-key-made-by-host = L’hôte crée une clé pour la place occupée par { $player }.
notice-handed-back-by = La place attribuée à { $player } est reprise sur un nouvel appareil, avec la clé créée par { $by }.
notice-handed-back-by-host = La place attribuée à { $player } est reprise sur un nouvel appareil, avec la clé créée par l’hôte.
notice-repeated = { $notice } C’est arrivé { NUMBER($count) } fois.
