# Glossary
# suggestion: palpite (dar um palpite); accusation: acusação; envelope: envelope
# detective's sheet: ficha; mark: marca; cell: célula; square of the board: casa
# suspect: suspeito; weapon: arma; room: local; secret passage: passagem secreta; pawn: peão
# to disprove: mostrar uma carta, responder; to pass: passar; hand: mão
# turn: jogada (in the record), vez (whose turn it is); round: rodada; game: partida
# deal: distribuição; set-up: configuração; record: registro; deck: baralho
# notebook: caderno; table: mesa; host: anfitrião; seat: lugar; key: chave
# face down: carta fechada; the face-down pile: o monte; face up: carta aberta
# hint: dica; coach: treinador; advice: conselho; review: análise; puzzle: enigma
# hunch: intuição; what-if: hipótese; work budget: limite de cálculo
# The reader is "você". Names take no article; a room stands after a colon or after "o local".

locale-formats = pt-BR
locale-nor = { $first } nem { $second }
locale-quoted = “{ $text }”
locale-percent = { $number }%
