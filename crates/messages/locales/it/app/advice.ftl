app-advice-your-move = Tocca a te
app-advice-next-turn = Al tuo prossimo turno
app-advice-after-question = Dopo la tua domanda

app-advice-ask = Chiedi { $cards }
app-advice-ask-player = Interroga { $player }: { $cards }
app-advice-accuse = Accusa { $cards }
app-advice-gamble = Conviene rischiare: { $cards }
app-advice-pass = Finisci il turno
app-advice-roll = Tira i dadi
app-advice-roll-towards = Tira i dadi. Destinazione: { $room }
app-advice-walk = Destinazione: { $room }
app-advice-enter-and-ask = { $room }: entra e chiedi { $cards }
app-advice-passage = Usa il passaggio. Destinazione: { $room }
app-advice-passage-and-ask = Usa il passaggio e chiedi { $cards }
app-advice-step-out = { $room }: esci e rientra al prossimo turno
app-advice-step-out-why = È ancora la stanza migliore, ma devi uscirne prima di poterci fare un’altra ipotesi.
app-advice-uncertain = { $chance } a intuito, non è certo
app-advice-hunch-note = Qui le probabilità vanno a intuito: a differenza di quelle del foglio, tengono conto anche di ciò che hanno chiesto gli altri.

app-advice-ask-button = Chiedi
app-advice-ask-these = Chiedi { LIST($cards) }
app-advice-log-accusation = Annota accusa
app-advice-arrived = Ci sono

app-advice-plan-ahead = Prepara il prossimo turno
app-advice-reach =
    { COUNT($rooms) ->
        [0] Stanze raggiungibili: tutte
       *[other] Stanze raggiungibili: { LIST($rooms) }
    }
app-advice-tap-rooms = Tocca le stanze che puoi raggiungere in questo turno.
app-advice-tip = Sul tabellone puoi chiedere solo in una stanza che raggiungi. Dopo il tiro, apri «Stanze raggiungibili» e toccale.
app-advice-other-questions = Altre domande
app-advice-solutions = Soluzioni più probabili
app-advice-solutions-about = La probabilità che le carte siano tutte giuste.
app-advice-solutions-estimated = La probabilità stimata che le carte siano tutte giuste.
app-advice-rivals = A che punto sono gli altri?
app-advice-rivals-about = La probabilità stimata che ciascuno abbia visto abbastanza per risolvere il caso.

app-advice-none = Niente da chiedere
app-advice-onlooker = I consigli sono per chi ha carte in mano, e questo è il registro di chi guarda soltanto.
app-advice-closed = Il caso è chiuso.
app-advice-left = Hai lasciato la partita.
app-advice-out = La tua accusa era sbagliata. Non giochi altri turni, ma continui a rispondere.
