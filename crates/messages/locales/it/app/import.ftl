app-import = Importa una partita
app-import-choose = Scegli un file
app-import-template = Scarica un modello
app-import-paste = Oppure incolla appunti o celle
app-import-paste-hint = Anna ipotizza Plum, Corda, Anticamera: Leo mostra
app-import-too-large = Il file supera il limite di { $mib } MiB.
app-import-workbook = Questa è una cartella di lavoro o un archivio, ad esempio un file .xlsx. Salva il foglio come CSV e scegli quel file, oppure copia le celle e incollale qui sotto.
app-import-select = Scegli…

app-import-encoding = Codifica
app-import-encoding-why = Questo file non è un testo { $encoding }. Salvalo in UTF-8 e importalo di nuovo, oppure scegli qui la sua codifica.
app-import-encoding-wrong = Il file non usa questa codifica. Provane un’altra.
app-import-spelling = Controlla l’ortografia: { LIST($words) }
app-import-encoding-name =
    { $script ->
        [western] Europa occidentale ({ $name })
        [central] Europa centrale ({ $name })
        [arabic] Arabo ({ $name })
        [baltic] Baltico ({ $name })
        [simplified] Cinese semplificato ({ $name })
        [traditional] Cinese tradizionale ({ $name })
        [cyrillic] Cirillico ({ $name })
        [greek] Greco ({ $name })
        [hebrew] Ebraico ({ $name })
        [japanese] Giapponese ({ $name })
        [korean] Coreano ({ $name })
        [thai] Thailandese ({ $name })
        [turkish] Turco ({ $name })
        [vietnamese] Vietnamita ({ $name })
       *[unicode] Unicode ({ $name })
    }

app-import-columns = Cosa c’è in ogni colonna?
app-import-column = Colonna { $number }
app-import-role =
    { $role ->
        [asker] Chi ha chiesto
        [named] Una carta chiesta
        [shower] Chi ha mostrato una carta
        [shown] La carta mostrata
        [passed] Chi ha passato
        [skipped] A chi non si è chiesto
        [kind] Ipotesi o accusa
        [sentence] Un turno a parole
       *[unread] Niente: saltala
    }
app-import-players = Chi ha giocato?
app-import-players-why = Il file non elenca i giocatori, quindi questi nomi sono presi dai turni. Mettili in ordine di posto e aggiungi chi manca.
app-import-me = Tu chi sei?
app-import-onlooker = Nessuno di loro
app-import-edition-proposed = Le carte del file sembrano quelle di questa edizione.
app-import-hand = Aggiungi le tue carte, per dedurre di più

app-import-problems = Ancora da chiarire
app-import-skip = Salta
app-import-skip-line = Salta la riga { $line }
app-import-understood = Come è stata letta la partita
app-import-summary =
    { $count ->
        [one] { $count } turno. Giocano { AND($players) }, in quest’ordine.
       *[other] { $count } turni. Giocano { AND($players) }, in quest’ordine.
    }
app-import-holds = { $player } ha { $cards }.

app-import-confirm = Importa
app-import-nothing-yet = Nulla viene salvato finché non confermi.
app-import-check = Controlla i turni, poi conferma.
app-import-need-columns = Indica cosa c’è in ogni colonna.
app-import-need-me = Indica chi sei tra i giocatori.
app-import-need-fixes = Correggi o salta ciò che non è chiaro.
app-import-need-hand = Tocca tutte le tue carte, o nessuna.
