"""The names from `typing` that annotations use, without importing it, which would slow a plain answer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

    T = TypeVar("T")
else:
    Any = ClassVar = Self = T = object

    def dataclass_transform(**_: object) -> object:
        return lambda cls: cls


__all__ = ["TYPE_CHECKING", "Any", "ClassVar", "Self", "T", "dataclass_transform"]
