app-story-progress = Voortgang
app-story-title = Het net sluit zich
app-story-about = Kaarten die na elke beurt nog in de envelop konden zitten.
app-story-summary =
    { $turns ->
        [one] Van { $first } kaarten bij het delen naar { $last } na 1 beurt
       *[other] Van { $first } kaarten bij het delen naar { $last } na { $turns } beurten
    }
app-story-solved = opgelost
app-story-left = { $category }: { $count }
app-story-explain = Leg de oplossing uit
app-story-breakthroughs = Doorbraken
app-story-found = Gevonden: { LIST($cards) }.
app-story-cleared = Uitgesloten: { LIST($cards) }.

app-review-title = Analyse
app-review-winner = winnaar
app-review-offline = Voor de analyse is verbinding nodig.
app-review-mistake = Voor de analyse moet het verslag kloppen. Verbeter eerst de beurten.
app-review-held = Had { $cards }.
app-review-revisit = Bekijk je blad van toen
app-review-after =
    { $turn ->
        [0] Aan het begin
       *[other] Na beurt { $turn }
    }
app-review-played =
    { $move ->
        [suggest] Vroeg naar { $cards }.
        [accuse] Beschuldigde { $cards }.
        [show] Toonde { $cards }.
        [roll] Gooide.
        [passage] Nam de geheime gang.
        [move] Liep door.
       *[pass] Beëindigde de beurt.
    }
app-review-better =
    { $move ->
        [suggest] Beter: vraag naar { $cards }.
        [accuse] Beter: beschuldig { $cards }.
        [show] Beter: toon { $cards }.
        [roll] Beter: gooi.
        [passage] Beter: neem de geheime gang.
        [move] Beter: loop door.
       *[pass] Beter: beëindig de beurt.
    }
app-review-about-hands = Voeg na het spel de kaarten van de anderen toe om te zien wat ieder had kunnen weten. Je blad blijft zoals het is.
app-review-add-hand = Kaarten van { $player } toevoegen
app-review-change-hand = Kaarten van { $player } wijzigen
app-review-hand-of = Kaarten van { $player }
app-review-chosen = { $count } van { $size } gekozen. Kaarten die je blad uitsluit, kun je niet kiezen.
app-review-save-hand = Opslaan
app-review-remove-hand = Verwijderen
