"""Each operation gives what the command gives, with every field typed."""

import csv
import io
import pickle
from pathlib import Path
from typing import Any

import pandas
import polars
import pytest
from support import GAMES, ILLEGAL, LEGAL, UNREADABLE, json_of, run

import ludo_replay as ludo
from ludo_replay.results import Result

RECORDS = sorted(GAMES.glob("*.ldn"))
DISPUTE, FIRST = GAMES / "dispute.ldn", GAMES / "first.ldn"


def assert_holds(result: Any, fields: Any) -> None:
    """Each field of the JSON is a declared attribute with the same value."""
    if isinstance(result, Result):
        assert result.to_dict() == fields
        assert pickle.loads(pickle.dumps(result)) == result
        for name, value in fields.items():
            assert_holds(getattr(result, "from_" if name == "from" else name), value)
    elif isinstance(result, list):
        for item, value in zip(result, fields, strict=True):
            assert_holds(item, value)
    else:
        assert result == fields


def assert_prints_as(result: Result, *words: str | Path) -> None:
    assert str(result) == run(*words).stdout.rstrip()


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_verify(path: Path) -> None:
    verdicts = ludo.verify(path)
    assert_holds(verdicts, json_of("verify", path))
    assert list(ludo.iter_verify(path)) == verdicts
    if len(verdicts) == 1:
        assert_prints_as(verdicts[0], "verify", path)


@pytest.mark.parametrize("verify", [ludo.verify, ludo.iter_verify])
def test_each_option_of_verify_is_heeded(verify: Any) -> None:
    def only(source: str, **options: Any) -> Any:
        [verdict] = verify(source, **options)
        assert pickle.loads(pickle.dumps(verdict)).passes == verdict.passes
        return verdict

    unmarked = '[Position "R:5 Y:7 turn:R"] R2:5-7\n'
    assert only(unmarked).passes and not only(unmarked, strict=True).passes
    assert not only(LEGAL, require_proof=True).passes
    assert only("R1:yard-1 Y2:-\n", rules="british open=1,6").rules_from == "override"
    assert len(only(ILLEGAL + "R1:4-6\n", keep_going=True).faults) == 2
    assert only(LEGAL, digest=ludo.digest(LEGAL)).passes
    assert only(LEGAL, digest="0" * 8).verdict == "illegal"
    ruling = (GAMES / "ruling.ldn").read_text()
    assert only(ruling, accept_rulings=True).passes and not only(ruling).passes
    secret = "0123456789abcdef" * 2
    late = f'[DiceCommit "{ludo.dice_commit(secret)}"] [Red ""] [Yellow ""] nonce:3\n'
    late += f'R3:- reveal:"{secret}"\n'.replace("R3", f"R{ludo.dice_face(secret, '', 3)}")
    assert (only(late).dice, only(late, trust_nonce=True).dice) == ("weak", "matches")


def test_a_result_is_read_only_and_fills_in_what_the_json_leaves_out() -> None:
    verdict = ludo.verify(ILLEGAL)[0]
    fault = verdict.faults[0]
    assert (verdict.stopped_at, fault.stands, fault.also_breaks) == (None, False, [])
    assert repr(fault).startswith("Finding(code='wrong-distance', event=2")
    with pytest.raises(AttributeError):
        verdict.verdict = "legal"


@pytest.mark.parametrize(
    ("to", "options", "flags"),
    [
        ("json", {"positions": True}, "--positions"),
        ("jsonl", {"accept_rulings": True}, "--accept-rulings"),
        ("ldn", {}, ""),
        ("csv", {"legal": True, "bom": True}, "--legal --bom"),
        ("csv", {"per_game": True, "tag_columns": ["Event"]}, "--per-game --tag-columns Event"),
    ],
)
def test_convert(to: Any, options: dict[str, Any], flags: str) -> None:
    wanted = run("convert", *RECORDS, "--to", to, *flags.split()).stdout
    assert ludo.convert(RECORDS, to, keep_unreadable=True, **options) == wanted


def test_convert_keeps_an_unreadable_game_only_on_request() -> None:
    with pytest.raises(ludo.UnreadableError) as raised:
        ludo.convert(LEGAL + UNREADABLE, "ldn")
    assert raised.value.finding and raised.value.finding.line == 6
    assert "R9:what?" in ludo.convert(LEGAL + UNREADABLE, "ldn", keep_unreadable=True)


@pytest.mark.parametrize("options", [{"positions": True, "legal": True}, {"per_game": True}])
def test_columns_hold_what_the_csv_holds(options: dict[str, Any]) -> None:
    def spelled(value: Any) -> str:
        if isinstance(value, bool | float):
            return str(value).lower().removesuffix(".0")
        return " ".join(value) if isinstance(value, list) else "" if value is None else str(value)

    games = RECORDS * 20
    table = ludo.columns(games, **options)
    rows = [list(table), *([*map(spelled, row)] for row in zip(*table.values(), strict=True))]
    text = ludo.convert(games, "csv", keep_unreadable=True, **options)
    assert rows == list(csv.reader(io.StringIO(text)))
    assert pandas.DataFrame(table).shape == polars.DataFrame(table).shape


