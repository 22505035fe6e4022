sheet-columns-repeated = Les colonnes { AND(QUOTED($headings)) } ont des noms de même sens.
sheet-category-columns-missing = Il faut une colonne par catégorie : { AND($categories) }.
sheet-answer-column-missing = Il faut une colonne « Montré par ».
sheet-usual-columns =
    { COUNT($unknown) ->
        [0] { $problem }
       *[other] { $problem } En-têtes inconnus : { AND(QUOTED($unknown)) }.
    } Les colonnes habituelles sont Joueur, Suspect, Arme, Pièce, Montré par et Carte.
sheet-too-many-rows = La feuille dépasse la limite de { $limit } lignes.
sheet-quote-not-closed = Une cellule englobe les lignes suivantes : un guillemet n’est pas fermé.
sheet-stray-cell = « { $cell } » se trouve au-delà de la dernière colonne.
sheet-asker-missing = La ligne ne dit pas qui a demandé. Donnez une ligne à chaque tour, avec ceux qui n’avaient rien sous « Passe ».
sheet-unknown-type = Un tour est une hypothèse ou une accusation, pas « { $cell } ».
sheet-accusation-answered = Lors d’une accusation, personne ne passe ni n’est sauté. Si ce tour était une hypothèse, changez son type.
sheet-several-showers = Un seul joueur montre une carte, sauf avec « Règles : tout le monde répond ».
sheet-shower-missing = La ligne doit nommer un seul joueur ayant montré « { $card } ».
sheet-responder-unclear = { $player }, sous « { $heading } », a pu montrer une carte ou ne rien montrer. Donnez une ligne à chaque tour, avec ceux qui n’avaient rien sous « Passe », qui a montré sous « Montré par », la carte sous « Carte », et sans colonne pour oui ou non.
sheet-detached-name = « { $cell } » est à l’écart des autres noms : ce peut être un nom de plus ou une simple remarque. Comblez le vide, ou mettez la remarque sur une ligne à part commençant par #.
sheet-question-repeated = Cette ligne répète la question de la ligne { $line } avec une autre réponse. Ce peut être un nouveau tour, ou le même, où le joueur de la ligne { $line } n’aurait rien montré. Donnez une ligne à chaque tour, avec ceux qui n’avaient rien sous « Passe » et qui a montré sous « Montré par ». Pour poser deux fois la même question, numérotez les tours sous « Tour ».
sheet-note-unclear = « { $note } », sous « { $heading } », peut changer le sens de cette ligne ou n’être qu’une remarque. Si cela compte, mettez ceux qui n’avaient rien sous « Passe » ; pour une accusation, mettez « accusation » sous « Type » et « faux » ou « juste » sous « Montré par » ; ou mettez une phrase comme « Ben a Corde » sous « Événement ». Si ce n’est qu’une remarque, commencez-la par #. Pour ignorer toute une colonne, appelez-la « # Remarques ».
sheet-columns-skipped =
    { COUNT($headings) ->
        [one] La colonne { AND(QUOTED($headings)) } n’est pas lue.
       *[other] Les colonnes { AND(QUOTED($headings)) } ne sont pas lues.
    }
sheet-row-skipped = La ligne ne cite aucune carte : elle est ignorée.
sheet-answer-unknown = La ligne ne dit pas qui a passé : personne n’est donc compté comme ayant passé.
sheet-two-card-columns-missing = Avec la règle « deux cartes au choix », il leur faut deux colonnes, comme « Carte 1 » et « Carte 2 ».
