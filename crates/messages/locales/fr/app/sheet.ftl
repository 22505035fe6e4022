app-layout-sheet = Fiche
app-layout-turns = Tours
app-layout-advice = Conseils
app-layout-story = Récit
app-layout-pages = Pages
app-layout-menu = Menu
app-layout-hide = Masquer
app-layout-hide-everything = Tout masquer
app-layout-hidden = Vos notes sont masquées
app-layout-look-again = Touchez pour les revoir
app-envelope-label = Contenu le plus probable de l’enveloppe
app-envelope-possible =
    { $count ->
        [one] { $count } possible
       *[other] { $count } possibles
    }
app-envelope-certain = certitude
app-envelope-provisional = provisoire
app-envelope-supposed = dans ce cas
app-envelope-chance = sûr à { $chance }
app-envelope-tied = { $chance }, ex æquo
app-chance-hunch = intuition { $chance }
app-sheet-label = Qui a quelle carte
app-sheet-card = Carte
app-sheet-provisional = Provisoire
app-sheet-face-up = visible
app-sheet-yours = à vous
app-sheet-cards-found = Cartes trouvées
app-sheet-found = { $found } sur { $size }
app-sheet-cell =
    { $flag ->
        [fresh] { $holder }, { $card } : { $state }, nouveau
        [wrong] { $holder }, { $card } : { $state }, faux
        [unproven] { $holder }, { $card } : { $state }, pas encore prouvé
        [hinted] { $holder }, { $card } : { $state }, voir l’indice
       *[other] { $holder }, { $card } : { $state }
    }
app-sheet-yes = oui
app-sheet-no = non
app-sheet-maybe = peut-être
app-sheet-blank = vide
app-sheet-tip = Un nombre indique les chances, en %, que la carte soit là. La dernière colonne est l’enveloppe. Touchez une case pour savoir pourquoi.
app-sheet-hand-tip = À vous de remplir cette fiche. Touchez une case une fois pour « non », deux pour « oui », trois pour « peut-être ».
app-sheet-hunches = Intuitions
app-sheet-hunches-shown = Ces nombres sont des intuitions : ils tiennent aussi compte des questions des autres.
app-sheet-no-hunches = Les questions n’ont pas encore trahi grand-chose.
app-sheet-legend-has = a la carte
app-sheet-legend-lacks = ne l’a pas
app-sheet-legend-maybe = l’a peut-être
app-sheet-legend-chance =  % de chances
app-sheet-legend-estimate =  % de chances (estimation)
app-sheet-legend-hunch =  % à l’intuition
app-sheet-legend-new = nouveau
app-sheet-legend-tap-for-reason = Touchez une case pour savoir pourquoi.
app-sheet-legend-tap-to-mark = Touchez une case pour changer sa marque.
app-replay = Revoir
app-replay-position =
    { $turn ->
        [0] À la donne
       *[other] Après le tour { $turn }
    }
app-turns-none = Aucun tour pour l’instant
app-turns-to-come = Chaque question s’affichera ici avec sa réponse.
app-turns-number = Tour { $number }
app-turns-correct = Corriger
app-turns-pending = pas encore envoyé
app-turns-ignored = ignoré
app-turns-clashes = ne colle pas
app-turns-cited = sert au raisonnement
app-notice-fix = Corriger
app-notice-impossible-setup = Aucune donne ne correspond à cette mise en place.
app-notice-provisional =
    Fiche provisoire, sans { COUNT($turns) ->
        [one] le tour
       *[other] les tours
    } { AND($turns) } : quelque chose cloche.
app-notice-mistake =
    Quelque chose cloche dans { COUNT($turns) ->
        [one] le tour
       *[other] les tours
    } { AND($turns) }.
app-notice-incomplete = L’analyse a manqué de temps. Toutes les marques sont justes, mais il peut en manquer.
app-notice-replay =
    { $turn ->
        [0] Retour à la donne.
       *[other] Retour après le tour { $turn }.
    }
app-notice-what-ifs =
    { $count ->
        [1] Supposition : { $fact }.
       *[other] Avec { $count } suppositions.
    }
app-notice-clash =
    { $count ->
        [1] Aucune donne ne permet cette supposition.
       *[other] { $count } suppositions se contredisent.
    }
app-notice-back-to-now = Retour au présent
app-notice-closed = Affaire classée : { LIST($cards) }
app-notice-accuse-now = Accusez !
app-notice-solved = Affaire résolue
app-notice-solution = { LIST($cards) }.
app-notice-rests-on =
    { COUNT($turns) ->
        [0] Découle de la seule donne.
        [one] Repose sur le tour { AND($turns) }.
       *[other] Repose sur les tours { AND($turns) }.
    }
app-notice-overlooked-safe = Cela tient même si quelqu’un a oublié de montrer une carte.
app-notice-overlooked-matters = Une seule carte oubliée pourrait tout changer.
app-notice-log-accusation = Accuser
app-notice-check = Vérifier
