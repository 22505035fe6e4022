empty-document = Le document est vide.
document-too-large = Le document dépasse la limite de { $mib } Mio ({ $bytes } octets).
game-too-large = Avec tous les noms en entier, la partie occupe jusqu’à { $bytes } octets ; la limite est de { $mib } Mio. Utilisez des noms plus courts ou moins d’événements.
formula-too-large = Cette partie a tant de décomptes sur tant de cartes que sa formule est trop grande pour être écrite. Utilisez moins d’événements.
export-too-large = Un export de ce carnet occuperait jusqu’à { $bytes } octets ; la limite est de { $mib } Mio. Utilisez des noms plus courts ou moins d’événements.
malformed-text = Ces octets ne sont pas du texte en { $encoding }. Enregistrez le fichier en UTF-8, ou indiquez son encodage, comme windows-1252 : avec --encoding en ligne de commande, charset dans Content-Type, ou encoding= en Python.
unknown-encoding = Il n’y a pas d’encodage « { $label } ». Utilisez un nom du WHATWG Encoding Standard, comme utf-8, windows-1252 ou shift_jis.
batch-bare-game = Une ligne contient sa partie dans `game` : { "{\"game\": {...}}" }.
json-syntax =
    JSON non valide à la { $line ->
        [1] colonne { $column }
       *[other] ligne { $line }, colonne { $column }
    } : une virgule, un guillemet, un crochet ou une accolade manque ou n’est pas à sa place près de `{ $near }`.
json-cut-off =
    JSON non valide à la { $line ->
        [1] colonne { $column }
       *[other] ligne { $line }, colonne { $column }
    } : il s’arrête trop tôt, comme s’il était tronqué ou qu’un guillemet, un crochet ou une accolade restait à fermer.
json-lone-surrogate = Un échappement \u n’est que la moitié d’un caractère.
json-huge-number = Le nombre est trop grand.
json-too-deep = L’imbrication est trop profonde.
json-unknown-field =
    { COUNT($known) ->
        [0] Il n’y a pas de champ « { $field } » ici.
       *[other] Il n’y a pas de champ « { $field } » ici (connus : { LIST($known) }).
    }
json-unknown-value = Il n’y a pas de valeur « { $value } » ici (connues : { LIST($known) }).
json-missing-field = Il manque le champ `{ $field }`.
json-duplicate-field = Le champ `{ $field }` figure deux fois.
json-list-too-long = La liste est trop longue ; la limite est de { $limit }.
json-invalid-value = Cette valeur est inutilisable : { $cause }.
json-wrong-type =
    Attendu : { $expected ->
        [board] l’id d’un plateau ou un objet avec `grid` et `rooms`
        [boolean] true ou false
        [claim] une affirmation, en objet ou en texte
        [deck] l’id d’une édition ou un objet avec `categories`
        [event] un événement, en objet ou en ligne de texte
        [game] une partie, en objet ou en relevé texte
        [keyword] un mot-clé
        [list] une liste
        [name] un nom
        [names] une liste de noms
        [name-or-object] un nom ou un objet avec `name`
        [number] un entier positif ou nul
        [object] un objet
        [place] le nom d’une pièce, ou une case sous la forme [colonne, ligne]
        [square] une case sous la forme [colonne, ligne]
        [text] une chaîne
       *[other] { $expected }
    }. Trouvé : { $kind ->
        [list] une liste
        [length] une liste de longueur { $found }
        [object] un objet
        [text] « { $found } »
       *[literal] { $found }
    }.
field-required = Il manque le champ `{ $field }`, nécessaire au type `{ $kind }`.
field-not-allowed = Le champ `{ $field }` n’appartient pas au type `{ $kind }`, qui a { LIST($allowed) }.
claim-cites-no-turn =
    L’affirmation cite le tour { $number }, mais le relevé { $turns ->
        [0] n’a aucun tour
        [one] n’a que le tour 1
       *[other] n’a que les tours 1 à { $turns }
    }.
answer-missing = Indiquez la réponse à l’hypothèse : `refuted_by` avec un joueur ou "nobody", ou bien `responses`.
answer-given-twice = Donnez `refuted_by` ou `responses`, pas les deux.
shown-beside-responses = Avec `responses`, la carte de `shown` va dans le champ `card` de ce joueur.
skipped-beside-responses = Avec `responses`, omettez simplement les joueurs de `skipped`.
showed-missing = Il manque le champ `showed` dans cette réponse.
card-beside-pass = { $player } n’a rien montré : il n’y a donc pas de `card`.
no-cards = Citez au moins une carte.
card-listed-twice = La carte { $card } figure deux fois.
same-category = Les cartes { AND($cards) } sont de la même catégorie, { category-name } : citez une carte par catégorie, ou « ? » pour une carte oubliée.
more-cards-than-categories =
    Il y a { $count } cartes pour { $categories ->
        [one] { $categories } catégorie : citez une seule carte
       *[other] { $categories } catégories : citez une carte par catégorie
    }, ou « ? » pour une carte oubliée.
more-cards-than-hidden = Il y a { $count } cartes, mais l’enveloppe en contient { $hidden }.
category-not-named = Aucune carte de la catégorie { OR($categories) } n’est citée : citez une carte par catégorie, ou « ? » pour une carte oubliée.
