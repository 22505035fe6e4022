questions-too-many = La limite est de { $limit } questions à la fois. Une autre graine en donne d’autres.
questions-out-of-budget =
    Le budget s’est épuisé après { NUMBER($given) } { $given ->
        [one] question
       *[other] questions
    } sur { NUMBER($wanted) }. N’en demandez pas plus : une autre graine en donne d’autres.
questions-rare =
    Le budget s’est épuisé après { NUMBER($given) } { $given ->
        [one] question
       *[other] questions
    } sur { NUMBER($wanted) }. Dans ce jeu, celles de niveau { $level } en { $range ->
        [open]
            { $fewest ->
                [one] { $fewest } étape
               *[other] { $fewest } étapes
            } ou plus
        [exact]
            { $fewest ->
                [one] { $fewest } étape
               *[other] { $fewest } étapes
            }
       *[between] { $fewest } à { $most } étapes
    } sont rares ou n’existent pas (parties essayées : { NUMBER($games) }). Demandez-en moins, ou changez le niveau, le nombre d’étapes ou le jeu.
questions-too-long =
    Les énoncés dépassent la limite de { $mebibytes } Mio après { NUMBER($given) } { $given ->
        [one] question
       *[other] questions
    }. N’en demandez pas plus : une autre graine en donne d’autres.
questions-step-range =
    Aucune preuve n’a au moins { $fewest } et au plus { $most ->
        [one] { $most } étape
       *[other] { $most } étapes
    }.
questions-not-in-puzzles = L’option `{ $option }` ne s’applique pas aux questions qui demandent une solution.
questions-name-count = Pour { $players } joueurs, il faut { $players } noms, et non { $named }.
grade-unknown-verdict = Aucune question n’a le verdict « { $verdict } ».
grade-no-game = Il manque le champ `game`, nécessaire à une réponse avec `solution` ou `cite`.
grade-out-of-budget = Le budget s’est épuisé pendant la vérification des étapes. Envoyez moins de réponses à la fois.
grade-partial-solution = Une solution cite toutes les cartes de l’enveloppe.
grade-no-answers = Il n’y a aucune réponse à noter.
simulation-player-count = Une partie compte de 2 à { $limit } joueurs, et non { $players }.
simulation-unknown-bot = Il n’y a pas de bot « { $name } » : les bots sont { LIST($bots) }.
environment-no-agent = Les bots occupent toutes les places. Laissez-en une à un agent.
environment-no-seat = Il n’y a pas de place { $seat }.
environment-action-range = Les actions vont de 0 à { $last }.
environment-action-illegal = L’action { $number } ({ $name }) n’est pas permise pour l’instant.
environment-not-a-move = « { $line } » n’est pas un coup. Terminez par une ligne comme « pass ».
environment-name-cards = Citez une carte de chaque catégorie, et rien d’autre.
environment-name-card = Montrez une carte, et ne citez rien d’autre.
reply-denied = Les mots qui précèdent la réponse la nient ou la mettent en doute. Donnez la réponse dans une phrase à part.
