cli-at-pointer = { $problem } (à { $pointer })
cli-in-file = { $file } : { $problem }
cli-in-file-on-line = { $file }, ligne { $line } : { $problem }
cli-cannot-read = Impossible de lire { $file } : { $cause }
cli-cannot-write = Impossible d’écrire { $file } : { $cause }
cli-batch-failed = Une erreur interne a interrompu le lot.
cli-folder-has-another-site = { $folder } contient le fichier index.html d’un autre site. Choisissez un dossier vide.
cli-repeated-question-id = Deux questions ont l’id { $id }.
cli-unknown-question-id = Aucune question n’a l’id { $id }.
cli-app-written = L’appli a été écrite dans { $folder }. Placez ce dossier chez n’importe quel hébergeur https.
cli-unanswered-questions =
    { NUMBER($count) } { $count ->
        [one] question sans réponse a été ignorée
       *[other] questions sans réponse ont été ignorées
    }.
cli-envelope = Enveloppe
cli-face-down = Pile cachée
cli-face-up = { $card } (visible)
cli-cards-known = cartes connues
cli-legend =
    ✓ a   · n’a pas   { $open ->
        [hunch] ~% intuition
        [chance] % chances
       *[maybe] ? peut-être
    }
cli-not-solved = Pas encore résolu : { LIST($parts) }.
cli-open =
    { $hidden ->
        [1] à trouver
       *[other] { $count } à trouver
    }
cli-clash-heading = Tout ceci ne peut pas être vrai à la fois :
cli-repairs-heading = Corrections, les plus probables d’abord :
cli-more-repairs = et { $count } de plus, à voir avec --json
cli-solved = Résolu : { LIST($cards) }.
cli-timeline = Le nombre à côté d’une marque est le tour qui l’a décidée. 0 est la donne.
cli-confirmed = Le solveur SAT l’a confirmé.
cli-not-confirmed = Non vérifié : le budget de calcul s’est épuisé avant la confirmation du solveur SAT.
cli-only-rules = Seules les règles ont été appliquées : certaines cases ouvertes sont peut-être en fait décidées.
cli-budget-spent = Le budget de calcul est épuisé : certaines cases ouvertes sont peut-être en fait décidées.
cli-no-deal-found = Aucune donne n’a été trouvée : le relevé est peut-être contradictoire.
cli-no-model-odds = Pas de probabilités tirées du jeu des autres. { $reason }
cli-model-odds =
    Les probabilités tiennent compte du jeu des autres, et ont la précision d’un échantillon de { NUMBER($deals) } { $deals ->
        [one] donne
       *[other] donnes
    }.
cli-one-deal = Une seule donne convient.
cli-deals = Donnes compatibles : { NUMBER($deals) }, chacune comptant une fois.
cli-estimated-odds =
    Les probabilités sont des estimations, à { NUMBER($points, minimumFractionDigits: 1) } { $points ->
        [one] point
       *[other] points
    } près.
cli-no-odds = Pas de probabilités. { SENTENCES($reasons) }
cli-contradictory = Aucune donne ne correspond à ce relevé.
cli-conflict-incomplete = La recherche a été écourtée : il existe peut-être un conflit plus petit, ou d’autres corrections.
cli-verdict =
    { $verdict ->
        [proved] Prouvé :
        [refuted] Réfuté :
        [undetermined] Indéterminé :
        [contradictory] Impossible à juger :
        [unknown] Inconnu :
       *[invalid] Invalide :
    }
cli-cited-claim =
    { COUNT($turns) ->
        [0] { $claim } (mise en place)
        [1] { $claim } (tour { LIST($turns) })
       *[other] { $claim } (tours { LIST($turns) })
    }
