"""Guards the pairing of two tables' rows or columns by id, and of melted columns by order.

An imported id leaves out a name's brackets unless its own table needs them. So "Heron (fast)" and
"Heron (slow)" can both be `heron`, and one name can have a different id in each table.
"""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from smallprint.checks.tables import Column, Row
from smallprint.problems import InputError
from smallprint.registry.tables import BRACKETED

Named = Mapping[str, Row] | Mapping[str, Column]


def check(first: Named, second: Named, what: str) -> None:
    """Refuses ids that would pair different things, or leave the same thing unpaired."""
    for id in (id for id in first if id in second):
        labels = first[id].label, second[id].label
        asides = {_letters("".join(BRACKETED.findall(label))) for label in labels}
        stems = {_letters(BRACKETED.sub("", label)) for label in labels}
        if len(asides - {""}) == 2 and stems == {_letters(id)}:
            raise InputError(
                f'the {what} {id} is "{labels[0]}" in one table, and "{labels[1]}" in the other',
                "If they are the same thing, give both another id. If not, change one id.",
            )
    ids, other_ids = _ids_by_label(first), _ids_by_label(second)
    for label, id in ids.items():
        other = other_ids.get(label, id)
        if other != id and not (id in second and other in first):
            message = f'the {what} "{label}" is {id} in one table, and {other} in the other'
            raise InputError(message, "Give it the same id in both.")


def check_order(lists: list[list[str]]) -> None:
    """Refuses to melt `[a_mean, b_mean]` beside `[b_sd, a_sd]`.

    The same columns listed again in another order are crossed on purpose, so only the first counts.
    """
    distinct = {frozenset(names): names for names in reversed(lists)}.values()
    for first, second in combinations(distinct, 2):
        ours, theirs = _own_words(first), _own_words(second)
        if ours != theirs and set(ours) == set(theirs):
            message = f"{', '.join(second)} and {', '.join(first)} are not in the same order"
            raise InputError(message, "Columns are paired by their place in the list. Reorder one.")


def _own_words(names: list[str]) -> list[frozenset[str]]:
    words = [frozenset(name.split("_")) for name in names]
    shared = frozenset.intersection(*words)
    return [each - shared for each in words]


def _ids_by_label(named: Named) -> dict[str, str]:
    """Leaves out any label that is used twice."""
    counts = Counter(each.label for each in named.values())
    return {each.label: id for id, each in named.items() if counts[each.label] == 1}


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
