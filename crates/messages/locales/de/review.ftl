review-pending = Wann { $player } es hätte wissen können, ist noch nicht ermittelt.
review-never-knew = Was { $player } gesehen hat, reichte nie für die Lösung.
review-won-by-guess = Was { $player } gesehen hat, reichte nie für die Lösung. Die siegreiche Anklage war geraten.
review-knew-from-deal = { $player } hätte es schon nach dem Austeilen wissen können.
review-knew-from-own-suggestion = { $player } hätte es nach Zug { $turn } wissen können, durch den eigenen Verdacht.
review-knew-from-suggestion = { $player } hätte es nach Zug { $turn } wissen können, durch den Verdacht von { $by }.
review-knew-from-own-accusation = { $player } hätte es nach Zug { $turn } wissen können, durch die eigene falsche Anklage.
review-knew-from-accusation = { $player } hätte es nach Zug { $turn } wissen können, durch die falsche Anklage von { $by }.
review-knew-from-look = { $player } hätte es nach Zug { $turn } wissen können, durch den Blick auf eine verdeckte Karte.
review-knew-after-turn = { $player } hätte es nach Zug { $turn } wissen können.
review-unnamed-cards = Das Protokoll nennt nicht jede Karte, die { $player } gezeigt bekam. Vielleicht wusste { $player } also mehr.
review-contradictory = Zu diesem Protokoll und seinen Handkarten passt keine Verteilung, daher lässt es sich nicht analysieren. Korrigiere zuerst den Fehler.
review-record-ends = Am Ende des Protokolls hätte { $player } noch anklagen können.
review-won-at-once = { $player } hat bei der ersten Gelegenheit gewonnen.
review-already-out = Da war { $player } schon ausgeschieden.
review-no-turn-left = { $player } kam danach nicht mehr an die Reihe.
review-missed-chances =
    { $player } hat { $count ->
        [one] 1 Siegchance
       *[other] { $count } Siegchancen
    } verpasst.
moment-missed-win =
    Nach allem, was { $player } gesehen hatte, { COUNT($cards) ->
        [one] blieb
       *[other] blieben
    } nur { AND($cards) }. Diese Anklage hätte gewonnen.
moment-no-suggestion = { $player } hat keinen Verdacht geäußert, obwohl das nichts kostet.
moment-card-already-located = { $player } konnte schon wissen, dass { $holder } die Karte { $card } hatte, und { $holder } konnte sie einfach zeigen.
moment-no-candidate = Keine dieser Karten war für { $player } noch fraglich.
moment-uninformative = Die wahrscheinlichsten Antworten auf diesen Verdacht hätten wenig geändert.
moment-accused-ruled-out = Was { $player } gesehen hatte, schloss { AND($cards) } aus.
moment-accusation-repeated = Dieselbe Anklage war schon einmal gescheitert.
moment-long-odds = Selbst der beste Versuch hatte nur eine Chance von { PERCENT($chance) }.
moment-showed-new-card = { $asker } hatte die Karte { $card } schon gezeigt bekommen. Sie noch einmal zu zeigen, hätte keine neue verraten.
better-locates-other-cards = Ein besserer Verdacht hätte gezeigt, wo andere Karten sind.
better-tests = Ein besserer Verdacht hätte { AND($tests) } geprüft.
better-tests-with-own = Ein besserer Verdacht hätte { AND($tests) } geprüft und dazu { AND($own) } aus der Hand von { $player } genannt.
better-by-factor = Das hätte wohl etwa { $factor }-mal so viel verraten.
better-guess = Der beste Versuch hatte eine Chance von { PERCENT($chance) }.
better-suggest-first = Ein Verdacht kostet nichts, und danach ist immer noch eine Anklage möglich.
better-play-on = Ohne die Anklage wäre { $player } im Spiel geblieben.
