"""From the cells of a table to the inputs that a kind asks for."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from smallprint import printed
from smallprint.checks import catalogue, headings, reruns
from smallprint.checks.catalogue import Field, Signature
from smallprint.checks.kind import PoolFiles
from smallprint.expressions.truth import Truth
from smallprint.expressions.values import words
from smallprint.printed import Number
from smallprint.problems import InputError, did_you_mean

Columns = Mapping[str, Sequence[Any]]
"""Cells by the name of their column. A cell is typed text, a computed value, or None if blank."""
Reader = Callable[[Any], Any]

NUMERIC = ("printed number", "whole number", "exact number")
QUERIES = "data/pools/queries"
_FACTS = {"yes": True, "true": True, "y": True, "1": True}
_FACTS |= {"no": False, "false": False, "n": False, "0": False}


class Items(NamedTuple):
    """The words of a cell that holds a list, such as a whole column."""

    texts: tuple[str, ...]


class BadCell(InputError):
    """An error in the cell that supplies one input."""

    input = ""


def of_cases(kind: Signature, cases: Columns, count: int, shortcut: bool = False) -> Columns:
    """A column for each input of the kind, with a `BadCell` wherever a cell will not do.

    For a kind's `shortcut`, printed numbers are left as text, and a bad cell is raised.
    """
    supplied, columns = headings.match(kind, cases), dict[str, Sequence[Any]]()
    for name, field in kind.inputs.items():
        read, read_text = _readers(kind.name, name, shortcut)
        if field.type == "row":
            columns[name] = [{k: words(v[row]) for k, v in cases.items()} for row in range(count)]
        elif name not in supplied:
            columns[name] = [read(None)] * count
        elif shortcut and field.type == "printed number":
            columns[name] = cases[supplied[name]]
        else:
            cells = cases[supplied[name]]
            columns[name] = [read_text(c) if type(c) is str else read(c) for c in cells]
    return columns


def has_percent(kind: Signature, columns: Columns) -> bool:
    numbers = (columns[name] for name, f in kind.inputs.items() if f.type == "printed number")
    return any(type(number) is Number and "%" in number.text for number in chain(*numbers))


def error_in(case: Any, kind: Signature) -> InputError | None:
    """The first bad cell among a case's inputs, or else a clash between their scales."""
    typed = {}
    for value, field in zip(case, kind.inputs.values(), strict=True):
        if isinstance(value, BadCell):
            return value
        if isinstance(value, Number) and value.text and field.most != 1:
            typed["%" in value.text] = value.text
    # Beside a mean of 48%, an SD of 5 could be 5 or 0.05. A share has only one meaning.
    if len(typed) > 1:
        message = f"{typed[True]} is a percentage, but {typed[False]} beside it is not"
        return InputError(message, "Give all of them a % sign, or none.")
    return None


@cache
def _readers(kind: str, name: str, raising: bool) -> tuple[Reader, Reader]:
    """What converts any cell to this input, and the same for text, which a long file repeats."""
    field = catalogue.signature(kind).inputs[name]
    default = catalogue.load(kind).Inputs._field_defaults.get(name)

    def read(cell: Any) -> Any:
        try:
            return convert(name, field, cell, default)
        except InputError as error:
            if raising:
                raise
            bad = BadCell(error.problem.message, error.problem.remedy)
            bad.input = name
            return bad

    return read, lru_cache(1 << 16)(read)


def convert(name: str, field: Field, cell: Any, default: object = None) -> Any:
    """The input that a cell stands for. The cell is typed text, or a value that was computed."""
    if cell is None or cell == "":
        if field.required:
            raise InputError(f"{name} is blank", "Fill it in, or leave the row out.")
        return default
    if field.is_list:
        items = cell.texts if isinstance(cell, Items) else words(cell).split("|")
        return [item.strip() for item in items if item.strip()]
    if isinstance(cell, Items):
        raise InputError(f"{name} takes one value", "Name one row, or use mean, min, max or sum.")
    if field.type in NUMERIC:
        number = cell if isinstance(cell, Number) else _read_number(name, field, words(cell))
        return _from_number(name, field, number)
    if isinstance(cell, Path | PoolFiles):
        return cell
    text = words(cell)
    if field.type == "yes or no":
        if text.lower() not in _FACTS:
            raise InputError(f'{name} cannot be "{text}"', "Write yes or no.")
        if isinstance(cell, Truth) and cell.fragile:
            return reruns.RangedInput(cell.as_printed, [True, False])
        return _FACTS[text.lower()]
    if field.choices:
        return _choice(name, field, re.sub(r"[\s-]+", "_", text.lower()))
    if field.type == "pool":
        return PoolFiles(Path(text), Path(QUERIES))
    return Path(text) if field.type == "source" else text


def _read_number(name: str, field: Field, text: str) -> Number:
    rounded = field.type == "printed number"
    try:
        return printed.parse(text, rounded)
    except InputError:
        if rounded and (bound := printed.bound(text, field.least, field.most)):
            return bound
    raise InputError(f'{name} should be a number, not "{text[:60]}"', printed.HOW_TO_WRITE)


def _from_number(name: str, field: Field, number: Number) -> Any:
    if field.least is not None and number.value < field.least:
        raise InputError(f"{name} cannot be {number}", f"It must be at least {field.least:,}.")
    if field.most is not None and number.value > field.most:
        could_be_percent = 0 < field.most <= 1 < number.value <= 100 and "%" not in number.text
        hint = f" For a percentage, write {number}%, or divide by 100." if could_be_percent else ""
        raise InputError(f"{name} cannot be {number}", f"It must be at most {field.most:,}.{hint}")
    if field.type == "printed number":
        return number
    if field.type == "exact number":
        return reruns.both_ends(name, number, field) if number.has_range else float(number.value)
    if number.value % 1:
        hint = "" if number.text else " round( ) changes only how a number is shown."
        unrounded = number.text or f"{number.value:.12g}"
        raise InputError(f"{name} cannot be {unrounded}", f"It must be a whole number.{hint}")
    if number.text.endswith(".000") and 0 < number.value < 1000:
        whole = int(number.value)
        remedy = "Write the one that is meant."
        raise InputError(f"{name} is {number}, which could be {whole} or {whole}000", remedy)
    count = int(number.value)
    _choice(name, field, str(count))
    if not number.has_range or _as_typed(number):
        return count
    return reruns.each_count(name, number, field)


def _as_typed(number: Number) -> bool:
    """A count that is printed as 28 is just that. One that was computed can have a true range."""
    return printed.is_number(number.text) and printed.parse(number.text).triple == number.triple


def _choice(name: str, field: Field, text: str) -> str:
    if field.choices and text not in field.choices:
        raise InputError(f'{name} cannot be "{text}"', did_you_mean(text, field.choices))
    return text
