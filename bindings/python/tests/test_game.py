"""Playing a game."""

import copy
import json
import pickle
from collections.abc import Callable
from xml.etree import ElementTree

import pytest
from support import GAMES, ILLEGAL, LEGAL, play_randomly

from ludo_replay import (
    Event,
    Game,
    IllegalMoveError,
    LudoError,
    UnreadableError,
    dice_commit,
    dice_face,
    presets,
    verify,
)


@pytest.mark.parametrize("rules", [preset.preset for preset in presets()])
def test_a_whole_game_leaves_a_legal_record(rules: str) -> None:
    game = play_randomly(Game(rules=rules, players=["R", "Y"]))
    assert game.turn is None and game.result
    for verdict in verify([game, game.ldn(), game.json()], strict=True):
        assert verdict.passes and verdict.events == len(game.events)
        assert (verdict.position, verdict.hash) == (game.position, game.hash)
        assert (verdict.result, verdict.scores) == (game.result, game.scores)


def test_an_illegal_move_gives_its_finding_and_changes_nothing() -> None:
    game = Game("british", position="R:9,20 Y:12,12 turn:R")
    before = game.ldn()
    with pytest.raises(IllegalMoveError) as raised:
        game.play("R3:9-12")
    for error in raised.value, pickle.loads(pickle.dumps(raised.value)):
        assert (error.code, error.legal) == ("blockade", ["R3:20-23"])
        assert str(error) == error.message == "Red cannot land on Yellow's blockade on 12"
        assert error.rule and "stack=blockade" in error.rule
        assert "stack=share" in error.finding.legal_under
    assert game.ldn() == before
    assert game.play(raised.value.legal[0]) == Event("R3:20-23")


def test_pieces_are_places_and_steps_and_undo_brings_them_back() -> None:
    game = Game("british", position="R:5,h2 Y:7 turn:R", names={"yellow": "South"})
    assert (game.rules, game.players, game.dice) == ("british", ["R", "Y"], 1)
    assert game.names == {"R": "", "Y": "South"}
    event = game.play("R2:5")
    assert sorted(game.pieces["R"]) == ["7", "h2", "yard", "yard"]
    assert (sorted(game.steps["R"]), game.steps["Y"]) == ([0, 0, 7, 53], [0, 0, 0, 0])
    assert (game.events, game.undo(), game.undo()) == ([event], event, None)
    assert max(game.steps["Y"]) == 33


def test_an_event_is_a_value() -> None:
    event = Event("R5:27x32(auto)@1.5")
    assert (event.player, event.action, event.dice) == ("R", "move", [5])
    assert (event.from_, event.to, event.capture) == ("27", "32", True)
    assert (event.auto, event.time) == (True, 1.5)
    assert [(move.player, move.from_, move.to) for move in event.moves] == [("R", "27", "32")]
    assert (str(event), repr(Event("Y3:-"))) == ("R5:27x32(auto)@1.5", "Event('Y3:-')")
    assert len({event, copy.copy(event), pickle.loads(pickle.dumps(event))}) == 1
    with pytest.raises(UnreadableError):
        Event("R9")


def test_a_roll_is_played_a_move_at_a_time() -> None:
    game = Game("nigerian", ["R", "Y"])
    roll = game.begin_roll((6, 2))
    first = roll.choices[0]
    assert (first.from_, first.to, first.spends, first.capture) == ("yard", "1", 6, False)
    roll.choose(0)
    assert roll.faces_left == [2] and "1" in roll.pieces["R"]
    assert roll.undo() and not roll.undo()
    while roll.event is None:
        roll.choose(0)
    game.play(roll.event)
    assert max(game.steps["R"]) == 3


def test_the_record_holds_tags_comments_and_an_ending() -> None:
    game = Game(players=["G", "B"], seats="RBYG", id="7", tags={"Event": "Cup"})
    game.play("G2:-")
    game.comment("rain")
    game.end("agreed", "B")
    assert (game.turn, game.result, game.ended, game.declared) == (None, None, "agreed", "B")
    record = json.loads(game.json())
    assert (record["id"], record["tags"], record["seats"][1]) == ("7", {"Event": "Cup"}, "B")
    assert {"comment": "rain"} in record["events"][0]["notes"]


def test_the_recipe_gives_a_dice_proof_that_holds() -> None:
    # The test vectors of spec/hashes.md.
    secret, seed = "0123456789abcdef0123456789abcdef", "table-539"
    assert [dice_face(secret, seed, number) for number in range(6)] == [6, 4, 2, 3, 4, 6]
    game = Game(players=["R", "Y"], dice_commit=dice_commit(secret), dice_seed=seed)
    for number in range(20):
        game.play(game.legal_events([dice_face(secret, seed, number)])[0])
    with pytest.raises(IllegalMoveError):
        game.reveal("another")
    game.reveal(secret)
    assert verify(game, require_proof=True)[0].dice == "matches"


def test_a_stored_game_goes_on_only_if_it_is_one_and_legal() -> None:
    assert Game.load(LEGAL).turn == "R"
    assert Game.load(GAMES / "by-hand.json").names == {"R": "North", "Y": "South"}
    for source, code in (ILLEGAL, "wrong-distance"), (LEGAL * 2, "several-games"), ("", "no-game"):
        with pytest.raises(LudoError) as raised:
            Game.load(source)
        assert raised.value.code == code


class Table(Game):
    def __init__(self, stake: int, rules: str) -> None:
        super().__init__(rules, ["Y", "R"], names={"R": "Zoë"})
        self.stakes = [stake]


def unpickled(game: Table) -> Table:
    other: Table = pickle.loads(pickle.dumps(game))
    return other


@pytest.mark.parametrize("duplicate", [Table.copy, copy.copy, copy.deepcopy, unpickled])
@pytest.mark.parametrize("rules", ["british", "pakistani", "nigerian"])
@pytest.mark.parametrize("events", [0, 150, 10_000])
def test_a_copy_is_the_same_game_and_goes_its_own_way(
    duplicate: Callable[[Table], Table], rules: str, events: int
) -> None:
    game = Table(5, rules)
    play_randomly(game, most=events)
    other = duplicate(game)
    before = game.ldn()
    assert (type(other), other.stakes, other.ldn()) == (Table, [5], before)
    assert (other.turn, other.pieces, other.events) == (game.turn, game.pieces, game.events)
    assert (other.stakes is game.stakes) == (duplicate in (Table.copy, copy.copy))
    play_randomly(other, most=3)
    while other.undo():
        pass
    assert (other.position, game.ldn()) == (Table(5, rules).position, before)


def test_a_game_draws_itself() -> None:
    game = Game("british", ["Y", "R"], names={"R": "<b>"})
    assert repr(game) == f"<Game british: {game.position}>"
    assert "Red (<b>)" in str(game) and "\x1b" not in str(game)
    picture = ElementTree.fromstring(game._repr_svg_())
    assert picture.tag.endswith("svg") and "Yellow to roll" in game.svg()
