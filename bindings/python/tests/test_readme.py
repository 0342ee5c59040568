"""The README's example runs, and its table names what there is."""

import inspect
import re
from pathlib import Path

import pytest
from support import PACKAGE

import ludo_replay

README = (PACKAGE / "README.md").read_text(encoding="utf-8")


def test_the_example_runs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    [example] = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
    exec(example, {})  # noqa: S102
    assert ludo_replay.verify(tmp_path / "games.ldn")[0].result


def test_the_table_names_each_function_and_nothing_that_is_missing() -> None:
    rows = "".join(line for line in README.splitlines() if line.startswith("|"))
    named = set(re.findall(r"`(?:Game\.)?(\w+)`", rows))
    functions = {name for name, it in vars(ludo_replay).items() if inspect.isfunction(it)}
    assert functions <= named <= {*ludo_replay.__all__, *dir(ludo_replay.Game)}
