too-many-new-games =
    Pro Minute und Adresse { $limit ->
        [one] ist 1 neues Spiel
       *[other] sind { $limit } neue Spiele
    } erlaubt. Warte einen Moment.
too-many-join-attempts =
    Pro Minute und Adresse { $limit ->
        [one] ist 1 Beitrittsversuch
       *[other] sind { $limit } Beitrittsversuche
    } erlaubt. Warte einen Moment.
server-overloaded = Der Server hat zu viel zu tun. Versuch es gleich noch einmal.
server-failed = Der Server ist an dieser Anfrage gescheitert. Die Ursache steht in seinem Log.
