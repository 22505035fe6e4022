text-more-bad-lines =
    { COUNT($lines) ->
        [one] { $problem } È rifiutata anche la riga { AND($lines) }.
       *[other] { $problem } Sono rifiutate anche le righe { AND($lines) }.
    }
text-too-many-bad-lines = { $problem } Sono rifiutate anche le righe { AND($lines) }, e la lettura si è fermata lì.

text-hint-event = Un evento è un giocatore seguito da «ipotizza», «accusa», «ha», «non ha», «ha almeno una tra», «ha esattamente 2 tra» o «abbandona con»; un commento inizia con #.
text-hint-claim = Scrivi un’affermazione come «Ugo ha Corda», «Ugo non ha nessuna tra Corda, Anticamera», «Ugo ha almeno una tra Corda, Anticamera», «Ugo ha esattamente 2 tra Plum, Corda, Anticamera» o «la soluzione è Plum, Corda, Anticamera».
text-hint-answer = A un’ipotesi serve la risposta, sulla stessa riga o sulla successiva, come «: Leo mostra», «: Leo mostra Corda», «: nessuno mostra niente» o «: Ugo passa, Leo mostra».
text-hint-accusation = Un’accusa finisce con «: sbagliato» o «: giusto».
text-hint-note = Un evento può finire con (saltato: Ugo), (visto da: Anna), (chiesto da: Anna), (nessun altro interrogato) o (ignorato). Un nome con parentesi va tra virgolette.
text-hint-answer-cell = Scrivi chi ha mostrato una carta, oppure «nessuno». Se non si sa, lascia la cella vuota.
text-hint-player = Scrivi uno dei giocatori.
text-hint-players = Scrivi dei giocatori, separati da virgole.
text-hint-card = Scrivi una sola carta.
text-hint-named-card = Scrivi una carta, oppure «?».

text-cannot-read = Impossibile leggere «{ $text }». { $hint }
text-cannot-read-from = Impossibile leggere «{ $text }» da «{ $word }» in poi. { $hint }
text-ends-too-soon = Impossibile leggere «{ $text }»: finisce troppo presto. { $hint }
text-hedge = Impossibile leggere «{ $text }»: «{ $word }» può esprimere un dubbio o una negazione, e conta solo ciò che è certo. { $hint }
text-unbalanced-bracket = Impossibile leggere «{ $text }»: c’è una parentesi spaiata. Un nome con parentesi va tra virgolette.
text-bad-quote = Un nome tra virgolette non è chiuso, o ha una sequenza di escape diversa da \", \\, \n, \t e \u0000.
text-struck-out = Il testo «{ $word }» è barrato: può voler dire che non conta o che è escluso. Cancellalo, o dillo con una riga come «Ugo non ha Corda». Un nome con segni simili va tra virgolette.
text-foreign-comment = Un commento inizia con #, e un nome che inizia così va tra virgolette.
text-looks-like-json = Sembra JSON, che non deve avere nulla prima della graffa iniziale.
text-shorthand = «{ $text }» sembra una notazione abbreviata, che non viene letta. Scrivi ogni turno a parole, come «Anna ipotizza Plum, Corda, Anticamera: Leo mostra Corda» o «Ugo ipotizza Plum, Corda, Anticamera: nessuno mostra niente».
text-tick-grid = Sembra una griglia di spunte e croci, che non viene letta perché ognuno le usa a modo suo. Sotto una riga come «Giocatori: Anna, Ugo, Leo», scrivi ciò che sai con righe come «Ugo ha Corda», «Ugo non ha nessuna tra Plum, Anticamera» e «Leo ha almeno una tra Plum, Anticamera».
text-who-is-me = Indica chi è «{ $word }», con una riga come «Io: Anna».
text-out-of-place = Questa risposta o nota non si accorda con ciò che la precede.
text-stray-pass = Nessuna ipotesi aspetta questa risposta. Se { $player } non ha fatto ipotesi, scrivi «{ $player } passa il turno».

