lock-in-clue = Indizio { $number }: { $problem }
lock-length = La lunghezza è { $value }; deve andare da 1 a { $limit }.
lock-length-without-repeats = La lunghezza è { $length }; senza ripetizioni il limite è il numero dei simboli, { $symbols }.
lock-too-many-clues = Il limite è di { $limit } indizi.
lock-right = Il numero di simboli giusti è { $value }; deve andare da 0 a { $limit }.
lock-misplaced = Con { $right } su { $length } al posto giusto, il numero di simboli fuori posto è { $value }; deve andare da 0 a { $limit }.
lock-too-large-to-enumerate = Questo lucchetto ha { $size } codici; il limite per enumerate è { $limit }. Usa sat.
lock-list-limit = Il limite indicato è { $value }; si elencano al massimo { $limit } codici.
lock-symbol-count = Il numero di simboli è { $value }; deve andare da 1 a { $limit }.
lock-symbol-unprintable = Il simbolo '{ $symbol }' non si può stampare da solo.
lock-symbol-twice = Il simbolo '{ $symbol }' compare due volte.
lock-guess-length = Il tentativo ha lunghezza { $count }; il codice ha lunghezza { $length }.
lock-unknown-symbol = '{ $symbol }' non è uno dei simboli { $symbols }.

trick-not-a-card = «{ $text }» non è una carta. Scrivi un valore (A, da 2 a 10, J, Q, K) e un seme (C fiori, D quadri, H cuori, S picche), come 10H.
trick-card-count = Servono { $needed } carte, non { $given }.
trick-card-twice = { $card } compare due volte.
trick-names-shown-card = Queste carte indicano { $card }, che è una di loro. Controlla l’ordine.
trick-first-card = La prima carta, { $first }, dà il seme e il punto da cui contare.
trick-signal =
    { $distance ->
        [1] { SENTENCES($cards) } sono in ordine bassa-media-alta, cioè 1.
        [2] { SENTENCES($cards) } sono in ordine bassa-alta-media, cioè 2.
        [3] { SENTENCES($cards) } sono in ordine media-bassa-alta, cioè 3.
        [4] { SENTENCES($cards) } sono in ordine media-alta-bassa, cioè 4.
        [5] { SENTENCES($cards) } sono in ordine alta-bassa-media, cioè 5.
       *[6] { SENTENCES($cards) } sono in ordine alta-media-bassa, cioè 6.
    }
trick-count = Avanza di { $distance } dalla carta { $first }: { SENTENCES($path) }. La carta nascosta è { $hidden }.

race-rows = Il numero di righe è { $value }; deve andare da 0 a { $limit }.
race-columns = Il numero di colonne è { $value }; deve andare da 0 a { $limit }.
race-jump = Il salto è { $value }; deve andare da 1 a { $limit }.
race-table-rows = Il numero di righe per una tabella è { $value }; deve andare da 0 a { $limit }.
race-table-columns = Il numero di colonne per una tabella è { $value }; deve andare da 0 a { $limit }.
