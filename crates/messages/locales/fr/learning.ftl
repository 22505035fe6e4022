coach-wrong =
    { $count ->
        [one] { $count } marque est fausse.
       *[other] { $count } marques sont fausses.
    }
coach-unjustified =
    { $count ->
        [one] { $count } marque est peut-être juste
       *[other] { $count } marques sont peut-être justes
    }, mais rien ne le prouve encore.
coach-no-mistake = Aucune marque n’est fausse.
coach-solved = Vous avez résolu l’affaire.
coach-more-to-find = Il reste des choses à trouver.
coach-nothing-to-find = Il n’y a rien d’autre à trouver pour l’instant.
coach-out-of-budget = Le coach n’a pas pu déterminer s’il reste des choses à trouver.
coach-contradictory = Aucune donne ne correspond à ce relevé : impossible de vérifier les marques. Corrigez d’abord le relevé.
coach-marks-clash =
    { $holder ->
        [envelope] La carte { $card } est à la fois cochée et barrée pour l’enveloppe. Gardez une seule des marques.
        [face_down] La carte { $card } est à la fois cochée et barrée pour la pile cachée. Gardez une seule des marques.
       *[player] La carte { $card } est à la fois cochée et barrée pour { $holder }. Gardez une seule des marques.
    }
coach-too-many-marks = Il y a { NUMBER($count) } marques ; la limite est de { NUMBER($limit) }.
hint-look-at-turns =
    Regardez { COUNT($turns) ->
        [one] le tour
       *[other] les tours
    } { AND($turns) }.
hint-look-at-holder =
    Regardez vos marques pour { $holder ->
        [envelope] l’enveloppe
        [face_down] la pile cachée
       *[player] { $holder }
    }.
hint-look-at-cards = Regardez vos marques pour { AND($cards) }.
hint-event = Notez ce que le tour révèle directement. Qui montre une carte la détient, et qui passe n’a aucune des cartes citées.
hint-last-candidate = Qui répond a l’une des cartes citées. Si toutes sauf une sont barrées dans sa colonne, c’est celle qui reste.
hint-last-holder = Chaque carte est quelque part. Si tous les emplacements sauf un sont barrés, elle est dans celui qui reste.
hint-envelope-full = Quand vous savez ce que contient l’enveloppe dans une catégorie, barrez les autres cartes de cette catégorie.
hint-hand-full = Quand vous connaissez toutes les cartes d’une main, barrez toutes les autres.
hint-envelope-just-enough = L’enveloppe cache quelque chose de chaque catégorie. S’il reste juste assez de cartes dans une catégorie, elles y sont.
hint-hand-just-enough = Comptez la main. S’il reste juste assez de cartes pour la remplir, elles y sont toutes.
hint-wrong-accusation = Une accusation fausse cite au moins une carte qui n’est pas dans l’enveloppe.
hint-answers-fill = Des réponses sans carte commune occupent chacune une place dans la main. Si elles la remplissent, aucune autre carte n’y tient.
hint-cards-fill = Cherchez des cartes qui n’ont que peu d’emplacements possibles. Si elles les remplissent, aucune autre carte n’y tient.
hint-cards-taken = Cherchez des réponses ou des emplacements qui doivent se partager quelques cartes. S’ils les prennent toutes, personne d’autre n’en a.
hint-count-met = Quand vous avez trouvé autant de cartes qu’un décompte le permet, barrez ses autres cartes.
hint-count-just-enough = S’il reste juste assez de cartes pour atteindre un décompte, son détenteur les a toutes.
hint-counts-compared = Comparez les décomptes d’un même détenteur et la taille de sa main. Les cartes qui les distinguent doivent combler l’écart.
hint-counts-shared = Chaque carte n’a qu’un détenteur. Pour un lot de cartes, additionnez ce qu’en ont les autres, et voyez ce qui reste.
hint-cases = Essayez un cas : supposez où se trouve, ou non, la carte { OR($cards) }, et suivez les règles jusqu’à une contradiction.
mystery-players = Une énigme compte de 2 à { $limit } joueurs, et non { $players }.
mystery-too-few-cards = Ce jeu a trop peu de cartes pour donner une main à { $players } joueurs.
mystery-out-of-budget = Le budget de calcul s’est épuisé avant qu’une énigme soit trouvée.
mystery-none = Aucune énigme courte de niveau « { $level } » n’a été trouvée pour ce jeu à { $players } joueurs. Essayez un autre niveau, un autre nombre de joueurs ou un jeu plus grand.

solution-not-known = La solution n’est pas connue.
solution-known-part = L’enveloppe contient { AND($cards) }.
solution-open-part = Dans la catégorie { category-name }, ces cartes peuvent encore être dans l’enveloppe : { LIST($cards) }.
