app-setup-new = Nouveau carnet
app-setup-change = Modifier la mise en place
app-setup-restored = Voici la mise en place telle que vous l’avez laissée.
app-setup-start-over = Recommencer
app-setup-table = La table
app-setup-open = Ouvrir l’enquête
app-setup-save = Enregistrer
app-setup-show = Voir
app-setup-ready = Tout est prêt.
app-setup-checking = Vérification…
app-setup-tap-cards =
    Touchez { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
app-setup-tap-more =
    Touchez encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
app-setup-tap-face-up =
    Touchez encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } face visible.
app-setup-merged = Un autre appareil a modifié la mise en place. Ses changements figurent dans ce formulaire. Vérifiez-le, puis enregistrez à nouveau.
app-setup-overruled = Un autre appareil a modifié le même point de la mise en place. Le formulaire affiche sa version. Refaites vos changements si vous y tenez.
app-setup-seats = Ordre des places et nombre de cartes
app-setup-me = Moi
app-setup-player = Joueur { $number }
app-setup-seat-is-me = La place { $number } est la mienne
app-setup-seat-name = Nom à la place { $number }
app-setup-hand-size = Nombre de cartes : { $name }
app-setup-move-up = Monter { $name }
app-setup-remove = Retirer { $name }
app-setup-add-player = Ajouter un joueur
app-setup-sizes-open = Je ne sais pas qui a le plus de cartes
app-setup-player-named =
    { $name } figure { COUNT($turns) ->
        [one] au tour
       *[other] notamment aux tours
    } { AND($turns) }. Remettez ce nom. Si cette personne est partie, notez-le avec « Quitte ».
app-setup-hand = Vos cartes
app-setup-hand-count = { $count } sur { OR($sizes) }
app-setup-onlooker = Aucune place n’est à vous : ce sera un carnet de spectateur. Touchez le numéro d’une place pour la prendre.
app-setup-too-many =
    { $count ->
        [one] { $count } carte en trop. Retirez-en une
       *[other] { $count } cartes en trop. Retirez-en
    }, ou changez votre nombre de cartes.
app-setup-no-deal = Aucune donne ne correspond à ces cartes. { $why }
app-setup-rules = Règles maison et cartes restantes
app-setup-answering = Qui montre une carte
app-setup-answering-first = Le premier joueur qui le peut
app-setup-answering-everyone = Tous ceux qui le peuvent
app-setup-asking = Qui est interrogé
app-setup-asking-in-order = Chaque joueur à son tour
app-setup-asking-anyone = Un joueur au choix
app-setup-direction = Sens du jeu
app-setup-clockwise = En descendant la liste
app-setup-counterclockwise = En remontant (sens antihoraire)
app-setup-question = Une question cite
app-setup-one-of-each = Une carte par catégorie
app-setup-any-two = Deux cartes au choix
app-setup-face-down = Cartes écartées face cachée (4 à deux joueurs)
app-setup-peek = Si personne ne répond à votre question, vous regardez une carte face cachée
app-setup-face-up = Cartes posées face visible
app-setup-edition = Édition
app-setup-your-decks = Vos jeux de cartes
app-setup-your-language = Dans votre langue
app-setup-other-languages = Dans d’autres langues
app-edition-of-year = Édition { $year } (anglais)
app-edition-title =
    { $id ->
        [classic] Classique (États-Unis)
        [classic-uk] Classique (Royaume-Uni)
        [harry-potter] Harry Potter (plateau de Poudlard)
        [harry-potter-floo] Harry Potter (plateau plus récent)
       *[other] { $title }
    }
app-setup-custom = Jeu personnalisé
app-setup-copy = Repartir de
app-setup-copy-choose = Choisir les cartes à copier
app-setup-add-category = Ajouter une catégorie
app-setup-category = Catégorie
app-setup-category-name = Nom de la catégorie { $number }
app-setup-category-remove = Retirer la catégorie { $number }
app-setup-cards = Cartes, une par ligne
app-setup-role = Ces cartes sont
app-setup-role-none = Autre chose
app-setup-role-suspect = Des suspects
app-setup-role-room = Des pièces où se rendre
app-setup-hidden = Combien sont dans l’enveloppe
app-setup-aliases = Autres noms, pour les notes écrites
app-setup-aliases-of = Autres noms pour { $card }
app-setup-add-group = Ajouter un groupe de cartes à compter
app-setup-group = Groupe
app-setup-group-name = Nom du groupe { $number }
app-setup-group-remove = Retirer le groupe { $number }
app-setup-group-cards = Cartes du groupe, une par ligne
app-setup-deck-name = Nom de ce jeu
app-setup-deck-name-hint = Nommez ce jeu
app-setup-deck-keep = Garder
app-setup-deck-update = Actualiser
app-setup-deck-forget = Oublier { $title }
app-setup-deck-kept = Le jeu « { $title } » est enregistré sur cet appareil.
app-setup-becomes = { $card } devient
app-setup-not-in-deck = Hors du jeu
app-setup-card-named =
    La carte { $name } figure { COUNT($turns) ->
        [one] au tour
       *[other] notamment aux tours
    } { AND($turns) }. Remettez-la, ou choisissez son nouveau nom.
app-setup-needs-name = Il faut un nom à la catégorie { $number }.
app-setup-needs-cards = Il faut des cartes à la catégorie { $number }.
app-setup-one-card = La catégorie { $number } n’a qu’une carte.
app-setup-group-incomplete = Il faut un nom et des cartes au groupe { $number }.
app-setup-counts-as-one = « { $list } » compte pour une seule carte.
app-setup-split = Séparer
