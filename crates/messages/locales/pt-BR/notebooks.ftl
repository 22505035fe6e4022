notebook-step-insert = Restaurar a jogada { $number }: { $event }
notebook-step-correct = Mudar a jogada { $number } para: { $event }
notebook-step-remove = Remover a jogada { $number }: { $event }
notebook-step-setup =
    { $direction ->
        [undo] Voltar à configuração anterior
       *[redo] Retomar a configuração mais recente
    }
notebook-step-replace =
    { $direction ->
        [undo]
            { $turns ->
                [one] Voltar à partida anterior, com { $turns } jogada
               *[other] Voltar à partida anterior, com { $turns } jogadas
            }
       *[redo]
            { $turns ->
                [one] Retomar a partida mais recente, com { $turns } jogada
               *[other] Retomar a partida mais recente, com { $turns } jogadas
            }
    }
notebook-nothing-to-undo = Não há alteração para desfazer.
notebook-nothing-to-redo = Não há alteração para refazer.
notebook-no-such-event = Não existe o evento { $number }: o caderno tem { $count }, e a contagem começa em 1.
notebook-event-no-longer-fits = O evento { $number } deixaria de fazer sentido: { $problem }
notebook-turn-gone = Essa jogada foi alterada ou removida nesse meio-tempo.
notebook-setup-has-events = Uma configuração não tem `events`. Omita-os para manter os do caderno, ou substitua a partida inteira.
notebook-stale-base = O caderno não é a partida que está em `base`. Leia o que mudou e tente de novo.
notebook-revision-required = Os números dos eventos podem mudar, então esta gravação precisa de If-Match com a revisão que você viu.
notebook-read-only = Este token só permite ver o caderno.
notebook-link-revoked = Quem criou o caderno revogou este link. Peça o novo.
saved-by-newer-version = Esta partida foi salva por uma versão mais nova do Whodunit
renamed-unknown-old-name = Em `renamed`, entre os nomes antigos: { $problem }
renamed-unknown-new-name = Em `renamed`, entre os nomes novos: { $problem }
renamed-twice = { $name } muda de nome duas vezes.
renamed-to-same-name = { $first } e { $second } não podem receber o mesmo nome, { $name }.
renamed-name-missing = A nova configuração não tem { $name }. Se { $name } mudou de nome, informe-o em `renamed.{ $field }`.
renamed-name-taken = O nome { $taken } passou para { $taker }. Se { $name } mudou de nome, informe-o em `renamed.{ $field }`.
dispute-setups-differ = As configurações divergem. As jogadas das duas cópias são mantidas na que você escolher.
dispute-cannot-merge = Não dá para juntar as duas cópias em uma só partida. A que você escolher substitui a outra.
dispute-no-common-version = O servidor perdeu alterações que este aparelho tinha, talvez ao restaurar um backup.
dispute-logged-differently = A jogada { $number } também foi anotada em outro aparelho, de outro jeito.
dispute-changed-twice = A jogada { $number } também foi alterada em outro aparelho.
dispute-changed-and-removed = A jogada { $number } foi alterada aqui e removida em outro aparelho.
dispute-removed-and-changed = Uma jogada removida aqui foi alterada em outro aparelho.
