slips-too-many = `slips` é { $slips }; o limite é { $limit }.
slips-not-with = `slips` não pode ser combinado com `{ $option }`, que considera verdadeiro todo passe. Tire um dos dois.
overlooked-in-category = Se { $player } esqueceu de mostrar { $card } na jogada { $turn }, a carta da categoria { category-name } pode ser { OR($cards) }.
overlooked-in-envelope = Se { $player } esqueceu de mostrar { $card } na jogada { $turn }, o envelope pode ter { OR($cards) }.
cli-nothing-overlooked = Esta resposta não mudaria se alguém tivesse esquecido de mostrar uma carta.
hint-slips =
    { $slips ->
        [one] O registro bate se { OR($players) } passou por engano { $slips } vez.
       *[other] O registro bate se { OR($players) } passou por engano { $slips } vezes.
    } Defina `slips` como { $slips } para ver o que se deduz mesmo assim.
hint-ignore = Corrija ou ignore a jogada { OR($turns) } e tente de novo.
hint-setup = Corrija as mãos ou o tamanho delas e tente de novo.
cli-try-slips = Na linha de comando, acrescente --slips { $slips }.
