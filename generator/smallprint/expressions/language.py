"""Reads an expression with Python's parser, and evaluates only the few forms on a closed list."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple, cast

from smallprint.expressions.functions import FUNCTIONS, OPERATORS, TO_SHARE, Function, chain
from smallprint.expressions.values import Value, scalars
from smallprint.printed import Number, exact, percent_format, show_range
from smallprint.printed import parse as parse_number
from smallprint.problems import InputError, did_you_mean

LONGEST = 500
DEEPEST = 100
STYLES = ("bold", "underlined")
_FIXING = ("exact", "low", "high")
_TO = "__to__"
"""Joins the ends of `aime to gpqa` into one name that Python's parser accepts."""
PERCENT = "__percent__"
"""Stands for the sign in `5%`, as a function of the number, so that the sign is not forgotten."""

_WORDS = re.compile(r"""("[^"]*"|'[^']*')""")
_PERCENTAGE = re.compile(r"(?<![\w.])(\d+\.?\d*|\.\d+) ?%")
_RUN = re.compile(r"(?<=\w) to (?=[A-Za-z])")
_QUOTES = str.maketrans("“”‘’", "\"\"''")
_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "^": "**"}
)
_GRAMMAR = "Use names such as check.row.column, numbers, + - * / ^, comparisons, and, or, not."
_SLIPS = {
    r"[{}]": "Leave out the braces: they belong only in sentences.",
    r"^=": "Leave out the = at the start.",
    r"=[<>]": "Write the sign before the =, as in <= or >=.",
    r"[^<>=!]=[^=]": "To compare, write == for =.",
    r"\d,\d": "Write numbers without commas, and with a point for decimals.",
    r"&|\||\b(AND|OR|NOT)\b": 'Join comparisons with "and" or "or", in lower case.',
    r"[A-Za-z]\.\d": "A row's id starts with a letter. Look it up in the table or on its page.",
    r"[A-Za-z] +(?!and\b|or\b|to\b)[A-Za-z]": "A name has no spaces: write With NHST as with_nhst.",
}


class Name(NamedTuple):
    """As in `check.row.column`, `check[condition].column` or `bold(table.column)`."""

    path: tuple[str, ...]
    condition: str = ""
    style: str = ""

    @property
    def is_bare(self) -> bool:
        return len(self.path) == 1 and not self.condition


class Call(NamedTuple):
    function: Function
    arguments: tuple["Term", ...]
    fixes: str = ""
    """The call as it is written, if it drops its argument's range."""


class HeldFixed(NamedTuple):
    """A range that `exact`, `low` or `high` set aside."""

    expression: str
    number: Number | None
    """None for a whole column."""

    @property
    def effect(self) -> str:
        if not self.number:
            return "holds fixed several values, each of which has a range"
        return f"holds fixed what could be anything from {show_range(self.number)}"

    def __str__(self) -> str:
        return f"{self.expression} {self.effect}"


Term = Value | Name | Call


def value(term: Term, known: Mapping[Name, Value], held: list[HeldFixed]) -> Value:
    """The value of a term all of whose names are known."""
    return cast(Value, simplify(term, known, held))


def simplify(term: Term, known: Mapping[Name, Value], held: list[HeldFixed]) -> Term:
    """Work out as much as the known names allow, adding to `held` each range that is set aside."""
    if isinstance(term, Name):
        return known.get(term, term)
    if not isinstance(term, Call):
        return term
    arguments = tuple(simplify(argument, known, held) for argument in term.arguments)
    if any(isinstance(argument, Name | Call) for argument in arguments):
        return term._replace(arguments=arguments)
    first = cast(Value, arguments[0])
    if term.fixes and any(isinstance(v, Number) and v.has_range for v in scalars(first)):
        held.append(HeldFixed(term.fixes, first if isinstance(first, Number) else None))
    return term.function(*arguments)


def leaves(term: Term) -> Iterator[Value | Name]:
    if isinstance(term, Call):
        for argument in term.arguments:
            yield from leaves(argument)
    else:
        yield term


def names(term: Term) -> list[Name]:
    return list(dict.fromkeys(leaf for leaf in leaves(term) if isinstance(leaf, Name)))


