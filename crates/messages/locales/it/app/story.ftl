app-story-progress = Progressi
app-story-title = Il cerchio si stringe
app-story-about = Le carte che potrebbero ancora essere nella busta, dopo ogni turno.
app-story-summary =
    { $turns ->
        [one] Da { $first } carte all’inizio a { $last } dopo 1 turno
       *[other] Da { $first } carte all’inizio a { $last } dopo { $turns } turni
    }
app-story-solved = risolto
app-story-left = { $category }: { $count }
app-story-explain = Spiega la soluzione
app-story-breakthroughs = Le svolte
app-story-found = Nella busta: { LIST($cards) }.
app-story-cleared = Da escludere: { LIST($cards) }.

app-review-title = Analisi
app-review-winner = ha vinto
app-review-offline = Per l’analisi serve una connessione.
app-review-mistake = Per l’analisi serve un registro senza contraddizioni. Prima correggi i turni.
app-review-held = In mano: { $cards }.
app-review-revisit = Vedi il tuo foglio di allora
app-review-after =
    { $turn ->
        [0] All’inizio
       *[other] Dopo il turno { $turn }
    }
app-review-played =
    { $move ->
        [suggest] Ipotesi: { $cards }.
        [accuse] Accusa: { $cards }.
        [show] Carta mostrata: { $cards }.
        [roll] Tiro di dadi.
        [passage] Passaggio segreto.
        [move] Spostamento.
       *[pass] Fine del turno.
    }
app-review-better =
    { $move ->
        [suggest] Era meglio chiedere { $cards }.
        [accuse] Era meglio accusare { $cards }.
        [show] Era meglio mostrare { $cards }.
        [roll] Era meglio tirare.
        [passage] Era meglio usare il passaggio.
        [move] Era meglio proseguire.
       *[pass] Era meglio finire il turno.
    }
app-review-about-hands = A fine partita, aggiungi le carte degli altri per vedere cosa poteva sapere ciascuno. Il tuo foglio resta com’è.
app-review-add-hand = { $player }: aggiungi le carte
app-review-change-hand = { $player }: modifica le carte
app-review-hand-of = { $player }: le sue carte
app-review-chosen = Carte scelte: { $count } su { $size }. Non puoi scegliere quelle che il tuo foglio esclude.
app-review-save-hand = Salva
app-review-remove-hand = Rimuovi
