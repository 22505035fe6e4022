sheet-columns-repeated = As colunas { AND(QUOTED($headings)) } têm nomes com o mesmo significado.
sheet-category-columns-missing = É preciso uma coluna para cada categoria: { AND($categories) }.
sheet-answer-column-missing = É preciso uma coluna "Mostrada por".
sheet-usual-columns =
    { COUNT($unknown) ->
        [0] { $problem } As colunas usuais são Jogador, Suspeito, Arma, Local, Mostrada por e Carta.
       *[other] { $problem } Colunas desconhecidas: { AND(QUOTED($unknown)) }. As usuais são Jogador, Suspeito, Arma, Local, Mostrada por e Carta.
    }
sheet-too-many-rows = A planilha passa do limite de { $limit } linhas.
sheet-quote-not-closed = Uma célula engloba as linhas abaixo dela: faltou fechar aspas.
sheet-stray-cell = "{ $cell }" está depois da última coluna.
sheet-asker-missing = A linha não diz quem perguntou. Use uma linha por jogada, com quem não tinha nada em "Passou".
sheet-unknown-type = Uma jogada é um palpite ou uma acusação, e não "{ $cell }".
sheet-accusation-answered = Em uma acusação, ninguém passa nem é pulado. Se esta jogada foi um palpite, mude o tipo dela.
sheet-several-showers = Só um jogador mostra carta, exceto com "Regras: todos respondem".
sheet-shower-missing = A linha deve citar um jogador que mostrou "{ $card }".
sheet-responder-unclear = { $player }, em "{ $heading }", pode ter mostrado uma carta ou não ter mostrado nada. Use uma linha por jogada, com quem não tinha nada em "Passou", quem mostrou em "Mostrada por", a carta em "Carta" e nenhuma coluna de sim ou não.
sheet-detached-name = "{ $cell }" está longe dos outros nomes, então pode ser mais um nome ou só um comentário. Tire o espaço vazio, ou passe o comentário para uma linha própria que comece com #.
sheet-question-repeated = Esta linha repete a pergunta da linha { $line } com outra resposta. Pode ser uma nova jogada, ou a mesma, em que o jogador da linha { $line } talvez não tenha mostrado nada. Use uma linha por jogada, com quem não tinha nada em "Passou" e quem mostrou em "Mostrada por". Para fazer a mesma pergunta duas vezes, numere as jogadas em "Jogada".
sheet-note-unclear = "{ $note }", em "{ $heading }", pode mudar o sentido desta linha ou ser só um comentário. Se for para valer, ponha quem não tinha nada em "Passou"; para uma acusação, ponha "acusação" em "Tipo" e "errado" ou "certo" em "Mostrada por"; ou ponha uma frase como "Beto tem Corda" em "Evento". Se for só um comentário, comece com #. Para ignorar uma coluna inteira, chame-a de "# Comentários".
sheet-columns-skipped =
    { COUNT($headings) ->
        [one] A coluna { AND(QUOTED($headings)) } não é lida.
       *[other] As colunas { AND(QUOTED($headings)) } não são lidas.
    }
sheet-row-skipped = A linha não cita cartas, então é ignorada.
sheet-answer-unknown = A linha não diz quem passou, então considera-se que ninguém passou.
sheet-two-card-columns-missing = Na regra "duas cartas quaisquer", a planilha precisa de duas colunas para elas, como "Carta 1" e "Carta 2".