@lru_cache(maxsize=4096)
def read(text: str) -> Term:
    def term(node: ast.expr, depth: int) -> Term:
        def call(function: Function, *arguments: ast.expr) -> Call:
            return Call(function, tuple(term(argument, depth + 1) for argument in arguments))

        if depth > DEEPEST:
            raise _too_much(f"more than {DEEPEST} steps deep")
        if named := name(node):
            return named
        match node:
            case ast.Constant(str(words)) if words.isprintable():
                return words
            case ast.Constant(int(n) | float(n)) if type(n) is not bool and n < 1e300:
                return exact(n)
            case ast.Call(ast.Name(sign), [ast.Constant(str(digits))]) if sign == PERCENT:
                return _percentage(digits)
            case ast.BinOp(left, ast.Div(), ast.Constant(100 | 10_000) as hundreds):
                return call(TO_SHARE, left, hundreds)
            case ast.UnaryOp(op, operand) if type(op) in OPERATORS:
                return call(OPERATORS[type(op)], operand)
            case ast.BinOp(left, op, right) if type(op) in OPERATORS:
                return call(OPERATORS[type(op)], left, right)
            case ast.BoolOp(op, operands):
                return call(OPERATORS[type(op)], *operands)
            case ast.Compare(left, ops, rest) if all(type(op) in OPERATORS for op in ops):
                return call(partial(chain, [OPERATORS[type(op)] for op in ops]), left, *rest)
            case ast.Call(ast.Name(style), arguments, []) if style in STYLES:
                if len(arguments) != 1 or not (named := name(arguments[0])):
                    remedy = f"Write {style}(table.row.column) or {style}(table.column)."
                    raise InputError(f"{style}( ) takes the name of a cell or a column", remedy)
                return named._replace(style=style)
            case ast.Call(ast.Name("mean" | "sum" | "min" | "max" as function), [ast.Name(column)]):
                return call(partial(_of_several, function, column), *node.args)
            case ast.Call(ast.Name(function), arguments, []) if arguments:
                fixes = written(node) if function in _FIXING else ""
                return call(_function(function), *arguments)._replace(fixes=fixes)
        raise _unreadable(text)

    return term(parse(text), 0)


@lru_cache(maxsize=4096)
def parse(text: str) -> ast.expr:
    if len(text) > LONGEST:
        raise _too_much(f"longer than {LONGEST} characters")
    pieces = _WORDS.split(" ".join(text.translate(_QUOTES).split()))
    code = (_RUN.sub(_TO, piece.translate(_SIGNS)) for piece in pieces[::2])
    pieces[::2] = [_PERCENTAGE.sub(rf"{PERCENT}('\1')", piece) for piece in code]
    if "#" in "".join(pieces[::2]):
        raise _unreadable(text)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse("".join(pieces), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise _unreadable(text) from None


def name(node: ast.expr) -> Name | None:
    """The name that the node is, if it is nothing more."""
    steps: list[str] = []
    condition = ""
    while isinstance(node, ast.Attribute):
        steps.append(node.attr)
        node = node.value
    if isinstance(node, ast.Subscript) and steps:
        condition, node = written(node.slice), node.value
    if not isinstance(node, ast.Name):
        return None
    return Name(tuple(step.replace(_TO, " to ") for step in (node.id, *steps[::-1])), condition)


def written(node: ast.expr) -> str:
    """The node as text that `parse` would read back."""
    return re.sub(rf"{PERCENT}\('(.*?)'\)", r"\1%", ast.unparse(node)).replace(_TO, " to ")


def _percentage(digits: str) -> Number:
    share = parse_number(f"{digits.rstrip('.')}%", rounded=False)
    return share.replace(text="", format=percent_format([share.text]))


def _function(name: str) -> Function:
    if name not in FUNCTIONS:
        meant = {"average": "mean", "avg": "mean", "ln": "log"}.get(name.lower(), name)
        remedy = did_you_mean(meant, [*FUNCTIONS, *STYLES])
        raise InputError(f'there is no function "{name}"', remedy)
    return FUNCTIONS[name]


def _of_several(function: str, column: str, values: Value) -> Value:
    """In a row, `mean(score)` makes sense only for a group or a range of columns."""
    if not isinstance(values, dict) and _TO not in column:
        remedy = f"For a whole column, name its table: {function}(table.{column})."
        raise InputError(f"{function}({column}) has only one value to work on", remedy)
    return FUNCTIONS[function](values)


def _unreadable(text: str) -> InputError:
    remedy = next((_SLIPS[slip] for slip in _SLIPS if re.search(slip, text)), _GRAMMAR)
    if text.count("(") != text.count(")"):
        remedy = "Close each bracket that it opens."
    return InputError(f'cannot read "{text}"', remedy)


def _too_much(how: str) -> InputError:
    return InputError(f"this expression is {how}", "Split it over several formulas.")
