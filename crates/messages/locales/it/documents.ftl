empty-document = Il documento è vuoto.
document-too-large = Il documento supera il limite di { $mib } MiB ({ $bytes } byte).
game-too-large = Con tutti i nomi per esteso, la partita occupa fino a { $bytes } byte; il limite è { $mib } MiB. Usa nomi più corti o meno eventi.
formula-too-large = Questa partita ha così tanti conteggi su così tante carte che la sua formula è troppo grande da scrivere. Usa meno eventi.
export-too-large = L’esportazione di questo taccuino occuperebbe fino a { $bytes } byte; il limite è { $mib } MiB. Usa nomi più corti o meno eventi.
malformed-text = Questi byte non sono testo { $encoding }. Salva il file in UTF-8 o indicane la codifica, ad esempio windows-1252: con --encoding dalla riga di comando, charset in Content-Type o encoding= in Python.
unknown-encoding = Non esiste la codifica «{ $label }». Usa un’etichetta del WHATWG Encoding Standard, come utf-8, windows-1252 o shift_jis.
batch-bare-game = Una riga contiene la sua partita in `game`: { "{\"game\": {...}}" }.

json-syntax =
    { $line ->
        [1] JSON non valido alla colonna { $column }: una virgola, una virgoletta doppia o una parentesi manca o è fuori posto vicino a `{ $near }`.
       *[other] JSON non valido alla riga { $line }, colonna { $column }: una virgola, una virgoletta doppia o una parentesi manca o è fuori posto vicino a `{ $near }`.
    }
json-cut-off =
    { $line ->
        [1] JSON non valido alla colonna { $column }: finisce troppo presto, come se fosse troncato o mancasse una virgoletta o una parentesi di chiusura.
       *[other] JSON non valido alla riga { $line }, colonna { $column }: finisce troppo presto, come se fosse troncato o mancasse una virgoletta o una parentesi di chiusura.
    }
json-lone-surrogate = Una sequenza \u è solo metà di un carattere.
json-huge-number = Il numero è troppo grande.
json-too-deep = Ci sono troppi livelli di annidamento.

json-unknown-field =
    { COUNT($known) ->
        [0] Qui non esiste il campo «{ $field }».
       *[other] Qui non esiste il campo «{ $field }» (validi: { LIST($known) }).
    }
json-unknown-value = Qui non esiste il valore «{ $value }» (validi: { LIST($known) }).
json-missing-field = Manca il campo `{ $field }`.
json-duplicate-field = Il campo `{ $field }` è indicato due volte.
json-list-too-long = L’elenco è troppo lungo; il limite è { $limit }.
json-invalid-value = Questo valore non si può usare: { $cause }.
json-wrong-type =
    Ci voleva { $expected ->
        [board] l’id di un tabellone o un oggetto con `grid` e `rooms`
        [boolean] true o false
        [claim] un’affermazione, come oggetto o come testo
        [deck] l’id di un’edizione o un oggetto con `categories`
        [event] un evento, come oggetto o come riga di testo
        [game] una partita, come oggetto o come registro di testo
        [keyword] una parola chiave
        [list] un elenco
        [name] un nome
        [names] un elenco di nomi
        [name-or-object] un nome o un oggetto con `name`
        [number] un numero intero, da 0 in su
        [object] un oggetto
        [place] il nome di una stanza, o una casella come [colonna, riga]
        [square] una casella come [colonna, riga]
        [text] una stringa
       *[other] { $expected }
    }, ma c’è { $kind ->
        [list] un elenco
        [length] un elenco di lunghezza { $found }
        [object] un oggetto
        [text] «{ $found }»
       *[literal] { $found }
    }.

field-required = Manca il campo `{ $field }`, richiesto dal tipo `{ $kind }`.
field-not-allowed = Il campo `{ $field }` non appartiene al tipo `{ $kind }`, che ha { LIST($allowed) }.
claim-cites-no-turn =
    L’affermazione cita il turno { $number }, ma { $turns ->
        [0] il registro non ha turni.
        [one] il registro ha solo il turno 1.
       *[other] il registro ha i turni da 1 a { $turns }.
    }
answer-missing = Indica la risposta all’ipotesi: `refuted_by` con un giocatore o "nobody", oppure `responses`.
answer-given-twice = Indica `refuted_by` o `responses`, non entrambi.
shown-beside-responses = Con `responses`, la carta di `shown` va nel campo `card` di quel giocatore.
skipped-beside-responses = Con `responses`, basta omettere i giocatori di `skipped`.
showed-missing = In questa risposta manca il campo `showed`.
card-beside-pass = { $player } non ha mostrato niente, quindi non c’è `card`.

no-cards = Nomina almeno una carta.
card-listed-twice = La carta { $card } è elencata due volte.
same-category = Le carte { AND($cards) } sono della stessa categoria, { category-name }: nomina una carta per categoria, o «?» per una dimenticata.
more-cards-than-categories =
    { $categories ->
        [one] Ci sono { $count } carte per 1 categoria: nomina una sola carta, o «?» se è dimenticata.
       *[other] Ci sono { $count } carte per { $categories } categorie: nomina una carta per categoria, o «?» per una dimenticata.
    }
more-cards-than-hidden = Ci sono { $count } carte, ma la busta ne contiene { $hidden }.
category-not-named = Non c’è nessuna carta della categoria { OR($categories) }: nomina una carta per categoria, o «?» per una dimenticata.
