### Glossaire. On vouvoie, sans présumer du genre ; aucun article ni élision devant un nom de joueur ou de carte.
### suggestion : hypothèse (soupçonner, demander) ; accusation : accusation ; envelope : enveloppe
### sheet : fiche ; mark : marque ; suspect, weapon, room : suspect, arme, pièce ; passage secret
### to disprove : réfuter, montrer une carte ; to pass : passer ; hand : main
### turn : tour ; round : tour de table ; move : coup ; game : partie ; case : affaire
### deal : donne ; deck : jeu de cartes ; set-up : mise en place ; record : relevé ; to log : noter
### notebook : carnet ; table : table ; host : hôte ; seat : place ; key : clé ; token : jeton
### face down : face cachée (la pile cachée) ; face up : face visible
### hint : indice ; coach : coach ; advice : conseil ; review : bilan ; puzzle : énigme
### hunch : intuition ; what-if : supposition ; claim : affirmation ; count : décompte

locale-formats = fr
locale-nor = { $first } ni { $second }
locale-quoted = « { $text } »
locale-percent = { $number } %