cli-deciding-turns = Les tours décisifs
cli-turn = tour { $number }
cli-steps = Pas à pas
cli-example = C’est vrai dans cette donne
cli-counterexample = C’est faux dans cette donne
cli-cannot-judge = Aucune donne ne correspond à ce relevé. `whodunit deduce` montre le conflit et comment le corriger.
cli-finding-incomplete = Le budget de calcul a écourté cette réponse. Un --budget plus grand peut aider.
cli-setup-decides = La mise en place suffit à trancher.
cli-proof-written = Fichiers écrits : { $cnf } et { $drat }. Pour les vérifier : drat-trim { $cnf } { $drat }
cli-no-proof = Aucune preuve n’a été écrite.
cli-next-suggest = Soupçonnez : { $cards }
cli-next-guess = Risquez une accusation : { $cards }
cli-next-accuse = Accusez : { $cards }
cli-next-roll = Lancez les dés
cli-next-passage = Prenez le passage
cli-next-move = Destination : { $place }
cli-next-pass = Passez
cli-show = Montrez { $card }
cli-best-questions = Les questions les plus instructives, d’après le compte des donnes
cli-likeliest-envelopes = Les enveloppes les plus probables, d’après le compte des donnes
cli-rivals = Probabilité qu’un adversaire sache
cli-envelopes-left =
    reste environ { NUMBER($count) } { $count ->
        [one] enveloppe
       *[other] enveloppes
    }
cli-advice-sampled = Les bits proviennent d’un échantillon des donnes compatibles.
cli-advice-incomplete = Seules les hypothèses les plus prometteuses ont été classées.
cli-nothing-to-show = Vous n’avez aucune de ces cartes : passez.
cli-passage = Sans lancer les dés, le passage mène à : { $room }
cli-pawn-blocked = Le pion est bloqué, et reste où il est.
cli-review-no-hands = Le relevé ne donne la main d’aucun joueur : il n’y a pas de bilan à faire.
cli-moment-suggested = Tour { $turn } : a soupçonné { AND($cards) }.
cli-moment-accused = Tour { $turn } : a accusé { AND($cards) }.
cli-moment-showed = Tour { $turn } : a montré { AND($cards) }.
cli-moment-passed = Après le tour { $turn } : n’a pas accusé.
cli-better-suggest = Mieux : soupçonner { AND($cards) }.
cli-better-accuse = Mieux : accuser { AND($cards) }.
cli-better-show = Mieux : montrer { AND($cards) }.
cli-better-pass = Mieux : finir son tour.
cli-mark-wrong = Faux : { $mark }
cli-mark-unjustified = Pas encore prouvé : { $mark }
cli-not-a-mark = Une marque dit que quelqu’un a ou n’a pas des cartes, comme « Ben a Corde ».
cli-mystery-task = Que contient l’enveloppe ? Tous les indices sont utiles. --solution montre la réponse, pas à pas.
cli-lock-solved = Le seul code est { $code }.
cli-lock-unknown = Le budget s’est épuisé avant qu’un code soit trouvé.
cli-lock-count = { $count } codes conviennent.
cli-lock-one-found = Un code convient ; il y en a peut-être d’autres.
cli-lock-count-at-least = Au moins { $count } codes conviennent.
cli-lock-contradictory =
    Aucun code ne convient. { $clues ->
        [one] Cet indice ne peut pas être vrai
       *[other] Ces indices se contredisent
    } :
cli-lock-conflict-incomplete = Le budget est épuisé : une partie d’entre eux suffit peut-être à la contradiction.
cli-race-won =
    Le premier joueur gagne : { $step ->
        [row] reculer d’une ligne
        [column] reculer d’une colonne
       *[jump] sauter
    }, jusqu’à la ligne { $rows }, colonne { $columns }.
cli-race-lost = Le second joueur gagne : le premier n’a aucun coup gagnant.
cli-practice-start =
    Graine { $seed }. Les cartes se comparent par { $order ->
        [suit] couleur
       *[rank] valeur
    }. Tapez q pour arrêter.
cli-practice-right = Juste.
cli-practice-wrong = Faux.
cli-practice-score = Bonnes réponses : { $right } sur { $answered }.
