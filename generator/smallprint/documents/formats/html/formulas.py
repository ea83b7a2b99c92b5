"""Formulas that KaTeX or MathJax has typeset, or would typeset once its script ran."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from smallprint.documents.extract import UNKNOWN
from smallprint.documents.formats import dollars
from smallprint.documents.formats.html.lines import unnumbered

_TYPESET = ".katex, mjx-container, .MathJax, .MathJax_CHTML, .MathJax_SVG, .mwe-math-element"
_STACKED = ".katex :is(.mfrac, .sqrt, .msupsub > .vlist-t2), mjx-container, .MathJax_SVG"
_LIBRARY = re.compile("mathjax|katex", re.IGNORECASE)
_MARKED = ".math, .arithmatex, [data-typeset]"
_VERBATIM = frozenset(("pre", "code", "script", "style", "textarea", "math", "noscript"))


def read_once(tree: LexborHTMLParser) -> None:
    """Leave one copy of each formula in the tree, in a form that keeps its meaning."""
    for script in tree.css("script[type^='math/tex']"):
        # MathJax 2 puts what it has drawn, or a preview, just before the source.
        while (drawn := script.prev) and "MathJax" in _classes(drawn):
            drawn.decompose()
        _replace(script, dollars.formula_html(unnumbered(script.text())))
    for formula in reversed(tree.css(_TYPESET)):
        if (mathml := formula.css_first("math")) and mathml.mem_id != formula.mem_id:
            formula.replace_with(mathml)
    for drawing in reversed(tree.css(_STACKED)):
        drawing.replace_with(UNKNOWN)  # Without MathML, the order of its pieces means nothing.
    scripts = (f"{node.attributes.get('src')} {node.text()}" for node in tree.css("script"))
    has_library = any(map(_LIBRARY.search, scripts))
    for span in tree.css("span.math:not(:has(*))") if has_library else ():
        if not dollars.OPENING.search(span.text()):  # Pandoc leaves out the delimiters for KaTeX.
            _replace(span, dollars.formula_html(span.text()))
    _typeset_within(tree.css("body" if has_library else _MARKED))


def _typeset_within(pending: list[LexborNode]) -> None:
    texts: dict[int, LexborNode] = {}
    while pending:
        node = pending.pop()
        if node.is_text_node and dollars.OPENING.search(node.text_content or ""):
            texts[node.mem_id] = node
        elif node.is_element_node and node.tag not in _VERBATIM:
            pending += node.iter(include_text=True)
    for node in texts.values():
        _replace(node, dollars.typeset(node.text_content or ""))


def _classes(node: LexborNode) -> str:
    return (node.attributes.get("class") or "") if node.is_element_node else ""


def _replace(node: LexborNode, html: str) -> None:
    if span := LexborHTMLParser(f"<span>{html}</span>").css_first("span"):
        node.replace_with(span)
