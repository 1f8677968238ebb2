"""Declaring options once, for Python, the commands and HTTP, and checking the types of arguments.

The modules that use these must keep annotations as text, with `from __future__ import annotations`.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial, wraps

from wordladder.arguments import described, must_be, require_range, require_seconds
from wordladder.hints import TYPE_CHECKING, Any, ClassVar, T, dataclass_transform
from wordladder.records import Frozen

if TYPE_CHECKING:
    from inspect import Signature
    from typing import Concatenate, Literal, ParamSpec, TypeVar

    P = ParamSpec("P")
    R = TypeVar("R")
    S = TypeVar("S")

REQUIRED = ...  # the default of an option that has none

Seed = int | float | str | bytes | bytearray  # all that `random.Random` takes
Seconds = float
Words = str | Iterable[str]

_TEXT_OR_FILES = (str, os.PathLike, Iterable)

# For each name in an annotation: what it is called, its classes, and its type in a command or an address.
# Any other name, and the items of a list, are checked by the code that reads them, and are typed as text.
_TYPES: dict[str, tuple[str, Any, Any]] = {
    "None": ("None", type(None), None),
    "bool": ("true or false", bool, bool),
    "int": ("a whole number", int, int),
    "Seconds": ("a number", (int, float), float),
    "str": ("a string", str, str),
    "Seed": ("a number or a string", Seed, int),
    "StrPath": ("a path", (str, os.PathLike), str),
    "Words": ("a string or a list", Iterable, list[str]),
    "Iterable": ("a list", Iterable, list[str]),
    "GivenWords": ("a string, a list or a Path", _TEXT_OR_FILES, str),
    "PuzzleSource": ("a string, a list or a Path", _TEXT_OR_FILES, str),
    "Mapping": ("a dictionary", Mapping, dict),
    "ClueSource": ("a dictionary or a Path", (Mapping, os.PathLike), dict),
    "Callable": ("a function", Callable, None),
}


class Option:
    """The declaration of one option. Its record gives it its name and its annotation."""

    name: str
    annotation: str

    def __init__(
        self,
        help: str,
        metavar: str = "N",  # what stands for its value in a command's help
        *,
        default: object = None,  # or False, for a switch
        kw_only: bool = True,
        within: tuple[int, int | None] | None = None,  # the least and the most
        choices: Callable[[], Iterable[str]] | None = None,  # lists its values for the help
        files: Literal["one", "many"] | None = None,  # if a command names files where Python takes content
        short_flag: str | None = None,
        fronts: tuple[str, ...] = ("commands", "http"),  # those beside Python that offer it
    ) -> None:
        self.help, self.metavar, self.default, self.kw_only = help, metavar, default, kw_only
        self.within, self.choices, self.files = within, choices, files
        self.short_flag, self.fronts = short_flag, fronts

    @property
    def description(self) -> str:
        """The help, with the choices if there are any."""
        return f"{self.help} One of: {', '.join(self.choices())}." if self.choices else self.help

    @property
    def plain_type(self) -> Any:
        """Its type in a command or an address: bool, int, float, str, list[str] or dict."""
        first, *_ = _alternatives(self.annotation)
        _, _, kind = _TYPES.get(first, _TYPES["str"])
        return list[str] if self.files == "many" and kind is str else kind

    def check(self, value: Any) -> None:
        """Refuse a value of the wrong type, or one that is out of range."""
        require_type(self.name, value, self.annotation)
        if self.within:
            require_range(self.name, value, *self.within)
        if self.annotation.startswith("Seconds"):
            require_seconds(self.name, value)


# These declare the fields of a record: one that needs its keyword, and one that may go without.
option: Any = Option
argument: Any = partial(Option, default=REQUIRED)


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(argument,))
class Options(Frozen):
    """A record whose fields are each an `option` or an `argument`. Making one checks the values given."""

    declared: ClassVar[dict[str, Option]] = {}  # its own, and then those of its bases

    def __init_subclass__(cls) -> None:
        own = {name: field for name, field in vars(cls).items() if isinstance(field, Option)}
        for name, field in own.items():
            field.name, field.annotation = name, cls.__annotations__[name]
            field.default = bool(field.default) if field.annotation == "bool" else field.default
            setattr(cls, name, field.default)
        cls.declared = own.copy()
        for base in cls.__bases__:
            for name, field in getattr(base, "declared", {}).items():
                cls.declared.setdefault(name, field)
        cls._fields = tuple(cls.declared)

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self.positional() if values else (), values, strict=False), **named)
        required = {name for name, field in self.declared.items() if field.default is REQUIRED}
        if len(given) != len(values) + len(named) or not required <= given.keys() <= self.declared.keys():
            _Signed(type(self)).__signature__.bind(*values, **named)  # This raises the usual TypeError.
        for name, value in given.items():
            self.declared[name].check(value)
        vars(self).update(given)

    @classmethod
    def positional(cls) -> list[str]:
        """Return the names that need no keyword. As in a dataclass, those of its bases come first."""
        names = (name for base in reversed(cls.__mro__) for name in vars(base) if name in cls.declared)
        return [name for name in dict.fromkeys(names) if not cls.declared[name].kw_only]

    @property
    def given(self) -> dict[str, Any]:
        """The options that were given, and not left to their defaults."""
        return {name: value for name, value in vars(self).items() if name in self.declared}


def takes(record: Callable[P, R]) -> Callable[[Callable[[S, R], T]], Callable[Concatenate[S, P], T]]:
    """Decorate a method that takes a record of options, so that it is called with the record's arguments."""

    def decorate(method: Callable[[S, R], T]) -> Callable[Concatenate[S, P], T]:
        def call(self: S, /, *values: P.args, **named: P.kwargs) -> T:
            return method(self, record(*values, **named))

        return _signed(call, method, record)

    return decorate


