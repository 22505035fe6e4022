too-many-new-games =
    { $limit ->
        [one] De limiet is 1 nieuw spel per minuut vanaf één adres. Wacht even.
       *[other] De limiet is { $limit } nieuwe spellen per minuut vanaf één adres. Wacht even.
    }
too-many-join-attempts =
    { $limit ->
        [one] De limiet is 1 poging om mee te doen per minuut vanaf één adres. Wacht even.
       *[other] De limiet is { $limit } pogingen om mee te doen per minuut vanaf één adres. Wacht even.
    }

server-overloaded = De server heeft het te druk. Probeer het zo opnieuw.
server-failed = Dit verzoek is op de server mislukt. De oorzaak staat in het serverlog.
