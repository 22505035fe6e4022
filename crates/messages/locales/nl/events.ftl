event-unknown-seat = Op die plaats zit geen speler.
event-unknown-holder = Het spel heeft geen kaarthouder met die naam.
event-card-outside-deck = Een kaart zit niet in de kaartenset.
event-player-gone = { $player } heeft het spel vóór deze gebeurtenis verlaten.
event-partial-hand = { $player } moet de hele hand openleggen: { OR($sizes) } kaarten, niet { $count }.
event-not-two-cards = Bij de regel ‘twee willekeurige kaarten’ noemt een verdenking twee kaarten, niet { $count }. Schrijf ‘?’ voor een vergeten kaart.
event-too-many-of-category = { AND($cards) } horen allemaal bij de categorie { category-name }, maar de envelop bevat er daarvan maar { $limit }.
count-beyond-cards =
    { $cards ->
        [one] Er wordt maar 1 kaart geteld, dus niemand kan er { $bound } van hebben.
       *[other] Er worden maar { $cards } kaarten geteld, dus niemand kan er { $bound } van hebben.
    }
count-bounds-crossed = Een aantal kan niet minstens { $min } en hoogstens { $max } zijn: het kleinste getal komt eerst.
event-not-skipped = { $player } vroeg of toonde iets, en is dus niet overgeslagen.
event-shown-by-nobody = Niemand antwoordde, dus er is geen kaart getoond.
event-everyone-answers = In dit spel antwoordt iedereen: som de antwoorden op, zoals ‘: Ben past, Cas toont’ (in JSON als `responses`).
event-answers-twice = { $player } antwoordt twee keer.
event-answers-self = { $player } kan niet op de eigen verdenking antwoorden.
event-shown-not-suggested = { $card } is getoond, maar hoort niet bij de genoemde kaarten.
