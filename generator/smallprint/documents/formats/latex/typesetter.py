"""LaTeX as HTML. A command that is not known stays in the text, so that no word is lost unseen."""

import re
from collections import Counter
from html import escape

from smallprint.documents.formats.html.lines import LINE
from smallprint.documents.formats.latex import commands, macros, tabular
from smallprint.documents.formats.latex.tokens import PARAGRAPH, Stream, Token, source, tokenize
from smallprint.problems import InputError

_LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘"}
_LIGATURE = re.compile("|".join(_LIGATURES))
_RELATION = re.compile("([=<>≤≥≠≈±])")
_REFERENCE = re.compile("\0(named|bare) ([^\0]*)\0")
_MATHS_ENDS = {r"\(": r"\)", r"\[": r"\]"}
_FILLS = (r"\cellcolor", r"\rowcolor", r"\colorbox", r"\pagecolor")
_TITLE_PAGE = (r"\title", r"\author", r"\abstract")


def document_html(text: str) -> str:
    tokens = macros.expanded(text)
    stream = Stream(tokens)
    texts = {token.text for token in tokens}
    if {"&", "\\\\"} <= texts and not any(text.startswith("\\begin{") for text in texts):
        # Bare rows, which another file puts inside a table.
        tokens = [*tokenize(r"\begin{tabular}{}"), *tokens]
    elif r"\begin{document}" in texts:
        preamble = Stream(stream.until(r"\begin{document}"))
        tokens = [*_title_page(preamble), *stream.until(r"\end{document}")]
    return _Typesetter(numbers_lines=True).whole(tokens, maths=False)


def formula_html(formula: str) -> str:
    return _Typesetter(numbers_lines=False).whole(macros.expanded(formula), maths=True)


def _title_page(preamble: Stream) -> list[Token]:
    """The parts of a preamble that are printed."""
    kept = []
    for token in preamble:
        if token.text in _TITLE_PAGE:
            words = preamble.arguments("[{")[1]
            kept += [token, token._replace(text="{"), *words, token._replace(text="}")]
        elif token.text == r"\begin{abstract}":
            kept += [token._replace(text=PARAGRAPH), *preamble.until(r"\end{abstract}")]
    return kept


