app-event-whole = { $headline } : { $outcome }
app-event-suggests = { $player } soupçonne { $cards }
app-event-accuses = { $player } accuse { $cards }
app-event-leaves = { $player } quitte la partie et dévoile { $cards }
app-event-looks = { $player } regarde une carte face cachée
app-event-has =
    { $holder ->
        [envelope] L’enveloppe contient { $cards }
        [face_down] La pile cachée contient { $cards }
       *[player] { $player } a { $cards }
    }
app-event-lacks =
    { $holder ->
        [envelope] L’enveloppe ne contient pas { $cards }
        [face_down] La pile cachée ne contient pas { $cards }
       *[player] { $player } n’a pas { $cards }
    }
app-event-has-one-of =
    { $holder ->
        [envelope] L’enveloppe contient
        [face_down] La pile cachée contient
       *[player] { $player } a
    } au moins une carte parmi { $cards }
app-event-asks =
    { $holder ->
        [envelope] { $asker } compte { $cards } dans l’enveloppe
        [face_down] { $asker } compte { $cards } dans la pile cachée
       *[player] { $asker } interroge { $player } sur { $cards }
    }
app-event-counted =
    { $holder ->
        [envelope] L’enveloppe
        [face_down] La pile cachée
       *[player] { $player }
    } en a { $amount } parmi { $cards }
app-event-amount =
    { $bound ->
        [least] au moins { $min }
        [most] au plus { $max }
        [between] de { $min } à { $max }
       *[exactly] exactement { $min }
    }
app-event-forgotten = (carte oubliée)
app-event-no-cards = zéro carte
app-event-right = Juste
app-event-wrong = Faux
app-event-shows = { $player } montre { $card }
app-event-shows-unseen = { $player } montre une carte
app-event-passes = { $player } passe
app-event-nobody-shows = Personne ne montre rien
app-event-nobody-asked = Personne n’est interrogé
app-event-skipping = { $answer }, en sautant { AND($players) }
app-event-count =
    { $bound ->
        [least] En a au moins { $min }
        [most] En a au plus { $max }
        [between] En a de { $min } à { $max }
       *[exactly] En a { $min }
    }
app-holder-envelope = L’enveloppe
app-holder-face-down = La pile cachée
app-category =
    { $name ->
        [suspect] Suspect
        [weapon] Arme
        [room] Pièce
        [gem] Gemme
        [planet] Planète
        [vehicle] Véhicule
       *[other] { $name }
    }
app-card-status =
    { $status ->
        [mine] { $card } : dans votre main
        [cleared] { $card } : pas dans l’enveloppe
        [guilty] { $card } : dans l’enveloppe
       *[maybe] { $card } : peut-être dans l’enveloppe
    }
app-card-note =
    { $status ->
        [mine] à vous
        [cleared] ✕
        [guilty] trouvé
       *[maybe] ?
    }
