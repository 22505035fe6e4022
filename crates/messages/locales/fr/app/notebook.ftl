app-notebook = Carnet
app-notebook-missing = Ce carnet n’est pas sur cet appareil. Sur celui où il se trouve, choisissez « Ouvrir sur un autre appareil » dans le menu.
app-notebook-log = Noter
app-notebook-undo = Annuler
app-notebook-redo = Rétablir
app-notebook-recorded = Tour { $number } : { $turn }
app-notebook-removed = Tour { $number } supprimé
app-notebook-again = Rejouer à cette table
app-notebook-set-up = Modifier la mise en place
app-notebook-other-device = Ouvrir sur un autre appareil
app-notebook-watch = Inviter à regarder
app-notebook-save-text = Enregistrer en texte
app-notebook-save-sheet = Enregistrer pour un tableur
app-notebook-save-json = Enregistrer en JSON
app-notebook-delete = Supprimer
app-notebook-no-link = Ce carnet n’est pas sur le serveur : il n’a donc pas de lien.
app-notebook-link-warning = Quiconque a ce lien peut voir votre main et modifier le carnet.
app-notebook-watch-warning = Quiconque a ce lien peut voir tout le carnet, votre main comprise, mais pas le modifier.
app-notebook-revoke = Révoquer ce lien
app-notebook-revoke-question = Révoquer ce lien ?
app-notebook-revoke-consequence = L’ancien lien ne montrera plus les nouveaux tours. Vous recevrez un nouveau lien.
app-notebook-revoke-confirm = Révoquer
app-notebook-revoked = L’ancien lien est révoqué.
app-notebook-delete-question = Supprimer ce carnet ?
app-notebook-delete-everywhere = Le carnet sera définitivement supprimé de cet appareil et du serveur. Les autres appareils peuvent garder leur copie.
app-notebook-delete-here = Le carnet sera définitivement supprimé.
app-mistake = Erreur
app-mistake-title = Quelque chose cloche
app-mistake-likeliest = Corrections les plus probables
app-mistake-apply = Appliquer
app-mistake-apply-label = Appliquer : { $repair }
app-mistake-several = Aucune correction trouvée ne suffit à elle seule : il y a peut-être deux erreurs. Vérifiez d’abord ces tours.
app-mistake-more =
    { $count ->
        [one] { $count } autre correction
       *[other] { $count } autres corrections
    }
app-mistake-set-up = Ou une erreur de mise en place ?
