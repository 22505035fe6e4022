app-table-title = Table
app-table-game = Partie { $game }
app-table-play = Jouer
app-table-review = Bilan
app-table-ok = OK
app-table-your-turn = À votre tour
app-table-your-move = À vous de jouer
app-table-show-a-card = Montrez une carte à { $player }
app-table-you-rolled = Vous avez fait { $roll }
app-table-ask-in = { $room } : votre hypothèse
app-table-accuse-or-end = Accusez, ou finissez le tour
app-table-make-accusation = Portez votre accusation
app-table-waiting-for = On attend { $player }
app-table-rolled = { $player } a fait { $roll }
app-table-thinking = { $player } réfléchit
app-table-sending = Envoi…
app-table-order = Ordre de jeu
app-table-your-hand = Votre main
app-table-face-up = Face visible
app-table-face-down = Face cachée
app-table-since-your-turn = Depuis votre dernier tour
app-table-last-round = Le dernier tour de table
app-table-summoned = On vous a fait venir dans la pièce { $room } : vous pouvez y faire une hypothèse sans bouger.
app-table-watching = Vous regardez, et ne voyez que ce que tout le monde voit.
app-table-you-are-out = Vous ne jouez plus, mais continuez à répondre.
app-table-skip = Aller à la fin
app-table-your-time = Temps qu’il vous reste
app-table-time-of = Temps restant pour { $player }
app-table-suggest = Hypothèse
app-table-accuse = Accuser
app-table-end-turn = Fin du tour
app-table-roll = Lancer
app-table-passage = Passage secret
app-table-ask-here = Demander ici
app-table-go = Y aller
app-table-where-to = Destination
app-table-your-pawn = Votre pion : { $suspect }.
app-table-pawns-at-start = Les pions sont sur leur case de départ.
app-table-you-moved =
    { $how ->
       *[walk] Vous avez fait { $roll } et rejoint la pièce { $room }.
        [corridor] Vous avez fait { $roll } et avancé dans le couloir.
        [shut_in] Vous avez fait { $roll }, sans pouvoir bouger.
        [passage] Vous avez pris le passage secret vers la pièce { $room }.
        [summons] On vous a fait venir dans la pièce { $room }.
        [aside] Votre pion gênait : il a été déplacé dans la pièce { $room }.
    }
app-table-moved =
    { $how ->
       *[walk] { $player } a fait { $roll } et rejoint la pièce { $room }.
        [corridor] { $player } a fait { $roll } et avancé dans le couloir.
        [shut_in] { $player } a fait { $roll }, sans pouvoir bouger.
        [passage] { $player } a pris le passage secret vers la pièce { $room }.
        [summons] On a fait venir { $player } dans la pièce { $room }.
        [aside] { $player } gênait : son pion a été déplacé dans la pièce { $room }.
    }
app-table-you-suggest = Vous soupçonnez { $cards }.
app-table-suggests = { $player } soupçonne { $cards }.
app-table-you-suggested = Vous avez soupçonné { $cards }.
app-table-show-card = Montrer { $card }
app-table-tap-to-show =
    { $count ->
        [one] Touchez la carte pour la montrer.
       *[other] Touchez la carte que vous voulez montrer.
    }
app-table-best-to-show = Mieux vaut montrer { $card }.
app-table-shows-you = { $player } vous montre
app-table-you-look = Vous regardez une carte face cachée
app-table-nobody-shows = Personne ne peut vous montrer de carte.
app-table-advised-move = Coup conseillé
app-table-pick = Choisir
app-table-pick-these = Choisir ces cartes
app-table-do-it = Jouer
app-table-risk-it = Tenter
app-table-accuse-title = Accuser { $cards } ?
app-table-accuse-stakes = Si vous avez raison, vous gagnez. Sinon, vous êtes hors jeu.
app-table-accuse-uncertain = Ce n’est pas certain. Si vous avez raison, vous gagnez. Sinon, vous êtes hors jeu.
app-table-accuse-anyway = Accuser quand même
app-table-accuse-too-late = La partie a avancé. Personne n’a été accusé.
app-table-ruled-out = Votre fiche l’exclut.
app-table-not-together =
    Ces cartes ne peuvent pas être toutes dans { COUNT($turns) ->
        [0] l’enveloppe.
        [one] l’enveloppe, d’après le tour { AND($turns) }.
       *[other] l’enveloppe, d’après les tours { AND($turns) }.
    }