def test_columns_are_typed_and_users_text_is_as_written() -> None:
    game = '[Red "=1+1"] [Yellow ""] [Round "2"] R6:yard-1@2 R2:1-3 Y1:- R6:3-9 Y:resign\n'
    table = ludo.columns(game, legal=True, tag_columns="Round")
    frame = polars.DataFrame(table)
    assert frame["to_step"].to_list() == [1, 3, None, 9, None]
    assert frame["legal"][3].to_list() == ["R6:yard-1", "R6:3-9"]
    assert frame.select("name", "winner", "tag_Round").row(0) == ("=1+1", "=1+1", "2")
    types = frame.select("to_step", "time", "auto", "from").dtypes
    assert types == [polars.Int64, polars.Float64, polars.Boolean, polars.String]
    assert pandas.DataFrame(table)["choices"].sum() == 5
    assert ludo.columns([]) == {name: [] for name in ludo.columns(LEGAL)}


@pytest.mark.parametrize("name", ["log-server.csv", "log-events.json"])
def test_import_log(name: str) -> None:
    imported = ludo.import_log(GAMES / name, "british")
    assert_holds(imported, imported.to_dict())
    assert "\n".join(imported.games) == run("import", GAMES / name, "--rules", "british").stdout
    again = ludo.import_log((GAMES / name).read_bytes(), "british", layout=imported.layout)
    assert again.games == imported.games


def test_a_log_that_gives_no_game_is_an_error_with_advice() -> None:
    sheet = GAMES / "sheet.xlsx"
    with pytest.raises(ludo.LogError) as raised:
        ludo.import_log(sheet, "british")
    assert_holds(raised.value.errors[-1], raised.value.errors[-1].to_dict())
    assert raised.value.code == "players" and raised.value.errors[-1].advice
    assert ludo.import_log(
        sheet, "british", layout={"players": ["North=red", "South=yellow"]}
    ).games


def test_detect(tmp_path: Path) -> None:
    path = GAMES / "unknown-rules.ldn"
    detection = ludo.detect(path)
    assert_holds(detection.fits, json_of("detect", path))
    assert_prints_as(detection, "detect", path)
    assert all(verdict.passes for verdict in ludo.verify(path, rules=detection.rules))
    path = tmp_path / "miscount.ldn"
    path.write_text(LEGAL + LEGAL.replace("R2:1-3", "R2:1-h1"))
    detection = ludo.detect(path)
    assert_holds([detection.misfit], json_of("detect", path))
    assert (detection.rules, detection.fits) == (None, [])
    with pytest.raises(ludo.UnreadableError):
        ludo.detect(UNREADABLE)


def test_compare() -> None:
    north, south = GAMES / "sheet-north.ldn", GAMES / "sheet-south.ldn"
    comparison = ludo.compare(north, south)
    assert_holds([comparison], json_of("compare", north, south))
    assert_prints_as(comparison, "compare", north, south)
    assert comparison.same is False and comparison.a.passes == (comparison.a.verdict == "legal")
    assert ludo.compare(LEGAL, ludo.convert(LEGAL, "json")).same


def test_dice_tests() -> None:
    tests = ludo.dice_tests(RECORDS)
    assert_holds([tests.overall, *tests.players], json_of("dice", *RECORDS))
    assert_prints_as(tests, "dice", *RECORDS)
    assert ludo.dice_tests("R1:- Y1:- " * 200 + "\n").overall.verdict == "looks-unfair"
    with pytest.raises(ludo.UnreadableError):
        ludo.dice_tests(UNREADABLE)


def test_standings() -> None:
    table = ludo.standings(RECORDS, points=[3, 1.5])
    assert_holds(table.players, json_of("standings", *RECORDS, "--points", "3,1.5"))
    assert_holds(table.games, json_of("standings", *RECORDS, "--points", "3,1.5", "--per-game"))
    assert_prints_as(table, "standings", *RECORDS, "--points", "3,1.5")
    pairs = ludo.standings(RECORDS, captures=True).captures
    assert_holds(pairs, json_of("standings", *RECORDS, "--captures"))
    assert pairs and not table.captures
    first = ludo.standings(LEGAL + "R:resign\n").players[0]
    assert (first.name, first.wins, first.points) == ("South", 1, 1)


def test_pictures_and_the_digest() -> None:
    assert ludo.svg(DISPUTE, at=13) == run("show", DISPUTE, "--at", "13", "--svg").stdout
    with pytest.raises(ludo.IllegalMoveError):
        ludo.svg(DISPUTE)
    assert ludo.report(DISPUTE, name="dispute.ldn") == run("report", DISPUTE, "-o", "-").stdout
    assert ludo.digest(FIRST) == json_of("hash", "--digest", FIRST)[0]["digest"]


def test_rules() -> None:
    rules = ludo.describe_rules("british open=1,6")
    assert_holds([rules], json_of("rules", "british open=1,6"))
    assert_prints_as(rules, "rules", "british open=1,6")
    assert_holds(ludo.presets(), json_of("rules"))
    assert_holds(ludo.rule_options(), json_of("rules", "--options"))
