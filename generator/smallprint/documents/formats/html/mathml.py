"""MathML written on one line, with the signs that its layout stands for: √2, (a+b)/2, 10⁹."""

import re
from collections.abc import Callable, Iterator
from unicodedata import combining

from selectolax.lexbor import LexborNode

from smallprint.documents.formats.html.writer import Writer

Item = LexborNode | str | Callable[[Writer], None]
"""An element, some text, or an instruction to the writer."""

_TOKENS = frozenset(("mi", "mn", "mo", "mtext", "ms"))
TAGS = {
    *_TOKENS,
    *("math", "mrow", "mstyle", "mpadded", "menclose", "mfenced", "mspace", "semantics", "maction"),
    *("mfrac", "msqrt", "mroot", "mtable", "mtr", "mlabeledtr", "mtd"),
    *("msub", "msup", "msubsup", "munder", "mover", "munderover", "mmultiscripts"),
}
_RELATIONS = frozenset("=<>≤≥≠≈≡")
_ONE_TERM = re.compile(r"[\d.,]+|[^\W\d]+\d*|\w|\([^()]*\)")
_ACCENTS = dict(
    zip("^ˆ¯‾―~˜˙→", "\u0302\u0302\u0304\u0304\u0304\u0303\u0303\u0307\u20d7", strict=True)
)


def content(node: LexborNode) -> Iterator[Item]:
    """What to write for an element, in order."""
    tag = node.tag
    if tag in _TOKENS:
        yield from _token(node)
        return
    children = [child for child in node.iter() if child.is_element_node]
    match tag, children:
        case "mfrac", [above, below]:
            is_ruled = not re.fullmatch(r"0[a-z]*", node.attributes.get("linethickness") or "")
            yield from (Writer.keep_digits_apart, *_term(above), "/" if is_ruled else "; ")
            yield from (*_term(below), Writer.keep_words_apart)
        case "msqrt", _:
            yield from ("√", *_term(*children), Writer.keep_words_apart)
        case "mroot", [base, degree]:
            yield from (" ", *_raised(degree), "√", *_term(base), Writer.keep_words_apart)
        case "mover", [base, upper] if accent := _accent(upper.text().strip()):
            yield from (base, accent)
        case "munder", [base, line] if line.text().strip() in ("¯", "_", "‾"):
            yield base
        case "msup" | "mover", [base, upper]:
            yield from (*_base(base), *_raised(upper))
        case "msub" | "munder", [base, lower]:
            yield from (base, *_lowered(lower))
        case "msubsup" | "munderover", [base, lower, upper]:
            yield from (base, *_lowered(lower), *_raised(upper))
        case "mmultiscripts", [base, *scripts]:
            cut = next((at for at, s in enumerate(scripts) if s.tag == "mprescripts"), len(scripts))
            yield from (*_scripts(scripts[cut + 1 :]), base, *_scripts(scripts[:cut]))
        case "mfenced", _:
            yield node.attributes.get("open", "(") or ""
            separator = (node.attributes.get("separators", ",") or "").strip()[:1]
            for at, child in enumerate(children):
                yield separator if at else ""
                yield child
            yield node.attributes.get("close", ")") or ""
        case "semantics" | "maction", [shown, *_]:
            yield shown
        case "mtr" | "mlabeledtr" | "mtd" | "mspace", _:
            yield from children
            yield " "
        case _:
            parts = node.iter(include_text=True)
            yield from (part for part in parts if not part.is_empty_text_node)


def _accent(sign: str) -> str | None:
    return sign if len(sign) == 1 and combining(sign) else _ACCENTS.get(sign)


def _token(node: LexborNode) -> Iterator[Item]:
    text = node.text().strip(" \t\n")
    if node.tag == "mtext":
        yield from node.iter(include_text=True)
    elif text == "\N{FUNCTION APPLICATION}":
        yield Writer.keep_words_apart
    elif node.tag == "mn" and not _continues_number(node):
        yield from (Writer.keep_digits_apart, text)
    else:
        yield f" {text} " if text in _RELATIONS else text


def _continues_number(node: LexborNode) -> bool:
    """Whether it is more of the number before it. KaTeX writes 10⁹ as a 1, and then 0⁹."""
    parent, before = node.parent, _element_before(node)
    if parent and parent.tag in ("msup", "msub", "msubsup"):
        before = None if before else _element_before(parent)
    return before is not None and before.tag == "mn"


def _element_before(node: LexborNode) -> LexborNode | None:
    before = node.prev
    while before is not None and not before.is_element_node:
        before = before.prev
    return before


def _text(*nodes: LexborNode) -> str:
    return re.sub(r"[\s\u2061-\u2064]", "", "".join(node.text() for node in nodes))


def _term(*nodes: LexborNode) -> list[Item]:
    """In brackets, unless it is a single number or name."""
    nested = any(node.css_first("mfrac") for node in nodes)
    return [*nodes] if _ONE_TERM.fullmatch(_text(*nodes)) and not nested else ["(", *nodes, ")"]


def _base(node: LexborNode) -> list[Item]:
    return _term(node) if node.tag in ("mfrac", "msup") else [node]


def _raised(node: LexborNode) -> list[Item]:
    is_sum = re.search(r"\w[-−+/]\w", _text(node)) or node.css_first("mfrac")
    items: list[Item] = _term(node) if is_sum else [node]
    return [Writer.start_superscript, *items, Writer.end_superscript]


def _lowered(node: LexborNode) -> list[Item]:
    is_sum = re.search(r"\w[-−+=]\w", _text(node))
    items: list[Item] = _term(node) if is_sum else [node]
    return [Writer.keep_digits_apart, *items, Writer.keep_digits_apart]


def _scripts(pairs: list[LexborNode]) -> Iterator[Item]:
    for at, script in enumerate(pairs):
        yield from _raised(script) if at % 2 else _lowered(script)
