too-many =
    { $what ->
        [aliases] Es gibt { $count } Zweitnamen
        [cards] Es gibt { $count } Karten
        [categories] Es gibt { $count } Kategorien
        [characters] Dieser Name hat { $count } Zeichen
        [groups] Es gibt { $count } Gruppen
        [players] Es spielen { $count } Personen
       *[events] Es gibt { $count } Ereignisse
    }; die Grenze liegt bei { $limit }.
empty-name = Der Name „{ $name }“ braucht einen Buchstaben, eine Ziffer oder ein Symbol.
deck-without-categories = Ein Kartensatz braucht mindestens eine Kategorie.
empty-category = Die Kategorie „{ $name }“ hat keine Karten.
duplicate-category = Zwei Kategorien heißen „{ $name }“.
duplicate-card-name = Die Karten „{ $first }“ und „{ $second }“ haben denselben Namen.
duplicate-alias = „{ $alias }“ kann nicht zugleich für { $first } und { $second } stehen.
duplicate-role = Die Kategorie „{ $category }“ hat diese Rolle schon.
hidden-out-of-range =
    Die Kategorie „{ $category }“ hat { $cards ->
        [one] 1 Karte, also wird 1 versteckt
       *[other] { $cards } Karten, also lassen sich 1 bis { $cards } verstecken
    }, nicht { $hidden }.
empty-group = Die Gruppe „{ $name }“ braucht mindestens eine Karte aus dem Kartensatz.
duplicate-group = Eine Kategorie oder eine andere Gruppe heißt schon „{ $name }“.
group-named-like-card = Eine Gruppe kann nicht „{ $name }“ heißen, denn das bedeutet die Karte { $card }.
group-is-no-card = „{ $name }“ kann eine Gruppe von Karten meinen. Nenne eine Karte oder setz den Namen der Gruppe allein hinter „hat genau 2 von“, „hat mindestens eine von“ oder „hat keine von“.
players-out-of-range = { $game } ist für { $fewest } bis { $most } Personen, nicht für { $players }.
no-players = Ein Spiel braucht Mitspielende.
reserved-player-name = Niemand kann „{ $name }“ heißen: envelope, face_down und nobody sind reserviert.
duplicate-player = „{ $first }“ und „{ $second }“ haben denselben Namen.
me-not-a-player = Die Person, der dieses Protokoll gehört, hat keinen Platz am Tisch.
hand-without-me = Gib an, wessen Hand das ist, mit einer Zeile wie „Ich: Ana“ oder mit "me" in JSON.
hand-given-twice = Für { $player } sind zwei verschiedene Hände angegeben.
hand-of-wrong-size =
    Die Hand nennt { $listed ->
        [one] 1 Karte
       *[other] { $listed } Karten
    }, aber { $player } hat { $size }.
hand-card-outside-deck = Eine Karte von { $player } gehört nicht zum Kartensatz.
hand-card-face-up = Die Karte { $card } liegt offen, also kann { $player } sie nicht auf der Hand haben.
card-in-two-hands = Die Karte { $card } ist sowohl bei { $first } als auch bei { $second } auf der Hand.
hand-sizes-mismatch = Die Handkarten ergeben zusammen { $stated }, ausgeteilt werden aber { $dealt }.
hand-of-neither-size =
    Die Hand nennt { $listed ->
        [one] 1 Karte
       *[other] { $listed } Karten
    }, aber { $player } bekommt beim Austeilen { $fewest } oder { $most }.
hand-of-no-deal =
    Bei gleichmäßigem Austeilen bekommt { $player } nie { $listed ->
        [one] 1 Karte
       *[other] { $listed } Karten
    }. Prüfe die Liste der Karten oder gib für alle die Kartenzahl an.
hand-sizes-not-dealt = Als Kartenzahl von { $player } ist { OR($stated) } angegeben, aber aus den anderen Zahlen ergibt sich { OR($sizes) }.
too-many-aside = Offene ({ $face_up }) und verdeckte Karten ({ $face_down }) sind zusammen mehr als die { $outside } außerhalb des Umschlags.
leftovers-mismatch =
    { $needed ->
        [0] Bei { $game } mit { $players } Personen werden alle Karten ausgeteilt, also liegt keine offen oder verdeckt.
       *[other]
            Bei { $game } mit { $players } Personen { $needed ->
                [one] bleibt 1 Karte übrig und liegt
               *[other] bleiben { $needed } Karten übrig und liegen
            } offen, das Protokoll nennt aber { $given }. Zähl sie in einer Zeile wie „Offen: …“ auf oder mit "face_up" in JSON. Was du nicht notiert hast, zählt als „Verdeckt“ oder "face_down".
    }
face-up-card-outside-deck = Eine offene Karte gehört nicht zum Kartensatz.
no-face-down-cards = In diesem Spiel gibt es keine verdeckten Karten. Gib ihre Zahl an, mit einer Zeile wie „Verdeckt: 4“ oder mit "face_down" in JSON.

category-name =
    { $category ->
        [suspect] Verdächtige
        [weapon] Tatwaffe
        [room] Raum
        [gem] Edelstein
        [planet] Planet
        [vehicle] Fahrzeug
       *[other] { $category }
    }
