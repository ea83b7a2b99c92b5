"""Simulates users who refine a definition from a few labelled images, chosen in three ways.

A *definition* is a set of positive and negative prompts. It accepts an image if CLIP finds the
image more like one of the positive prompts than like any negative one. Every simulated user starts
from the same definition, but wants something different: each accepts all the `accepted` classes,
tosses a coin for each `disputed` class, and rejects the rest.

Each user gets their own random split of the pool into halves. In each round a user labels `batch`
new images from the first half. Each of the `prompts` is then tried as an addition to either side,
and the edit that gets most of the user's labels so far right is kept, if it beats making no edit.
Of edits that tie, the one that puts the labelled images furthest on their right sides wins. The
starting prompts are not offered as edits, and no prompt is ever taken out. The images to label are
chosen in three ways:

- **cluster**: first the `shortlist` images that the definition is least sure about, and then the
  group among them that look most alike. So this way uses uncertainty too, and only its lead over
  the next shows what clustering adds;
- **uncertain**: the images that it is least sure about;
- **random**: any images.

The score is F1, which balances wrong acceptances against misses, on the user's other half.
The same users try all three ways, so each pair of ways is compared user by user. Ranges are the
simulation's error: 95% intervals for the mean over users. A lead whose range includes zero is
*fragile*. The ranges do not cover another pool or list of prompts. For scale, *with every label*
puts each prompt, the starting ones included, on the side where most of the images nearest to it
belong, knowing the labels of the whole first half.

The design is circular if the prompts name the classes: a user's wishes are made of those classes,
so the right definition is on the list from the start. Simulated users never err, tire or change
their minds, and no language model writes anything. The check can compare ways of choosing images in
this small world. It cannot confirm or refute a study of people.

Lewis, D. D. and Gale, W. A. (1994). A sequential algorithm for training text classifiers.
*Proceedings of SIGIR '94*, 3–12.
"""

from typing import Annotated, Any, NamedTuple

import numpy as np

from smallprint.charts.curves import lines
from smallprint.charts.points import Axis, Point
from smallprint.checks.kind import Input, Output, PoolFiles, Query, Result, Series
from smallprint.checks.maths import prompt_edits as edits
from smallprint.checks.maths.prompt_edits import Floats, Images, Picker, Scores, whole
from smallprint.checks.maths.ranking import Flags
from smallprint.checks.maths.simulation import mean_with_error
from smallprint.printed import Number
from smallprint.problems import InputError
from smallprint.retrieval import clip, labels, pool, queries, search

LARGEST_POOL = 2**edits.INDEX_BITS
MOST_PROMPTS = 200
BLOCK = 500
"""Users to simulate at a time, so that their arrays stay in the processor's cache."""


class Inputs(NamedTuple):
    pool: Annotated[PoolFiles, Input("Pool")]
    positive: Annotated[list[Query], Input("Positive prompts at the start")]
    negative: Annotated[list[Query], Input("Negative prompts at the start")]
    prompts: Annotated[list[Query], Input("Prompts that an edit may add")]
    accepted: Annotated[list[str], Input("Classes that everyone accepts")]
    disputed: Annotated[list[str], Input("Classes that half accept")]
    users: Annotated[int, Input("Simulated users", 50, 2000)] = 100
    rounds: Annotated[int, Input("Rounds", 1, 30)] = 10
    batch: Annotated[int, Input("Images in a round", 2, 10)] = 5
    shortlist: Annotated[int, Input("Shortlist", 10, 200)] = 50
    seed: Annotated[int, Input("Seed", 0)] = 0


class Outputs(NamedTuple):
    pool: Annotated[str, Output("Pool")]
    origin: Annotated[str, Output("Origin of the pool")]
    size: Annotated[int, Output("Images in the pool", "0")]
    start: Annotated[Number, Output("F1 at the start", "0.000", simulated=True)]
    final: Annotated[Number, Output("F1 at the end", "0.000", simulated=True)]
    over_random: Annotated[Number | None, Output("Lead over random", "+0.000", simulated=True)]
    over_uncertain: Annotated[
        Number | None, Output("Lead over uncertain", "+0.000", simulated=True)
    ]
    informed: Annotated[Number, Output("F1 with every label", "0.000", simulated=True)]
    curve: Annotated[Series, Output("")]


