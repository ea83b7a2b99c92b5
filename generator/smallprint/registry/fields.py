"""The types of field that contributed files are made of, and how a file becomes a record."""

import ast
import datetime
import inspect
import keyword
import re
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PrivateAttr,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from smallprint import files
from smallprint.problems import Location, Problems
from smallprint.registry import mistakes, yamlfile

T = TypeVar("T")


def is_name(text: str) -> bool:
    """Can an expression refer to it?"""
    return bool(re.fullmatch(r"[A-Za-z]\w{0,99}", text, re.ASCII)) and not keyword.iskeyword(text)


def rename(text: str) -> str:
    """The remedy for text that is no name."""
    if keyword.iskeyword(text):
        return f'Expressions keep that word for themselves. Try "{text}_".'
    name = "_".join(re.findall(r"[a-z0-9]+", text.lower()))
    example = name if is_name(name) else "pay_to_play"
    return f'Use letters, digits and underscores, starting with a letter, as in "{example}".'


def fault(message: str, remedy: str, field: str | None = None) -> PydanticCustomError:
    """What a validator raises. `field` points at one of the record's fields."""
    return PydanticCustomError("fault", "", {"message": message, "remedy": remedy, "field": field})


def matching(pattern: str, what: str, remedy: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise fault(f'"{text}" is not {what}', remedy)
        return text

    return AfterValidator(check)


def _name(text: str) -> str:
    if re.match(r"\w+ ?[:=]", text):
        raise fault(f'cannot read "{text}"', 'Write "name: value", with a space after the colon.')
    if text.isdigit():
        remedy = "Write numbers without commas. A name starts with a letter."
        raise fault(f"{text} stands where a name should", remedy)
    if not is_name(text):
        raise fault(f'"{text}" cannot be used as a name', rename(text))
    return text


def _without_placeholders(text: str) -> str:
    if "{{" in text:
        raise fault("this title cannot hold a {{ placeholder }}", "Say it in words.")
    return text


def _date(text: object) -> object:
    try:
        return datetime.date.fromisoformat(text) if isinstance(text, str) else text
    except ValueError:
        raise fault(f'"{text}" is not a date', "Write year-month-day, as in 2026-11-04.") from None


Name = Annotated[str, AfterValidator(_name)]
Line = Annotated[str, AfterValidator(lambda text: " ".join(text.split()))]
Title = Annotated[Line, AfterValidator(_without_placeholders)]
Date = Annotated[datetime.date, BeforeValidator(_date)]
Url = Annotated[str, matching(r"https?://[^\s<>\"]+", "a web address", "Start it with https://.")]
Several = Annotated[list[T], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]
"""A list, whose dash may be left out when it has one item."""


def _describe_fields(schema: dict[str, Any], record: type[BaseModel]) -> None:
    """Adds each field's docstring to its schema.

    Pydantic can do this, but then reads the source at import: a tenth of the time of `check`.
    """
    for model in (each for each in record.__mro__ if issubclass(each, Record)):
        (definition,) = ast.parse(inspect.getsource(model)).body
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    field = schema["properties"][record.model_fields[name].alias or name]
                    field["description"] = inspect.cleandoc(text)


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, json_schema_extra=_describe_fields
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_is_not_given(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        names = cls.field_names()
        return {key: value for key, value in given.items() if value != "" or key not in names}

    @classmethod
    def field_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]


class YamlRecord(Record):
    """A record that is a whole file, and knows the line of each thing in it."""

    _file: str = PrivateAttr("")
    _lines: yamlfile.Lines = PrivateAttr(default_factory=dict)

    def at(self, *path: str | int) -> Location:
        return _place(self._file, self._lines, path)


F = TypeVar("F", bound=YamlRecord)


def read(model: type[F], root: Path, name: str, problems: Problems) -> F | None:
    """The record in the file `name`, or None once all that is wrong with it is in `problems`."""
    with problems.at(Location(name, 1)):
        content, lines = yamlfile.load(files.read_text(files.inside(root, name), name), name)
        try:
            record = model.model_validate(content)
        except ValidationError as invalid:
            for path, message, remedy in mistakes.explain(invalid, model):
                problems.add(_place(name, lines, path), message, remedy)
            return None
        record._file, record._lines = name, lines
        return record
    return None


def _place(file: str, lines: yamlfile.Lines, path: tuple[Any, ...]) -> Location:
    known: tuple[str | int, ...] = ()
    for step in path:  # Some steps are not in the file, such as the index of a dashless item.
        if (*known, step) in lines:
            known = (*known, step)
    return Location(file, lines.get(known, 1))
