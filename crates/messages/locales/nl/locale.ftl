# Glossary
# suggestion: verdenking (verdenken; to ask about: vragen naar)   accusation: beschuldiging (beschuldigen)
# envelope: envelop   case: zaak   detective's sheet: notitieblad, for short blad   mark: markering   cell: vakje
# suspect: verdachte   weapon: wapen   room: kamer   secret passage: geheime gang   pawn: pion
# to disprove: weerleggen   to show: tonen   to pass: passen   out: af
# hand: hand   turn: beurt   round: ronde   move: zet   deck: kaartenset   set-up: opzet
# deal: verdeling   record: verslag   notebook: notitieboek   to log: noteren
# table: tafel   host: host   seat: plaats   spectator: toeschouwer   key: sleutel
# face down: gedekt   face up: open   hunch: vermoeden   what-if: aanname
# hint: hint   coach: coach   review: analyse   puzzle: puzzel   work budget: rekenbudget
# The reader is "je". Names stand bare, and no pronoun refers to a player or to a card's name.

locale-formats = nl
locale-nor = { $first } noch { $second }
locale-quoted = ‘{ $text }’
locale-percent = { $number }%
