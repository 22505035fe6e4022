app-pad-does-what = Action
app-pad-who = Qui
app-pad-what-learnt = Ce que vous avez appris
app-pad-kind =
    { $kind ->
        [count] Demande
        [accusation] Accuse
        [fact] Aperçu
        [leaves] Quitte
       *[suggestion] Soupçonne
    }
app-pad-no-question = Sans question
app-pad-turn-of = Qui joue : { $player }
app-pad-who-caption =
    { $kind ->
        [accusation] Qui accuse ?
        [fact] Cartes de qui ?
        [leaves] Qui part ?
       *[suggestion] Qui demande ?
    }
app-pad-envelope = Enveloppe
app-pad-face-down = Pile cachée
app-pad-fact =
    { $fact ->
        [lacks] N’a pas
        [has_one_of] Une parmi
        [count] Nombre
       *[has] Possède
    }
app-pad-categories = Catégories
app-pad-forgot = Carte oubliée
app-pad-change = Changer { $card }
app-pad-clear = Effacer ce tour
app-pad-who-showed = Qui a montré une carte ?
app-pad-who-showed-group = Qui a montré une carte
app-pad-nobody = Personne
app-pad-which-mine = Quelle carte avez-vous montrée ?
app-pad-which-theirs = Quelle carte a montrée { $player } ?
app-pad-which-group = Carte montrée
app-pad-not-seen = Pas vue
app-pad-tap-showers = Touchez tous ceux qui ont montré une carte
app-pad-tap-shown = Touchez chaque carte qu’on vous a montrée
app-pad-rest-passed = Les autres passent
app-pad-all-passed = Tous passent
app-pad-answer-of = Réponse : { $player }
app-pad-card-of = Carte montrée par { $player }
app-pad-said =
    { $said ->
        [passed] Passe
        [unasked] Tour sauté
       *[showed] Montre
    }
app-pad-not-mine = Ce n’était pas ma question
app-pad-more-detail = Plus de détails
app-pad-less-detail = Moins de détails
app-pad-show = Montrez { $card }.
app-pad-show-if-asked = Si c’est à vous de répondre, montrez { $card }.
app-pad-tip = Notez les questions de tout le monde, pas seulement les vôtres. Savoir qui n’a pas pu répondre compte aussi.
app-pad-was-it-right = L’accusation était-elle juste ?
app-pad-outcome = Résultat
app-pad-you-are-out = Vous êtes alors hors jeu, mais continuez à réfuter les hypothèses.
app-pad-is-out = { $player } est alors hors jeu, mais continue à réfuter les hypothèses.
app-pad-log = Noter
app-pad-save = Valider
app-pad-asked = Qui doit répondre ?
app-pad-how-many = Combien ?
app-pad-handed-over = Cartes vues
app-pad-by-cards = Carte par carte
app-pad-by-groups = Par type
app-pad-bound-label = Type de décompte
app-pad-bound =
    { $bound ->
        [least] Au moins
        [most] Au plus
       *[exactly] Exactement
    }
app-pad-look-mine = Personne n’a répondu : regardez une carte face cachée. Laquelle est-ce ?
app-pad-look-theirs = Quelle carte face cachée avez-vous vue ?
app-pad-may-look = { $player } peut regarder une carte face cachée.
app-pad-look-seen = Je l’ai vue aussi
app-pad-look-skip = Passer
app-pad-begin = Touchez les cartes citées, puis qui répond.
app-pad-begin-count = Touchez qui répond, les cartes, le nombre.
app-pad-logged =
    { $marks ->
        [0] Tour { $number } noté
        [one] Tour { $number } : { $marks } nouvelle marque
       *[other] Tour { $number } : { $marks } nouvelles marques
    }
app-pad-not-logged = Pas encore noté
app-pad-all-gone = Tout le monde a quitté la partie.
app-pad-need-who =
    { $kind ->
        [accusation] Indiquez qui accuse
        [fact] Indiquez à qui sont les cartes vues
        [leaves] Indiquez qui part
       *[suggestion] Indiquez qui demande
    }
app-pad-need-cards =
    Touchez encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
app-pad-need-card = Touchez la carte
app-pad-need-fact =
    { $fact ->
        [has] Touchez la carte
       *[other] Touchez les cartes
    }
app-pad-need-hand = { $player } : touchez ses cartes, { $count } sur { OR($sizes) }
app-pad-need-outcome = Touchez Faux ou Juste
app-pad-need-shower = Indiquez qui a montré une carte
app-pad-need-my-card = Touchez la carte que vous avez montrée
app-pad-need-their-card = Touchez la carte montrée par { $player }
app-pad-need-answers = En attente de réponse : { AND($players) }
app-pad-need-asked = Indiquez qui doit répondre
app-pad-need-counted = Touchez ce qui est demandé
app-pad-need-number = Indiquez combien
app-pad-need-my-number = Indiquez combien : vous en avez { $count }
app-pad-correct = Corriger le tour { $number }
app-pad-insert = Insérer avant le tour { $number }
app-pad-delete = Supprimer le tour
app-pad-more = Plus
app-pad-turn = Tour { $number }
app-pad-insert-before = Insérer un tour avant
app-pad-insert-before-why = Pour un tour que vous avez manqué.
app-pad-leave-out = L’ignorer pour l’instant
app-pad-leave-out-why = Pour un tour dont vous doutez. Il reste dans la liste, mais la fiche n’en tient pas compte.
app-pad-use-again = Le reprendre en compte
app-pad-use-again-why = Ce tour est ignoré pour le moment : la fiche n’en tient pas compte.
