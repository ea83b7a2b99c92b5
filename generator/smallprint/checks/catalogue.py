"""Finds kinds through their entry points, and reads what each takes and gives."""

import inspect
import json
import re
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from smallprint import files
from smallprint.cache import Cache, code_digest
from smallprint.checks import kind
from smallprint.printed import Number
from smallprint.problems import InputError, did_you_mean

_TYPES: dict[object, str] = {
    Number: "printed number",
    int: "whole number",
    float: "exact number",
    bool: "yes or no",
    str: "text",
    kind.Query: "query",
    list[str]: "list of text",
    list[kind.Query]: "list of queries",
    kind.PoolFiles: "pool",
    kind.DocumentFile: "source",
    kind.Row: "row",
    kind.Series: "series",
}


class Field(NamedTuple):
    """An input or an output."""

    type: str
    choices: list[str]
    required: bool
    default: str
    label: str
    least: float | None = None
    most: float | None = None
    aliases: Sequence[str] = ()
    monotonic: bool = False
    share: bool = False
    format: str = ""
    simulated: bool = False

    @property
    def is_list(self) -> bool:
        return self.type.startswith("list")

    @property
    def is_share(self) -> bool:
        return self.share or self.most == 1

    @property
    def if_not_given(self) -> str:
        return "required" if self.required else self.default or "left out"


class Signature(NamedTuple):
    name: str
    method: str
    inputs: dict[str, Field]
    outputs: dict[str, Field]
    chart_title: str | None
    together: bool
    """It computes all its rows at once."""
    independent: bool
    """No row's results depend on another row."""

    @property
    def summary(self) -> str:
        """The first paragraph of the method, on one line."""
        return " ".join(self.method.partition("\n\n")[0].split())

    def input_called(self, name: str) -> Field | None:
        return self.inputs.get(name) or next(
            (f for f in self.inputs.values() if name in f.aliases), None
        )


@cache
def _installed() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.module for point in entry_points(group="smallprint.kinds")}


def names() -> list[str]:
    return sorted(_installed())


def _module(name: str) -> str:
    """A built-in kind is found without reading the metadata of every installed package."""
    if re.fullmatch(r"[a-z]\w*", name) and find_spec(built_in := f"{__package__}.kinds.{name}"):
        return built_in
    if name not in _installed():
        raise InputError(f'there is no kind "{name}"', did_you_mean(name, names()))
    return _installed()[name]


def load(name: str) -> ModuleType:
    try:
        return import_module(_module(name))
    except ImportError as error:
        raise InputError(
            f'cannot load the kind "{name}": {error}', "Install what it needs."
        ) from None


def version(name: str) -> str:
    """Changes with the code of the package that holds the kind, which it does not import."""
    package = _module(name).partition(".")[0]
    return "" if package == "smallprint" else _package_digest(package)  # The cache covers our own.


@cache
def _package_digest(package: str) -> str:
    spec = find_spec(package)
    if spec and spec.submodule_search_locations:
        return "".join(code_digest(Path(folder)) for folder in spec.submodule_search_locations)
    return files.sha256(Path(spec.origin)) if spec and spec.origin else ""


@cache
def signature(name: str) -> Signature:
    module = load(name)
    chart = getattr(module, "chart", None)
    title = chart and (inspect.getdoc(chart) or name).rstrip(".")
    try:
        inputs, outputs = _fields(module.Inputs), _fields(module.Outputs)
    except (AttributeError, KeyError, ValueError):
        message = f'the kind "{name}" does not declare its inputs and outputs properly'
        raise InputError(message, 'See "Writing a kind" in the manual.') from None
    together = hasattr(module, "compute_all")
    independent = getattr(module, "ROWS_ARE_INDEPENDENT", not together)
    method = inspect.getdoc(module) or ""
    return Signature(name, method, inputs, outputs, title, together, independent)


def remembered_signature(name: str, store: Cache) -> Signature:
    """Without loading the kind, and SciPy with it, unless its code has changed."""
    key = ("signature", name, version(name))
    data = store.remember(key, lambda: json.dumps(signature(name)).encode())
    stored = Signature(*json.loads(data))
    inputs, outputs = (
        {k: Field(*v) for k, v in side.items()} for side in (stored.inputs, stored.outputs)
    )
    return stored._replace(inputs=inputs, outputs=outputs)


def _fields(record: Any) -> dict[str, Field]:
    fields = {}
    for name, hint in get_type_hints(record, include_extras=True).items():
        type_, about = get_args(hint)
        if may_be_none := get_origin(type_) in (Union, UnionType):
            type_ = next(member for member in get_args(type_) if member is not NoneType)
        choices = [str(c) for c in get_args(type_)] if get_origin(type_) is Literal else []
        if choices:
            type_ = type(get_args(type_)[0])
        required = name not in record._field_defaults and not may_be_none
        default = _in_words(record._field_defaults.get(name))
        fields[name] = Field(_TYPES[type_], choices, required, default, **about._asdict())
    return fields


def _in_words(default: object) -> str:
    if isinstance(default, bool):
        return "yes" if default else "no"
    return "" if default in (None, [], (), {}) else str(default)
