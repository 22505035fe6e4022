app-import = Importer une partie
app-import-choose = Choisir un fichier
app-import-template = Obtenir un modèle
app-import-paste = Ou collez vos notes ou vos cellules
app-import-paste-hint = Ana soupçonne Violet, Corde, Hall : Cy montre
app-import-too-large = Le fichier dépasse la limite de { $mib } Mio.
app-import-workbook = Ceci est un classeur ou une archive, un fichier .xlsx par exemple. Enregistrez la feuille en CSV et choisissez ce fichier, ou copiez ses cellules et collez-les ci-dessous.
app-import-select = Choisir…
app-import-encoding = Encodage
app-import-encoding-why = Ce fichier n’est pas du texte en { $encoding }. Enregistrez-le en UTF-8 et réimportez-le, ou choisissez ici son encodage.
app-import-encoding-wrong = Le fichier n’a pas cet encodage. Essayez-en un autre.
app-import-spelling = Vérifiez l’orthographe : { LIST($words) }
app-import-encoding-name =
    { $script ->
        [western] Europe de l’Ouest
        [central] Europe centrale
        [arabic] Arabe
        [baltic] Balte
        [simplified] Chinois simplifié
        [traditional] Chinois traditionnel
        [cyrillic] Cyrillique
        [greek] Grec
        [hebrew] Hébreu
        [japanese] Japonais
        [korean] Coréen
        [thai] Thaï
        [turkish] Turc
        [vietnamese] Vietnamien
       *[unicode] Unicode
    } ({ $name })
app-import-columns = Que contient chaque colonne ?
app-import-column = Colonne { $number }
app-import-role =
    { $role ->
        [asker] Qui a demandé
        [named] Une carte demandée
        [shower] Qui a montré une carte
        [shown] La carte montrée
        [passed] Qui a passé
        [skipped] Qui a été sauté
        [kind] Hypothèse ou accusation
        [sentence] Un tour en toutes lettres
       *[unread] Rien : l’ignorer
    }
app-import-players = Qui a joué ?
app-import-players-why = Le fichier n’a pas de liste de joueurs : ces noms viennent de ses tours. Mettez-les dans l’ordre des places, et ajoutez ceux qui manquent.
app-import-me = Qui êtes-vous ?
app-import-onlooker = Personne de la liste
app-import-edition-proposed = Les cartes du fichier ressemblent à celles de cette édition.
app-import-hand = Ajoutez vos cartes pour obtenir plus de déductions
app-import-problems = Pas encore compris
app-import-skip = Ignorer
app-import-skip-line = Ignorer la ligne { $line }
app-import-understood = La partie telle qu’elle a été comprise
app-import-summary =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }. Les joueurs sont, dans l’ordre, { AND($players) }.
app-import-holds = { $player } a { $cards }.
app-import-confirm = Importer
app-import-nothing-yet = Rien n’est enregistré sans votre accord.
app-import-check = Vérifiez les tours, puis confirmez.
app-import-need-columns = Indiquez le contenu de chaque colonne.
app-import-need-me = Indiquez qui vous êtes.
app-import-need-fixes = Corrigez ou ignorez ce qui n’est pas compris.
app-import-need-hand = Touchez toutes vos cartes, ou aucune.
