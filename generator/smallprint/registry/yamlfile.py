"""YAML in which every scalar stays text and keeps its line: `0.80` and `no` mean what they say."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from smallprint.problems import InputError, Location
from smallprint.registry.pasting import lined_up

DEEPEST = 12
MOST_VALUES = 50_000
"""Counting what aliases repeat, and each 50 characters of text as one."""
Lines = dict[tuple[str | int, ...], int]

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
_PUNCTUATED = re.compile(
    r"""[\s-]*(\w+):\s+(?:
        ["'@`%*&>|] | -\s      # The text starts with a mark that YAML reserves,
      | [{\[].*[^}\]\s]\s*$    # or with brackets that are not all of it,
      | [^\s{\[].*:(\s|$)      # or it has a colon.
    )""",
    re.VERBOSE,
)
_SWALLOWED = re.compile(r"\s+(holds_if|fair_wording|attested_by):")
_THOUSANDS = re.compile(r"\d{1,3},\d{3}\b")
_HOLD_FORMULAS = {"formulas", "columns", "given", "cases", "holds_if", "error"}
_QUOTED = {"claim", "quote", "unrelated", "for"}
_PROSE = _QUOTED | {
    *("title", "why", "note", "paraphrase", "fair_wording", "needs", "caveat", "text"),
    *("assumes", "about", "summary", "label", "where", "origin", "alt", "disclosure"),
    *("axis", "rule_label", "below", "above", "venue", "by", "attested_by", "printed", "labels"),
}


def load(text: str, name: str) -> tuple[Any, Lines]:
    """The file's content as dicts, lists and text, and the line of each key and item."""
    text = lined_up(text)
    reader = _Reader(text, name)
    try:
        return reader.document(), reader.lines
    except yaml.MarkedYAMLError as error:
        raise reader.explain(error) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        remedy = "Delete it. Text copied from a PDF often has one in place of a ligature or dash."
        raise InputError(
            "this line has an invisible character", remedy, Location(name, line)
        ) from None


def _block_form(key: object) -> str:
    return f"Put the text on a line of its own, indented with spaces:\n  {key}: >\n    your text"


class _Reader:
    """Builds from parser events, since the C composer overflows its stack on deep nesting."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.source = re.split("[\n\x85\u2028\u2029]", text + "\n")
        self.events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
        self.lines: Lines = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def document(self) -> Any:
        found = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if value := self.value(next(self.events), ()):
                    found.append(value)
                if len(found) > 1:
                    raise self.error(event, "a second record starts here", "Give it a file.")
        return found[0] if found else {}

    def value(self, event: Any, path: tuple[str | int, ...]) -> Any:
        before = self.count
        self.count += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, "text cannot start with *", _block_form(_key(path)))
            value, size = self.anchors[event.anchor]
            self.count += size
        elif len(path) > DEEPEST:
            raise self.error(event, f"nested more than {DEEPEST} deep", "Flatten it.")
        elif event.tag or (event.anchor and _key(path) in _QUOTED):
            raise self.error(event, "text cannot start with ! or &", _block_form(_key(path)))
        elif isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, path)
            self.count += len(value) // 50
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(path)
        else:
            value = self.mapping(path)
        if self.count > MOST_VALUES:
            message = f"more than {MOST_VALUES:,} values, counting those that aliases repeat"
            raise self.error(event, message, "Put long data in a CSV table.")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = value, self.count - before
        return value

    def scalar(self, event: Any, path: tuple[str | int, ...]) -> str:
        key, text = _key(path), str(event.value.strip())
        if not event.style and (key in _PROSE or "labels" in path):
            self.refuse_if_cut(event, key)
        self.refuse_if_run_together(event, path)
        self.refuse_if_split(event, path)
        if not event.style and text in ("~", "null") and key not in _QUOTED:
            return ""
        if _CONTROL.search(text):
            remedy = f"Between double quotes a backslash is a code. {_block_form(key)}"
            raise self.error(event, "this text holds an invisible character", remedy)
        # Folding leaves one line break where the writer left a blank line between paragraphs.
        return text if event.style == "|" else re.sub(r"\n+", "\n\n", text)

    def refuse_if_cut(self, event: Any, key: str) -> None:
        """`ranked #1 overall` would be read as `ranked`, which the source also says."""
        end = event.end_mark
        rest = self.source[end.line][end.column : end.column + 80]
        if not re.match(r"\s*#" if event.value else r"\s*#\S", rest):
            return
        if key in _QUOTED or not re.match(r"\s\s+# ", rest):
            message = f'YAML takes "{rest.strip()}" for a comment and cuts the text there'
            raise self.error(event, message, _block_form(key))

    def refuse_if_run_together(self, event: Any, path: tuple[str | int, ...]) -> None:
        """A slip of indentation can fold a condition into some text, and so switch it off."""
        lines = range(_line(event), event.end_mark.line + bool(event.end_mark.column))
        if lines and path == ("holds_if",) and not event.style:
            raise self.error(event, "these lines are read as one", 'Start each with "- ".')
        if path[-1:] == ("for",) and len(lines) > (event.style in ("|", ">")):
            raise self.error(event, "these lines are read as one term", 'Start each with "- ".')
        for index in lines:
            if field := _SWALLOWED.match(self.source[index]):
                message = f'"{field[1]}" is indented so far that it is part of the text above'
                raise InputError(message, "Move it left.", Location(self.name, index + 1))

    def refuse_if_split(self, event: Any, path: tuple[str | int, ...]) -> None:
        """Inside [ ] or { }, a comma ends a value, even in `max(a, b)` or `1,200`."""
        end = event.end_mark
        line = "" if event.style else self.source[end.line]
        if line[end.column : end.column + 1] != ",":
            return
        if event.value.count("(") > event.value.count(")") and _HOLD_FORMULAS & {*path}:
            remedy = 'Put it in quotes, as in {best: "max(a, b)"}.'
            raise self.error(event, f'a comma cuts the formula "{event.value}" short', remedy)
        split = _THOUSANDS.match(line, event.start_mark.column)
        if split and re.search(r"\d, \d", line[max(0, split.start() - 20) : split.end() + 20]):
            remedy = "Write numbers without commas, and put a space between those in a list."
            raise self.error(event, f"{split[0]} could be one number or two", remedy)

    def sequence(self, path: tuple[str | int, ...]) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.lines[*path, len(items)] = _line(event)
            if (item := self.value(event, (*path, len(items)))) != "":
                items.append(item)
        return items

    def mapping(self, path: tuple[str | int, ...]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                braces = "Leave out the braces: they belong only in sentences."
                remedy = braces if "holds_if" in path else _block_form(_key(path))
                raise self.error(event, "text cannot start with {{", remedy)
            key = event.value.strip()
            if key in fields:
                message = f'"{key}" is given twice, here and on line {self.lines[*path, key]}'
                remedy = 'Keep one. In a list, start each item with "- ".'
                raise self.error(event, message, remedy)
            self.lines[*path, key] = _line(event)
            fields[key] = self.value(next(self.events), (*path, key))
        return fields

    def error(self, event: Any, message: str, remedy: str) -> InputError:
        return InputError(message, remedy, Location(self.name, _line(event)))

    def explain(self, error: yaml.MarkedYAMLError) -> InputError:
        # For what was opened and never closed, the opening is the line to look at.
        opened = re.search("flow|quoted|simple key", error.context or "")
        mark = error.context_mark if opened else error.problem_mark
        number = min(getattr(mark, "line", 0), len(self.source) - 1)
        # YAML may read on for a line before it notices.
        if number and re.match(r"\w+:[^ \t/]", self.source[number - 1]):
            number -= 1
        message, remedy = _diagnose(self.source[number][:1000], error.context or "")
        return InputError(message, remedy, Location(self.name, number + 1))


def _diagnose(line: str, context: str) -> tuple[str, str]:
    """What is most likely wrong with a line that YAML cannot parse, and the remedy."""
    if re.match(r" *[\t\u00a0]", line):
        return "this line is indented with a tab or a hard space", "Use plain spaces."
    if re.match(r"<{7}|={7}|>{7}", line):
        return "the file has a merge conflict", "Keep one side, and delete the marks."
    if line.startswith("```"):
        return "this line marks code in a message, and is no part of the file", "Delete it."
    if re.match(r"[\s-]*\w+:[^ \t/]", line):
        return "there is no plain space after the colon", "Type one."
    if "flow" in context:
        remedy = "Close them. Put text in quotes if it has brackets or colons of its own."
        return "YAML cannot read the brackets that open on this line", remedy
    if "simple key" in context:
        remedy = 'Indent it as far as the text that it continues. Otherwise write "name: value".'
        return "this line is neither a field nor part of one", remedy
    if key := _PUNCTUATED.match(line):
        return "YAML misreads the punctuation on this line", _block_form(key[1])
    remedy = 'Line fields up under each other, and under the first word after a "- ".'
    return "this line does not fit under the one before it", remedy


def _key(path: tuple[str | int, ...]) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "title")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