def compute(case: Inputs) -> dict[str, Outputs]:
    images = pool.load(case.pool.folder)
    clip.require_model(images)
    _validate(case, images.size)
    texts = [*case.positive, *case.negative, *case.prompts]
    rows, scores = search.score_all(images, queries.vectors(case.pool.queries, texts))
    if len(rows) // 2 < (needed := case.rounds * case.batch + case.shortlist):
        message = f"half the pool is {len(rows) // 2} images, and these rounds need {needed}"
        raise InputError(message, "Use a larger pool, fewer rounds or a shorter shortlist.")
    random = np.random.default_rng(case.seed)
    classes = labels.read(images, "label", rows)
    truth = np.tile(labels.among(classes, case.accepted), (case.users, 1))
    for name in dict.fromkeys(case.disputed):
        truth |= (random.random((case.users, 1)) < 0.5) & labels.among(classes, [name])
    cluster = edits.tight_cluster(pool.vectors_at(images, rows), case.shortlist, case.batch)
    blocks = [
        _simulate(case, whole(scores), users, cluster, random)
        for users in np.split(truth, range(BLOCK, case.users, BLOCK))
    ]
    runs = {way: np.hstack([block[way] for block in blocks]) for way in blocks[0]}
    informed = mean_with_error(runs.pop("informed"))

    def lead(way: str, other: str) -> Number | None:
        if way == other:
            return None
        return mean_with_error(runs[way][-1] - runs[other][-1]).replace(threshold=0)

    return {
        way: Outputs(
            *images.identity,
            start=mean_with_error(history[0]),
            final=mean_with_error(history[-1]),
            over_random=lead(way, "random"),
            over_uncertain=lead(way, "uncertain"),
            informed=informed,
            curve=[
                {"round": number, "f1": mean.value, "low": mean.low, "high": mean.high}
                for number, mean in enumerate(map(mean_with_error, history))
            ],
        )
        for way, history in runs.items()
    }


def _simulate(
    case: Inputs, scores: Scores, truth: Flags, cluster: Picker, random: np.random.Generator
) -> dict[str, Floats]:
    """Some users' F1 in each round by each way of choosing images, and with every label."""
    users, size = truth.shape
    # One split for everyone would sway the result by more than the intervals could show.
    shuffled = random.permuted(np.tile(np.arange(size), (users, 1)), axis=1)
    held_out = np.zeros_like(truth)
    np.put_along_axis(held_out, shuffled[:, size // 2 :], True, axis=1)
    images, starting = Images(scores, truth, held_out), (len(case.positive), len(case.negative))
    pickers = {
        "cluster": cluster,
        "uncertain": edits.most_uncertain(case.batch),
        "random": edits.at_random(shuffled, case.batch),
    }
    runs = {k: edits.simulate(images, *starting, pick, case.rounds) for k, pick in pickers.items()}
    return runs | {"informed": edits.fully_informed(images)}


def _validate(case: Inputs, size: int) -> None:
    if size > LARGEST_POOL or len(case.prompts) > MOST_PROMPTS:
        message = f"the limit is {LARGEST_POOL:,} images and {MOST_PROMPTS} prompts"
        raise InputError(message, "Use a sample of the pool, or fewer prompts.")
    if not (case.positive and case.negative and case.prompts and case.accepted):
        remedy = 'Give at least one each of "positive", "negative", "prompts" and "accepted".'
        raise InputError("the users have nothing to start from", remedy)
    for name in sorted({*case.accepted} & {*case.disputed}):
        raise InputError(f'"{name}" is both accepted and disputed', "Keep it in one list.")


def chart(results: list[Result[Inputs, Outputs]]) -> Any:
    """F1 by round, for three ways of choosing which images to label"""
    points = [
        Point(at["round"], float(at["f1"]), label, float(at["low"]), float(at["high"]))
        for label, _, outputs in results
        for at in outputs.curve
    ]
    return lines(points, Axis("Round", "0"), Axis("Mean F1 on held-out images", "0.00"))