text-bracketed-cards = Le carte tra parentesi possono voler dire tutte, o almeno una. Scrivi «{ $player } ha { LIST($cards) }» o «{ $player } ha almeno una tra { LIST($cards) }».
text-all-or-one = Questo elenco si può leggere in due modi. Per tutte le carte, scrivi «{ $player } ha { LIST($cards) }». Per almeno una, scrivi «{ $player } ha almeno una tra { LIST($cards) }». Metti ogni fatto del genere su una riga a sé.
text-none-or-not-all = Si può leggere in due modi: nessuna delle carte, o solo alcune. Scrivi «{ $player } non ha nessuna tra { LIST($cards) }», oppure una riga come «{ $player } non ha Corda» per ogni carta certa.
text-exactly-or-at-least = Può voler dire esattamente { $number } o almeno { $number }. Scrivi «{ $player } ha esattamente { $number } tra» o «{ $player } ha almeno { $number } tra», e poi le carte.
text-who-was-asked = In questa partita si può chiedere a chiunque, quindi può riguardare un solo giocatore o tutti. Scrivi solo chi ha passato, come «Ugo passa», oppure «tutti passano».
text-double-denial = «Ma non» dopo una negazione si può leggere in due modi. Scrivi una riga come «Ugo non ha Corda» e un’altra come «Ugo ha Anticamera».
text-label-and-cards = «{ $label }:» può indicare parte della soluzione, le carte di una mano o altro. Scrivi «la busta contiene { LIST($cards) }», oppure elenca tutte le tue carte su una riga dopo «Le mie carte:». Se è solo un commento, inizialo con #.
text-player-and-cards = Può essere un’ipotesi, oppure dire quali carte { $player } ha o non ha. Scrivi «{ $player } ipotizza { LIST($cards) }: nessuno mostra niente» con la risposta giusta, «{ $player } ha { LIST($cards) }» o «{ $player } non ha nessuna tra { LIST($cards) }».
text-nobody-has = Può solo ribadire che nessuno ha mostrato una carta, o dire anche che { $asker }, che ha chiesto, non ne ha. Toglilo, oppure aggiungi «{ $asker } non ha nessuna tra { LIST($cards) }».
text-room-after-move = Può essere la stanza dello spostamento precedente o quella nella busta. Toglila, oppure scrivi «la busta contiene { OR($cards) }».
text-it-was = Può riguardare la carta che { $player } ha mostrato o ha in mano, oppure la busta. Scrivi «{ $player } ha { OR($cards) }» o «la busta contiene { OR($cards) }».
text-it-was-not = Può riguardare la carta che { $player } ha mostrato o ha in mano, oppure la busta. Scrivi «{ $player } ha almeno una tra { LIST($others) }» o «la busta non ha nessuna tra { LIST($cards) }».
text-it-was-named = Può riguardare la carta dimenticata dell’ultima ipotesi, oppure la busta. Metti la carta al posto del suo «?», oppure scrivi «la busta contiene { OR($cards) }» o «la busta non ha nessuna tra { LIST($cards) }».
text-it-was-wrong = Può indicare la carta che ha reso sbagliata l’accusa, o una che è nella busta. Scrivi «la busta non ha nessuna tra { LIST($cards) }» o «la busta contiene { OR($cards) }».
text-shown-card-or-asker = Può voler dire che { $player } ha mostrato la carta { $card }, o che ha mostrato una carta al giocatore { $asker }. Dopo l’ipotesi, scrivi «: { $player } mostra { $card }» o «: { $player } mostra».
text-shown-card-or-viewer = Può voler dire che { $player } ha mostrato la carta { $card }, o che ha mostrato una carta al giocatore { $viewer }. Scrivi «{ $player } ha { $card }», oppure l’ipotesi che ha fatto { $viewer }, seguita da «: { $player } mostra».
text-answer-is-card-or-player = Può voler dire che il giocatore { $player } ha mostrato una carta, o che qualcuno ha mostrato la carta { $card }. Scrivi «: { $player } mostra», oppure indica chi l’ha mostrata, come in «: Leo mostra { $card }».
text-card-or-next-player = { $name } può essere la carta mostrata o il prossimo giocatore che risponde. Scrivi «Leo mostra { $name }» senza virgola, oppure chiudi la frase dopo «Leo mostra».
text-not-shown-card-or-player = Può riguardare solo la carta { $name }, oppure il giocatore che ha chiesto. Scrivi «Leo non ha { $name }», «Leo passa» o «nessuno mostra niente».
text-dash-after-show = Il trattino può voler dire che { $player } non ha mostrato niente, o che ha mostrato una carta che non hai visto. Scrivi «{ $player } passa» o «{ $player } mostra».
text-nothing-shown-by-whom = Può voler dire che { $player } non ha mostrato niente, o che nessuno ha mostrato niente. Scrivi solo «{ $player } passa», oppure «nessuno mostra niente».
text-answer-after-show = Un solo giocatore mostra una carta, quindi forse { $player } non l’ha fatto. Scrivi «{ $player } mostra» o «{ $player } passa», e metti un fatto come «{ $player } ha Corda» su una riga a sé.
text-others-not-asked = { $other } siede dopo { $player }, quindi può aver passato o non aver ricevuto la domanda. Scrivi «{ $player } mostra», oppure elenca le risposte, come «{ $player } mostra, { $other } passa».

text-not-shown-to = A chiedere è { $asker }, quindi { $player } non vede la carta.
text-shown-yet-nobody = C’è una carta mostrata, eppure nessuno la mostra.
text-skipped-in-list = In un elenco di risposte, basta omettere i giocatori saltati.
text-too-many-answers = Questa ipotesi ha più risposte che giocatori.

text-several-lines = Indica una sola riga di testo.
text-several-events = Questi sono { $count } eventi: indicane uno alla volta.
text-several-claims = Queste sono { $count } affermazioni: indicane una alla volta.
text-bad-citation = Cita i turni per numero, come in «(turns 3, 7)», oppure scrivi «(set-up)» per non citarne nessuno.
text-no-event = Questo non è un evento.
text-no-claim = «{ $text }» non è un’affermazione. { $hint }