def function_takes(record: Callable[P, R]) -> Callable[[Callable[[R], T]], Callable[P, T]]:
    """Decorate a function as `takes` does a method."""
    return lambda function: _signed(lambda *args, **named: function(record(*args, **named)), function, record)


def _signed(call: Callable[P, T], function: Any, record: Any) -> Callable[P, T]:
    wraps(function)(call).__wrapped__ = _Signed(record, function)  # type: ignore[assignment]
    return call


class _Signed:
    """What `inspect.signature` finds behind a decorated function. Only then is `inspect` imported."""

    def __init__(self, record: type[Options], function: Callable[..., object] = lambda options: None) -> None:
        self._record, self._function = record, function

    @property
    def __signature__(self) -> Signature:
        from inspect import Parameter, signature

        own = signature(self._function)
        *parameters, _ = own.parameters.values()
        for name in dict.fromkeys([*self._record.positional(), *self._record.declared]):
            field = self._record.declared[name]
            kind = Parameter.KEYWORD_ONLY if field.kw_only else Parameter.POSITIONAL_OR_KEYWORD
            default = Parameter.empty if field.default is REQUIRED else field.default
            parameters.append(Parameter(name, kind, default=default, annotation=field.annotation))
        return own.replace(parameters=parameters)


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Decorate a public function that has no record, to check its arguments against its annotations."""
    annotations, names = function.__annotations__, function.__code__.co_varnames

    @wraps(function)
    def check_and_call(*values: P.args, **named: P.kwargs) -> T:
        for name, value in (*zip(names, values, strict=False), *named.items()):
            require_type(name, value, annotations.get(name, ""))
        return function(*values, **named)

    return check_and_call


def require_type(name: str, value: object, annotation: str) -> None:
    """Refuse a value that is of none of an annotation's types. A switch is not taken as a number."""
    wanted = []
    for alternative in _alternatives(annotation):
        if alternative not in _TYPES:
            return
        called, classes, _ = _TYPES[alternative]
        is_mistaken = isinstance(value, bool | bytes) and alternative not in ("bool", "Seed")
        if isinstance(value, classes) and not is_mistaken:
            return
        wanted.append(called)
    raise must_be(name, " or ".join(called for called in wanted if called != "None"), described(value))


def _alternatives(annotation: str) -> list[str]:
    """Return the names in an annotation, such as `Mapping` and `None` in `Mapping[str, Words] | None`."""
    return [part.partition("[")[0] for part in annotation.split(" | ")]
