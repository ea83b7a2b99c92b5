"""A page's style sheets, as rules in the order in which they override one another."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from math import inf
from typing import Any, NamedTuple

import tinycss2

from smallprint.documents.formats.html import conditions

Token = Any
"""A node of tinycss2, which has no type annotations."""

_WANTED = re.compile(
    r"display|(content-)?visibility|opacity|content|position|left|right|top|inset|float"
    r"|(max-)?(width|height)|overflow(-[xy])?|clip(-path)?|transform|scale|text-indent"
    r"|margin-(left|top)|font(-size|-weight)?|text-decoration(-line)?|vertical-align|white-space"
    r"|(-webkit-text-fill-)?color|background(-color|-image)?|(-webkit-)?background-clip|text-shadow"
    r"|-webkit-text-stroke|transition|animation(-name)?|will-change|--.+"
)
_SHORTHANDS = {
    "text-decoration-line": "text-decoration",
    "background-color": "background",
    "-webkit-background-clip": "background-clip",
    "animation-name": "animation",
    "overflow-x": "overflow",
    "overflow-y": "overflow",
}
_DEEPEST = 20


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool


class StyleRule(NamedTuple):
    selector: str
    specificity: tuple[int, int, int]
    layer: tuple[float, ...]
    screens: frozenset[conditions.Screen]
    declarations: Sequence[Declaration]
    needs: frozenset[str]
    """Classes and ids, as `.name` and `#name`, without which the selector matches nothing."""


class _Scope(NamedTuple):
    screens: frozenset[conditions.Screen]
    layer: tuple[str, ...] = ()
    parent: str = ""
    """The selectors of the rule in which this one is nested."""
    depth: int = 0


@lru_cache(maxsize=1000)
def inline(style: str) -> Sequence[Declaration]:
    return _declarations(tinycss2.parse_blocks_contents(style, True, True))


def rules(sheets: Iterable[tuple[str, str]]) -> Iterator[StyleRule]:
    """The rules of each (style sheet, media query), in order."""
    layers: dict[tuple[str, ...], int] = {}
    for sheet, media in sheets:
        scope = _Scope(conditions.screens(_tokens(media)))
        yield from _rules(tinycss2.parse_stylesheet(sheet, True, True), scope, layers)


def strings(value: str) -> str:
    """The quoted text in a value of `content`, up to the slash before its alternative text."""
    shown = takewhile(lambda token: token != "/", _tokens(value))
    return "".join(token.value for token in shown if token.type == "string")


def _rules(
    nodes: Iterable[Token], scope: _Scope, layers: dict[tuple[str, ...], int]
) -> Iterator[StyleRule]:
    if not scope.screens or scope.depth > _DEEPEST:
        return
    for node in nodes:
        if node.type == "qualified-rule":
            yield from _style_rule(node.prelude, node.content, scope, layers)
        elif node.type == "at-rule" and (inner := _enter(node, scope, layers)):
            if scope.parent:
                yield from _style_rule(_tokens("&"), node.content, inner, layers)
            else:
                yield from _rules(tinycss2.parse_rule_list(node.content, True, True), inner, layers)


def _enter(rule: Token, scope: _Scope, layers: dict[tuple[str, ...], int]) -> _Scope | None:
    """The scope inside an at-rule, or None if it holds no style rules."""
    screens, layer = scope.screens, scope.layer
    match rule.lower_at_keyword:
        case "layer":
            for name in tinycss2.serialize(rule.prelude).split(","):
                layer = scope.layer
                for part in (name.strip() or f"unnamed {len(layers)}").split("."):
                    layer = (*layer, part)
                    layers.setdefault(layer, len(layers))
        case "media":
            screens &= conditions.screens(rule.prelude)
        case "supports":
            screens = screens if conditions.supported(rule.prelude) else frozenset()
        case "container" | "scope":  # Either may or may not apply, so each screen tries one case.
            screens &= {conditions.PHONE}
        case _:
            return None
    return _Scope(screens, layer, scope.parent, scope.depth + 1) if rule.content else None


def _style_rule(
    prelude: list[Token], content: list[Token], scope: _Scope, layers: dict[tuple[str, ...], int]
) -> Iterator[StyleRule]:
    selectors = conditions.split_at_commas(prelude)
    if scope.parent:
        texts = (tinycss2.serialize(selector).strip() for selector in selectors)
        nested = (text if "&" in text else f"& {text}" for text in texts)
        selectors = [_tokens(text.replace("&", f":is({scope.parent})")) for text in nested]
    written = [tinycss2.serialize(selector).strip() for selector in selectors]
    block = tinycss2.parse_blocks_contents(content, True, True)
    if declarations := _declarations(block):
        layer = (*(layers[scope.layer[: at + 1]] for at in range(len(scope.layer))), inf)
        for text, tokens in zip(written, selectors, strict=True):
            needs = frozenset(_needs(tokens))
            yield StyleRule(text, _specificity(tokens), layer, scope.screens, declarations, needs)
    if len(parent := ", ".join(written)) < 5000:
        yield from _rules(block, scope._replace(parent=parent, depth=scope.depth + 1), layers)


def _declarations(nodes: Iterable[Token]) -> list[Declaration]:
    found = []
    for node in nodes:
        if node.type == "declaration" and _WANTED.fullmatch(node.lower_name):
            name = _SHORTHANDS.get(node.lower_name, node.lower_name)
            value = tinycss2.serialize(node.value).strip()
            value = value if name == "content" else value.lower()
            if conditions.is_valid(name, value):
                found.append(Declaration(name, value, node.important))
    return found


def _tokens(text: str) -> list[Token]:
    return list(tinycss2.parse_component_value_list(text, True))


def _needs(tokens: Sequence[Token]) -> Iterator[str]:
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "hash":
            yield f"#{token.value.lower()}"
        elif token.type == "ident" and before == ".":
            yield f".{token.lower_value}"


def _specificity(tokens: Sequence[Token]) -> tuple[int, int, int]:
    """The counts of ids, of classes and the like, and of tags (Selectors Level 4, section 17)."""
    ids = classes = tags = 0
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "hash":
            ids += 1
        elif token.type == "function" and token.lower_name in ("is", "not", "has"):
            a, b, c = max(map(_specificity, conditions.split_at_commas(token.arguments)))
            ids, classes, tags = ids + a, classes + b, tags + c
        elif token.type == "function":
            classes += token.lower_name != "where"
        elif token.type == "[] block" or (token.type == "ident" and before in (".", ":")):
            classes += 1
        elif token.type == "ident":
            tags += 1
    return ids, classes, tags
