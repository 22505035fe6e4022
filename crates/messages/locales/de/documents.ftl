empty-document = Das Dokument ist leer.
document-too-large = Das Dokument überschreitet die Grenze von { $mib } MiB ({ $bytes } Bytes).
game-too-large = Mit ausgeschriebenen Namen braucht das Spiel bis zu { $bytes } Bytes; die Grenze liegt bei { $mib } MiB. Nimm kürzere Namen oder weniger Ereignisse.
formula-too-large = Dieses Spiel hat so viele Zählungen über so viele Karten, dass seine Formel zu groß wird. Nimm weniger Ereignisse.
export-too-large = Ein Export dieses Notizbuchs bräuchte bis zu { $bytes } Bytes; die Grenze liegt bei { $mib } MiB. Nimm kürzere Namen oder weniger Ereignisse.
malformed-text = Diese Bytes sind kein Text in { $encoding }. Speichere die Datei als UTF-8 oder nenne ihre Kodierung, etwa windows-1252: mit --encoding auf der Kommandozeile, charset in Content-Type oder encoding= in Python.
unknown-encoding = Es gibt keine Kodierung „{ $label }“. Nimm eine Bezeichnung aus dem WHATWG Encoding Standard, etwa utf-8, windows-1252 oder shift_jis.
batch-bare-game = Eine Zeile enthält ihr Spiel in `game`: { "{\"game\": {...}}" }.
json-syntax =
    Das JSON ist in { $line ->
        [1] Spalte { $column }
       *[other] Zeile { $line }, Spalte { $column }
    } ungültig: Bei `{ $near }` fehlt ein Komma, ein Anführungszeichen oder eine Klammer oder steht an der falschen Stelle.
json-cut-off =
    Das JSON ist in { $line ->
        [1] Spalte { $column }
       *[other] Zeile { $line }, Spalte { $column }
    } ungültig: Es endet zu früh, als wäre es abgeschnitten oder als fehlte ein schließendes Anführungszeichen oder eine Klammer.
json-lone-surrogate = Eine \u-Sequenz ist nur ein halbes Zeichen.
json-huge-number = Die Zahl ist zu groß.
json-too-deep = Das ist zu tief verschachtelt.
json-unknown-field =
    { COUNT($known) ->
        [0] Hier gibt es kein Feld „{ $field }“.
       *[other] Hier gibt es kein Feld „{ $field }“ (bekannt: { LIST($known) }).
    }
json-unknown-value = Hier gibt es keinen Wert „{ $value }“ (bekannt: { LIST($known) }).
json-missing-field = Das Feld `{ $field }` fehlt.
json-duplicate-field = Das Feld `{ $field }` ist doppelt angegeben.
json-list-too-long = Die Liste ist zu lang; die Grenze liegt bei { $limit }.
json-invalid-value = Dieser Wert ist nicht verwendbar: { $cause }.
json-wrong-type =
    Erwartet: { $expected ->
        [board] die ID eines Spielplans oder ein Objekt mit `grid` und `rooms`
        [boolean] true oder false
        [claim] eine Behauptung, als Objekt oder als Text
        [deck] die ID einer Ausgabe oder ein Objekt mit `categories`
        [event] ein Ereignis, als Objekt oder als Textzeile
        [game] ein Spiel, als Objekt oder als Textprotokoll
        [keyword] ein Schlüsselwort
        [list] eine Liste
        [name] ein Name
        [names] eine Liste von Namen
        [name-or-object] ein Name oder ein Objekt mit `name`
        [number] eine ganze Zahl ab 0
        [object] ein Objekt
        [place] der Name eines Raums oder ein Feld als [Spalte, Zeile]
        [square] ein Feld als [Spalte, Zeile]
        [text] ein String
       *[other] { $expected }
    }. Gefunden: { $kind ->
        [list] eine Liste
        [length] eine Liste der Länge { $found }
        [object] ein Objekt
        [text] „{ $found }“
       *[literal] { $found }
    }.
field-required = Das Feld `{ $field }` fehlt. Der Typ `{ $kind }` braucht es.
field-not-allowed = Das Feld `{ $field }` gehört nicht zum Typ `{ $kind }`. Er hat: { LIST($allowed) }.
claim-cites-no-turn =
    Die Behauptung beruft sich auf Zug { $number }, aber das Protokoll hat { $turns ->
        [0] keine Züge
        [one] nur Zug 1
       *[other] die Züge 1 bis { $turns }
    }.
answer-missing = Gib an, wie der Verdacht beantwortet wurde: `refuted_by` mit einer Person oder "nobody", oder `responses`.
answer-given-twice = Gib entweder `refuted_by` oder `responses` an, nicht beides.
shown-beside-responses = Mit `responses` steht eine gezeigte Karte nicht in `shown`, sondern in `card` bei der jeweiligen Person.
skipped-beside-responses = Mit `responses` lässt du einfach weg, wer übersprungen wurde (`skipped`).
showed-missing = In dieser Antwort fehlt das Feld `showed`.
card-beside-pass = { $player } hat nichts gezeigt, also gibt es keine `card`.
no-cards = Nenne mindestens eine Karte.
card-listed-twice = { $card } ist zweimal aufgeführt.
same-category = { AND($cards) } gehören zur selben Kategorie, { category-name }: Nenne aus jeder Kategorie eine Karte oder „?“ für eine vergessene.
more-cards-than-categories =
    Es gibt { $count } Karten für { $categories ->
        [one] 1 Kategorie: Nenne
       *[other] { $categories } Kategorien: Nenne aus jeder Kategorie
    } eine Karte oder „?“ für eine vergessene.
more-cards-than-hidden = Es sind { $count } Karten, aber der Umschlag enthält { $hidden }.
category-not-named = Es fehlt eine Karte der Kategorie { OR($categories) }: Nenne aus jeder Kategorie eine Karte oder „?“ für eine vergessene.
