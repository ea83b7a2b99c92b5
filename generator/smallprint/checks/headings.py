"""Which column supplies each input of a kind, and what to say of those that supply none."""

from collections.abc import Collection, Iterator

from smallprint.checks.catalogue import Signature
from smallprint.problems import InputError, closest

_STATISTICS = {"sd", "se", "sem", "var", "ci", "iqr", "mean", "median", "min", "max", "n", "df"}
_SIDES = {"sides", "tails", "tailed", "alternative", "one_sided", "one_tailed", "two_tailed"}
_LEVELS = {"alpha", "level", "confidence", "confidence_level", "conf_level", "significance"}
_SETTINGS = [
    (_LEVELS, _LEVELS),
    (_SIDES, _SIDES | _LEVELS),
    ({"paired", "design", "correlation", "equal_var"}, {"design", "correlation", "n_b"}),
    ({"method", "correction", "adjustment"}, {"method", "alpha"}),
    ({"percent", "percentage"}, {"percent", "mean"}),
    ({"items", "n_items"}, {"items", "scale_max"}),
    ({"seed", "trials", "simulations", "iterations"}, {"seed", "trials"}),
]
"""Names that people give to one setting, and the inputs of the kinds to which it could matter."""


def match(kind: Signature, columns: Collection[str]) -> dict[str, str]:
    """The column for each input that has one: the column of its name, or of another that it has."""
    supplied, missing = {}, []
    for name, field in kind.inputs.items():
        found = [column for column in (name, *field.aliases) if column in columns]
        if len(found) > 1:
            raise InputError(f'"{found[0]}" and "{found[1]}" are the same input', "Keep one.")
        if found:
            supplied[name] = found[0]
        elif field.required and field.type != "row":
            missing.append(name)
    if missing:
        spare = [column for column in columns if column not in supplied.values()]
        slips = [(slip, name) for name in missing if (slip := likely_slip(name, spare, 0.6))]
        remedy = "".join(f'If "{slip}" means {name}, call it that. ' for slip, name in slips)
        named = ", ".join(f'"{name}" ({kind.inputs[name].label})' for name in missing)
        details = [f"columns not used: {', '.join(spare)}"] if spare else []
        remedy += (
            f"Add it. A check can instead name another, as in columns: {{{missing[0]}: COLUMN}}, "
            'or put a value under "given".'
        )
        raise InputError(f"there is no column {named}", remedy, None, details)
    return supplied


def likely_slip(name: str, known: Collection[str], likeness: float) -> str | None:
    """The closest name, unless it names another statistic: `se_a` is no slip for `sd_a`."""
    parts = set(name.split("_"))
    alike = [k for k in known if len((parts ^ set(k.split("_"))) & _STATISTICS) < 2]
    return closest(name, alike, likeness)


def ignored(kind: Signature, columns: Collection[str]) -> Iterator[tuple[str, str]]:
    """A warning and a remedy for each unused column that looks as if it were meant for the kind."""
    if any(field.type == "row" for field in kind.inputs.values()):
        return
    absent = [k for k, field in kind.inputs.items() if not {k, *field.aliases} & {*columns}]
    for column in (column for column in columns if not kind.input_called(column)):
        names, matters_to = next((pair for pair in _SETTINGS if column in pair[0]), ((), ()))
        message = f'the column "{column}" is ignored'
        if meant := [name for name in absent if name in names]:
            field = kind.inputs[meant[0]]
            used = f", and is {field.default} unless it is given" if field.default else ""
            yield (
                message,
                f'The setting that {kind.name} takes is "{meant[0]}" ({field.label}){used}.',
            )
        elif len(column) > 3 and (slip := likely_slip(column, absent, 0.8)):  # Not sex for se.
            yield message, f'Did you mean "{slip}"?'
        elif any(name in kind.inputs for name in matters_to):
            yield message, f'{kind.name} has no such setting: see "smallprint kinds {kind.name}".'
