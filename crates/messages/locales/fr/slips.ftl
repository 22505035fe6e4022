slips-too-many = `slips` vaut { $slips } ; la limite est de { $limit }.
slips-not-with = `slips` ne se combine pas avec `{ $option }`, qui suppose que personne ne passe à tort. Retirez l’un des deux.
overlooked-in-category =
    Si { $player } a oublié de montrer { $card } au tour { $turn }, la solution pourrait être { OR($cards) } dans la catégorie { $category ->
        [suspect] suspect
        [weapon] arme
        [room] pièce
       *[other] { $category }
    }.
overlooked-in-envelope = Si { $player } a oublié de montrer { $card } au tour { $turn }, l’enveloppe pourrait contenir { OR($cards) }.
cli-nothing-overlooked = Aucune carte oubliée ne changerait à elle seule cette réponse.
hint-slips = Le relevé tient si { OR($players) } a passé { $slips } fois à tort. Réglez `slips` sur { $slips } pour voir ce qui s’en déduit malgré tout.
hint-ignore = Corrigez ou ignorez le tour { OR($turns) }, puis réessayez.
hint-setup = Corrigez les mains ou leur taille, puis réessayez.
cli-try-slips = En ligne de commande, ajoutez --slips { $slips }.
