saved-state-unreadable = Impossible de lire cette partie : { $cause }.
client-unreachable = Le serveur est injoignable. Vérifiez votre connexion.
client-bad-response = Le serveur a donné une réponse inattendue ({ $status }).
python-not-whole = `{ $name }` est un entier, au moins égal à { $least } et inférieur à 2**{ $bits }, et non { $value }.
python-file-name-as-batch = Une str est le lot lui-même. Pour lire un fichier, passez son pathlib.Path.
python-data-frame-as-batch = Un data frame itère sur les noms de ses colonnes. Passez ses lignes : frame.to_dict("records").
python-encoding-of-lines = `encoding` s’applique à un lot entier, en bytes ou en pathlib.Path. Passez les lignes séparées en str.
python-not-lists = `questions` et `answers` sont des listes, même pour une seule question.
python-answer-count = Le nombre de questions ({ $questions }) diffère du nombre de réponses ({ $answers }).
python-repeated-id = Deux questions ont le même id.
python-missing-answer = Aucune réponse n’a l’id { $id }.
python-render-mode = `render_mode` vaut "ansi" ou "human", et non { $value }.
python-no-agent-moves = À cette table, les parties finissent avant qu’un agent puisse jouer.
python-bot-count =
    `bots` a { $bots ->
        [one] { $bots } élément
       *[other] { $bots } éléments
    } pour { $players } joueurs : donnez un nom ou None pour chacun.
python-rival-count =
    `against` a { $rivals ->
        [one] { $rivals } élément
       *[other] { $rivals } éléments
    } pour { $players } joueurs : donnez-en un par adversaire.
python-agent-as-rival = `against` ne nomme que des bots. Pour plusieurs agents à une table, utilisez `env`.
python-qr-text-too-long = Ce texte est trop long pour un QR code.
python-threads-failed = Impossible de lancer les threads : { $cause }.
