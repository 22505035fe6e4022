paragraph = { SENTENCES($sentences) }

advice-ask = Interroga { $player }.
advice-tests = Mette alla prova { AND($tests) }.
advice-tests-holding-the-rest =
    { COUNT($own) ->
        [1] Mette alla prova { AND($tests) }. L’altra carta ce l’hai tu.
        [2] Mette alla prova { AND($tests) }. Le altre due carte le hai tu.
       *[other] Mette alla prova { AND($tests) }. Le altre carte le hai tu.
    }
advice-tests-holding-some = Mette alla prova { AND($tests) }. Tu hai { AND($own) }.
advice-locates-other-cards = Non mette alla prova carte che possano essere nella busta, ma rivela dove sono le altre.
advice-tells-nothing = Non dice nulla di nuovo sulla busta.
advice-nothing-within-reach = Nulla di raggiungibile dice di più sulla busta.
advice-likeliest-card = La cosa più probabile è che { $player } ti mostri { $card } ({ PERCENT($chance) }).
advice-likeliest-cards = La cosa più probabile è che { $player } ti mostri { $card } ({ PERCENT($chance) }) o che { $player2 } ti mostri { $card2 } ({ PERCENT($chance2) }).
advice-expect-no-answer = Probabilmente nessuno risponderà.
advice-unanswered = Probabilità che nessuno risponda: { PERCENT($chance) }.

advice-solved = La busta contiene per forza { AND($cards) }.
advice-guess-before-rival-wins = Probabilità di indovinare ora: { PERCENT($chance) }. Probabilità di vincere aspettando: { PERCENT($by_waiting) }, perché un avversario può vincere prima del tuo prossimo turno ({ PERCENT($rival_wins) }).
advice-guess-at-last = Probabilità di indovinare ora: { PERCENT($chance) }. Difficilmente un’ipotesi ti dirà di più.
advice-wait = Meglio aspettare. La soluzione più probabile è { AND($cards) } ({ PERCENT($chance) }).
advice-let-rivals-guess = Nessuno può avere certezze, per via delle carte coperte. Probabilità del tuo tentativo migliore: { PERCENT($chance) }. Probabilità di vincere lasciando tentare prima gli altri: { PERCENT($by_waiting) }.
advice-no-more-turns = Non hai altri turni in questa partita.

show-already-known = { $player } sa già che hai { $card }.
show-tells-little = Vedendo { $card }, { $player } non scoprirebbe quasi nulla sulla busta.
show-tells-least = Tra le carte che puoi mostrare, { $card } è quella da cui { $player } scopre di meno.
show-tells-more = Vedendo { $card }, { $player } scoprirebbe di più sulla busta.
show-as-good-as-any = { $player } non ha visto nessuna di queste carte, quindi la carta { $card } vale quanto le altre.
show-not-yet-seen = { $player } non ha ancora visto { $card }.

route-roll = Tira. Destinazione: { $room }, in media a { NUMBER($turns, minimumFractionDigits: 1) } turni di distanza.
route-no-room-in-reach = Nessuna stanza è raggiungibile. Destinazione: { $room }, che sarà in media a { NUMBER($turns, minimumFractionDigits: 1) } turni di distanza.
route-pass-by-rooms = Le stanze raggiungibili rivelano troppo poco. Destinazione: { $room }, che sarà in media a { NUMBER($turns, minimumFractionDigits: 1) } turni di distanza.
route-enter = Entra qui: { $room }.
route-enter-on-the-way = Prima tappa: { $room }. Poi: { $goal }.
route-passage = Usa il passaggio segreto. Destinazione: { $room }.
route-passage-on-the-way = Usa il passaggio segreto. Prima tappa: { $room }. Poi: { $goal }.
route-shut-in = Le altre pedine ti bloccano.
route-room-is-candidate = Probabilità stimata che la busta contenga { $room }: { PERCENT($chance) }.
route-room-cannot-be-shown = Nessuno può mostrarti { $room }, quindi un’ipotesi lì mette alla prova le altre carte.
route-room-is-ruled-out = La carta { $room } non è nella busta, ma un’ipotesi lì è meglio di niente.
route-summons-hinders = Inoltre porta qui { $player }, lontano da stanze migliori.
route-summons-would-help = Se nomini il suo personaggio, { $player } ottiene un’ipotesi gratis qui.

hunch-envelope =
    { $times ->
        [1] { $player } ha chiesto la carta { $card } una volta, il che fa pensare che sia nella busta.
        [2] { $player } ha chiesto la carta { $card } due volte, il che fa pensare che sia nella busta.
        [3] { $player } ha chiesto la carta { $card } tre volte, il che fa pensare che sia nella busta.
       *[other] { $player } ha chiesto la carta { $card } { $times } volte, il che fa pensare che sia nella busta.
    }
hunch-face-down =
    { $times ->
        [1] { $player } ha chiesto la carta { $card } una volta, quindi sembra non averla. Potrebbe essere tra quelle coperte.
        [2] { $player } ha chiesto la carta { $card } due volte, quindi sembra non averla. Potrebbe essere tra quelle coperte.
        [3] { $player } ha chiesto la carta { $card } tre volte, quindi sembra non averla. Potrebbe essere tra quelle coperte.
       *[other] { $player } ha chiesto la carta { $card } { $times } volte, quindi sembra non averla. Potrebbe essere tra quelle coperte.
    }
hunch-other-player =
    { $times ->
        [1] { $player } ha chiesto la carta { $card } una volta, quindi sembra non averla. Potrebbe averla { $holder }.
        [2] { $player } ha chiesto la carta { $card } due volte, quindi sembra non averla. Potrebbe averla { $holder }.
        [3] { $player } ha chiesto la carta { $card } tre volte, quindi sembra non averla. Potrebbe averla { $holder }.
       *[other] { $player } ha chiesto la carta { $card } { $times } volte, quindi sembra non averla. Potrebbe averla { $holder }.
    }
hunch-bluff =
    { $times ->
        [1] { $holder } ha chiesto la carta { $card } una volta, forse per bluffare.
        [2] { $holder } ha chiesto la carta { $card } due volte, forse per bluffare.
        [3] { $holder } ha chiesto la carta { $card } tre volte, forse per bluffare.
       *[other] { $holder } ha chiesto la carta { $card } { $times } volte, forse per bluffare.
    }
hunch-stopped-asking = { $player } ha smesso di chiedere la carta { $card } dopo che ha risposto { $holder }, il che fa pensare che ce l’abbia { $holder }.
hunch-never-asked = { $holder } non ha mai chiesto la carta { $card }, quindi potrebbe benissimo averla.
reading-out-of-budget = Nessuna distribuzione trovata entro il limite di calcolo.

advice-no-seat = I consigli sono per un giocatore: indica `me` e `hand`.
advice-contradictory = Nessuna distribuzione è compatibile con questa partita. Il resoconto mostra quali eventi si contraddicono.
advice-out-of-budget = Il limite di calcolo è stato raggiunto prima di trovare un consiglio.
advice-too-many-excluded = `exclude` ha { $count } ipotesi; il limite è { $limit }.
advice-incomplete-suggestion = Un’ipotesi nomina esattamente una carta della categoria { category-name }.
advice-not-two-cards = In questa partita un’ipotesi nomina esattamente due carte.
advice-room-not-among = `among` non comprende { $room }. È la stanza appena raggiunta, quindi l’ipotesi deve nominarla.
advice-own-suggestion = { $player } non può rispondere alla propria ipotesi.
