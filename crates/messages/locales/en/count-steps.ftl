### The steps of an explanation that reason about counts. See steps.ftl for $holder and $conclusion.
###
### $bounds is one of the keywords `exactly`, `at_least`, `at_most` and `between`.

## Conclusions and suppositions

step-so-count =
    So { $holder ->
        [envelope] the envelope
        [face_down] the face-down pile
       *[player] { $holder }
    } has { $bounds ->
        [exactly] exactly { $min }
        [at_least] at least { $min }
        [at_most] at most { $max }
       *[between] from { $min } to { $max }
    } of { AND($cards) }.
step-so-not-count =
    So it is not true that { $holder ->
        [envelope] the envelope
        [face_down] the face-down pile
       *[player] { $holder }
    } has { $bounds ->
        [exactly] exactly { $min }
        [at_least] at least { $min }
        [at_most] at most { $max }
       *[between] from { $min } to { $max }
    } of { AND($cards) }.
step-so-size =
    So { $player } has { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
step-suppose-count =
    Suppose that { $holder ->
        [envelope] the envelope
        [face_down] the face-down pile
       *[player] { $holder }
    } has { $bounds ->
        [exactly] exactly { $min }
        [at_least] at least { $min }
        [at_most] at most { $max }
       *[between] from { $min } to { $max }
    } of { AND($cards) }.

## Premises

step-stated-count =
    Turn { $turn } says that { $holder ->
        [envelope] the envelope
        [face_down] the face-down pile
       *[player] { $holder }
    } has { $bounds ->
        [exactly] exactly { $min }
        [at_least] at least { $min }
        [at_most] at most { $max }
       *[between] from { $min } to { $max }
    } of { AND($cards) }.
step-known-count =
    { $holder ->
        [envelope] The envelope
        [face_down] The face-down pile
       *[player] { $holder }
    } has { $bounds ->
        [exactly] exactly { $min }
        [at_least] at least { $min }
        [at_most] at most { $max }
       *[between] from { $min } to { $max }
    } of { AND($cards) }.
step-open-size = { $player } holds { $min } or { $max } cards.
step-known-has =
    { $holder ->
        [envelope] The envelope
        [face_down] The face-down pile
       *[player] { $holder }
    } has { AND($cards) }.
step-known-lacks =
    { $holder ->
        [envelope] The envelope
        [face_down] The face-down pile
       *[player] { $holder }
    } does not have { OR($cards) }.
step-known-left =
    { $holder ->
        [envelope] The envelope
        [face_down] The face-down pile
       *[player] { $holder }
    } can have nothing but { AND($cards) }.
step-shares-at-least = That accounts for at least { $total } of the { $count } among { AND($cards) }.
step-shares-at-most = Together, the other places have at most { $total } of the { $count } among { AND($cards) }.
step-shares-too-few = All places together have at most { $total } of the { $count } among { AND($cards) }.

## Steps. $premises is a list of the sentences above.

step-counted = { SENTENCES($premises) } { $conclusion }
step-count-exceeded = { SENTENCES($premises) } That is too many.
step-count-unreachable = { SENTENCES($premises) } That leaves too few.
step-counts-fill = { SENTENCES($premises) } The cards that are needed leave no room for others. { $conclusion }
step-counts-just-enough = { SENTENCES($premises) } Within those limits, there are only just enough cards. { $conclusion }
step-counts-clash = { SENTENCES($premises) } That needs more cards than it allows, which is impossible.
# $among are the players whose hand size is open.
step-extra-cards =
    { COUNT($players) ->
        [one] Only one of { AND($among) } has a hand of { $count }, and that is { AND($players) }. { $conclusion }
       *[other] Only { COUNT($players) } of { AND($among) } have a hand of { $count }, and they are { AND($players) }. { $conclusion }
    }
