"""Checks that contributed pages have addresses of their own, and links that lead somewhere."""

import json
from typing import NamedTuple

from smallprint.cache import Cache
from smallprint.evidence.views.records import Contents, TextView
from smallprint.problems import Location, Problems, did_you_mean
from smallprint.site import addresses


class _Links(NamedTuple):
    links: list[tuple[str, int]]
    """The target and line of each link in a text."""
    anchors: list[str]
    """Those of its headings."""


def check(contents: Contents, cache: Cache, problems: Problems) -> None:
    taken = set(addresses.generated(contents))
    written: dict[str, TextView] = {}
    for path, page in contents.pages.items():
        address = addresses.of_page(path)
        if address in taken or address in written:
            problems.add(page.place, f"another page has the address {address}", "Rename this one.")
        written[address] = page
    known = {*taken, *written, *contents.pictures, "", "evidence.json"}
    known |= {f"{id}/" for id in contents.claims}

    for prose in (*contents.pages.values(), *contents.texts):
        may_link = any(isinstance(part, str) and "]" in part for part in prose.parts)
        for href, line in _links(prose, cache).links if may_link else ():
            address, _, anchor = addresses.target(href, prose.path).partition("#")
            place = Location(prose.place.file, prose.place.line or line)
            if address not in known:
                start = prose.path.rpartition("/")[0] + "/"
                nearby = sorted(addresses.relative(other, start) for other in known)
                problems.add(place, f"the link to {href} leads nowhere", did_you_mean(href, nearby))
            elif anchor and address in written:
                anchors = _links(written[address], cache).anchors
                if anchor not in anchors:
                    remedy = did_you_mean(anchor, anchors)
                    problems.add(place, f"the link to {href} names no heading", remedy)


def _links(prose: TextView, cache: Cache) -> _Links:
    def find() -> bytes:
        from markdown.extensions.toc import slugify

        from smallprint.site import markup

        tokens = markup.parse(prose, footnotes=True)
        anchors = [slugify(text, "-") for *_, text in markup.headings(tokens, prose)]
        return json.dumps([list(markup.links(tokens)), anchors]).encode()

    shape = [part if isinstance(part, str) else type(part) for part in prose.parts]
    return _Links(*json.loads(cache.remember(("links", shape, str(prose)), find)))
