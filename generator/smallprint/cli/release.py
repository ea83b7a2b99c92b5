"""`smallprint release`: freeze a record of the evidence."""

import datetime
import os
from pathlib import Path
from typing import Annotated

import typer

from smallprint.cli.terminal import FolderOption, progress, report, say
from smallprint.problems import Problems

app = typer.Typer()


@app.command()
def release(
    version: Annotated[str, typer.Argument(metavar="VERSION", help="Numbers and dots, as in 1.0.")],
    folder: FolderOption = Path(),
) -> None:
    """Freeze a record of the evidence in data/releases/. A record is never replaced."""
    from smallprint import project
    from smallprint.history import corrections, releases, snapshot, timeline
    from smallprint.registry import drafts

    version = releases.version_in(version)
    releases.ensure_next(folder, version)
    problems = Problems()
    evidence = project.examine(folder, problems, progress)
    snapshot.check_locked(evidence, problems)
    drafts.block_release((each.audit for each in evidence.reports.values()), problems)
    report(problems)
    today, misdated = datetime.date.today(), Problems()
    corrections.check_dates(evidence, timeline.past(folder), today, misdated, warning=False)
    report(misdated)
    releases.freeze(folder, version, today, snapshot.take(evidence))
    say(f"Wrote {os.path.relpath(folder / releases.name(version))}")
    say(f"It holds these audits: {', '.join(evidence.reports) or 'none'}.")
    say("To publish it, commit it with all the edits that you have made so far, and push.")
    say("To edit more first, delete it, and release again afterwards.")
