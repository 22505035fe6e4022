# Glossary. The player is "tu"; no word agrees with a name or with the reader's gender.
# suggestion: ipotesi (ipotizzare); accusation: accusa; envelope: busta; detective's sheet: foglio; mark: segno
# suspect: sospettato; weapon: arma; room: stanza; secret passage: passaggio segreto
# to disprove: smentire; to show: mostrare; to pass: passare; hand: mano; turn: turno; round: giro
# board: tabellone; pawn: pedina; square: casella; deck: mazzo; seat: posto
# deal: distribuzione; set-up: preparazione; record: registro; to log: annotare; notes: appunti
# notebook: taccuino; table: tavolo; host: host; key: chiave; spreadsheet: foglio di calcolo
# face up: scoperta; face down: coperta; face-down pile: mazzetto coperto
# hint: aiuto; clue: indizio; advice: consiglio; coach: coach; review: analisi; puzzle: enigma
# chance: probabilità; hunch: intuito; what-if: supposizione; work budget: limite di calcolo

locale-formats = it
locale-nor = { $first } né { $second }
locale-quoted = «{ $text }»
locale-percent = { $number }%
