empty-document = Het document is leeg.
document-too-large = Het document is groter dan de limiet van { $mib } MiB ({ $bytes } bytes).
game-too-large = Met alle namen voluit beslaat het spel tot { $bytes } bytes; de limiet is { $mib } MiB. Gebruik kortere namen of minder gebeurtenissen.
formula-too-large = Dit spel heeft zoveel tellingen van zoveel kaarten dat de formule te groot is om weg te schrijven. Gebruik minder gebeurtenissen.
export-too-large = Een export van dit notitieboek zou tot { $bytes } bytes beslaan; de limiet is { $mib } MiB. Gebruik kortere namen of minder gebeurtenissen.
malformed-text = Deze bytes zijn geen tekst in { $encoding }. Sla het bestand op als UTF-8 of geef de codering op, zoals windows-1252: met --encoding op de opdrachtregel, charset in Content-Type of encoding= in Python.
unknown-encoding = Er is geen codering ‘{ $label }’. Gebruik een label uit de WHATWG Encoding Standard, zoals utf-8, windows-1252 of shift_jis.
batch-bare-game = In een regel staat het spel in `game`: { "{\"game\": {...}}" }.

json-syntax =
    { $line ->
        [1] Dit is geen geldige JSON in kolom { $column }: bij `{ $near }` ontbreekt een komma, dubbel aanhalingsteken of haakje, of staat er een verkeerd.
       *[other] Dit is geen geldige JSON op regel { $line }, kolom { $column }: bij `{ $near }` ontbreekt een komma, dubbel aanhalingsteken of haakje, of staat er een verkeerd.
    }
json-cut-off =
    { $line ->
        [1] Dit is geen geldige JSON in kolom { $column }: het houdt te vroeg op, alsof het is afgekapt of een afsluitend aanhalingsteken of haakje mist.
       *[other] Dit is geen geldige JSON op regel { $line }, kolom { $column }: het houdt te vroeg op, alsof het is afgekapt of een afsluitend aanhalingsteken of haakje mist.
    }
json-lone-surrogate = Een \u-escape is de helft van een teken.
json-huge-number = Het getal is te groot.
json-too-deep = Dit is te diep genest.

json-unknown-field =
    { COUNT($known) ->
        [0] Er is hier geen veld "{ $field }".
       *[other] Er is hier geen veld "{ $field }" (bekend: { LIST($known) }).
    }
json-unknown-value = Er is hier geen waarde "{ $value }" (bekend: { LIST($known) }).
json-missing-field = Het veld `{ $field }` ontbreekt.
json-duplicate-field = Het veld `{ $field }` is twee keer opgegeven.
json-list-too-long = De lijst is te lang; de limiet is { $limit }.
json-invalid-value = Deze waarde is niet bruikbaar: { $cause }.
json-wrong-type =
    Verwacht: { $expected ->
        [board] de id van een bord of een object met `grid` en `rooms`
        [boolean] true of false
        [claim] een bewering, als object of als tekst
        [deck] de id van een editie of een object met `categories`
        [event] een gebeurtenis, als object of als regel tekst
        [game] een spel, als object of als tekstverslag
        [keyword] een sleutelwoord
        [list] een lijst
        [name] een naam
        [names] een lijst met namen
        [name-or-object] een naam of een object met `name`
        [number] een geheel getal, 0 of meer
        [object] een object
        [place] de naam van een kamer, of een vak als [kolom, rij]
        [square] een vak als [kolom, rij]
        [text] een string
       *[other] { $expected }
    }. Gevonden: { $kind ->
        [list] een lijst
        [length] een lijst van { $found }
        [object] een object
        [text] "{ $found }"
       *[literal] { $found }
    }.

field-required = Het veld `{ $field }` ontbreekt; dat is nodig bij het type `{ $kind }`.
field-not-allowed = Het veld `{ $field }` hoort niet bij het type `{ $kind }`; dat heeft { LIST($allowed) }.
claim-cites-no-turn =
    De bewering verwijst naar beurt { $number }, maar { $turns ->
        [0] het verslag heeft geen beurten.
        [one] het verslag heeft alleen beurt 1.
       *[other] het verslag heeft de beurten 1 tot en met { $turns }.
    }
answer-missing = Geef aan hoe de verdenking is beantwoord: `refuted_by` met een speler of "nobody", of `responses`.
answer-given-twice = Geef `refuted_by` of `responses`, niet allebei.
shown-beside-responses = Met `responses` hoort de kaart van `shown` in de `card` van die speler.
skipped-beside-responses = Met `responses` laat je de spelers van `skipped` gewoon weg.
showed-missing = Het veld `showed` ontbreekt in dit antwoord.
card-beside-pass = { $player } toonde niets, dus er is geen `card`.

no-cards = Noem minstens één kaart.
card-listed-twice = { $card } staat er twee keer in.
same-category = { AND($cards) } horen bij dezelfde categorie, { category-name }: noem van elke categorie één kaart, of ‘?’ voor een vergeten kaart.
more-cards-than-categories =
    { $categories ->
        [one] Er zijn { $count } kaarten voor 1 categorie: noem één kaart, of ‘?’ voor een vergeten kaart.
       *[other] Er zijn { $count } kaarten voor { $categories } categorieën: noem van elke categorie één kaart, of ‘?’ voor een vergeten kaart.
    }
more-cards-than-hidden = Er zijn { $count } kaarten, maar de envelop bevat er { $hidden }.
category-not-named = Er is geen kaart uit de categorie { OR($categories) } genoemd: noem van elke categorie één kaart, of ‘?’ voor een vergeten kaart.
