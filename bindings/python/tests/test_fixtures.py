"""Every record and move fixture, through the package."""

import json
from pathlib import Path
from typing import Any

import pytest
from support import run

from ludo_replay import Game, IllegalMoveError, fixtures, verify

NAMES = {"R": "red", "G": "green", "Y": "yellow", "B": "blue"}


def test_each_record_gets_its_expected_verdict(tmp_path: Path) -> None:
    assert run("fixtures", "-o", tmp_path).returncode == 0
    count = 0
    for listing in tmp_path.glob("*/expected.jsonl"):
        for expected in map(json.loads, listing.read_text(encoding="utf-8").splitlines()):
            verdict = verify(listing.with_name(expected["file"]))[expected["game"] - 1]
            found = {**verdict.to_dict(), "warnings": [it.code for it in verdict.warnings]}
            if verdict.faults:
                found |= verdict.faults[-1 if verdict.verdict == "unreadable" else 0].to_dict()
            found |= {"file": expected["file"], "about": expected["about"]}
            assert {field: found.get(field) for field in expected} == expected
            count += 1
    assert count > 900


def state_of(game: Game) -> Any:
    pieces = {NAMES[colour]: sorted(steps) for colour, steps in game.steps.items()}
    return pieces, game.turn and NAMES[game.turn]


def state_after(game: Game, event: Any) -> Any:
    after = game.copy()
    after.play(event)
    return state_of(after)


def expected_states(expect: dict[str, Any]) -> list[Any]:
    states = [move["after"] for move in expect.get("moves", [])] or [expect["after"]]
    return [(state["pieces"], state["turn"]) for state in states]


def written_event(case: dict[str, Any]) -> str:
    roll = "+".join(map(str, case["roll"] or []))
    return f"{case['player'][0].upper()}{roll}:{'-' if case['ask'] == 'roll' else case['ask']}"


@pytest.mark.parametrize("case", fixtures(), ids=lambda case: case["id"])
def test_each_move_case_gets_its_expected_answer(case: dict[str, Any]) -> None:
    game = Game(case["rules"], position=case["position"])
    if case["expect"].get("illegal"):
        with pytest.raises(IllegalMoveError):
            game.play(written_event(case))
        return
    if case["ask"] == "start":
        players = sorted(case["state"]["pieces"], key=lambda colour: colour != case["player"])
        found = [state_of(Game(case["rules"], players))]
    elif case["ask"] == "roll":
        found = [state_after(game, event) for event in game.legal_events(case["roll"])]
    else:
        found = [state_after(game, written_event(case))]
    assert sorted(map(repr, found)) == sorted(map(repr, expected_states(case["expect"])))
    for wrong in case.get("wrong", []):
        with pytest.raises(IllegalMoveError) as raised:
            game.play(wrong["event"])
        assert raised.value.code == wrong["code"]


def test_the_cases_for_a_rule_set_are_written_for_it() -> None:
    cases = fixtures("british pieces=2")
    assert 100 < len(cases) < 1600 < len(fixtures())
    assert {case["rules"] for case in cases} == {"british pieces=2"}
