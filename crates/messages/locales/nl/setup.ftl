too-many =
    { $what ->
        [aliases] Er zijn { $count } aliassen; de limiet is { $limit }.
        [cards] Er zijn { $count } kaarten; de limiet is { $limit }.
        [categories] Er zijn { $count } categorieën; de limiet is { $limit }.
        [characters] Deze naam heeft { $count } tekens; de limiet is { $limit }.
        [groups] Er zijn { $count } groepen; de limiet is { $limit }.
        [players] Er zijn { $count } spelers; de limiet is { $limit }.
       *[events] Er zijn { $count } gebeurtenissen; de limiet is { $limit }.
    }

empty-name = De naam ‘{ $name }’ moet een letter, cijfer of symbool bevatten.

deck-without-categories = Een kaartenset heeft minstens één categorie nodig.
empty-category = De categorie ‘{ $name }’ heeft geen kaarten.
duplicate-category = Twee categorieën heten ‘{ $name }’.
duplicate-card-name = De kaarten ‘{ $first }’ en ‘{ $second }’ hebben dezelfde naam.
duplicate-alias = ‘{ $alias }’ kan niet zowel { $first } als { $second } aanduiden.
duplicate-role = De categorie ‘{ $category }’ heeft deze rol al.
hidden-out-of-range =
    { $cards ->
        [one] De categorie ‘{ $category }’ heeft 1 kaart, dus er is er 1 verborgen, niet { $hidden }.
       *[other] De categorie ‘{ $category }’ heeft { $cards } kaarten, dus er kunnen er 1 tot { $cards } verborgen zijn, niet { $hidden }.
    }
empty-group = De groep ‘{ $name }’ heeft minstens één kaart uit de set nodig.
duplicate-group = Een categorie of een andere groep heet al ‘{ $name }’.
group-named-like-card = Een groep kan niet ‘{ $name }’ heten, want dat betekent de kaart { $card }.
group-is-no-card = ‘{ $name }’ kan een groep kaarten betekenen. Noem één kaart, of zet alleen de naam van de groep na ‘heeft precies 2 van’, ‘heeft minstens één van’ of ‘heeft geen van’.

players-out-of-range = { $game } is voor { $fewest } tot { $most } spelers, niet { $players }.
no-players = Een spel heeft spelers nodig.
reserved-player-name = Een speler kan niet ‘{ $name }’ heten: envelope, face_down en nobody zijn gereserveerd.
duplicate-player = De spelers ‘{ $first }’ en ‘{ $second }’ hebben dezelfde naam.
me-not-a-player = De speler van wie dit verslag is, heeft geen plaats aan tafel.

hand-without-me = Geef aan van wie deze hand is, met een regel als ‘Ik: Ana’, of met "me" in JSON.
hand-given-twice = Voor { $player } zijn twee verschillende handen opgegeven.
hand-of-wrong-size =
    { $listed ->
        [one] In de hand staat 1 kaart, maar { $player } heeft er { $size }.
       *[other] In de hand staan { $listed } kaarten, maar { $player } heeft er { $size }.
    }
hand-card-outside-deck = Een kaart van { $player } zit niet in de kaartenset.
hand-card-face-up = { $card } ligt open en kan dus niet in de hand van { $player } zitten.
card-in-two-hands = { $card } zit in de hand van zowel { $first } als { $second }.
hand-sizes-mismatch = De handen tellen op tot { $stated }, maar er worden { $dealt } kaarten aan de spelers gedeeld.
hand-of-neither-size =
    { $listed ->
        [one] In de hand staat 1 kaart, maar bij deze verdeling krijgt { $player } er { $fewest } of { $most }.
       *[other] In de hand staan { $listed } kaarten, maar bij deze verdeling krijgt { $player } er { $fewest } of { $most }.
    }
hand-of-no-deal = Bij gelijk delen krijgt { $player } nooit een hand van { $listed }. Controleer de kaarten, of geef van elke speler het aantal kaarten op.
hand-sizes-not-dealt = Het aantal kaarten van { $player } is opgegeven als { OR($stated) }, maar de andere aantallen laten er { OR($sizes) } over.

too-many-aside = { $face_up } open en { $face_down } gedekte kaarten is meer dan de { $outside } buiten de envelop.
leftovers-mismatch =
    { $needed ->
        [0] In { $game } met { $players } spelers worden alle kaarten gedeeld, dus er ligt er geen open of gedekt.
        [one] In { $game } met { $players } spelers blijft 1 kaart over die open ligt, maar het verslag geeft er { $given }. Noem die in een regel als ‘Open: ...’, of met "face_up" in JSON. Heb je de kaart niet genoteerd, tel die dan bij ‘Gedekt’, of "face_down".
       *[other] In { $game } met { $players } spelers blijven { $needed } kaarten over die open liggen, maar het verslag geeft er { $given }. Noem ze in een regel als ‘Open: ...’, of met "face_up" in JSON. Tel kaarten die je niet hebt genoteerd bij ‘Gedekt’, of "face_down".
    }
face-up-card-outside-deck = Een open kaart zit niet in de kaartenset.
no-face-down-cards = Dit spel heeft geen gedekte kaarten. Geef het aantal op, met een regel als ‘Gedekt: 4’, of met "face_down" in JSON.

category-name =
    { $category ->
        [suspect] verdachte
        [weapon] wapen
        [room] kamer
        [gem] edelsteen
        [planet] planeet
        [vehicle] voertuig
       *[other] { $category }
    }
