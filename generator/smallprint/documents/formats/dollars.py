"""TeX formulas in running text, told from prices in dollars."""

import re
from html import escape

OPENING = re.compile(r"(?<!\\)\$|\\[(\[]")
_FORMULA = re.compile(
    r"""
      \$\$ (?P<display>(?:[^$\\]|\\.){1,5000}+) \$\$
    | \$` (?P<quoted>[^`]{1,1000}+) `\$
    | \$ (?P<inline>(?:[^$\\`]|\\.){1,1000}+) \$
    | \\\( (?P<round>.{1,1000}?) \\\)
    | \\\[ (?P<square>.{1,5000}?) \\\]
    """,
    re.VERBOSE | re.DOTALL,
)
_TEX = re.compile(r"\\[a-zA-Z]|[\^_]\{|\w\^\w")
_WORDS = re.compile(r"[^\W\d_]{3}|[^\W\d_]{2}\s|\s[^\W\d_]{2}|\*\*|\]\(")


def formula_at(text: str, start: int) -> tuple[str, int] | None:
    """The HTML of the formula that starts here, if one does, and where it ends."""
    match = _FORMULA.match(text, start)
    if not match or not match.lastgroup or (match["inline"] and _is_money(match)):
        return None
    return formula_html(match[match.lastgroup]), match.end()


def formula_html(tex: str) -> str:
    from smallprint.documents.formats.latex import typesetter  # Most documents have no formula.

    return typesetter.formula_html(tex)


def _is_money(match: re.Match[str]) -> bool:
    """Whether two dollar signs belong to prices or shell variables, and enclose no formula."""
    inside, text = match["inline"], match.string
    start, end = match.span()
    before, after = text[max(0, start - 1) : start], text[end : end + 1]
    if inside[0].isdigit() and after.isdigit() and inside[-1].isspace():
        return True
    if _TEX.search(inside) or inside in ("<", ">", "-", "+", "="):
        return False
    if inside != inside.strip() or re.match(r"\w", before) or after.isdigit() or after == "{":
        return True
    is_sum = bool(re.search("[=<>]", inside))
    return not is_sum and bool(_WORDS.search(inside)) and (not inside.isalpha() or after.isalpha())


def typeset(text: str) -> str:
    """Text as HTML, with its formulas typeset."""
    parts, done = [], 0
    for opening in OPENING.finditer(text):
        if opening.start() >= done and (formula := formula_at(text, opening.start())):
            # Line breaks inside the formula still count towards the lines of what follows.
            breaks = "\n" * text.count("\n", opening.start(), formula[1])
            parts += [escape(text[done : opening.start()]), formula[0], breaks]
            done = formula[1]
    return "".join(parts) + escape(text[done:])