text-no-header = Un registro inizia con l’intestazione, ad esempio «Giocatori: Anna, Ugo, Leo».
text-no-players = Il registro non nomina giocatori: serve una riga come «Giocatori: Anna, Ugo, Leo».
text-not-a-deck = Un mazzo ha righe come «Categoria arma: Corda, Pugnale».
text-unknown-key = Non esiste l’intestazione «{ $key }» (valide: { LIST($known) }). Un commento inizia con #.
text-repeated-key = Lo dice già la riga { $earlier }, e un registro contiene una sola partita.
text-name-missing = Manca un nome.
text-not-a-name = Ci voleva un nome, ma c’è «{ $text }». Un nome con punteggiatura va tra virgolette.
text-bad-rule = Le regole sono «risponde il primo» o «rispondono tutti», «senso antiorario», «si chiede a chiunque», «due carte qualsiasi» e «senza sbirciata», separate da virgole.
text-bad-direction = Il senso è «orario», in cui i giocatori rispondono nell’ordine dell’elenco, o «antiorario».
text-rule-after-events = Sotto un evento, può valere per tutta la partita o solo da qui in poi. Una regola vale per tutta la partita e va scritta sopra gli eventi.
text-turn-order-incomplete = L’ordine dei turni deve nominare ogni giocatore una volta, con virgole tra i nomi.
text-turn-order-against-direction = Quest’ordine dei turni non si accorda con l’elenco dei giocatori e il senso di gioco. Elenca i giocatori nell’ordine in cui rispondono e togli le altre due righe.
text-group-without-categories = Le righe «Gruppo» vanno in un mazzo personalizzato, insieme alle righe «Categoria». Un’edizione ha solo i propri gruppi.
text-bad-role = Il ruolo di una categoria è (stanza) o (sospettato), e (3 nascoste) dice quante sue carte sono nella busta. Un nome con parentesi va tra virgolette.
text-bad-face-down = «Coperte» vuole un numero di carte.
text-bad-hand-size = Impossibile leggere «{ $text }»: scrivi un giocatore come «Anna (5)» o «Anna (4 o 5)».
text-players-without-commas = Separa i giocatori con virgole o, se è uno solo, metti il nome tra virgolette.
text-players-joined-by-and = Separa i giocatori con virgole, e metti tra virgolette un nome che contiene «e» o «&».
text-edition-with-categories = Con le righe «Categoria», l’edizione è «personalizzata».
text-custom-without-categories = Un mazzo personalizzato richiede righe come «Categoria arma: Corda, Pugnale».

text-key-without-colon = Se è una riga d’intestazione, iniziala con «{ $key }:». Se è un titolo, inizialo con #.
text-title-is-event = «{ $text }» sembra parte della partita, ma non è una riga d’intestazione, e gli eventi vanno dopo l’intestazione. Se è un titolo, inizialo con #.
text-title-is-setting = «{ $text }» può essere un titolo o riguardare la partita. Se è un titolo, inizialo con #. Altrimenti dillo nell’intestazione: «Giocatori: Anna, Leo, Ugo» elenca i giocatori nell’ordine in cui rispondono, e ci sono anche «Io:», «Le mie carte:», «Edizione:», «Regole:», «Scoperte:» e «Coperte:».
text-title-too-long = Questa riga è troppo lunga per un titolo. Se è un commento, inizialo con #.

text-too-many-lines = Un registro ha al massimo { NUMBER($limit) } righe di eventi.
text-too-many-moves = Un registro ha al massimo { NUMBER($limit) } righe di spostamenti e tiri.
text-too-many-clauses = Una riga ha al massimo { NUMBER($limit) } eventi e risposte.
text-too-many-players = Una partita ha al massimo { $limit } giocatori.
text-too-many-such-lines = Un’intestazione ha al massimo { $limit } righe di questo tipo.
text-list-too-long = Questo elenco supera il limite di { $limit } nomi.

text-title-skipped = «{ $title }» vale come titolo, quindi non se ne deduce nulla.
text-title-names-edition = «{ $title }» vale come titolo, e il mazzo è { $deck }. Per usare { $edition }, aggiungi «Edizione: { $edition }».
text-joined-players = «{ $name }» vale come un solo giocatore. Metti una virgola tra due giocatori, o le virgolette attorno a un nome unico.
text-move-skipped = Questa riga vale come spostamento, tiro o turno senza ipotesi, quindi non se ne deduce nulla.
text-moves-skipped =
    { $count ->
        [one] Viene saltata un’altra riga di spostamenti e tiri.
       *[other] Da qui in poi vengono saltate altre { NUMBER($count) } righe di spostamenti e tiri.
    }
text-turn-order = Per più giri i turni seguono l’ordine { LIST($players) }, diverso da quello dei posti. Chi ha passato si deduce dai posti, quindi «Giocatori:» deve elencare i giocatori nell’ordine in cui rispondono.
text-turn-order-counterclockwise = Per più giri i turni seguono l’ordine { LIST($players) }, che non è antiorario. Con quella regola si risponde nell’ordine inverso rispetto a «Giocatori:», e da lì si deduce chi ha passato.
