"""Rules in plain words."""

from ._base import Result


class Preset(Result):
    """A named rule set."""

    preset: str
    about: str
    differences: list[str]
    """From `nordic`, as settings such as `open=6`."""


class OptionValue(Result):
    """A value that an option may take."""

    value: str
    meaning: str


class RuleOption(Result):
    """An option that changes a preset."""

    option: str
    topic: str
    default: str
    """Its value in `nordic`."""
    set: bool
    """Whether it takes several values at once."""
    squares: bool
    """Whether numbers of squares may be among them."""
    values: list[OptionValue]


class Setting(Result):
    """An option's value in one rule set."""

    option: str
    value: str
    meaning: str
    applies: bool
    """Whether what it is about can come up under these rules."""


class RuleSet(Result):
    """One set of rules. It prints as a page in plain words."""

    rules: str
    """In canonical form."""
    preset: str
    overrides: list[str]
    options: list[Setting]
