app-form-title-online = Jouer en ligne
app-form-title-bots = Jouer contre des bots
app-form-default-name = Détective
app-form-character = Votre personnage
app-form-board = Le plateau
app-form-dice =
    { $dice ->
        [0] Aucun
        [1] Un dé
       *[2] Deux dés
    }
app-form-against-bots = Contre des bots
app-form-bot-count = Nombre de bots
app-form-difficulty = Difficulté
app-form-deal-me-in = C’est parti
app-form-with-friends = Entre amis
app-form-make-table = Créer une table
app-form-paste-code = Ou collez un code ou un lien
app-form-deck-and-rules = Cartes et règles
app-form-leftovers = Cartes restantes
app-form-leftovers-dealt = Données aux premières places
app-form-leftovers-face-up = Posées face visible
app-form-peek = Si personne ne répond à votre hypothèse
app-form-peek-yes = Vous regardez une carte face cachée
app-form-peek-no = Les cartes restent face cachée
app-form-timer = Entre amis : temps par coup, avant qu’un bot prenne le relais
app-form-no-timer = Illimité
app-help-title = Niveau d’aide
app-help-level =
    { $help ->
        [pencil] Crayon
        [coach] Coach
       *[sheet] Fiche
        [advice] Conseils
    }
app-help-meaning =
    { $help ->
        [pencil] Chacun remplit sa fiche, sans aide.
        [coach] Chacun remplit sa fiche, et peut demander au coach une vérification ou un indice.
       *[sheet] Les fiches se remplissent toutes seules. Personne ne reçoit de conseils.
        [advice] Les fiches se remplissent toutes seules, et chacun reçoit un conseil à chaque coup.
    }
app-bot-difficulty =
    { $difficulty ->
        [easy] Facile
       *[medium] Moyen
        [hard] Difficile
        [expert] Expert
    }
app-bot-meaning =
    { $difficulty ->
        [easy] Ils ne barrent que les cartes qu’ils ont vues.
       *[medium] Leurs notes sont parfaites, mais ils interrogent sans méthode.
        [hard] Leurs notes sont parfaites, et leurs questions redoutables.
        [expert] Ils tirent aussi parti de vos questions, et savent quand tenter leur chance.
    }
app-bot-speed-title = Vitesse des bots
app-bot-speed =
    { $speed ->
        [slow] Lente
       *[normal] Normale
        [fast] Rapide
    }
app-rules = Règles
app-rule-edition = Édition : { $edition }.
app-rule-own-deck =
    On joue avec le jeu personnalisé de l’hôte, de { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
app-rule-board =
    Les pions avancent sur le plateau, avec { $dice ->
        [1] un dé
       *[2] deux dés
    }.
app-rule-no-board = Pas de plateau : citez les cartes de votre choix.
app-rule-everyone-answers = Tous ceux qui le peuvent montrent une carte.
app-rule-first-answers = Le premier joueur qui le peut montre une carte.
app-rule-counterclockwise = On joue et on répond dans le sens antihoraire, en remontant la liste des places.
app-rule-face-up = Les cartes qui restent après un partage égal sont posées face visible.
app-rule-face-down =
    { $count ->
        [one] { $count } carte est écartée
       *[other] { $count } cartes sont écartées
    } face cachée.
app-rule-peek = Si personne ne répond à votre hypothèse, vous regardez une carte face cachée.
app-rule-no-peek = Personne ne peut regarder les cartes face cachée.
app-rule-timer = Temps par coup : { $time }. Ensuite, un bot prend le relais.
app-rule-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
app-rule-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
app-rule-no-timer = Le temps n’est pas limité.
app-rule-last-player = Qui accuse à tort est hors jeu. Selon notre règle maison, la dernière personne en jeu gagne sans accuser.
app-lobby-invite = Inviter
app-lobby-company = À la table
app-lobby-last-game = Dernière partie
app-lobby-add-bot = Ajouter un bot
app-lobby-add-this-bot = Ajouter un bot : { $difficulty }
app-lobby-change-rules = Modifier les règles
app-lobby-save-rules = Enregistrer
app-lobby-deal = Distribuer
app-lobby-too-few = Il faut au moins deux joueurs. Invitez quelqu’un, ou ajoutez un bot.
app-lobby-watching = Vous regardez la partie.
app-lobby-you-deal = Distribuez quand tout le monde est là.
app-lobby-host-deals = L’hôte distribuera quand tout le monde sera là.
app-lobby-host-away = L’hôte n’est plus là : vous pouvez distribuer.
app-lobby-begins = { $player } commence.
app-lobby-unseat = Retirer { $player }
app-lobby-unseat-question = Retirer { $player } de la table ?
app-lobby-give-up-seat = Céder votre place ?
app-lobby-loses-wins =
    { $wins ->
        [0] { $player } ne jouera plus dans cette partie.
        [one] { $player } ne jouera plus dans cette partie, et perdra { $wins } victoire.
       *[other] { $player } ne jouera plus dans cette partie, et perdra { $wins } victoires.
    }
app-lobby-you-lose-wins =
    { $wins ->
        [0] Vous ne ferez que regarder.
        [one] Vous ne ferez que regarder, et perdrez { $wins } victoire.
       *[other] Vous ne ferez que regarder, et perdrez vos { $wins } victoires.
    }
app-lobby-free-seat = Libérer la place
app-seats = Places
app-seats-menu = Places et remplaçants
app-seats-note = L’hôte peut faire remplacer par un bot toute personne hors ligne. Dès qu’une personne est absente, chaque joueur le peut aussi, et l’hôte peut lui rendre sa place.
app-seats-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }.
app-seat-you = vous
app-seat-host = hôte
app-seat-bot =
    { $difficulty ->
        [easy] bot facile
       *[medium] bot moyen
        [hard] bot difficile
        [expert] bot expert
    }