class _Typesetter:
    def __init__(self, numbers_lines: bool) -> None:
        self._numbers_lines = numbers_lines
        self._white_shows = False
        self._float = "Table"
        self._counts = Counter[str]()
        self._latest: tuple[str, int] | None = None
        """The name and number of the float that a label here would stand for."""
        self._labels: dict[str, tuple[str, int]] = {}

    def whole(self, tokens: list[Token], maths: bool) -> str:
        self._white_shows = any(token.text in _FILLS for token in tokens)
        try:
            return _REFERENCE.sub(self._reference, self._typeset(tokens, maths))
        except RecursionError:
            remedy = "Look for an unclosed brace."
            raise InputError("the TeX is nested too deeply", remedy) from None

    def _reference(self, match: re.Match[str]) -> str:
        name, number = self._labels.get(match[2], ("", "??"))
        return f"{name} {number}".strip() if match[1] == "named" else str(number)

    def _typeset(self, tokens: list[Token], maths: bool = False) -> str:
        stream, parts, line, bold = Stream(tokens), list[str](), 0, False
        for token in stream:
            if self._numbers_lines and token.line != line and token.text != " ":
                line = token.line
                parts.append(f"<wbr {LINE}={line}>")
            name = token.text[1:] if token.text[0] == "\\" else ""
            if name in commands.BOLD_SWITCHES or name in ("normalfont", "mdseries"):
                parts.append("</b>" * bold + "<b>" * (bold := name in commands.BOLD_SWITCHES))
            elif commands.CITATIONS.fullmatch(name):
                stream.arguments("*[[{")  # What it prints is in another file.
                if parts[-1:] == [" "]:
                    parts.pop()
            else:
                parts.append(self._token(token, stream, maths))
        return "".join(parts) + "</b>" * bold

    def _token(self, token: Token, stream: Stream, maths: bool) -> str:
        text = token.text
        if token.verbatim is not None:
            code = escape(token.verbatim)
            return f"<pre>\n{code}</pre>" if text == "listing" else code
        if text == "{":
            return self._typeset(stream.until("}", "{"), maths)
        if text == "$" or text in _MATHS_ENDS:
            return self._formula(text, stream)
        if text.startswith("\\begin{"):
            return self._environment(token, stream, maths)
        if text == "}" or text.startswith("\\end{"):
            return ""
        if text[0] == "\\":
            return self._command(text[1:], stream, maths)
        if text in ("~", "&"):
            return " "
        if not maths:
            return escape(_LIGATURE.sub(lambda match: _LIGATURES[match[0]], text))
        if text in ("^", "_"):
            return self._script(text, stream.argument())
        return _spaced(text.strip().replace("-", "−").replace("'", "′"))

    def _formula(self, opening: str, stream: Stream) -> str:
        is_double = opening == "$" and stream.peek() == "$"
        if is_double:
            stream.accept("$")
        closing, tokens, depth = _MATHS_ENDS.get(opening, "$"), [], 0
        for token in stream:
            depth += (token.text == "{") - (token.text == "}")
            if token.text == PARAGRAPH:  # TeX, too, ends an unclosed formula here.
                stream.put_back([token])
            if token.text == PARAGRAPH or (token.text == closing and depth <= 0):
                break
            tokens.append(token)
        if is_double:
            stream.accept("$")
        html = self._typeset(tokens, maths=True)
        return f" {html} " if is_double or opening == r"\[" else html

    def _script(self, sign: str, tokens: list[Token]) -> str:
        if source(tokens) == r"\circ":
            return "°"
        form = commands.SUPERSCRIPT if sign == "^" else commands.SUBSCRIPT
        return form.format(self._typeset(tokens, maths=True))

    def _environment(self, begin: Token, stream: Stream, maths: bool) -> str:
        name = begin.text.removeprefix("\\begin{")[:-1]
        body = Stream(stream.until(f"\\end{{{name}}}", begin.text))
        if name in commands.TABULARS:
            columns = body.arguments(commands.TABULARS[name])[-1]
            return tabular.to_html(columns, list(body), begin.line, self._typeset)
        name = name.rstrip("*")
        is_formula = maths or bool(commands.MATHS_ENVIRONMENTS.fullmatch(name))
        other = commands.Form("", " {0} ") if is_formula else commands.OTHER_ENVIRONMENT
        form = commands.ENVIRONMENTS.get(name, other)
        body.arguments(form.signature)
        outer = self._float, self._latest
        if form.html.startswith("<figure>"):
            self._float = "" if name.startswith("sub") else "Table" if "table" in name else "Figure"
        html = form.html.format(self._typeset(list(body), is_formula))
        if form.html.startswith("<figure>"):
            self._float, self._latest = outer
        return html

    def _command(self, name: str, stream: Stream, maths: bool) -> str:
        if form := commands.COMMANDS.get(name):
            maths = name == "ensuremath" or (maths and not commands.TEXT_COMMANDS.fullmatch(name))
            arguments = enumerate(stream.arguments(form.signature))
            shown = (tokens if f"{{{at}}}" in form.html else [] for at, tokens in arguments)
            return form.html.format(*(self._typeset(tokens, maths) for tokens in shown))
        if name in commands.ACCENTS:
            letters = Stream(stream.argument())
            html = "".join(self._token(token, letters, maths) for token in letters)
            return commands.accented(html.strip(), name) if html else escape(name)
        match name:
            case "caption":
                return self._caption(self._float, stream)
            case "captionof":
                return self._caption(source(stream.argument()).capitalize(), stream)
            case "label":
                if (label := source(stream.argument())) and self._latest:
                    self._labels[label] = self._latest
                return ""
            case "ref" | "eqref" | "pageref" | "autoref" | "cref" | "Cref":
                kind = "named" if name in ("autoref", "cref", "Cref") else "bare"
                return f"\0{kind} {source(stream.arguments('*{')[0])}\0"
            case "sqrt":
                degree, base = (self._typeset(each, True) for each in stream.arguments("[{"))
                tag = "mroot" if degree else "msqrt"
                return f"<{tag}><mrow>{base}</mrow>{degree and f'<mrow>{degree}</mrow>'}</{tag}>"
            case "textcolor":
                _, colour, words = stream.arguments("[{{")
                return self._coloured(source(colour), words, maths)
            case "color":
                colour = stream.arguments("[{")[1]
                words = list(stream) if source(colour) == "white" else []
                return self._coloured(source(colour), words, maths)
            case "left" | "right":
                bracket = stream.argument()
                return "" if source(bracket) == "." else self._typeset(bracket, maths)
            case "xspace":
                return " " if stream.peek()[:1].isalnum() or stream.peek() in "($" else ""
            case "ding":
                number = source(stream.argument())
                return commands.DINGBATS.get(number) or escape(f"\\ding{{{number}}}")
        if (symbol := commands.symbol(name)) is None:
            return self._unknown(name, stream, maths)
        if maths and len(symbol) > 1 and stream.peek() not in "(_^":  # A function, such as log.
            return f" {escape(symbol)} "
        return _spaced(symbol) if maths else escape(symbol)

    def _coloured(self, colour: str, words: list[Token], maths: bool) -> str:
        html = self._typeset(words, maths)
        is_unseen = colour == "white" and not self._white_shows
        return f"<span hidden>{html}</span>" if is_unseen else html

    def _caption(self, kind: str, stream: Stream) -> str:
        label = ""
        if kind and not stream.accept("*"):
            self._counts[kind] += 1
            self._latest = kind, self._counts[kind]
            label = f"{escape(kind)} {self._counts[kind]}: "
        return f"<figcaption>{label}{self._typeset(stream.arguments('*[{')[1])}</figcaption>"

    def _unknown(self, name: str, stream: Stream, maths: bool) -> str:
        html = escape(f"\\{name}")
        while stream.peek() == "{":
            html += f"{{{self._typeset(stream.argument(), maths)}}}"
        return html if html.endswith("}") else f"{html} "


def _spaced(maths: str) -> str:
    return escape(_RELATION.sub(r" \1 ", maths))
