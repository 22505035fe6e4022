paragraph = { SENTENCES($sentences) }
advice-ask = Frag { $player }.
advice-tests = Prüft { AND($tests) }.
advice-tests-holding-the-rest =
    Prüft { AND($tests) }. { COUNT($own) ->
        [1] Die andere Karte
        [2] Die beiden anderen Karten
       *[other] Die anderen Karten
    } hast du selbst.
advice-tests-holding-some = Prüft { AND($tests) }. { AND($own) } hast du selbst.
advice-locates-other-cards = Prüft keine Karte, die im Umschlag liegen könnte, zeigt aber, wo andere Karten sind.
advice-tells-nothing = Verrät nichts Neues über den Umschlag.
advice-nothing-within-reach = Nichts in Reichweite verrät mehr über den Umschlag.
advice-likeliest-card = Am ehesten zeigt dir { $player } die Karte { $card } ({ PERCENT($chance) }).
advice-likeliest-cards = Am ehesten zeigt dir { $player } die Karte { $card } ({ PERCENT($chance) }) oder { $player2 } die Karte { $card2 } ({ PERCENT($chance2) }).
advice-expect-no-answer = Wahrscheinlich antwortet niemand.
advice-unanswered = Die Chance, dass niemand antwortet, liegt bei { PERCENT($chance) }.
advice-solved = Der Umschlag muss { AND($cards) } enthalten.
advice-guess-before-rival-wins = Dieser Versuch hat eine Chance von { PERCENT($chance) }. Wenn du wartest, liegt deine Siegchance bei { PERCENT($by_waiting) }, denn vor deinem nächsten Zug könnte jemand anderes gewinnen ({ PERCENT($rival_wins) }).
advice-guess-at-last = Dieser Versuch hat eine Chance von { PERCENT($chance) }, und ein weiterer Verdacht bringt wohl nichts Neues.
advice-wait =
    Warte lieber. Am wahrscheinlichsten { COUNT($cards) ->
        [one] ist
       *[other] sind
    } { AND($cards) }, mit einer Chance von { PERCENT($chance) }.
advice-let-rivals-guess = Wegen der verdeckten Karten kann niemand sicher sein. Dein bester Versuch hat eine Chance von { PERCENT($chance) }. Lässt du die anderen zuerst raten, liegt deine Siegchance bei { PERCENT($by_waiting) }.
advice-no-more-turns = Du kommst in diesem Spiel nicht mehr an die Reihe.
show-already-known = { $player } weiß schon, dass du { $card } hast.
show-tells-little = Aus der Karte { $card } erfährt { $player } fast nichts über den Umschlag.
show-tells-least = Von den Karten, die du zeigen kannst, erfährt { $player } aus { $card } am wenigsten.
show-tells-more = Aus der Karte { $card } würde { $player } mehr über den Umschlag erfahren.
show-as-good-as-any = { $player } hat noch keine dieser Karten gesehen, also ist die Karte { $card } so gut wie jede andere.
show-not-yet-seen = { $player } hat die Karte { $card } noch nicht gezeigt bekommen.
route-roll = Würfle und geh Richtung { $room }. Bis dahin sind es im Schnitt { NUMBER($turns, minimumFractionDigits: 1) } Züge.
route-no-room-in-reach = Kein Raum ist in Reichweite, geh also Richtung { $room }. Bis dahin sind es dann im Schnitt { NUMBER($turns, minimumFractionDigits: 1) } Züge.
route-pass-by-rooms = Die Räume in Reichweite bringen zu wenig, geh also Richtung { $room }. Bis dahin sind es dann im Schnitt { NUMBER($turns, minimumFractionDigits: 1) } Züge.
route-enter = Geh in den Raum { $room }.
route-enter-on-the-way = Geh in den Raum { $room } und von dort Richtung { $goal }.
route-passage = Nimm den Geheimgang in den Raum { $room }.
route-passage-on-the-way = Nimm den Geheimgang in den Raum { $room } und geh von dort Richtung { $goal }.
route-shut-in = Andere Figuren versperren dir den Weg.
route-room-is-candidate = Die Chance, dass { $room } im Umschlag liegt, beträgt geschätzt { PERCENT($chance) }.
route-room-cannot-be-shown = Niemand kann dir { $room } zeigen, also prüft ein Verdacht dort die anderen Karten.
route-room-is-ruled-out = { $room } liegt nicht im Umschlag, aber ein Verdacht dort ist besser als keiner.
route-summons-hinders = Außerdem holt das { $player } hierher, weg von besseren Räumen.
route-summons-would-help = Nennst du die Figur von { $player }, bekommt { $player } hier einen Verdacht geschenkt.
hunch-envelope =
    { $player } hat { $times ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $times }-mal
    } nach { $card } gefragt. Das spricht dafür, dass die Karte im Umschlag liegt.
hunch-face-down =
    { $player } hat { $times ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $times }-mal
    } nach { $card } gefragt, hat die Karte also wohl nicht. Vielleicht liegt sie verdeckt.
hunch-other-player =
    { $player } hat { $times ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $times }-mal
    } nach { $card } gefragt, hat die Karte also wohl nicht. Vielleicht ist sie bei { $holder }.
hunch-bluff =
    { $holder } hat { $times ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $times }-mal
    } nach { $card } gefragt und blufft vielleicht damit.
hunch-stopped-asking = { $player } hat nicht mehr nach { $card } gefragt, seit { $holder } geantwortet hat. Das spricht dafür, dass { $holder } die Karte hat.
hunch-never-asked = { $holder } hat nie nach { $card } gefragt und könnte die Karte also gut haben.
reading-out-of-budget = Im Rechenbudget wurde keine Verteilung gefunden.
advice-no-seat = Ein Rat gilt für eine Person: Gib `me` und `hand` an.
advice-contradictory = Zu diesem Spiel passt keine Verteilung. Sein Bericht zeigt, welche Ereignisse sich widersprechen.
advice-out-of-budget = Das Rechenbudget war aufgebraucht, bevor es einen Rat gab.
advice-too-many-excluded = `exclude` hat { $count } Einträge; die Grenze liegt bei { $limit }.
advice-incomplete-suggestion = Ein Verdacht nennt genau eine Karte der Kategorie { category-name }.
advice-not-two-cards = In diesem Spiel nennt ein Verdacht genau zwei Karten.
advice-room-not-among = In `among` fehlt { $room }. Dieser Raum wurde gerade betreten, also muss der Verdacht ihn nennen.
advice-own-suggestion = { $player } kann nicht auf den eigenen Verdacht antworten.
