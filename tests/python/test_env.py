"""The environment, and agents against the bots."""

import copy
import pickle
import random
from collections import defaultdict

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import whodunit


def deck(*categories):
    return {"categories": [{"name": f"kind {n}", "cards": list(cards)} for n, cards in enumerate(categories)]}


TINY = deck(["a1", "a2", "a3"], ["b1", "b2", "b3"])
ODD = deck(["Zoë", "pass", "7", "Salt, or Pepper"], ['"Q"', "one of", "<b>", "犬"], ["has", "x*y*", "Dr. No", "A (B)"])
LARGEST = deck(*([f"c{kind}x{n}" for n in range(16)] for kind in range(8)))
TABLES = {
    "classic": dict(players=4),
    "bots": dict(bots=["focused", None, "paper", None]),
    "board": dict(players=3, board="classic", dice=1, text=True),
    "board and bots": dict(players=6, board="classic", bots="logic", assistance=True),
    "aside": dict(players=2, face_down=3, face_up=True, answering="everyone", history=0, text=True),
    "odd names": dict(players=3, deck=ODD, text=True, assistance=True),
    "largest": dict(players=16, deck=LARGEST, history=2),
    "short": dict(players=3, max_turns=1),
}
tables = pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)


def wander(env, seed, steps):
    """Plays at random, and yields before each step. It seldom accuses, so that games get somewhere."""
    rng = random.Random(seed)
    env.reset(seed=seed)
    for _ in env.agent_iter(steps):
        view = env.view()
        yield view
        actions = view.actions
        if len(actions) > 1 and rng.random() > 0.03:
            actions = [action for action in actions if action != len(env.action_names) - 1]
        env.step(rng.choice(actions) if actions else None)


@tables
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoo_accepts_it(table):
    env = whodunit.env(**table)
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    api_test(env, num_cycles=100)
    seed_test(lambda: whodunit.env(**table))


@pytest.mark.parametrize("name", ["classic", "board", "aside"])
def test_the_mask_has_exactly_the_actions_that_are_taken(name):
    env = whodunit.env(**TABLES[name])
    for view in wander(env, 3, 40):
        for action in set(range(-1, len(env.action_names) + 1)) - set(view.actions):
            with pytest.raises(whodunit.Problem):
                env.step(action)
        assert env.view().text == view.text
        for action in view.actions[:: 1 + len(view.actions) // 3]:
            copy.deepcopy(env).step(action)
        others = set(env.agents) - {env.agent_selection}
        assert not any(env.observe(agent)["action_mask"].any() for agent in others)


@pytest.mark.parametrize("options", [{}, {"assistance": True}, {"answering": "everyone"}])
def test_deals_that_look_alike_from_a_seat_give_it_the_same_observation(options):
    env = whodunit.env(4, deck=TINY, text=True, **options)
    observations, records = defaultdict(set), defaultdict(set)
    for seed in range(40):
        env.reset(seed=seed)
        for step in range(6):
            view, record = env.view("player_2"), env.record()
            # Everyone sees who must move.
            key = repr((view.game, step, env.agent_selection))
            observations[key].add((view.text, view.observation.tobytes(), view.action_mask.tobytes()))
            records[key].add(repr(record))
            awaited = env.view()
            env.step("suggest a1, b1" if "suggest" in awaited.moves else awaited.actions[0])
        assert view.game == whodunit.normalize(record, viewer="Cy")
    assert sum(len(alike) > 1 for alike in records.values()) > 20
    assert all(len(forms) == 1 for forms in observations.values())


def test_the_flags_spell_out_the_record():
    env = whodunit.env(3)
    env.reset(seed=1)
    hands = [player["hand"] for player in env.record()["players"]]
    cards = np.array(env.action_names[4:-1])
    asked = ["Professor Plum", "Rope", "Hall"]
    env.step({"type": "suggest", "cards": asked})
    refuter, shown = int(env.agent_selection[-1]), env.view().cards[0]
    env.step(f"show {shown}")
    for seat in range(3):
        parts = env.unpack(env.observe(f"player_{seat}")["observation"])
        assert parts["seat"].argmax() == seat
        assert list(cards[parts["has"][0] == 1]) == hands[seat]
        assert list(cards[parts["event_cards"][0] == 1]) == asked
        assert parts["event_by"][0].argmax() == parts["turn"].argmax() == -seat % 3
        assert parts["event_showed"][0].argmax() == (refuter - seat) % 3
        assert list(cards[parts["event_seen"][0] == 1]) == [shown] * (seat in (0, refuter))
        assert not parts["event_cards"][1:].any()


@pytest.mark.parametrize("name", ["classic", "board", "odd names"])
def test_every_move_that_the_text_offers_can_be_played(name):
    env, played = whodunit.env(**TABLES[name]), set()
    for view in wander(env, 5, 120):
        for line in view.text.partition("alone on its line:\n")[2].splitlines()[-6:]:
            if not line.startswith(("suggest", "accuse")):
                copy.deepcopy(env).step(line)
                played.add(line.split()[0])
    assert played >= {"show", "pass"} | ({"roll", "move"} if name == "board" else set())


def test_the_text_states_what_a_player_is_free_to_do():
    env = whodunit.env(3)
    env.reset(seed=1)
    for rule in ["even cards that you hold", "even one shown before", "pass (ends your turn)"]:
        assert rule in env.view().text


def test_cards_can_be_named_as_the_text_lists_them():
    env = whodunit.env(3, deck=ODD, bots="paper")
    lists = [
        ["Zoë", "pass", '"7"', '"Salt, or Pepper"'],
        [r'"\"Q\""', '"one of"', '"<b>"', "犬"],
        ['"has"', '"x*y*"', "Dr. No", '"A (B)"'],
    ]
    for index, cards in enumerate(zip(*lists, strict=True)):
        env.reset(seed=1)
        assert all(", ".join(names) in env.view().text for names in lists)
        env.step(f"suggest {', '.join(cards)}")
        assert env.record()["events"][0]["cards"] == [category["cards"][index] for category in ODD["categories"]]


@pytest.mark.parametrize(
    "reply",
    [
        "suggest Plum, Rope, Hall",
        "I could accuse, but I am not sure.\n\n**Move:** `Suggest hall, plum, rope`\n",
        "```\nI suggest Professor Plum with the Rope in the Hall.\n```",
    ],
)
def test_a_reply_is_read_by_its_last_line(reply):
    env = whodunit.env(3, bots="paper")
    env.reset(seed=1)
    env.step(reply)
    assert env.record()["events"][0]["cards"] == ["Professor Plum", "Rope", "Hall"]


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "hmm",
        "suggest",
        "suggest Plum, Rope",
        "suggest Plum or Green, Rope, Hall",
        "pass it on",
        "roll",
        "show Rope",
    ],
)
def test_a_doubtful_reply_is_refused(reply):
    env = whodunit.env(3)
    env.reset(seed=1)
    before = env.view().text
    with pytest.raises(whodunit.Problem):
        env.step(reply)
    assert env.view().text == before


