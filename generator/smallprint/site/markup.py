"""Contributed Markdown as HTML that can hold no markup of the contributor's own.

It is rendered here, by a CommonMark parser with HTML switched off, and reaches the site's builder
as finished blocks. So none of the builder's extensions, with their attribute lists and file
includes, ever reads it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from smallprint.evidence.views.records import Inset, TextView, ValueView
from smallprint.site import addresses

HEADING = "<!--heading-->"
"""Marks each Markdown heading in a written page. The rest of the page is already HTML."""
_SLOT = re.compile("\ue000(\\d+)\ue001")
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|[/\\]{2}", re.IGNORECASE)


class Renderers(NamedTuple):
    """How the page that is being written shows values, insets and links within the site."""

    value: Callable[[ValueView], Markup]
    inset: Callable[[Inset], Markup]
    link: Callable[[str], str]


@cache
def _parser(footnotes: bool = False) -> MarkdownIt:
    parser = MarkdownIt("js-default", {"html": False, "typographer": True})
    parser.disable("replacements")
    parser.validateLink = lambda url: bool(  # type: ignore[method-assign]
        re.match("https?://|mailto:", url, re.IGNORECASE) or not _SCHEME.match(url)
    )
    parser.add_render_rule("table_open", lambda *_: '<div class="sp-scroll" tabindex="0"><table>')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    if footnotes:
        from mdit_py_plugins.footnote import footnote_plugin

        parser.use(footnote_plugin, inline=False)
    return parser


def parse(prose: TextView, footnotes: bool = False) -> Sequence[Token]:
    """Only a whole page may have `footnotes`, since two texts on one page would share numbers."""

    def slot(index: int, part: str | ValueView | Inset) -> str:
        if isinstance(part, str):
            # "p = " stays on one line with the value that follows it.
            return re.sub(r" ([=<>]) \Z", "\u00a0\\1\u00a0", re.sub("[\ue000\ue001]", "", part))
        return ("\n\ue000{}\ue001\n" if isinstance(part, Inset) else "\ue000{}\ue001").format(index)

    text = "".join(slot(index, part) for index, part in enumerate(prose.parts))
    return _tokens(text, footnotes and "[^" in text)


@lru_cache(maxsize=256)
def _tokens(text: str, footnotes: bool) -> tuple[Token, ...]:
    """A page is read for its links and again to be shown, so these are shared and never changed."""
    return tuple(_parser(footnotes).parse(text))


def title(prose: TextView) -> str | None:
    """The heading that a page starts with."""
    found = headings(parse(prose, footnotes=True), prose)
    return next((text for index, level, text in found if (index, level) == (0, 1)), None)


def links(tokens: Sequence[Token]) -> Iterator[tuple[str, int]]:
    """The target and the line of each link or picture within the site."""
    line = 0
    for block in tokens:
        line = block.map[0] if block.map else line
        for token in block.children or ():
            if attribute := _local_target(token):
                yield str(token.attrs[attribute]), line + 1


def _local_target(token: Token) -> str | None:
    """The attribute that holds its address, if it is a link or a picture within the site."""
    attribute = {"link_open": "href", "image": "src"}.get(token.type)
    return attribute if attribute and not _SCHEME.match(str(token.attrs[attribute])) else None


def headings(tokens: Sequence[Token], prose: TextView) -> Iterator[tuple[int, int, str]]:
    """The index, level and plain text of each heading that divides the page."""
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.level == 0:
            text = "".join(child.content for child in tokens[index + 1].children or ())
            yield index, int(token.tag[1]), _SLOT.sub(lambda m: _plain(prose, m), text)


def heading(text: str, level: int) -> Markup:
    """A real Markdown heading, for the table of contents, in which nothing else is Markdown."""
    inert = re.sub(r"[^\w ,.;?’“”‘-]|_|--", _entities, " ".join(text.split()))
    return Markup(f"\n\n{HEADING}\n\n{'#' * level} {inert}\n\n")


def block(html: str) -> Markup:
    return Markup(f'\n\n<div class="sp-text">\n{html.strip()}\n</div>\n\n' if html.strip() else "")


def html(prose: TextView, renderers: Renderers) -> Markup:
    return _render(_prepared(prose, renderers))


@cache
def without_links(text: str) -> Markup:
    """Such text is the same on every page."""
    return Markup(_parser().render(text))


def inline(prose: TextView, renderers: Renderers) -> Markup:
    """Without paragraphs, for a caption or a list item."""
    lines = [token for token in _prepared(prose, renderers) if token.type == "inline"]
    return Markup(" ").join(_render([token]) for token in lines)


def document(prose: TextView, renderers: Renderers) -> tuple[str | None, Markup]:
    """A whole page: its title, if it starts with one, and the rest as headings and blocks."""
    tokens, title, parts, done = _prepared(prose, renderers, footnotes=True), None, [], 0
    for index, level, text in headings(tokens, prose):
        if (index, level) == (0, 1):
            title = text
        else:
            parts += [block(_render(tokens[done:index])), heading(text, level)]
        done = index + 3
    return title, Markup().join([*parts, block(_render(tokens[done:]))])


def _prepared(prose: TextView, renderers: Renderers, footnotes: bool = False) -> list[Token]:
    def linked(token: Token) -> Token:
        if not (attribute := _local_target(token)):
            return token
        address = renderers.link(addresses.target(str(token.attrs[attribute]), prose.path))
        return token.copy(attrs=token.attrs | {attribute: address})

    tokens = list(parse(prose, footnotes))
    for index, token in enumerate(tokens):
        if token.type != "inline":
            continue
        alone = _SLOT.fullmatch(token.content)
        if alone and isinstance(part := prose.parts[int(alone[1])], Inset):
            for around in (index - 1, index + 1):
                tokens[around] = tokens[around].copy(hidden=True)
            children = [_raw(renderers.inset(part))]
        else:
            rich = None if tokens[index - 1].type == "heading_open" else renderers
            children = list(_filled(list(map(linked, token.children or [])), prose, rich))
        tokens[index] = token.copy(children=children)
    return tokens


def _filled(tokens: list[Token], prose: TextView, renderers: Renderers | None) -> Iterator[Token]:
    """The tokens with values in their slots, and with links in place of other sites' pictures."""
    in_link = False
    for token in tokens:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if token.type == "image" and _SCHEME.match(source := str(token.attrs["src"])):
            label = escape(token.content or source)
            yield _raw(label if in_link else Markup('<a href="{}">{}</a>').format(source, label))
        elif token.type == "text" and renderers and not in_link:
            for index, piece in enumerate(_SLOT.split(token.content)):
                part = (
                    prose.parts[int(piece)]
                    if index % 2 and int(piece) < len(prose.parts)
                    else piece
                )
                yield _raw(renderers.value(part) if isinstance(part, ValueView) else escape(piece))
        else:
            content = _SLOT.sub(lambda match: _plain(prose, match), token.content)
            yield token if content == token.content else token.copy(content=content)


def _plain(prose: TextView, slot: re.Match[str]) -> str:
    part = prose.parts[int(slot[1])] if int(slot[1]) < len(prose.parts) else None
    return part.text if isinstance(part, ValueView) else ""


def _raw(html: Markup) -> Token:
    return Token("html_inline", "", 0, content=str(html))


def _render(tokens: Sequence[Token]) -> Markup:
    inner = (child for token in tokens for child in (token, *(token.children or ())))
    parser = _parser(any(token.type.startswith("footnote") for token in inner))
    return Markup(parser.renderer.render(tokens, parser.options, {}))


def _entities(match: re.Match[str]) -> str:
    return "".join(f"&#{ord(character)};" for character in match[0])
