app-notebook = Caderno
app-notebook-missing = Este caderno não está neste aparelho. No aparelho em que ele está, escolha “Abrir em outro aparelho” no menu.
app-notebook-log = Anotar
app-notebook-undo = Desfazer
app-notebook-redo = Refazer
app-notebook-recorded = Jogada { $number }: { $turn }
app-notebook-removed = Jogada { $number } removida
app-notebook-again = Jogar de novo nesta mesa
app-notebook-set-up = Mudar a configuração
app-notebook-other-device = Abrir em outro aparelho
app-notebook-watch = Deixar alguém assistir
app-notebook-save-text = Salvar como texto
app-notebook-save-sheet = Salvar como planilha
app-notebook-save-json = Salvar como JSON
app-notebook-delete = Excluir
app-notebook-no-link = Este caderno não está no servidor, então não tem link.
app-notebook-link-warning = Quem tiver este link pode ver sua mão e alterar o caderno.
app-notebook-watch-warning = Quem tiver este link pode ver o caderno inteiro, inclusive sua mão, mas não pode alterá-lo.
app-notebook-revoke = Revogar este link
app-notebook-revoke-question = Revogar este link?
app-notebook-revoke-consequence = Quem tem o link antigo não verá novas jogadas. Você recebe um link novo.
app-notebook-revoke-confirm = Revogar
app-notebook-revoked = O link antigo foi revogado.
app-notebook-delete-question = Excluir este caderno?
app-notebook-delete-everywhere = O caderno será excluído para sempre deste aparelho e do servidor. Outros aparelhos podem manter suas cópias.
app-notebook-delete-here = O caderno será excluído para sempre.
app-mistake = Erro
app-mistake-title = Algo não bate
app-mistake-likeliest = Correções mais prováveis
app-mistake-apply = Aplicar
app-mistake-apply-label = Aplicar: { $repair }
app-mistake-several = Não foi encontrada uma alteração que resolva isso sozinha, então pode haver dois erros. Confira primeiro estas jogadas.
app-mistake-more =
    { $count ->
        [one] Mais { $count } correção
       *[other] Mais { $count } correções
    }
app-mistake-set-up = Ou o erro está na configuração?
