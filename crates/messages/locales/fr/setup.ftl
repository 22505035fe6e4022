too-many =
    Il y a { $count } { $what ->
        [aliases] alias
        [cards] cartes
        [categories] catégories
        [characters] caractères dans ce nom
        [groups] groupes
        [players] joueurs
       *[events] événements
    } ; la limite est de { $limit }.
empty-name = Le nom « { $name } » doit contenir une lettre, un chiffre ou un symbole.
deck-without-categories = Un jeu doit avoir au moins une catégorie.
empty-category = La catégorie « { $name } » n’a aucune carte.
duplicate-category = Deux catégories s’appellent « { $name } ».
duplicate-card-name = Les cartes « { $first } » et « { $second } » ont le même nom.
duplicate-alias = « { $alias } » ne peut pas désigner à la fois { $first } et { $second }.
duplicate-role = La catégorie « { $category } » a déjà ce rôle.
hidden-out-of-range =
    La catégorie « { $category } » a { $cards ->
        [one] { $cards } carte : on en cache donc 1
       *[other] { $cards } cartes : on peut en cacher de 1 à { $cards }
    }, et non { $hidden }.
empty-group = Le groupe « { $name } » doit contenir au moins une carte du jeu.
duplicate-group = Une catégorie ou un autre groupe s’appelle déjà « { $name } ».
group-named-like-card = Un groupe ne peut pas s’appeler « { $name } », qui désigne la carte { $card }.
group-is-no-card = « { $name } » peut désigner un groupe de cartes. Citez une seule carte, ou mettez le nom du groupe seul après « a exactement 2 parmi », « a au moins une carte parmi » ou « n'a aucune carte parmi ».
players-out-of-range = { $game } se joue de { $fewest } à { $most } joueurs, et non à { $players }.
no-players = Une partie a besoin de joueurs.
reserved-player-name = Un joueur ne peut pas s’appeler « { $name } » : envelope, face_down et nobody sont réservés.
duplicate-player = Les joueurs « { $first } » et « { $second } » ont le même nom.
me-not-a-player = Le joueur qui tient ce relevé n’a pas de place à la table.
hand-without-me = Indiquez à qui est cette main, avec une ligne comme « Moi : Ana », ou "me" en JSON.
hand-given-twice = Deux mains différentes sont indiquées pour { $player }.
hand-of-wrong-size =
    La main liste { $listed ->
        [one] { $listed } carte
       *[other] { $listed } cartes
    }, mais { $player } en a { $size }.
hand-card-outside-deck = Une carte indiquée pour { $player } ne fait pas partie du jeu.
hand-card-face-up = La carte { $card } est face visible : { $player } ne peut donc pas l’avoir en main.
card-in-two-hands = { $first } et { $second } ont la même carte en main : { $card }.
hand-sizes-mismatch =
    Les mains totalisent { $stated ->
        [one] { $stated } carte
       *[other] { $stated } cartes
    }, mais on en distribue { $dealt } aux joueurs.
hand-of-neither-size =
    La main liste { $listed ->
        [one] { $listed } carte
       *[other] { $listed } cartes
    }, mais dans cette donne { $player } en reçoit { $fewest } ou { $most }.
hand-of-no-deal =
    { $player } ne peut pas recevoir { $listed ->
        [one] { $listed } carte
       *[other] { $listed } cartes
    } dans une donne équitable. Vérifiez la liste des cartes, ou indiquez la taille de chaque main.
hand-sizes-not-dealt = La taille de main indiquée pour { $player } est { OR($stated) }, mais les autres mains lui en laissent { OR($sizes) }.
too-many-aside = Les cartes face visible ({ $face_up }) et face cachée ({ $face_down }) sont plus nombreuses que celles hors de l’enveloppe ({ $outside }).
leftovers-mismatch =
    Dans le jeu { $game } à { $players } joueurs, { $needed ->
        [0] toutes les cartes sont distribuées : aucune n’est face visible ni face cachée.
       *[other]
            il reste { $needed ->
                [one] { $needed } carte
               *[other] { $needed } cartes
            } face visible, mais le relevé en donne { $given }. Listez-les avec une ligne comme « Face visible : ... », ou "face_up" en JSON. Comptez celles que vous n’avez pas notées sous « Face cachée », ou "face_down".
    }
face-up-card-outside-deck = Une carte face visible ne fait pas partie du jeu.
no-face-down-cards = Cette partie n’a pas de cartes face cachée. Indiquez leur nombre, avec une ligne comme « Face cachée : 4 », ou "face_down" en JSON.

category-name =
    { $category ->
        [suspect] suspect
        [weapon] arme
        [room] pièce
        [gem] gemme
        [planet] planète
        [vehicle] véhicule
       *[other] { $category }
    }
