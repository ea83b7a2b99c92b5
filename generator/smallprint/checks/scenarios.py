"""Keeps the variations of a check apart, for a kind that computes its rows together."""

from collections import defaultdict

from smallprint.checks.tables import Table
from smallprint.problems import InputError


def of(table: Table) -> list[list[int]]:
    """The indexes of the rows that belong together: those that share each varied value.

    Three groups, each tried at two SDs, are two tests of three groups and not one test of six.
    """
    scenarios, originals = defaultdict[object, list[int]](list), []
    for index, (id, row) in enumerate(table.rows.items()):
        original, choices = row.variation or (None, {})
        scenarios[frozenset(choices.items())].append(index)
        originals.append(original.id if original else id)
    if len(set(originals)) == len(originals):
        return [list(range(len(originals)))]
    if len({frozenset(originals[index] for index in each) for each in scenarios.values()}) > 1:
        raise InputError(
            "these rows are computed together, but they are not all tried at the same values",
            'Keep one value of what is varied, with "filter", or vary it in every row.',
        )
    return list(scenarios.values())
