"""Whether a browser applies what stands under @media or @supports."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from operator import eq, ge, gt, le, lt
from typing import Any, NamedTuple

import tinycss2

from smallprint.documents.formats.html.style import pixels


class Screen(NamedTuple):
    width: int
    height: int


DESKTOP, PHONE = Screen(1280, 800), Screen(390, 800)

_SETTINGS = re.compile(
    "prefers-color-scheme:light|prefers-.*:no-preference|forced-colors:none|scripting:enabled"
    "|(any-)?(hover(:hover)?|pointer(:fine)?)|display-mode:browser|color|width|height"
)
_COMPARISONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq}
_ANY_PROPERTY = r"inherit|initial|unset|revert(-layer)?|.*var\(.*"
_VALUES = {
    "display": re.compile(
        rf"{_ANY_PROPERTY}|none|contents|table(-[a-z-]+)?|ruby(-text)?|math|-webkit-[a-z-]+"
        r"|((inline-)?(block|flex|grid|table)|inline|flow(-root)?|list-item|\s)+"
    ),
    "visibility": re.compile(rf"{_ANY_PROPERTY}|visible|hidden|collapse"),
}


def is_valid(name: str, value: str) -> bool:
    """Whether a browser knows the value. If not, it ignores it, and the one before still holds."""
    return bool(_VALUES[name].fullmatch(value) if name in _VALUES else value)


def screens(query: Sequence[Any]) -> frozenset[Screen]:
    """The screens to which a list of media queries applies."""
    return frozenset(screen for screen in (DESKTOP, PHONE) if _applies(query, screen))


def supported(condition: Sequence[Any]) -> bool:
    """Whether @supports holds. Every feature is taken as supported, but for vendors' prefixes."""

    def is_known(feature: str) -> bool:
        name, _, value = feature.partition(":")
        return not name.startswith(("-ms-", "-moz-", "-o-")) and is_valid(name, value)

    return _holds(condition, is_known)


def split_at_commas(tokens: Sequence[Any]) -> list[Sequence[Any]]:
    commas = [-1, *(at for at, token in enumerate(tokens) if token == ","), len(tokens)]
    return [tokens[start + 1 : end] for start, end in pairwise(commas)]


def _applies(query: Sequence[Any], screen: Screen) -> bool:
    return any(_holds(part, partial(_has, screen)) for part in split_at_commas(query))


def _holds(tokens: Sequence[Any], test: Callable[[str], bool]) -> bool:
    """Evaluate `not`, `and` and `or` over media types and bracketed features."""
    words = [token.lower_value for token in tokens if token.type == "ident"]
    values = [word in ("screen", "all") for word in set(words) - {"not", "only", "and", "or"}]
    for block in (token.content for token in tokens if token.type == "() block"):
        if any(token.type == "() block" for token in block):
            values.append(_holds(block, test))
        else:
            values.append(test("".join(tinycss2.serialize(block).lower().split())))
    return (any(values) if "or" in words else all(values)) != ("not" in words)


def _has(screen: Screen, feature: str) -> bool:
    if feature.startswith("orientation:"):
        return feature.endswith("landscape") == (screen.width > screen.height)
    feature = re.sub(r"^min-(.*):", r"\1>=", re.sub(r"^max-(.*):", r"\1<=", feature))
    terms = re.split(r"([<>]=?|=)", feature.replace("device-", ""))
    if len(terms) == 1:
        return bool(_SETTINGS.fullmatch(feature))
    sizes = [screen._asdict().get(term) or pixels(term) for term in terms[::2]]
    return all(
        left is not None and right is not None and _COMPARISONS[sign](left, right)
        for left, sign, right in zip(sizes, terms[1::2], sizes[1:], strict=False)
    )
