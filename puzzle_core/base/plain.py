"""The one place where records become plain data, ready for JSON."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from types import MappingProxyType
from typing import Any

Json = dict[str, Any]

# As a dataclass field's metadata: the field is left out while it is None.
OPTIONAL = MappingProxyType({"optional": True})
# As a dataclass field's metadata: the fields of its record stand beside the others.
INLINE = MappingProxyType({"inline": True})


def plain(value: object) -> Any:
    """Dataclasses and named tuples become dicts, and other tuples lists."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if is_dataclass(value):
        record: Json = {}
        for field in fields(value):
            part = plain(getattr(value, field.name))
            if field.metadata.get("inline"):
                record |= part or {}
            elif part is not None or not field.metadata.get("optional"):
                record[field.name] = part
        return record
    if names := getattr(value, "_fields", None):
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {key: plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    raise TypeError(f"{type(value).__name__} has no plain form")
