notebook-step-insert = Remettre le tour { $number } : { $event }
notebook-step-correct = Remplacer le tour { $number } par : { $event }
notebook-step-remove = Supprimer le tour { $number } : { $event }
notebook-step-setup =
    { $direction ->
        [undo] Revenir à la mise en place précédente
       *[redo] Rétablir la mise en place suivante
    }
notebook-step-replace =
    { $direction ->
        [undo] Revenir à la partie précédente
       *[redo] Rétablir la partie suivante
    }, de { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
notebook-nothing-to-undo = Il n’y a rien à annuler.
notebook-nothing-to-redo = Il n’y a rien à rétablir.
notebook-no-such-event = Il n’y a pas d’événement { $number } : le carnet en compte { $count }, numérotés à partir de 1.
notebook-event-no-longer-fits = L’événement { $number } n’aurait plus de sens : { $problem }
notebook-turn-gone = Ce tour a été modifié ou supprimé entre-temps.
notebook-setup-has-events = Une mise en place n’a pas de champ `events`. Retirez-le pour garder ceux du carnet, ou remplacez toute la partie.
notebook-stale-base = Le carnet n’est pas la partie indiquée dans `base`. Lisez ce qui a changé, puis réessayez.
notebook-revision-required = Les numéros d’événement peuvent changer : cette écriture exige If-Match, avec la révision que vous avez vue.
notebook-read-only = Ce jeton permet seulement de regarder le carnet.
notebook-link-revoked = Ce lien a été révoqué par son propriétaire. Demandez le nouveau.
saved-by-newer-version = Cette partie a été enregistrée par une version plus récente de Whodunit
renamed-unknown-old-name = Dans `renamed`, parmi les anciens noms : { $problem }
renamed-unknown-new-name = Dans `renamed`, parmi les nouveaux noms : { $problem }
renamed-twice = Le nom { $name } est changé deux fois.
renamed-to-same-name = Les noms { $first } et { $second } ne peuvent pas devenir tous deux { $name }.
renamed-name-missing = { $name } ne figure pas dans la nouvelle mise en place. Si { $name } a un nouveau nom, indiquez-le dans `renamed.{ $field }`.
renamed-name-taken = { $taker } porte désormais le nom { $taken }. Si { $name } a un nouveau nom, indiquez-le dans `renamed.{ $field }`.
dispute-setups-differ = Les mises en place diffèrent. Les tours des deux copies seront gardés avec celle que vous choisirez.
dispute-cannot-merge = Les deux copies ne peuvent pas être réunies en une partie. Celle que vous choisirez remplacera l’autre.
dispute-no-common-version = Le serveur a perdu des modifications que cet appareil avait, peut-être en revenant à une sauvegarde.
dispute-logged-differently = Le tour { $number } a aussi été noté sur un autre appareil, différemment.
dispute-changed-twice = Le tour { $number } a aussi été modifié sur un autre appareil.
dispute-changed-and-removed = Le tour { $number } a été modifié ici, et supprimé sur un autre appareil.
dispute-removed-and-changed = Un tour supprimé ici a été modifié sur un autre appareil.
