unsupported-several-hidden = Este jogo esconde { $hidden } cartas da categoria { category-name }. Conselhos, intuições e mesas só existem para jogos que escondem uma carta de cada categoria. A dedução e as chances contadas continuam funcionando.
unsupported-played-by-counts = Este jogo é de contagem de cartas. Conselhos, intuições e mesas só existem para jogos com palpites, como Detetive. A dedução e as chances contadas continuam funcionando.
unsupported-ask-anyone = Partidas com a regra `pergunte a qualquer um` não podem ser jogadas em uma mesa do app nem em um tabuleiro.
unsupported-any-two-cards = Partidas com a regra `duas cartas quaisquer` não podem ser jogadas em uma mesa do app nem em um tabuleiro.
