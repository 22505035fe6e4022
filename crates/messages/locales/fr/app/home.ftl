app-home-motto = Le carnet à qui rien n’échappe.
app-home-notebook = Nouveau carnet
app-home-notebook-hint = Pour jouer autour d’une vraie table
app-home-online = Jouer en ligne
app-home-online-hint = Contre des bots ou entre amis
app-home-bots = Jouer contre des bots
app-home-bots-hint = Toute une partie, sur cet appareil
app-home-demo = Voir la démo
app-home-import = Importer
app-home-trademarks = Pour Cluedo, Clue et les jeux du même genre. Ces marques appartiennent à Hasbro, sans lien avec Whodunit.
app-home-api = API
app-home-step-log = Notez chaque tour
app-home-step-log-text = Cinq gestes : les trois cartes, qui a répondu, et la carte si vous l’avez vue.
app-home-step-see = Voyez chaque déduction
app-home-step-see-text = Toutes les certitudes, les chances exactes pour le reste, et chaque fois la raison.
app-home-step-accuse = Accusez avant les autres
app-home-step-accuse-text = Sachez quoi demander, et quand l’affaire est résolue.
app-home-games = Vos affaires
app-home-search = Chercher par joueur
app-home-none-found = Aucune partie avec ce joueur.
app-home-older = Parties plus anciennes ({ $count })
app-home-empty-table = Une table vide
app-home-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
app-home-open =
    En cours, { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
app-home-solved =
    Résolue, { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
app-home-mistake =
    Contient une erreur, { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
app-home-set-aside =
    Version non retenue, { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
app-home-revoked = Lien révoqué
app-home-deleted = Supprimée du serveur
app-home-dispute = Les copies divergent
app-home-series = Partie { $number }
app-home-won = { $player } a gagné
app-home-closed = Classée
app-home-move-refused = Votre coup n’a pas été joué
app-home-move-waiting = Envoi de votre coup
app-home-lobby = En attente
app-home-playing = En cours
app-home-remove-label = Supprimer la partie avec { $players }, { $start }
app-home-remove-question = Supprimer cette partie ?
app-home-remove = Supprimer
app-home-remove-notebook = Le carnet sera définitivement supprimé de cet appareil et du serveur. Ses liens ne fonctionneront plus.
app-home-remove-table = La partie sera définitivement supprimée pour tout le monde. Ses liens ne fonctionneront plus.
app-home-remove-only-copy = Il n’en existe aucune autre copie, sauf si vous l’avez enregistrée dans un fichier.
app-home-remove-guest = La partie reste sur le serveur. Il vous faudra un lien pour la rouvrir ici.
app-home-remove-here = Retirer de cet appareil seulement
app-home-remove-unsent = Dans les deux cas, les modifications non envoyées seront perdues.
app-storage-may-be-cleared = Cette partie est conservée dans ce navigateur, qui peut l’effacer : Safari le fait après une semaine sans visite. Pour la garder, enregistrez-la dans un fichier.
app-storage-home-screen = Ajouté à l’écran d’accueil, Whodunit y démarre à vide : importez-y le fichier.
app-storage-starts-empty = Vos parties de Safari ne sont pas ici, car cette appli a son propre stockage. Dans Safari, enregistrez une partie dans un fichier, puis importez-la.
