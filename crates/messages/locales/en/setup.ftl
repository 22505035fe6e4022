### Errors in a deck or a set-up. Each must make sense for JSON, a text log and a spreadsheet.

too-many =
    { $what ->
        [aliases] There are { $count } aliases; the limit is { $limit }.
        [cards] There are { $count } cards; the limit is { $limit }.
        [categories] There are { $count } categories; the limit is { $limit }.
        [characters] There are { $count } characters in this name; the limit is { $limit }.
        [groups] There are { $count } groups; the limit is { $limit }.
        [players] There are { $count } players; the limit is { $limit }.
       *[events] There are { $count } events; the limit is { $limit }.
    }

empty-name = The name "{ $name }" needs a letter, a digit or a symbol.

## Decks

deck-without-categories = A deck needs at least one category.
empty-category = The category "{ $name }" has no cards.
duplicate-category = Two categories are called "{ $name }".
duplicate-card-name = The cards "{ $first }" and "{ $second }" have the same name.
duplicate-alias = "{ $alias }" cannot name both { $first } and { $second }.
duplicate-role = The category "{ $category }" has this role already.
hidden-out-of-range =
    { $cards ->
        [one] The category "{ $category }" has 1 card, so 1 is hidden, not { $hidden }.
       *[other] The category "{ $category }" has { $cards } cards, so from 1 to { $cards } can be hidden, not { $hidden }.
    }
empty-group = The group "{ $name }" needs at least one of the deck's cards.
duplicate-group = A category or another group is called "{ $name }" already.
group-named-like-card = A group cannot be called "{ $name }", which means the card { $card }.
group-is-no-card = "{ $name }" may mean a group of cards. Name one card, or use the group's name by itself after "has exactly 2 of", "has one of" or "lacks".

## Players

players-out-of-range = { $game } is for { $fewest } to { $most } players, not { $players }.
no-players = A game needs players.
reserved-player-name = A player cannot be called "{ $name }": envelope, face_down and nobody are reserved.
duplicate-player = The players "{ $first }" and "{ $second }" have the same name.
me-not-a-player = The player whose record this is has no seat at the table.

## Hands

hand-without-me = Say whose hand this is, with a line like "Me: Ana", or "me" in JSON.
hand-given-twice = Two different hands are given for { $player }.
hand-of-wrong-size =
    { $listed ->
        [one] The hand lists 1 card, but { $player } holds { $size }.
       *[other] The hand lists { $listed } cards, but { $player } holds { $size }.
    }
hand-card-outside-deck = A card of { $player } is not in the deck.
hand-card-face-up = { $card } lies face up, so it cannot be in the hand of { $player }.
card-in-two-hands = { $card } is in the hands of both { $first } and { $second }.
hand-sizes-mismatch = The hand sizes add up to { $stated }, but { $dealt } cards are dealt to the players.
hand-of-neither-size =
    { $listed ->
        [one] The hand lists 1 card, but this deal gives { $player } { $fewest } or { $most }.
       *[other] The hand lists { $listed } cards, but this deal gives { $player } { $fewest } or { $most }.
    }
hand-of-no-deal = No even deal gives { $player } a hand of { $listed }. Check the list of cards, or give every player's hand size.
hand-sizes-not-dealt = The hand size of { $player } is given as { OR($stated) }, but the other sizes leave { OR($sizes) }.

## Cards that are not dealt

too-many-aside = { $face_up } cards face up and { $face_down } face down are more than the { $outside } outside the envelope.
leftovers-mismatch =
    { $needed ->
        [0] In { $game } with { $players } players, every card is dealt, so none lies face up or face down.
       *[other] In { $game } with { $players } players, { $needed } cards are left over and lie face up, but the record gives { $given }. List them with a line like "Face up: ...", or "face_up" in JSON. Count any that you did not note as "Face down", or "face_down".
    }
face-up-card-outside-deck = A face-up card is not in the deck.
no-face-down-cards = This game has no face-down cards. Give their number, with a line like "Face down: 4", or "face_down" in JSON.

# The categories of the editions. Other messages may include this one, which takes their $category.
category-name =
    { $category ->
        [suspect] suspect
        [weapon] weapon
        [room] room
        [gem] gem
        [planet] planet
        [vehicle] vehicle
       *[other] { $category }
    }
