conflict-turns =
    { COUNT($turns) ->
        [0] Al bij de opzet past geen enkele verdeling.
        [one] Beurt { AND($turns) } kan bij deze opzet niet kloppen.
        [2] De beurten { AND($turns) } kunnen niet allebei kloppen.
       *[other] De beurten { AND($turns) } kunnen niet allemaal kloppen.
    }
conflict-many-turns = { $count } van de beurten kunnen niet allemaal kloppen.
conflict-with-steps = { $conflict } { SENTENCES($steps) }
conflict-with-last-step = { $conflict } Ze leiden hiertoe: { $step }
conflict-none = Er botst niets: er past een verdeling bij het verslag.

repair-card = Beurt { $turn } klopt als de kaart { $to } was, niet { $from }.
repair-extra-card = Beurt { $turn } klopt als { $card } niet bij de kaarten zat.
repair-missing-card = Beurt { $turn } klopt als ook { $card } bij de kaarten zat.
repair-asker = Beurt { $turn } klopt als { $to } vroeg, niet { $from }.
repair-refuter = Beurt { $turn } klopt als { $to } antwoordde, niet { $from }.
repair-missing-refuter = Beurt { $turn } klopt als { $to } toch antwoordde.
repair-no-refuter = Beurt { $turn } klopt als niemand antwoordde.
repair-shown = Beurt { $turn } klopt als { $to } is getoond, niet { $from }.
repair-skipped = Beurt { $turn } klopt als { $player } een kaart over het hoofd zag.
repair-showed = Beurt { $turn } klopt als { $player } een kaart toonde.
repair-passed = Beurt { $turn } klopt als { $player } niets toonde.
repair-right = Beurt { $turn } klopt als de beschuldiging goed was.
repair-wrong = Beurt { $turn } klopt als de beschuldiging fout was.
repair-holder =
    Beurt { $turn } klopt als het om { $to ->
        [envelope] de envelop
        [face_down] de gedekte stapel
       *[player] { $to }
    } ging, niet om { $from ->
        [envelope] de envelop
        [face_down] de gedekte stapel
       *[player] { $from }
    }.
repair-count = Beurt { $turn } klopt als het aantal { $to } was, niet { $from }.
repair-count-at-least = Beurt { $turn } klopt als het aantal minstens { $to } was, niet minstens { $from }.
repair-count-at-most = Beurt { $turn } klopt als het aantal hoogstens { $to } was, niet hoogstens { $from }.
repair-delete = Het verslag klopt zonder beurt { $turn }.

repair-hand-sizes =
    Het verslag klopt als { $one } { $one_size ->
        [one] 1 kaart
       *[other] { $one_size } kaarten
    } heeft en { $other } { $other_size ->
        [one] 1 kaart
       *[other] { $other_size } kaarten
    }, niet andersom.
repair-stated-hand-size =
    { $size ->
        [one] Het verslag klopt als de hand van 1 kaart bij { $to } hoort, niet bij { $from }.
       *[other] Het verslag klopt als de hand van { $size } kaarten bij { $to } hoort, niet bij { $from }.
    }
repair-hand = Het verslag klopt als { $player } bij het delen { $to } kreeg, niet { $from }.
repair-face-up = Het verslag klopt als { $to } open ligt, niet { $from }.
