"""The types of results. Only the package makes them."""

from ._base import Result
from ._compare import Comparison, Difference, Moment, Parting, Said
from ._detect import Detection, Fit, FoundGame, Misfit, PartialFit
from ._dice import DiceResult, DiceTest, DiceTests, GameCounts, SharedDice
from ._imported import Advice, Imported, LogMessage
from ._play import Choice, Move
from ._rules import OptionValue, Preset, RuleOption, RuleSet, Setting
from ._standings import Captures, GameRow, PairRow, PairSide, PlayerRow, SeatRow, Standings
from ._verdict import Filled, Finding, Slip, Verdict

__all__ = [
    "Advice",
    "Captures",
    "Choice",
    "Comparison",
    "Detection",
    "DiceResult",
    "DiceTest",
    "DiceTests",
    "Difference",
    "Filled",
    "Finding",
    "Fit",
    "FoundGame",
    "GameCounts",
    "GameRow",
    "Imported",
    "LogMessage",
    "Misfit",
    "Moment",
    "Move",
    "OptionValue",
    "PairRow",
    "PairSide",
    "PartialFit",
    "Parting",
    "PlayerRow",
    "Preset",
    "Result",
    "RuleOption",
    "RuleSet",
    "Said",
    "SeatRow",
    "Setting",
    "SharedDice",
    "Slip",
    "Standings",
    "Verdict",
]
