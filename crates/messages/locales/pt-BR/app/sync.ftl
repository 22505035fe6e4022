app-sync-save-file = Salvar arquivo
app-sync-show = Ver
app-sync-choose = Escolher
app-sync-repeats = A jogada { $turn } repete a jogada { $previous }. Foi anotada duas vezes?
app-sync-remove-repeat = Remover
app-sync-kept-once = Outro aparelho anotou a mesma jogada, então ela só conta uma vez.
app-sync-offline = Você pode continuar normalmente.
app-sync-offline-watching = Pode haver jogadas mais recentes.
app-sync-offline-changes = Há alterações aguardando envio. Você pode continuar normalmente.
app-sync-offline-turns =
    { $count ->
        [one] { $count } jogada aguarda envio. Você pode continuar normalmente.
       *[other] { $count } jogadas aguardam envio. Você pode continuar normalmente.
    }
app-sync-not-sent = Não enviado
app-sync-not-sent-why = Suas alterações estão salvas neste aparelho, mas o servidor não as aceitou.
app-sync-refused =
    { $count ->
        [one] { $count } alteração não pôde ser feita.
       *[other] { $count } alterações não puderam ser feitas.
    }
app-sync-refused-title = Não salvo
app-sync-refused-removal = Remoção: { $turn }
app-sync-unreadable = Esta versão do app não consegue ler a alteração.
app-sync-discard = Descartar
app-sync-discard-question = Descartar esta alteração?
app-sync-log-again = Anotar como nova jogada
app-sync-revoked = Quem criou o caderno revogou este link.
app-sync-deleted = Esta partida foi excluída do servidor.
app-sync-gone-title = Manter aqui?
app-sync-gone-revoked = Você não verá novas jogadas. Este aparelho ainda tem uma cópia completa.
app-sync-gone-deleted = Quem criou o caderno o excluiu, ou o servidor o perdeu. Este aparelho ainda tem uma cópia completa.
app-sync-gone-keeping = Se você mantiver a cópia, ela vira um caderno seu, com novos links.
app-sync-gone-delete = Excluir daqui
app-sync-gone-keep = Manter
app-sync-dispute = Esta cópia e a do servidor divergem.
app-sync-dispute-title = Qual está certa?
app-sync-dispute-over = As cópias estão iguais de novo.
app-sync-dispute-mine = Só neste aparelho
app-sync-dispute-theirs = Só no servidor
app-sync-dispute-nothing = Nada
app-sync-dispute-keep-mine = Manter a do aparelho
app-sync-dispute-keep-theirs = Manter a do servidor
app-sync-dispute-keep-both = Manter as duas
app-sync-dispute-safe = Nada se perde: a versão que você não escolher fica na tela inicial, como outra partida.
app-undo-turn =
    { $direction ->
        [redo] Jogada { $number } refeita: { $turn }.
       *[undo] Jogada { $number } desfeita: { $turn }.
    }
app-undo-removal =
    { $direction ->
        [redo] Remoção da jogada { $number } refeita: { $turn }.
       *[undo] Remoção da jogada { $number } desfeita: { $turn }.
    }
app-undo-correction =
    { $direction ->
        [redo] Alteração refeita. A jogada { $number } ficou assim: { $turn }.
       *[undo] Alteração desfeita. A jogada { $number } ficou assim: { $turn }.
    }
app-undo-left-out =
    { $direction ->
        [redo] Alteração refeita. A jogada { $number } fica ignorada: { $turn }.
       *[undo] Alteração desfeita. A jogada { $number } fica ignorada: { $turn }.
    }
app-undo-setup =
    { $direction ->
        [redo] Alteração da configuração refeita.
       *[undo] Alteração da configuração desfeita.
    }
app-undo-repair =
    { $direction ->
        [redo] Correção refeita: { $repair }
       *[undo] Correção desfeita: { $repair }
    }
