app-fact-has =
    { $holder ->
        [envelope] L’enveloppe contient
        [face_down] La pile cachée contient
       *[player] { $holder } a
    } { $card }
app-fact-lacks =
    { $holder ->
        [envelope] L’enveloppe ne contient
        [face_down] La pile cachée ne contient
       *[player] { $holder } n’a
    } { COUNT($cards) ->
        [one] pas { OR($cards) }
       *[other] ni { NOR($cards) }
    }
app-fact-may-have =
    { $holder ->
        [envelope] L’enveloppe contient
        [face_down] La pile cachée contient
       *[player] { $holder } a
    } peut-être { $card }
app-why-label = Pourquoi
app-why-close = Fermer
app-why-unsettled = Rien ne permet encore de trancher.
app-why-chance = C’est vrai dans { $chance } des donnes compatibles avec ce que vous savez ({ $deals } en tout).
app-why-estimated-chance = C’est vrai dans environ { $chance } des donnes compatibles avec ce que vous savez.
app-why-hunch = L’intuition donne { $chance }, d’après ce que les autres ont demandé et montré.
app-why-from-setup = La donne suffit à trancher.
app-why-supposed = Votre supposition : { $fact }.
app-why-any-correction = C’est vrai quelle que soit la correction de l’erreur : { $fact }.
app-why-turns = Cela repose sur
app-why-reasoning = Le raisonnement
app-why-overlooked = Et si quelqu’un avait oublié de montrer une carte ?
app-why-cut-short = L’explication a été écourtée : cette position est très difficile.
app-why-guessed = Avant l’accusation gagnante, ce que vous aviez vu ne suffisait pas à connaître l’enveloppe.
app-what-if-so = Et si oui ?
app-what-if-not = Et si non ?
app-what-if-title = Vos suppositions
app-what-if-drop = Retirer la supposition : { $fact }
app-what-if-drop-this = Retirer cette supposition
app-what-if-clashes = en conflit
app-what-if-left-out = ignorée
app-what-if-clash =
    { COUNT($facts) ->
        [one] Aucune donne ne permet cette supposition, la fiche l’ignore donc : { AND(QUOTED($facts)) }.
       *[other] Ces suppositions se contredisent, la fiche ignore donc la dernière : { AND(QUOTED($facts)) }.
    }
app-what-if-see-turns =
    Voir { COUNT($turns) ->
        [one] le tour
       *[other] les tours
    } { AND($turns) }.
app-coach-turn-on = Mode coach : remplir ma fiche
app-coach-turn-off = Quitter le mode coach
app-coach-label = Coach
app-coach-check = Vérifier ma fiche
app-coach-hint = Indice
app-coach-your-marks = Vos marques
app-coach-wrong = Fausses
app-coach-unproven = Pas encore prouvées
app-coach-which-rule = Quelle règle ?
app-coach-show-deduction = Voir la déduction
app-coach-mark-it = Noter sur ma fiche
app-coach-nothing-more = Il n’y a rien d’autre à trouver pour l’instant.
app-coach-no-hint = Aucun indice trouvé : cette position est très difficile.
