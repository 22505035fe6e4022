### Glossary
### suggestion: sugerencia (sugerir; to ask about: preguntar por); accusation: acusación
### envelope: sobre; detective's sheet: hoja (de detective); mark: marca; cell, square: casilla
### suspect: sospechoso; weapon: arma; room: habitación; secret passage: pasadizo secreto; pawn: peón
### to disprove: refutar; to show: mostrar; to pass: pasar; hand: mano; turn: turno; round: ronda
### deal: reparto; deck: baraja; face up: boca arriba; face down: boca abajo (the pile: el montón boca abajo)
### notebook: cuaderno; to log: anotar; record: registro; set-up: configuración; game: partida
### table: mesa; host: anfitrión; seat: asiento; key: clave; link: enlace
### hint: pista; coach: tutor; advice: consejo; review: análisis; puzzle: enigma
### chance: probabilidad; hunch: intuición; what-if: hipótesis; work budget: límite de cálculo
### The reader is "tú". Names of players and cards stand bare or after a colon, and nothing agrees with them.

locale-formats = es
locale-nor = { $first } ni { $second }
locale-quoted = «{ $text }»
locale-percent = { $number } %
