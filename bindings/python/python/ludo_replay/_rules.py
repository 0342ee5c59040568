"""The rules in plain words, and the test cases for them."""

import json
from typing import Any

from . import _native
from .results import Preset, RuleOption, RuleSet


def describe_rules(rules: str) -> RuleSet:
    """What rules such as `british open=1,6` mean. It prints as a page to agree on before a game."""
    return RuleSet._from_json(*_native.rule_set(rules))


def presets() -> list[Preset]:
    """The named rule sets."""
    return [Preset(fields) for fields in json.loads(_native.presets())]


def rule_options() -> list[RuleOption]:
    """The options that change a preset."""
    return [RuleOption(fields) for fields in json.loads(_native.rule_options())]


def fixtures(rules: str | None = None) -> list[dict[str, Any]]:
    """The move cases that test another engine under these rules, or by default all under their own.

    Each is a case as `ludo-replay fixtures` writes it, beside the pages that describe it.
    """
    cases: list[dict[str, Any]] = json.loads(_native.fixtures(rules))
    return cases
