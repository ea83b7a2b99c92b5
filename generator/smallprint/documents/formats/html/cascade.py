"""Which CSS applies to each element: the browser's defaults, the page's sheets, then its own."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from smallprint.documents.formats.html import conditions, css, style
from smallprint.documents.formats.html.style import Properties, Style

_DEFAULTS: dict[str, Properties] = {
    "address article aside blockquote body button caption center dd details dialog div dl dt"
    " fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html legend li main nav"
    " ol p section summary text textarea ul": {"display": "block"},
    "audio canvas datalist desc mphantom noscript rp select title video": {"display": "none"},
    "del s strike": {"text-decoration": "line-through"},
    "b strong": {"font-weight": "bold"},
    "a": {"color": "blue"},
    "mark": {"background": "yellow"},
    "u": {"text-decoration": "underline"},
    "pre": {"display": "block", "white-space": "pre"},
    "table": {"display": "table"},
    "tr": {"display": "table-row"},
    "td th": {"display": "table-cell"},
    "sup": {"vertical-align": "super"},
    "sub": {"vertical-align": "sub"},
}
_BY_TAG = {tag: properties for tags, properties in _DEFAULTS.items() for tag in tags.split()}
# Linked style sheets are not fetched, so what well-known class names mean is listed here.
_BY_SELECTOR: dict[str, Properties] = {
    ".ltx_tabular, [role=table], [role=grid]": {"display": "table"},
    ".ltx_tr, [role=row]": {"display": "table-row"},
    ".ltx_td, [role$=cell], [role=columnheader], [role=rowheader]": {"display": "table-cell"},
    ".ltx_p": {"display": "block"},
    ".ltx_font_bold, .ltx_mathvariant_bold, [mathvariant^=bold]": {"font-weight": "bold"},
    ".ltx_framed_underline, .ltx_ulem_uline, .underline": {"text-decoration": "underline"},
    ".ltx_ulem_sout, .line-through, menclose[notation*=strike]": {
        "text-decoration": "line-through"
    },
    ".ltx_sup, .katex .msupsub > .vlist-t:not(.vlist-t2)": {"vertical-align": "super"},
    ".ltx_sub": {"vertical-align": "sub"},
    "[hidden], dialog:not([open]), .sr-only, .visually-hidden, .screen-reader-text, .ltx_phantom,"
    " .ltx_note_content > .ltx_note_mark, .ltx_note_type, .ltx_tag_note, .ltx_rdf": {
        "display": "none"
    },
}
_PANELS = (
    "[role=tabpanel], [hidden=until-found], .tab-pane, .tab-panel, .tabcontent, .tab-content,"
    " .tabbed-block, .accordion-collapse, .accordion-content, .accordion-body, .collapse,"
    " [hidden][id^='S:']"  # React sends a page's late parts hidden, and then moves them into place.
)
_DARK = re.compile(r"(?<!-)color-scheme\s*:")
_UNSEEN_STYLING = "link[rel~=stylesheet], meta[name=color-scheme], [background]"
_OPENS_BY_CLICK = re.compile(r":(?:checked|target)\b|\[open\]")
_PSEUDO_ELEMENT = re.compile(r"(.*?)::?(before|after)", re.DOTALL | re.IGNORECASE)
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,\s*([^()]*))?\)")
_HIDING = ("visibility", "content-visibility", "opacity", "height", "max-height", "left", "clip")


class Cascade:
    """Text counts as shown if a desktop or a phone shows it, or if a click opens it."""

    def __init__(self, tree: LexborHTMLParser) -> None:
        self._tree = tree
        self._has_scripts = tree.css_first("script") is not None
        self._defaults: dict[int, dict[str, str]] = defaultdict(dict)
        for selector, properties in _BY_SELECTOR.items():
            for node in tree.css(selector):
                self._defaults[node.mem_id] |= properties
        self._openable = {node.mem_id for node in self._panels()}
        self._matched: dict[tuple[int, str], list[css.StyleRule]] = defaultdict(list)
        nodes = (node for node in tree.css("style") if not _is_inert(node))
        sheets = [(node.text(), node.attributes.get("media") or "") for node in nodes]
        for rule in css.rules(sheets):
            if rule.needs <= self._names:
                self._match(rule)
        self._styled = {node.mem_id for node in tree.css("[style], [color], [bgcolor]")}
        self._styled.update(self._defaults, (key for key, _ in self._matched))
        self._by_tag: dict[tuple[Style, str | None], Style] = {}
        """The styles of elements that have only their tag's defaults, as most do."""
        self._unknown_backgrounds = tree.css_first(_UNSEEN_STYLING) is not None or any(
            "@import" in sheet or _DARK.search(sheet) for sheet, _ in sheets
        )
        self.root = Style(background="#ffffff")

    def style(self, node: LexborNode, parent: Style) -> Style:
        if node.mem_id in self._styled:
            return self._compute(self._properties(node), parent)
        key = parent, node.tag
        if key not in self._by_tag:
            self._by_tag[key] = self._compute(_BY_TAG.get(node.tag or "", {}), parent)
        return self._by_tag[key]

    def _compute(self, own: Properties, parent: Style) -> Style:
        if self._unknown_backgrounds or parent.display == "grid":
            parent = parent._replace(background=None)
        return style.computed(parent, own)

    def generated(self, node: LexborNode, side: str) -> str:
        """The words that a style sheet puts "before" or "after" an element's own."""
        if (node.mem_id, side) not in self._matched:
            return ""
        own = self._cascaded(node, side, conditions.DESKTOP)
        text = css.strings(own.get("content", ""))
        is_words = any(character.isalnum() or character == "−" for character in text)
        return text if is_words and not _hides(own) else ""

    @cached_property
    def _names(self) -> set[str]:
        names = {f"#{node.id}".lower() for node in self._tree.css("[id]")}
        for classes in {node.attributes["class"] or "" for node in self._tree.css("[class]")}:
            names.update(f".{name}" for name in classes.lower().split())
        return names

    def _panels(self) -> Iterator[LexborNode]:
        yield from self._tree.css(_PANELS)
        targets = set()
        for control in self._tree.css("[aria-controls], [data-toggle], [data-bs-toggle]"):
            for name in ("aria-controls", "href", "data-target", "data-bs-target"):
                targets.update((control.attributes.get(name) or "").replace("#", " ").split())
        if targets:
            yield from (node for node in self._tree.css("[id]") if node.id in targets)

    def _match(self, rule: css.StyleRule) -> None:
        selector, side = rule.selector, ""
        if pseudo := _PSEUDO_ELEMENT.fullmatch(selector):
            selector, side = pseudo[1] or "*", pseudo[2].lower()
            if not any(each.name in ("content", "display") for each in rule.declarations):
                return
        elif _OPENS_BY_CLICK.search(selector) and _shows(rule):
            opened = _OPENS_BY_CLICK.sub(":is(*)", selector)
            self._openable.update(node.mem_id for node in self._select(opened))
        for node in self._select(selector):
            self._matched[node.mem_id, side].append(rule)

    def _select(self, selector: str) -> list[LexborNode]:
        try:
            return self._tree.css(selector) if selector else []
        except SelectolaxError:  # Browsers pass over a selector that they cannot read, too.
            return []

    def _properties(self, node: LexborNode) -> Properties:
        own = self._cascaded(node, "", conditions.DESKTOP)
        if _hides(own) and not _hides(on_phone := self._cascaded(node, "", conditions.PHONE)):
            return on_phone
        # A page that hides all of itself does so only until its scripts have run.
        if node.mem_id in self._openable or node.tag in ("html", "body"):
            own = {name: value for name, value in own.items() if name not in _HIDING}
            if own.get("display") == "none":
                own["display"] = _BY_TAG.get(node.tag or "", {}).get("display", "inline")
        elif self._has_scripts and own.get("display", "inline") != "inline":
            own.pop("opacity", None)  # Scripts fade blocks in as the reader scrolls.
        return own

    def _cascaded(self, node: LexborNode, side: str, screen: conditions.Screen) -> dict[str, str]:
        own = self._declared(node, side, screen)
        for name in ("display", "visibility", "opacity"):
            if variable := _VARIABLE.fullmatch(own.get(name, "")):
                own[name] = self._variable(node, variable[1], screen) or variable[2] or "unset"
        own = {name: value for name, value in own.items() if not name.startswith("--")}
        if side:
            return own
        defaults = {**_BY_TAG.get(node.tag or "", {}), **self._defaults.get(node.mem_id, {})}
        if own.get("display") in ("initial", "unset"):
            own["display"] = "inline"
        # Style sheets restyle these with `position`, or for narrow screens, to the same effect.
        if node.tag in ("sup", "sub"):
            own.pop("vertical-align", None)
        elif defaults.get("display", "").startswith("table") and own.get("display") != "none":
            own.pop("display", None)
        return defaults | {name: value for name, value in own.items() if "revert" not in value}

    def _declared(self, node: LexborNode, side: str, screen: conditions.Screen) -> dict[str, str]:
        """The value of each property: the last of its declarations that rank highest."""
        ranked = []
        for rule in self._matched.get((node.mem_id, side), ()):
            for each in rule.declarations if screen in rule.screens else ():
                # Among important declarations, the earlier layer wins.
                layer = tuple(-at for at in rule.layer) if each.important else rule.layer
                ranked.append(((each.important, False, layer, rule.specificity), each))
        attributes = {} if side else node.attributes
        for each in css.inline(attributes.get("style") or ""):
            ranked.append(((each.important, True, (), (0, 0, 0)), each))
        hints = {"color": attributes.get("color"), "background": attributes.get("bgcolor")}
        own = {name: value.lower() for name, value in hints.items() if value}
        return own | {each.name: each.value for _, each in sorted(ranked, key=itemgetter(0))}

    def _variable(self, node: LexborNode | None, name: str, screen: conditions.Screen) -> str:
        while node is not None and node.is_element_node:
            if value := self._declared(node, "", screen).get(name):
                return value
            node = node.parent
        return ""


def _hides(own: Properties) -> bool:
    return style.is_removed(own) or style.is_invisible(own)


def _shows(rule: css.StyleRule) -> bool:
    own = {each.name: each.value for each in rule.declarations}
    return not own.keys().isdisjoint(("display", *_HIDING)) and not _hides(own)


def _is_inert(sheet: LexborNode) -> bool:
    """A sheet for browsers without scripts, or one that is not CSS."""
    in_noscript = sheet.parent is not None and sheet.parent.tag == "noscript"
    return in_noscript or (sheet.attributes.get("type") or "text/css").lower() != "text/css"