@pytest.mark.parametrize("reply", ["move 7,19", "move to (7, 19)", "move 7,19 (1 step from Lounge)"])
def test_a_square_is_read_in_any_brackets(reply):
    env = whodunit.env(3, board="classic")
    env.reset(seed=2)
    env.step("roll")
    env.step(reply)
    assert "(Ana): [7, 19]" in env.view().text


def test_rewards_go_to_the_winner_and_a_stalled_game_is_truncated():
    env = whodunit.env(3, max_turns=5)
    env.reset(seed=1)
    env.step("pass")
    env.step({"type": "accuse", "cards": whodunit.deduce(env.record())["envelope"]["has"]})
    assert list(env.rewards.values()) == [-1, 1, -1] and all(env.terminations.values())
    env.reset()
    for _ in range(5):
        env.step("pass")
    assert all(env.truncations.values()) and not any(env.terminations.values()) and not any(env.rewards.values())


def test_a_seed_deals_the_games_of_simulate():
    env = whodunit.env(seed=9)
    for line in whodunit.simulate(3, seed=9, view="referee", last=True):
        env.reset()
        assert env.record()["players"] == line["game"]["players"]


def test_a_game_in_progress_and_a_view_pickle():
    env = whodunit.env(3, board="classic", bots="focused")
    *_, view = wander(env, 2, 25)
    twin = pickle.loads(pickle.dumps(env))
    assert twin.view().text == env.view().text and twin.record()["events"]
    assert (pickle.loads(pickle.dumps(view))["observation"] == view.observation).all()


@pytest.mark.parametrize(
    "table",
    [
        dict(players=1),
        dict(players=7, board="classic"),
        dict(players=3, bots=[None, "paper"]),
        dict(bots=["paper", "paper"]),
        dict(bots="sherlock"),
        dict(max_turns=0),
        dict(dice=1),
        dict(bord="classic"),
        dict(render_mode="rgb_array"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(table):
    with pytest.raises(whodunit.Problem):
        whodunit.env(**table)


def advised(view):
    if view.cards:
        return {"type": "show", "card": view.cards[0]}
    return whodunit.advise(view.game, at=view.at, asked=view.moves == ["accuse", "pass"], reading=False)["next"]


@pytest.mark.parametrize(("board", "games"), [(None, 6), ("classic", 2)])
def test_an_agent_that_follows_advice_beats_one_that_does_not(board, games):
    good = whodunit.evaluate(advised, "paper", players=3, games=games, board=board)
    idle = whodunit.evaluate(lambda view: view.actions[0], "paper", players=3, games=games, board=board)
    assert good["wins"] == sum(good["won"]) > idle["wins"] == 0
    assert good["interval"][0] < good["rate"] <= good["interval"][1]
    assert sum(bot["wins"] for bot in idle["bots"]) == games


def test_agents_get_the_same_deals_with_seats_rotated():
    def dealt(choose):
        hands = {}

        def agent(view):
            hands[repr(view.game["hand"])] = view.game["me"]
            return choose(view.actions)

        whodunit.evaluate(agent, games=8, seed=7)
        return hands

    assert dealt(min) == dealt(max)
    assert list(dealt(min).values()) == ["Ana", "Dee", "Cy", "Ben"] * 2


def test_wins_are_credited_to_the_bot_whatever_its_seat():
    score = whodunit.evaluate(lambda view: view.actions[0], ["paper", "focused"], games=30)
    assert [bot["name"] for bot in score["bots"]] == ["paper", "focused"]
    assert score["bots"][1]["wins"] > 2 * score["bots"][0]["wins"]


def test_an_illegal_move_raises_or_is_retried():
    with pytest.raises(whodunit.Problem):
        whodunit.evaluate(lambda view: "hmm")
    with pytest.raises(TypeError, match="An action is"):
        whodunit.evaluate(lambda view: None, retries=1)
    stubborn = whodunit.evaluate(lambda view: "hmm", games=3, retries=2)
    assert (stubborn["wins"], stubborn["refusals"], stubborn["forfeits"]) == (0, 9, 3)
    teachable = whodunit.evaluate(lambda view: view.actions[0] if "hmm" in view.text else "hmm", games=2, retries=1)
    assert teachable["refusals"] > 0 == teachable["forfeits"]
