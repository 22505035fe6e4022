review-pending = Le moment où { $player } pouvait savoir n’a pas été déterminé.
review-never-knew = { $player } n’en a jamais vu assez pour connaître l’enveloppe.
review-won-by-guess = { $player } n’en a jamais vu assez pour connaître l’enveloppe. L’accusation gagnante était un pari.
review-knew-from-deal = { $player } pouvait savoir dès la donne.
review-knew-from-own-suggestion = { $player } pouvait savoir après le tour { $turn }, grâce à sa propre hypothèse.
review-knew-from-suggestion = { $player } pouvait savoir après le tour { $turn }, grâce à l’hypothèse émise par { $by }.
review-knew-from-own-accusation = { $player } pouvait savoir après le tour { $turn }, grâce à sa propre accusation erronée.
review-knew-from-accusation = { $player } pouvait savoir après le tour { $turn }, grâce à l’accusation erronée portée par { $by }.
review-knew-from-look = { $player } pouvait savoir après le tour { $turn }, grâce à un coup d’œil à une carte face cachée.
review-knew-after-turn = { $player } pouvait savoir après le tour { $turn }.
review-unnamed-cards = Le relevé ne cite pas toutes les cartes vues par { $player }, qui en savait donc peut-être plus.
review-contradictory = Aucune donne ne correspond à ce relevé et à ses mains : le bilan est impossible. Corrigez d’abord l’erreur.
review-record-ends = Quand le relevé s’arrête, { $player } peut encore l’annoncer.
review-won-at-once = { $player } a gagné à la première occasion.
review-already-out = { $player } était déjà hors jeu.
review-no-turn-left = { $player } n’avait plus de tour pour l’annoncer.
review-missed-chances =
    { $player } a manqué { $count ->
        [one] { $count } occasion
       *[other] { $count } occasions
    } de gagner.
moment-missed-win = { $player } en avait vu assez pour tout exclure sauf { AND($cards) }. Cette accusation aurait gagné.
moment-no-suggestion = { $player } n’a pas fait d’hypothèse, alors que cela ne coûte rien.
moment-card-already-located = { $player } pouvait déjà le déduire : { $holder } avait { $card }, et n’avait qu’à montrer cette carte.
moment-no-candidate = Aucune de ces cartes ne faisait plus de doute pour { $player }.
moment-uninformative = Les réponses les plus probables à cette hypothèse n’auraient pas changé grand-chose.
moment-accused-ruled-out = { $player } en avait vu assez pour exclure { AND($cards) }.
moment-accusation-repeated = La même accusation avait déjà échoué.
moment-long-odds = Même le meilleur pari n’avait que { PERCENT($chance) } de chances.
moment-showed-new-card = { $asker } avait déjà vu la carte { $card }. La remontrer n’aurait dévoilé aucune autre carte.
better-locates-other-cards = Une meilleure hypothèse aurait permis de situer d’autres cartes.
better-tests = Une meilleure hypothèse aurait testé { AND($tests) }.
better-tests-with-own = Une meilleure hypothèse aurait testé { AND($tests) }, en citant aussi { AND($own) }, de la main tenue par { $player }.
better-by-factor = Elle aurait sans doute permis d’en apprendre environ { $factor } fois plus.
better-guess = Le meilleur pari avait { PERCENT($chance) } de chances.
better-suggest-first = Une hypothèse ne coûte rien, et n’empêche pas d’accuser ensuite.
better-play-on = Continuer aurait permis à { $player } de rester en jeu.
