"""TeX source as tokens, and the ways in which a command takes its arguments from them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

PARAGRAPH = r"\par"
_TOKEN = re.compile(
    r"""
      (?P<comment> %.*(?:\n[ \t]*(?![ \t\n]))? | \\begin\{comment\}(?s:.*?)(?:\\end\{comment\}|\Z) )
    | \\begin\{(?P<name>[vV]erbatim\*?|lstlisting|minted)\}(?:\[.*?\])?(?:\{\w+\})?
        (?P<listing>(?s:.*?)) (?:\\end\{(?P=name)\}|\Z)
    | \\(?:verb\*?|lstinline)(?P<quote>[^\w\s{\[])(?P<code>.{0,500}?)(?P=quote)
    | \\url\{(?P<url>[^{}\n]*)\}
    | (?P<link>\\href\{[^{}\n]*\})
    | (?P<environment>\\(?:begin|end)\s*\{[\w*]+\})
    | (?P<command>\\[a-zA-Z@]+)[ \t]*(?:\n[ \t]*(?![ \t\n]))?
    | (?P<paragraph>[ \t]*\n\s*\n\s*)
    | (?P<space>\s+)
    | \\(?s:.) | \#+\d | [^\\%\s{}\[\]()$&^_~*\#]+ | .
    """,
    re.VERBOSE,
)
_LONGEST_OPTION = 300


class Token(NamedTuple):
    text: str
    line: int
    verbatim: str | None = None
    """The content of a listing, of inline code or of an address."""


def tokenize(source: str) -> Iterator[Token]:
    line = 1
    for match in _TOKEN.finditer(source):
        match match.lastgroup:
            case "comment" | "link":
                pass
            case "listing":
                yield Token("listing", line, match["listing"])
            case "code" | "url":
                yield Token("code", line, match[match.lastgroup])
            case "environment" | "command":
                yield Token("".join(match[match.lastgroup].split()), line)
            case "paragraph":
                yield Token(PARAGRAPH, line)
            case "space":
                yield Token(" ", line)
            case _:
                yield Token(match[0], line)
        line += match[0].count("\n")


def source(tokens: Iterable[Token]) -> str:
    return "".join(token.text for token in tokens).strip()


def nesting(token: Token) -> int:
    """1 if the token opens a group or an environment, -1 if it closes one, and otherwise 0."""
    text = token.text
    return (text == "{" or text.startswith("\\begin{")) - (text == "}" or text.startswith("\\end{"))


class Stream:
    def __init__(self, tokens: Iterable[Token]) -> None:
        self._rest = list(tokens)[::-1]

    def __iter__(self) -> Iterator[Token]:
        while self._rest:
            yield self._rest.pop()

    def peek(self) -> str:
        return self._rest[-1].text if self._rest else ""

    def put_back(self, tokens: list[Token]) -> None:
        self._rest += reversed(tokens)

    def accept(self, text: str) -> bool:
        """Take this token, and any space before it, if it comes next."""
        count = 2 if self.peek() == " " else 1
        if len(self._rest) < count or self._rest[-count].text != text:
            return False
        del self._rest[-count:]
        return True

    def until(self, closing: str, opening: str = "") -> list[Token]:
        """The tokens before `closing`, which is dropped. Pairs with `opening` are passed over."""
        taken, depth = [], 0
        for token in self:
            depth += (token.text == opening) - (token.text == closing)
            if depth < 0:
                break
            taken.append(token)
        return taken

    def argument(self) -> list[Token]:
        """A group without its braces, or else one command or character."""
        if self.accept("{"):
            return self.until("}", "{")
        token = next((token for token in self if token.text != " "), None)
        if token is None:
            return []
        if len(token.text) > 1 and token.text[0] not in "\\#" and token.verbatim is None:
            self._rest.append(token._replace(text=token.text[1:]))
            return [token._replace(text=token.text[0])]
        return [token]

    def option(self, opening: str = "[", closing: str = "]") -> list[Token] | None:
        ahead = (token.text for token in self._rest[-_LONGEST_OPTION:])
        is_next = any(token.text == opening for token in self._rest[-2:])
        is_given = is_next and closing in ahead and self.accept(opening)
        return self.until(closing, opening) if is_given else None

    def arguments(self, signature: str) -> list[list[Token]]:
        """One for each `{` (required), `[` or `(` (optional). A `*` stands for an optional star."""
        found = []
        for kind in signature:
            if kind == "*":
                self.accept("*")
            elif kind == "{":
                found.append(self.argument())
            else:
                found.append(self.option(kind, "]" if kind == "[" else ")") or [])
        return found
