"""A program written against the Python package. It uses every export, and must run as it is."""

import json
import pickle
from pathlib import Path

import ludo_replay as ludo

HERE = Path(__file__).parent
SECRET = "0123456789abcdef0123456789abcdef"

game = ludo.Game(
    rules="indian",
    players=["R", "yellow"],
    seats=["R", "G", "Y", "B"],
    names={"R": "North"},
    id="7",
    tags={"Event": "Cup"},
    dice_commit=ludo.dice_commit(SECRET),
    dice_seed="table-539",
)
[event] = game.legal_events([ludo.dice_face(SECRET, "table-539", 0)])
assert game.play(event) == ludo.Event("R6:yard-1")
assert (event.player, event.action, list(event.dice)) == ("R", "move", [6])
assert (event.from_, event.to, event.capture, event.auto, event.time) == ("yard", "1", False, False, None)
assert event.moves[0].to == "1"
roll = game.begin_roll([4])
assert isinstance(roll, ludo.RollSteps)
assert (list(roll.faces_left), roll.event, roll.pieces, roll.choices[0].to) == ([4], None, game.pieces, "5")
roll.choose(0)
assert (str(roll.event), roll.undo()) == ("R4:1-5", True)
try:
    game.play("R4:1-6")
    raise AssertionError
except ludo.IllegalMoveError as error:
    assert (error.code, error.legal) == ("wrong-distance", ["R4:1-5"])
    assert isinstance(error.finding, ludo.Finding) and error.message and error.rule
game.play("R4:1")
assert str(game.copy().undo()) == "R4:1-5"
assert (game.turn, game.rules, list(game.players), game.dice, game.scores) == ("Y", "indian", ["R", "Y"], 1, None)
assert (game.names["R"], list(game.steps["R"]), len(game.events)) == ("North", [5, 0, 0, 0], 2)
assert game.position == "R:yard,yard,yard,5 Y:yard,yard,yard,yard turn:Y"
game.comment("late")
game.end("forfeit", "R")
game.reveal(SECRET)
for stored in ludo.Game.load(game.json()), pickle.loads((HERE / "game.pickle").read_bytes()):
    assert (stored.ended, stored.declared, stored.result, stored.hash) == ("forfeit", "R", None, game.hash)
assert ludo.Game(position="R:5 Y:30 turn:Y").turn == "Y" and "<svg" in game.svg()

options = {"keep_going": True, "require_proof": True, "accept_rulings": True, "trust_nonce": True}
[verdict] = ludo.verify(game.ldn(), rules="indian", strict=False, digest=ludo.digest(game), **options)
assert isinstance(verdict, ludo.Verdict)
assert (verdict.verdict, verdict.dice, verdict.to_dict()["tags"]) == ("legal", "matches", {"Event": "Cup"})

games = HERE / "real-games.ldn"
assert [it.id for it in ludo.iter_verify(games)] == ["times", "rulings", "draw", "points", "nonce"]
record = next(ludo.read(games, encoding="utf-8"))
assert isinstance(record, ludo.Record) and (record.game, len(record.events)) == (1, 3)
csv = ludo.convert(games, "csv", legal=True, tag_columns=["Round"], bom=True, accept_rulings=True)
assert csv.startswith("\ufefffile,game,id,")
assert len(json.loads(ludo.convert(games, "json", positions=True, keep_unreadable=True))) == 5
assert ludo.columns(games, positions=True, legal=True)["to_step"][:2] == [1, 5]
assert ludo.columns(games, per_game=True, accept_rulings=True)["id"][0] == "times"
imported = ludo.import_log(HERE / "log.csv", "indian", layout=json.loads((HERE / "layout.json").read_text()))
assert len(imported.games) == 2
assert ludo.detect(imported.games[0]).rules
assert ludo.compare(*imported.games, rules="indian", accept_rulings=True).same is False
assert ludo.dice_tests(imported.games[0], rules="indian").overall.verdict == "too-few-rolls"
assert ludo.standings(games, points=[5, 3], captures=True).players[0].name == "North"
assert ludo.describe_rules("british open=1,6").overrides == ["open=1,6"]
assert (ludo.presets()[0].preset, ludo.rule_options()[0].option) == ("nordic", "board")
assert "<svg" in ludo.svg(record, at=0, rules="indian")
assert "<html" in ludo.report(record, at=1, name="a", accept_rulings=True, trust_nonce=True)
assert ludo.fixtures("british")[0]["rules"] == "british"
assert issubclass(ludo.UnreadableError, ludo.LudoError) and issubclass(ludo.LogError, ludo.LudoError)
assert ludo.File and ludo.Source and ludo.__version__
