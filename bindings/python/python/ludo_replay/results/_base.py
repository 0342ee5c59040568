"""What all results share: the fields of a JSON object as typed, read-only attributes."""

import copy
import json
import types
import typing
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, TypeVar

_Result = TypeVar("_Result", bound="Result")


class Result:
    """Its attributes are the fields of the command's `--json`, with `from_` for `from`.

    A field that the JSON leaves out is `None`, `False` or an empty list.
    """

    _hints: ClassVar[dict[str, Any]] = {}
    _fields: dict[str, Any]
    _text: str | None

    def __init_subclass__(cls) -> None:
        cls._hints = {name: it for name, it in typing.get_type_hints(cls).items() if name[0] != "_"}

    def __init__(self, fields: dict[str, Any], text: str | None = None) -> None:
        vars(self).update(_fields=fields, _text=text)

    @classmethod
    def _from_json(cls: type[_Result], fields: str, text: str | None = None) -> _Result:
        return cls(json.loads(fields), text)

    def to_dict(self) -> dict[str, Any]:
        """The JSON object itself."""
        return copy.deepcopy(self._fields)

    # A type checker that saw this would accept any name.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            """Gives a field its type when it is first asked for. The instance then holds it."""
            if name not in self._hints:
                raise AttributeError(f"a {type(self).__name__} has no attribute {name!r}")
            value = _typed(self._fields.get(name.removesuffix("_")), self._hints[name])
            return vars(self).setdefault(name, value)

    def __dir__(self) -> set[str]:
        return {*super().__dir__(), *self._hints}

    def __setattr__(self, name: str, value: NoReturn) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._fields == self._fields

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields, self._text)

    def __repr__(self) -> str:
        values = ((name, getattr(self, name)) for name in self._hints)
        shown = (f"{name}={value!r}" for name, value in values if value not in (None, [], {}))
        return f"{type(self).__name__}({', '.join(shown)})"

    def __str__(self) -> str:
        return self._text.rstrip() if self._text else repr(self)


def _typed(value: Any, hint: Any) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is list:
        return [_typed(item, arguments[0]) for item in value or ()]
    if value is None:
        return False if hint is bool else None
    if origin in (types.UnionType, typing.Union):
        return _typed(value, arguments[0])
    if origin is None and hint is not Any and issubclass(hint, Result):
        return hint(value)
    return copy.copy(value)
