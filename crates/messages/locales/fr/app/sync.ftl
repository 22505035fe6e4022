app-sync-save-file = Enregistrer un fichier
app-sync-show = Voir
app-sync-choose = Choisir
app-sync-repeats = Le tour { $turn } répète le tour { $previous }. A-t-il été noté deux fois ?
app-sync-remove-repeat = Le supprimer
app-sync-kept-once = Un autre appareil a noté le même tour : il n’est gardé qu’une fois.
app-sync-offline = Vous pouvez continuer normalement.
app-sync-offline-watching = Il y a peut-être des tours plus récents.
app-sync-offline-changes = Des modifications attendent d’être envoyées. Vous pouvez continuer normalement.
app-sync-offline-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } en attente d’envoi. Vous pouvez continuer normalement.
app-sync-not-sent = Non envoyé
app-sync-not-sent-why = Vos modifications sont enregistrées sur cet appareil, mais le serveur ne les a pas acceptées.
app-sync-refused =
    { $count ->
        [one] { $count } modification n’a pas pu être faite.
       *[other] { $count } modifications n’ont pas pu être faites.
    }
app-sync-refused-title = Non enregistré
app-sync-refused-removal = Suppression : { $turn }
app-sync-unreadable = Cette version de l’appli ne peut pas la lire.
app-sync-discard = Abandonner
app-sync-discard-question = Abandonner cette modification ?
app-sync-log-again = Noter comme nouveau tour
app-sync-revoked = Ce lien a été révoqué par son propriétaire.
app-sync-deleted = Cette partie a été supprimée du serveur.
app-sync-gone-title = La garder ici ?
app-sync-gone-revoked = Vous ne verrez plus les nouveaux tours. Cet appareil en a toujours une copie complète.
app-sync-gone-deleted = Son propriétaire l’a supprimée, ou le serveur l’a perdue. Cet appareil en a toujours une copie complète.
app-sync-gone-keeping = Si vous la gardez, elle devient votre propre carnet, avec de nouveaux liens.
app-sync-gone-delete = La supprimer ici
app-sync-gone-keep = La garder
app-sync-dispute = Cette copie et celle du serveur divergent.
app-sync-dispute-title = Laquelle est la bonne ?
app-sync-dispute-over = Les copies concordent à nouveau.
app-sync-dispute-mine = Seulement sur cet appareil
app-sync-dispute-theirs = Seulement sur le serveur
app-sync-dispute-nothing = Rien
app-sync-dispute-keep-mine = Garder celle d’ici
app-sync-dispute-keep-theirs = Garder celle du serveur
app-sync-dispute-keep-both = Garder les deux
app-sync-dispute-safe = Rien n’est perdu : la version non retenue devient une partie distincte, sur la page d’accueil.
app-undo-turn =
    { $direction ->
        [redo] Tour { $number } rétabli
       *[undo] Tour { $number } annulé
    } : { $turn }.
app-undo-removal =
    Suppression du tour { $number } { $direction ->
        [redo] rétablie
       *[undo] annulée
    } : { $turn }.
app-undo-correction =
    Modification du tour { $number } { $direction ->
        [redo] rétablie
       *[undo] annulée
    }. Il devient : { $turn }.
app-undo-left-out =
    Modification du tour { $number } { $direction ->
        [redo] rétablie
       *[undo] annulée
    }. Il est ignoré : { $turn }.
app-undo-setup =
    Modification de la mise en place { $direction ->
        [redo] rétablie
       *[undo] annulée
    }.
app-undo-repair =
    Correction { $direction ->
        [redo] rétablie
       *[undo] annulée
    } : { $repair }
