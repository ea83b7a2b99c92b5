"""Journal articles in JATS XML, as PubMed Central serves them. Any other XML is plain text."""

import re
from html import escape
from html.entities import html5
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from smallprint import files
from smallprint.documents.extract import UNKNOWN, Extract
from smallprint.documents.formats import dollars, html, plain
from smallprint.documents.formats.html import mathml
from smallprint.documents.formats.html.lines import FOOTNOTE, LINE
from smallprint.problems import InputError, Location

_ARTICLE = re.compile(rb"<(?:article|book-part)[\s>]")
_ITS_PARTS = re.compile(rb"<(?:front|body)[\s>]")
_SAME_IN_HTML = ("table", "thead", "tbody", "tfoot", "tr", "th", "td", "sup", "sub", "hr")
_AS_HTML = {
    **{tag: tag for tag in _SAME_IN_HTML},
    **{tag: tag for tag in (*mathml.TAGS, "mphantom", "mprescripts", "none", "annotation")},
    **dict.fromkeys(("table-wrap", "table-wrap-group", "fig"), "figure"),
    **dict.fromkeys(("p", "list-item", "disp-quote", "def-item", "boxed-text"), "div"),
    **dict.fromkeys(("xref", "ext-link"), "a"),
    **dict.fromkeys(("preformat", "code"), "pre"),
    **dict.fromkeys(("strike", "alt-text"), "s"),
    "bold": "b",
    "underline": "u",
    "break": "br",
    "title": "h3",
    "caption": "figcaption",
}
_RUNNING_TEXT = re.compile("p|t[dh]|.*title|.*-citation|aff|contrib|label|kwd|term|.*date|corresp")
"""Inside these, an element that has no counterpart in HTML does not start a paragraph."""
_FIELDS = re.compile(
    "element-citation|name|string-name|person-group|contrib|.*date|institution-wrap|def-item"
)
"""These hold fields with no spaces between them."""
_UNPRINTED = re.compile(
    "(?:object|journal|institution|contrib)-id|processing-meta|counts|colgroup|col|annotation-xml"
)
_NOTE_MARKS = ("fn", "table-fn", "aff")
_PICTURES = ("inline-graphic", "graphic", "private-char")
_ATTRIBUTES = ("colspan", "rowspan", "mathvariant", "linethickness", "open", "close", "separators")


def extract(path: Path) -> Extract:
    data = files.read_bytes(path, str(path), plain.LARGEST)
    narrow = data.replace(b"\0", b"")  # As if UTF-16 were ASCII.
    if not (_ARTICLE.search(narrow) and _ITS_PARTS.search(narrow)):
        return plain.extract(path)
    return html.from_html(_html(_parse(data, str(path)), inline=False))


def _parse(data: bytes, name: str) -> Element:
    """The tree, with each element's line. No DTD is fetched and no entity is expanded."""
    parser, builder = expat.ParserCreate(), TreeBuilder()

    def start(tag: str, attributes: dict[str, str]) -> None:
        builder.start(tag.rpartition(":")[2], attributes | {LINE: str(parser.CurrentLineNumber)})

    def declare(entity: str, _: bool, value: str | None, *__: object) -> None:
        if value is not None:
            raise InputError(
                f'the XML defines the entity "{entity}", and entities are not expanded',
                "Replace each use of it by its text, or use the article's HTML or PDF.",
                Location(name, parser.CurrentLineNumber),
            )

    def pass_over(*_: object) -> int:
        builder.data(UNKNOWN)
        return 1

    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = declare
    parser.ExternalEntityRefHandler = pass_over
    parser.SkippedEntityHandler = lambda entity, _: builder.data(html5.get(f"{entity};", UNKNOWN))
    parser.UseForeignDTD(True)  # So that &nbsp; and the like are skipped, and are no error.
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        location = Location(name, parser.CurrentLineNumber)
        reason = str(error).partition(":")[0]
        raise InputError(f"cannot read the XML: {reason}", "Download it again.", location) from None
    return builder.close()


def _html(element: Element, inline: bool) -> str:
    tag = element.tag
    if _UNPRINTED.fullmatch(tag):
        return ""
    if tag == "alternatives":
        best = min(element, key=lambda e: (e.tag in _PICTURES, e.tag == "tex-math"), default=None)
        return "" if best is None else _html(best, inline)
    if tag == "tex-math":
        return _formula(element.text or "")
    if tag in _PICTURES and inline:
        return UNKNOWN  # A sign or a formula that is only a picture.
    name = _AS_HTML.get(tag, "span" if inline else "div")
    if tag == "xref" and element.get("ref-type") in _NOTE_MARKS and not len(element):
        name = "sup" if len(element.text or "") < 3 else name
    kept = (key for key in (LINE, *_ATTRIBUTES) if key in element.attrib)
    attributes = "".join(f' {key}="{escape(element.attrib[key])}"' for key in kept)
    if tag == "fn" and inline:
        attributes += f" {FOOTNOTE}"
    if name in ("br", "hr"):
        return f"<{name}>"
    inline = name != "figure" and (inline or bool(_RUNNING_TEXT.fullmatch(tag)))
    return f"<{name}{attributes}>{_content(element, inline)}</{name}>"


def _content(element: Element, inline: bool) -> str:
    children = list(element)
    label = element.find("label")
    parts = []
    if _AS_HTML.get(element.tag) == "figure" and label is not None:
        # HTML has one caption, which starts with the label.
        titles = [label, *element.findall("caption")]
        words = (_content(each, inline=True) for each in titles)
        parts.append(f"<figcaption {LINE}={label.get(LINE)}>{'<hr>'.join(words)}</figcaption>")
        children = [child for child in children if child not in titles]
    gap = " " if _FIELDS.fullmatch(element.tag) else ""
    parts.append(escape(element.text or ""))
    for child in children:
        after = " " if child.tag == "label" else gap
        parts += [_html(child, inline), after, escape(child.tail or "")]
    return "".join(parts)


def _formula(tex: str) -> str:
    """The formula as HTML, without the whole LaTeX document in which publishers wrap it."""
    body = tex.rpartition(r"\begin{document}")[2].partition(r"\end{document}")[0]
    bare = re.sub(r"\A(?:\$+|\\[(\[])|(?:(?<!\\)\$+|\\[)\]])\Z", "", body.strip())
    return dollars.formula_html(bare)