app-seat-status =
    { $status ->
       *[connected] en ligne
        [disconnected] hors ligne
        [away] n’est plus là
    }
app-seat-left = a quitté la table
app-seat-stand-in = un bot joue à sa place
app-seat-out = hors jeu
app-seat-handed-back = place rendue
app-seat-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
app-seat-bot-plays = Mettre un bot
app-seat-stop-bot = Arrêter le bot
app-seat-key = Clé de la place
app-seat-hand-back = Rendre la place
app-seat-hand-back-question = Rendre sa place à { $player } ?
app-seat-hand-back-meaning = Si { $player } a perdu les données de son navigateur, une clé lui permet de reprendre sa place sur n’importe quel appareil. Comme elle dévoile sa main, toute la table est prévenue, et son ancien appareil perd l’accès.
app-seat-make-key = Créer une clé
app-seat-make-spare = Créer une clé de secours
app-seat-key-title = Une clé pour { $player }
app-seat-key-meaning = Donnez-la à { $player } et à personne d’autre. Elle ne sert qu’une fois.
app-seat-spare-title = Votre clé de secours
app-seat-spare-meaning = Gardez-la hors du navigateur. Si vous perdez les données de votre navigateur pendant cette partie, elle vous rendra votre place. Elle ne sert qu’une fois.
app-seat-key-used = La clé a déjà servi ou a été retirée.
app-seat-withdraw = Retirer
app-seat-withdraw-key = Retirer la clé
app-join-title = Rejoindre une table
app-join = Rejoindre
app-join-code = Code de la table
app-join-your-name = Votre nom
app-join-code-or-link = Un code ou un lien
app-join-unknown = Aucune table n’a ce code
app-join-unknown-remedy = Vérifiez-le auprès de l’hôte. Si une partie vient de finir, le code refonctionnera dès que la suivante se préparera.
app-join-invited = On vous invite
app-join-invited-to-watch = On vous invite à regarder
app-join-full = Toutes les places sont prises
app-join-begun = La partie a commencé
app-join-company = À la table : { AND($players) }.
app-join-nobody = Personne n’a encore pris place.
app-join-take-seat = Prendre place
app-join-watch = Regarder
app-join-only-watch = Juste regarder
app-join-play-instead = Plutôt jouer
app-join-had-seat = J’avais une place ici
app-join-ask-for-key = Demandez à l’hôte de vous la rendre depuis la liste des places. Si vous étiez l’hôte, il vous faut votre clé de secours.
app-join-key-or-link = La clé ou le lien
app-join-seat-waits = Votre place vous attend
app-join-key-meaning = Tout le monde sera prévenu de votre retour, et l’ancien appareil de cette place perdra l’accès.
app-join-take-back = Reprendre ma place
