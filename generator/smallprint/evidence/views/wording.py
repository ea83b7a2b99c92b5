"""Expressions as English, made from the labels of the rows and columns that they name."""

import ast
import math
from collections.abc import Mapping
from typing import NamedTuple

from smallprint.checks.tables import Table, heading
from smallprint.english import listed
from smallprint.expressions import language
from smallprint.expressions.language import Name
from smallprint.printed import show

SIGNS: dict[type[ast.AST], str] = {
    ast.Lt: "is below",
    ast.Gt: "is above",
    ast.LtE: "is at most",
    ast.GtE: "is at least",
    ast.Eq: "is",
    ast.NotEq: "is not",
    ast.And: "and",
    ast.Or: "or",
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.Div: "divided by",
    ast.Pow: "to the power of",
}
_CALLS = {
    "mean": "the mean of {}",
    "sum": "the sum of {}",
    "min": "the lowest of {}",
    "max": "the highest of {}",
    "count": "the number of rows with {}",
    "all": "in every row, {}",
    "any": "in at least one row, {}",
    "abs": "the size of {}",
    "sqrt": "the square root of {}",
    "log": "the natural logarithm of {}",
    "exp": "e to the power of {}",
    "agrees": "{} agree within rounding",
    "exact": "{}, taken as exact",
    "low": "the low end of {}",
    "high": "the high end of {}",
    "range": "the range of {}",
    "bold": "{} is printed in bold",
    "underlined": "{} is underlined",
}
_BINDING = {ast.Or: 0, ast.And: 1, ast.Add: 2, ast.Sub: 2, ast.Mult: 3, ast.Div: 3, ast.Pow: 4}


class Wording(NamedTuple):
    tables: Mapping[str, Table]
    own: Table | None = None
    """The table whose columns bare names stand for."""

    def of(self, expression: str) -> str:
        return self.phrase(language.parse(expression))

    def phrase(self, node: ast.expr) -> str:
        if name := language.name(node):
            return self._name(name)
        match node:
            case ast.Constant(str(text)):
                return f"“{text}”"
            case ast.Constant(int(number) | float(number)):
                return show(number) if isinstance(number, int) else f"{number:.15g}"
            case ast.UnaryOp(ast.Not(), operand):
                return f"it is false that {self._operand(operand, _BINDING[ast.Add])}"
            case ast.UnaryOp(ast.USub(), ast.Constant() as number):
                return f"−{self.phrase(number)}"
            case ast.UnaryOp(ast.USub(), operand):
                return f"minus {self._operand(operand)}"
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._operand(operand)
            case ast.BinOp(left, sign, right):
                level = _BINDING[type(sign)]
                sides = self._operand(left, level), self._operand(right, level + 1)
                return f" {SIGNS[type(sign)]} ".join(sides)
            case ast.BoolOp(sign, operands):
                clauses = (self._operand(each, _BINDING[type(sign)]) for each in operands)
                return f", {SIGNS[type(sign)]} ".join(clauses)
            case ast.Compare(left, signs, others):
                pairs = zip(signs, others, strict=True)
                steps = (f"{SIGNS[type(sign)]} {self.phrase(other)}" for sign, other in pairs)
                return f"{self.phrase(left)} {', which '.join(steps)}"
            case ast.Call(ast.Name("count"), [ast.Compare() | ast.BoolOp() as test]):
                return f"the number of rows where {self.phrase(test)}"
            case ast.Call(ast.Name(function), arguments) if function in _CALLS:
                return _CALLS[function].format(listed([self._operand(a) for a in arguments]))
            case ast.Call(ast.Name(language.PERCENT)):
                return language.written(node)
            case ast.Call(_, [value, *_]):  # The other functions only choose how it is shown.
                return self._operand(value)
        return language.written(node)

    def _operand(self, node: ast.expr, level: float = math.inf) -> str:
        """In brackets, if it has an operator that binds more loosely than `level`."""
        is_loose = isinstance(node, ast.BinOp | ast.BoolOp) and _BINDING[type(node.op)] < level
        return f"({self.phrase(node)})" if is_loose else self.phrase(node)

    def _name(self, name: Name) -> str:
        if name.is_bare:
            return _column(self.own, name.path[0])
        owner, *rows, column = name.path
        table = self.tables.get(owner)
        words = _column(table, column)
        if rows and table and len(table.rows) > 1:
            words += f" for {' to '.join(_row(table, id) for id in rows[0].split(' to '))}"
        if name.condition:
            words += f" (where {Wording(self.tables, table).of(name.condition)})"
        return words


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _column(table: Table | None, name: str) -> str:
    columns = table.columns if table else {}
    labels = (columns[k].label if k in columns else heading(k) for k in name.split(" to "))
    return " to ".join(f"“{label}”" for label in labels)


def _row(table: Table, id: str) -> str:
    if id in table.rows:
        return table.rows[id].label
    varied = (row.variation.base for row in table.rows.values() if row.variation)
    return next((base.label for base in varied if base.id == id), heading(id))
