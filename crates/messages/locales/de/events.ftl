event-unknown-seat = Auf diesem Platz sitzt niemand.
event-unknown-holder = Diesen Kartenbesitzer gibt es im Spiel nicht.
event-card-outside-deck = Eine Karte gehört nicht zum Kartensatz.
event-player-gone = { $player } ist schon vor diesem Ereignis ausgestiegen.
event-partial-hand = { $player } muss die ganze Hand aufdecken. Zahl der Karten: { OR($sizes) }, nicht { $count }.
event-not-two-cards = Nach der Regel „zwei beliebige Karten“ nennt ein Verdacht zwei Karten, nicht { $count }. Schreib „?“ für eine vergessene.
event-too-many-of-category = { AND($cards) } gehören alle zur Kategorie { category-name }, aber der Umschlag enthält davon nur { $limit }.
count-beyond-cards =
    { $cards ->
        [one] Es wird nur 1 Karte
       *[other] Es werden nur { $cards } Karten
    } gezählt, also kann niemand { $bound } davon haben.
count-bounds-crossed = Eine Anzahl kann nicht mindestens { $min } und höchstens { $max } sein: Die kleinere Zahl kommt zuerst.
event-not-skipped = { $player } hat gefragt oder gezeigt, wurde also nicht übersprungen.
event-shown-by-nobody = Niemand hat geantwortet, also wurde keine Karte gezeigt.
event-everyone-answers = In diesem Spiel antworten alle: Zähl die Antworten auf, etwa „: Ben passt, Cy zeigt“ (in JSON als `responses`).
event-answers-twice = { $player } antwortet zweimal.
event-answers-self = { $player } kann nicht auf den eigenen Verdacht antworten.
event-shown-not-suggested = Die Karte { $card } wurde gezeigt, kommt im Verdacht aber nicht vor.
