app-pad-does-what = O que faz
app-pad-who = Quem
app-pad-what-learnt = O que você descobriu
app-pad-kind =
    { $kind ->
        [count] Pergunta
        [accusation] Acusação
        [fact] Espiada
        [leaves] Saída
       *[suggestion] Palpite
    }
app-pad-no-question = Sem palpite
app-pad-turn-of = Vez de { $player }
app-pad-who-caption =
    { $kind ->
        [accusation] Quem acusa?
        [fact] Cartas de quem?
        [leaves] Quem sai?
       *[suggestion] Quem pergunta?
    }
app-pad-envelope = Envelope
app-pad-face-down = Monte
app-pad-fact =
    { $fact ->
        [lacks] Não tem
        [has_one_of] Tem uma de
        [count] Quantas tem
       *[has] Tem
    }
app-pad-categories = Categorias
app-pad-forgot = Esqueci uma
app-pad-change = Trocar { $card }
app-pad-clear = Limpar esta jogada
app-pad-who-showed = Quem mostrou uma carta?
app-pad-who-showed-group = Quem mostrou uma carta
app-pad-nobody = Ninguém
app-pad-which-mine = Qual carta você mostrou?
app-pad-which-theirs = Qual carta { $player } mostrou?
app-pad-which-group = Qual carta foi mostrada
app-pad-not-seen = Não vi
app-pad-tap-showers = Toque em todos que mostraram carta
app-pad-tap-shown = Toque em cada carta que você viu
app-pad-rest-passed = O resto passou
app-pad-all-passed = Ninguém mostrou
app-pad-answer-of = Resposta de { $player }
app-pad-card-of = Carta de { $player }
app-pad-said =
    { $said ->
        [passed] Passou
        [unasked] Sem pergunta
       *[showed] Mostrou
    }
app-pad-not-mine = A pergunta não foi minha
app-pad-more-detail = Mais detalhes
app-pad-less-detail = Menos detalhes
app-pad-show = Mostre { $card }.
app-pad-show-if-asked = Se chegar a você, mostre { $card }.
app-pad-tip = Anote as perguntas de todos, não só as suas. Saber quem não pôde responder também ajuda.
app-pad-was-it-right = Acertou a acusação?
app-pad-outcome = Resultado
app-pad-you-are-out = Você fica fora do jogo, mas continua mostrando cartas.
app-pad-is-out = { $player } fica fora do jogo, mas continua mostrando cartas.
app-pad-log = Anotar
app-pad-save = Salvar
app-pad-asked = Quem responde?
app-pad-how-many = Quantas?
app-pad-handed-over = Cartas que você viu
app-pad-by-cards = Escolher por carta
app-pad-by-groups = Escolher por tipo
app-pad-bound-label = Tipo de contagem
app-pad-bound =
    { $bound ->
        [least] No mínimo
        [most] No máximo
       *[exactly] Exatamente
    }
app-pad-look-mine = Ninguém respondeu, então espie uma carta fechada. Qual é?
app-pad-look-theirs = Qual carta fechada você viu?
app-pad-may-look = { $player } pode espiar uma carta fechada.
app-pad-look-seen = Eu também vi
app-pad-look-skip = Pular
app-pad-begin = Toque nas cartas e em quem respondeu.
app-pad-begin-count = Toque em quem responde, nas cartas e no total.
app-pad-logged =
    { $marks ->
        [0] Jogada { $number } anotada
        [one] Jogada { $number }: { $marks } marca nova
       *[other] Jogada { $number }: { $marks } marcas novas
    }
app-pad-not-logged = Ainda não anotada
app-pad-all-gone = Todos saíram do jogo.
app-pad-need-who =
    { $kind ->
        [accusation] Toque em quem acusa
        [fact] Indique de quem são as cartas vistas
        [leaves] Toque em quem sai
       *[suggestion] Toque em quem pergunta
    }
app-pad-need-cards =
    { $count ->
        [one] Toque em mais { $count } carta
       *[other] Toque em mais { $count } cartas
    }
app-pad-need-card = Toque na carta
app-pad-need-fact =
    { $fact ->
        [has] Toque na carta
       *[other] Toque nas cartas
    }
app-pad-need-hand = Toque nas cartas de { $player }: { $count } de { OR($sizes) }
app-pad-need-outcome = Toque em Errou ou Acertou
app-pad-need-shower = Toque em quem mostrou uma carta
app-pad-need-my-card = Toque na carta que você mostrou
app-pad-need-their-card = Toque na carta que { $player } mostrou
app-pad-need-answers = Falta responder: { AND($players) }
app-pad-need-asked = Toque em quem responde
app-pad-need-counted = Toque no que foi perguntado
app-pad-need-number = Toque na quantidade
app-pad-need-my-number = Toque na quantidade: você tem { $count }
app-pad-correct = Corrigir a jogada { $number }
app-pad-insert = Inserir antes da jogada { $number }
app-pad-delete = Excluir jogada
app-pad-more = Mais
app-pad-turn = Jogada { $number }
app-pad-insert-before = Inserir uma jogada antes
app-pad-insert-before-why = Para uma jogada que você deixou passar.
app-pad-leave-out = Ignorar por enquanto
app-pad-leave-out-why = Para uma jogada duvidosa. Ela fica na lista, mas não conta na ficha.
app-pad-use-again = Voltar a usar
app-pad-use-again-why = Esta jogada está sendo ignorada, então não conta na ficha.
