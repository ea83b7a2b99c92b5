"""The one function from a table of cases to a table of results.

Checks in YAML, `smallprint run` and `smallprint.run` all call it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from types import ModuleType
from typing import Any, NamedTuple

from smallprint.checks import catalogue, inputs, reruns
from smallprint.checks.catalogue import Signature
from smallprint.checks.inputs import BadCell, Columns
from smallprint.problems import InputError


class Results(NamedTuple):
    """A row for each case, or several if the kind names rows of its own."""

    case: Sequence[int]
    """For each row, the index of the case that it came from."""
    name: Sequence[str | None]
    """For each row, the name that the kind gave it."""
    outputs: Sequence[Sequence[Any]]
    """For each row, the kind's outputs in their order."""
    errors: dict[int, InputError]
    """By the index of a row, why it has no answer. Its outputs are None."""
    inputs: Columns
    """The cases, in the types that the kind takes."""
    rerun: bool = False
    """A range was carried through a plain input, so that a plain output may have one too."""


def run(
    kind: Signature,
    cases: Columns,
    rows: range,
    most_trials: int = 0,
    scenarios: Sequence[Sequence[int]] = (),
) -> Results:
    """Run a kind on these rows of the cases. One that has no answer does not stop the others.

    A kind whose rows depend on each other gets each of the `scenarios`' rows by themselves.
    """
    module = catalogue.load(kind.name)
    cases = {name: cells[rows.start : rows.stop] for name, cells in cases.items()}
    if hasattr(module, "compute_typed") and _types_in(cases) == {str}:
        with suppress(InputError, ArithmeticError, ValueError):  # Then `compute` finds the row.
            given = inputs.of_cases(kind, cases, len(rows), shortcut=True)
            return _as_results(kind, rows, list(map(module.compute_typed, *given.values())), given)

    given = inputs.of_cases(kind, cases, len(rows))
    typed, types = list(map(module.Inputs, *given.values())), _types_in(given)
    if most_trials:
        reruns.limit_trials(kind, typed, most_trials)
    if BadCell in types or inputs.has_percent(kind, given):
        typed = [inputs.error_in(case, kind) or case for case in typed]
    compute = partial(_compute_together if kind.together else _compute_each, module)
    rerun = reruns.RangedInput in types
    if not (rerun or kind.together):
        return _as_results(kind, rows, compute(typed), given)

    indexes = range(len(typed))
    groups = (scenarios or [indexes]) if kind.together else [[index] for index in indexes]
    found = reruns.across_ranges(compute, [[typed[i] for i in group] for group in groups], kind)
    # Rows that a kind names for a whole group are one answer, which goes to its first case.
    answers = dict(chain(*map(zip, groups, found)))
    results = _as_results(kind, rows, [answers.get(index, {}) for index in indexes], given)
    return results._replace(rerun=rerun)


def _as_results(kind: Signature, rows: range, answers: list[Any], given: Columns) -> Results:
    if all(issubclass(each, tuple) for each in set(map(type, answers))):  # No names or errors.
        return Results(rows, [None] * len(rows), answers, {}, given)
    indexes, names, outputs, errors = [], [], list[Any](), {}
    for index, answer in enumerate(answers, rows.start):
        for name, row in answer.items() if isinstance(answer, dict) else [(None, answer)]:
            if isinstance(row, InputError):
                errors[len(outputs)] = row
            indexes.append(index)
            names.append(name)
            outputs.append([None] * len(kind.outputs) if isinstance(row, InputError) else row)
    return Results(indexes, names, outputs, errors, given)


def _types_in(columns: Columns) -> set[type]:
    return set(map(type, chain(*columns.values())))


def _compute_each(module: ModuleType, cases: list[Any]) -> list[Any]:
    """An answer for each case: its outputs, rows of outputs by name, or an error."""
    return [c if isinstance(c, InputError) else _attempt(module.compute, c) for c in cases]


def _compute_together(module: ModuleType, cases: list[Any]) -> list[Any]:
    """The same for cases that depend on each other. Rows that the kind names are one answer."""
    if bad := [case for case in cases if isinstance(case, InputError)]:
        # Going on without it would change the others' results, as in a family of tests.
        message = f"no answer, since another row has none: {bad[0].problem.message}"
        blocked = InputError(message, "These rows are computed together. Put that one right first.")
        return [case if isinstance(case, InputError) else blocked for case in cases]
    answer = _attempt(module.compute_all, cases)
    if isinstance(answer, InputError):
        return [answer] * len(cases)
    return answer if isinstance(answer, list) else [answer]


def _attempt(compute: Callable[[Any], Any], given: Any) -> Any:
    try:
        return compute(given)
    except InputError as error:
        return error
    except (ArithmeticError, ValueError) as error:
        return InputError(f"these values cannot be computed with: {error}", "Check their sizes.")
