too-many =
    { $what ->
        [aliases] Ci sono { $count } nomi alternativi; il limite è { $limit }.
        [cards] Ci sono { $count } carte; il limite è { $limit }.
        [categories] Ci sono { $count } categorie; il limite è { $limit }.
        [characters] Questo nome ha { $count } caratteri; il limite è { $limit }.
        [groups] Ci sono { $count } gruppi; il limite è { $limit }.
        [players] Ci sono { $count } giocatori; il limite è { $limit }.
       *[events] Ci sono { $count } eventi; il limite è { $limit }.
    }

empty-name = Il nome «{ $name }» deve contenere una lettera, una cifra o un simbolo.

deck-without-categories = Un mazzo richiede almeno una categoria.
empty-category = La categoria «{ $name }» non ha carte.
duplicate-category = Due categorie si chiamano «{ $name }».
duplicate-card-name = Le carte «{ $first }» e «{ $second }» hanno lo stesso nome.
duplicate-alias = «{ $alias }» non può indicare sia { $first } sia { $second }.
duplicate-role = La categoria «{ $category }» ha già questo ruolo.
hidden-out-of-range =
    { $cards ->
        [one] La categoria «{ $category }» ha 1 carta, quindi se ne nasconde 1, non { $hidden }.
       *[other] La categoria «{ $category }» ha { $cards } carte, quindi se ne possono nascondere da 1 a { $cards }, non { $hidden }.
    }
empty-group = Il gruppo «{ $name }» richiede almeno una carta del mazzo.
duplicate-group = Una categoria o un altro gruppo si chiama già «{ $name }».
group-named-like-card = Un gruppo non può chiamarsi «{ $name }», che indica la carta { $card }.
group-is-no-card = «{ $name }» può indicare un gruppo di carte. Nomina una sola carta, oppure usa il nome del gruppo da solo dopo «ha esattamente 2 tra», «ha almeno una tra» o «non ha nessuna tra».

players-out-of-range = { $game } richiede da { $fewest } a { $most } giocatori, non { $players }.
no-players = A una partita servono dei giocatori.
reserved-player-name = Un giocatore non può chiamarsi «{ $name }»: envelope, face_down e nobody sono nomi riservati.
duplicate-player = I giocatori «{ $first }» e «{ $second }» hanno lo stesso nome.
me-not-a-player = Chi tiene questo registro non ha un posto al tavolo.

hand-without-me = Indica di chi è questa mano, con una riga come «Io: Anna», o con "me" in JSON.
hand-given-twice = Per { $player } sono indicate due mani diverse.
hand-of-wrong-size =
    { $listed ->
        [one] La mano elenca 1 carta, ma { $player } ne ha { $size }.
       *[other] La mano elenca { $listed } carte, ma { $player } ne ha { $size }.
    }
hand-card-outside-deck = { $player } ha una carta che non è nel mazzo.
hand-card-face-up = La carta { $card } è scoperta, quindi { $player } non può averla in mano.
card-in-two-hands = Sia { $first } sia { $second } hanno in mano la carta { $card }.
hand-sizes-mismatch = La somma delle carte in mano è { $stated }, ma quelle distribuite ai giocatori sono { $dealt }.
hand-of-neither-size =
    { $listed ->
        [one] La mano elenca 1 carta, ma con questa distribuzione { $player } ne riceve { $fewest } o { $most }.
       *[other] La mano elenca { $listed } carte, ma con questa distribuzione { $player } ne riceve { $fewest } o { $most }.
    }
hand-of-no-deal = Distribuendo le carte in modo equo, { $player } non può averne { $listed }. Controlla l’elenco delle carte, o indica quante ne ha ogni giocatore.
hand-sizes-not-dealt = Il numero di carte indicato per { $player } è { OR($stated) }, ma le altre mani ne lasciano { OR($sizes) }.

too-many-aside = Le carte scoperte ({ $face_up }) e coperte ({ $face_down }) sono più di quelle fuori dalla busta ({ $outside }).
leftovers-mismatch =
    { $needed ->
        [0] In { $game } con { $players } giocatori si distribuiscono tutte le carte, quindi non ne restano di scoperte o coperte.
        [one] In { $game } con { $players } giocatori avanza 1 carta, che resta scoperta, ma il registro ne indica { $given }. Indicala con una riga come «Scoperte: ...», o con "face_up" in JSON. Se non l’hai annotata, contala in «Coperte», o "face_down".
       *[other] In { $game } con { $players } giocatori avanzano { $needed } carte, che restano scoperte, ma il registro ne indica { $given }. Elencale con una riga come «Scoperte: ...», o con "face_up" in JSON. Conta quelle che non hai annotato in «Coperte», o "face_down".
    }
face-up-card-outside-deck = Una carta scoperta non è nel mazzo.
no-face-down-cards = Questa partita non ha carte coperte. Indica quante sono, con una riga come «Coperte: 4», o con "face_down" in JSON.

category-name =
    { $category ->
        [suspect] sospettato
        [weapon] arma
        [room] stanza
        [gem] gemma
        [planet] pianeta
        [vehicle] veicolo
       *[other] { $category }
    }
