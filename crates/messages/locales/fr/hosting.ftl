too-many-new-games =
    La limite est de { $limit ->
        [one] { $limit } nouvelle partie
       *[other] { $limit } nouvelles parties
    } par minute et par adresse. Patientez un instant.
too-many-join-attempts =
    Pour rejoindre une table, la limite est de { $limit ->
        [one] { $limit } tentative
       *[other] { $limit } tentatives
    } par minute et par adresse. Patientez un instant.
server-overloaded = Le serveur est surchargé. Réessayez dans un instant.
server-failed = Le serveur a échoué sur cette requête. La cause est dans son journal.