app-table-accused-before = Cette accusation a déjà été portée, et elle était fausse.
app-table-card-is-yours = Vous avez la carte { $card }.
app-table-card-held = { $player } a la carte { $card }.
app-table-card-face-down = La carte { $card } est face cachée.
app-table-card-face-up = La carte { $card } est face visible.
app-table-card-cleared = La carte { $card } n’est pas dans l’enveloppe.
app-table-you-crossed = Vous avez barré { $card } pour l’enveloppe.
app-table-you-ticked = Vous avez coché { $card } pour { $player }.
app-table-you-ticked-face-down = Vous avez coché { $card } pour la pile cachée.
app-table-you-ticked-envelope = Vous avez coché { $card } pour l’enveloppe.
app-table-accused-wrongly = { $player } accuse { $cards }. C’est faux : { $player } est hors jeu.
app-table-you-accused-wrongly = Vous accusez { $cards }. C’est faux : vous êtes hors jeu.
app-table-case-closed = Affaire classée
app-table-you-win = Vous avez gagné
app-table-wins = { $player } a gagné
app-table-accused-rightly = { $player } accuse, et l’enveloppe lui donne raison.
app-table-you-accused-rightly = Vous accusez, et l’enveloppe vous donne raison.
app-table-last-player = Selon notre règle maison, la dernière personne en jeu gagne sans accuser.
app-table-won =
    { $reason ->
       *[accusation] { $player } accuse { $cards }, et gagne.
        [last_player] { $player } gagne, car tous les autres ont accusé à tort.
    }
app-table-games-won = Parties gagnées
app-series-play-again = Rejouer
app-series-go-to = Aller à la partie { $game }
app-series-spectator = Si les joueurs lancent une autre partie, vous pourrez la regarder.
app-series-next =
    { $stage ->
       *[lobby] La partie { $game } se prépare.
        [playing] La partie { $game } a commencé.
        [asked] À vous de jouer dans la partie { $game }.
    }
app-series-removed = Cette partie a été retirée de cet appareil.
app-series-no-access = Seuls les appareils présents à cette partie peuvent en ouvrir le bilan.
app-table-reconnecting = La table est injoignable. L’appli continue d’essayer.
app-table-move-saved = Votre coup est enregistré, et sera joué si c’est encore votre tour.
app-table-move-refused = Votre coup n’a pas été joué.
app-table-unseated = Votre place a été libérée : vous regardez la partie.
app-table-your-key-out = Une clé de votre place a été créée et n’a pas encore servi.
app-table-key-out = Une clé a été créée pour { $player } et n’a pas encore servi.
app-table-bot-plays-for-you = Un bot joue à votre place.
app-table-take-over = Reprendre
app-table-absent =
    { $status ->
        [away] { $player } n’est plus là.
       *[disconnected] { $player } est hors ligne.
    }
app-table-no-seat-here = Cet appareil n’a pas de place à cette table. Demandez le lien d’invitation à l’hôte.
app-table-closed = Vous ne pouvez plus ouvrir cette table
app-table-gone =
    { $code ->
        [game_not_found] Cette partie a été supprimée.
        [token_revoked] Votre place est passée sur un autre appareil. Si ce n’était pas vous, demandez à l’hôte de vous la rendre.
       *[other] Cette partie a été supprimée, ou votre place est passée sur un autre appareil.
    }
app-table-review-stays = Le bilan reste sur cet appareil.
app-table-remove = Retirer de cet appareil
app-reaction-title = Réagir
app-reaction =
    { $reaction ->
       *[hello] Salut !
        [hmm] Hum…
        [aha] Ah ah !
        [oops] Oups !
        [well_played] Bien joué !
        [good_game] Belle partie !
    }
app-table-these-rules = Règles de cette table
app-table-last-review = Bilan de la dernière partie
app-table-save-record = Enregistrer le relevé
app-table-alerts-on = M’avertir à mon tour
app-table-alerts-off = Couper les alertes de tour
app-table-allow-notifications = Autoriser les notifications
app-table-let-watch = Inviter à regarder
app-table-watchers-see = Les spectateurs ne voient aucune carte cachée.
app-table-other-device = Ouvrir sur un autre appareil
app-table-link-acts-as-you = Quiconque a ce lien peut agir en votre nom à cette table.
app-table-link-shows-hand = Quiconque a ce lien peut voir votre main et jouer à votre place.
app-table-leave = Quitter la table
app-table-leave-question = Quitter cette table ?
app-table-leave-meaning =
    { $status ->
        [lobby] Votre place sera libérée, et vos éventuelles victoires effacées.
       *[playing] Un bot finira cette partie à votre place. La suivante commencera sans vous.
        [finished] La prochaine partie commencera sans vous, et vos éventuelles victoires seront effacées.
    }
app-table-leave-verb = Quitter
app-table-delete = Supprimer
app-table-delete-question = Supprimer cette table ?
app-table-delete-here = La partie sera définitivement supprimée.
app-table-delete-for-all = La partie sera définitivement supprimée pour tout le monde.
app-how-title = Comment jouer
app-how-goal-title = Résolvez l’affaire.
app-how-goal = L’enveloppe cache une carte de chaque catégorie. Les joueurs ont les autres.
app-how-move-title = Avancez.
app-how-move = Lancez les dés ou prenez un passage secret. Votre hypothèse porte sur la pièce où vous entrez.
app-how-suggest-title = Soupçonnez.
app-how-suggest = Citez une carte par catégorie. Le premier joueur à en avoir vous en montre une, en secret.
app-how-note-title = Prenez des notes.
app-how-note = Une carte en main n’est pas dans l’enveloppe. Les tours des autres vous renseignent aussi.
app-how-accuse-title = Accusez.
app-how-accuse = À votre tour, citez les cartes de l’enveloppe. Si c’est juste, vous gagnez. Sinon, vous êtes hors jeu.
