"""Runs a drafted check, so that its claim rests only on conditions that do hold."""

from contextlib import suppress
from pathlib import Path

from smallprint.cache import Cache
from smallprint.checks.evaluation import evaluate
from smallprint.checks.runner import Runner
from smallprint.expressions.truth import Truth
from smallprint.problems import AlreadyReported, InputError, Problems
from smallprint.registry import audits
from smallprint.starters.drafting.checks.check import DraftCheck


def holding(root: Path, audit_id: str, check: DraftCheck) -> dict[str, str]:
    """Of each condition, the first form that is true however the figures were rounded.

    The check's file must have been written. None holds if it cannot be run.
    """
    runner = Runner(
        root, audits.pick(audits.load(root, Problems()), audit_id), Cache(root), Problems()
    )

    def holds(line: str) -> bool:
        with suppress(InputError, AlreadyReported):
            truth = evaluate(line, runner.table).cell.value
            return isinstance(truth, Truth) and truth.always
        return False

    return {
        line: forms[line] for forms in check.conditions if (line := next(filter(holds, forms), ""))
    }
