saved-state-unreadable = Impossibile leggere questa partita: { $cause }.

client-unreachable = Il server non è raggiungibile. Controlla la connessione.
client-bad-response = Il server ha dato una risposta inattesa ({ $status }).

python-not-whole = `{ $name }` è un numero intero, almeno { $least } e minore di 2**{ $bits }, non { $value }.
python-file-name-as-batch = Una str è il batch stesso. Per leggere un file, passa il suo pathlib.Path.
python-data-frame-as-batch = Un data frame itera sui nomi delle colonne. Passa le sue righe: frame.to_dict("records").
python-encoding-of-lines = `encoding` vale per un intero batch, come bytes o pathlib.Path. Passa le singole righe come str.
python-not-lists = `questions` e `answers` sono liste, anche per una sola domanda.
python-answer-count = Il numero di domande ({ $questions }) è diverso da quello delle risposte ({ $answers }).
python-repeated-id = Due domande hanno lo stesso id.
python-missing-answer = Nessuna risposta ha l’id { $id }.
python-render-mode = `render_mode` è "ansi" o "human", non { $value }.
python-no-agent-moves = A questo tavolo le partite finiscono prima che un agente possa muovere.
python-bot-count = La lunghezza di `bots` è { $bots }, per { $players } giocatori: indica un nome o None per ciascuno.
python-rival-count = La lunghezza di `against` è { $rivals }, per { $players } giocatori: indica una voce per ogni avversario.
python-agent-as-rival = `against` nomina solo bot. Per più agenti allo stesso tavolo, usa `env`.
python-qr-text-too-long = Questo testo è troppo lungo per un codice QR.
python-threads-failed = Impossibile avviare i thread: { $cause }.
