"""Bad input is a typed error, and never a panic."""

import contextlib
import inspect
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from support import LEGAL

import ludo_replay as ludo
from ludo_replay import Game, LudoError

ODD: list[Any] = [None, -1, 0, 2**70, 1.5, "", "\udc80", "é\0", b"\xff", object(), {}, {1: 2}]
ODD += [[], [None], [0], [-1], [2**70], [6] * 9, ["\udc80"], [[LEGAL]], {"R": "\udc80"}]
GOOD: dict[str, Any] = {"source": LEGAL, "a": LEGAL, "b": LEGAL, "log": "", "to": "csv"}
GOOD |= {"rules": "british", "secret": "s", "seed": "s", "number": 0, "index": 0, "dice": [6]}
GOOD |= {"event": "R1:-", "ldn": "R1:-", "text": "hi", "reason": "agreed"}

FUNCTIONS = [it for it in vars(ludo).values() if inspect.isfunction(it)]
METHODS = [getattr(Game(), name) for name in dir(Game) if name[0] != "_"]
OTHERS: list[Any] = [Game, ludo.Event, Game().begin_roll([6]).choose]


@pytest.mark.parametrize("call", [*FUNCTIONS, *filter(callable, METHODS), *OTHERS])
def test_no_argument_causes_a_panic(call: Callable[..., Any]) -> None:
    parameters = inspect.signature(call).parameters
    needed = {name: GOOD[name] for name, it in parameters.items() if it.default is it.empty}
    for name in parameters:
        for value in ODD if (call, name) != (ludo.fixtures, "rules") else ODD[1:]:
            with contextlib.suppress(LudoError, TypeError):
                result = call(**{**needed, name: value})
                if isinstance(result, Iterator):
                    list(result)


@pytest.mark.parametrize(
    ("code", "words", "call"),
    [
        ("bad-rules", "british", lambda: Game("britsh")),
        ("bad-rules", "open", lambda: ludo.verify(LEGAL, rules="open=9")),
        ("bad-position", "position", lambda: Game(position="R:99 Y:1")),
        ("bad-argument", "no colour", lambda: Game(players=["R", "pink"])),
        ("bad-argument", "from 1 to 6", lambda: Game().legal_events([-(2**70)])),
        ("bad-argument", "one die or two", lambda: Game().legal_events([1, 2, 3, 4])),
        ("bad-argument", "does not fit", lambda: Game().legal_events([1, 2])),
        ("bad-argument", "surrogate", lambda: ludo.verify("\udc80")),
        ("bad-argument", "surrogate", lambda: Game().play("\udc80")),
        ("bad-argument", "negative", lambda: ludo.svg(LEGAL, at=-1)),
        ("no-such-event", "3 events", lambda: ludo.svg(LEGAL, at=4)),
        ("bad-argument", "only with csv", lambda: ludo.convert(LEGAL, "ldn", legal=True)),
        ("bad-argument", "each event", lambda: ludo.columns(LEGAL, legal=True, per_game=True)),
        ("bad-argument", "no layout", lambda: ludo.import_log("", "british", layout={"x": 1})),
        ("several-games", "2 games", lambda: ludo.report(LEGAL * 2)),
        ("syntax", "", lambda: Game().play("four to five")),
    ],
)
def test_an_error_has_its_code_and_names_the_cause(
    code: str, words: str, call: Callable[[], object]
) -> None:
    with pytest.raises(LudoError) as raised:
        call()
    assert raised.value.code == code and words in raised.value.message


def test_a_wrong_type_says_what_is_wanted() -> None:
    wrong: Any = 4
    with pytest.raises(TypeError, match=r"such as \[4\]"):
        Game().legal_events(wrong)
    with pytest.raises(TypeError, match="a Path or an open file, not int"):
        ludo.iter_verify(wrong)
