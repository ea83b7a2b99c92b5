"""Searches a pool of images with CLIP, and measures how well the hits answer the query.

CLIP turns a text or an image into a list of numbers, a *vector*, so that a text and an image that
go together get similar vectors. The check ranks every image in the pool by its similarity to the
query, exactly, and examines the top `k`. Given several queries, it lets them take turns: each one's
best hit, then each one's second best, without repeats.

**With labels**, `wanted` names the labels that count as right, and the check reports:

- *precision*, the share of hits that are right, beside the *base rate*, which is what picking at
  random would give;
- *recall*, the share of all right images that can be reached while precision stays at or above
  `target`, and the whole curve of precision against recall;
- *AUC*, the chance that a right image is ranked above a wrong one (only those labelled as
  `against`, if that is given), where 0.5 is guessing;
- *coverage*, how many of the right images' classes appear among the hits.

Labels that differ only in case or spacing are the same label.

**Without labels**, as in LAION, nothing says which hits are right, so there is no precision. What
remains is the similarity of the hits, the share that nearly duplicate a higher hit and, if `words`
are given, the share whose caption has a word that starts with one of them. The same share in an
even sample of the pool stands beside it. Captions are a weak witness: LAION kept only pairs whose
caption CLIP already found similar to the image.

Where the pool has LAION's `NSFW` column, only rows marked `UNLIKELY` are ranked, and all others
count as flagged. No caption or image address is published. Hits link to their source, and are
pictured, only in a pool that credits each image's author.

The results describe this pool and these labels, and no other. The pool must come from OpenAI's CLIP
ViT-B/32, as LAION-400M does. Of images that score the same, the earlier is ranked first.

Radford, A. and others (2021). Learning transferable visual models from natural language
supervision. arXiv:2103.00020.

Schuhmann, C. and others (2021). LAION-400M: open dataset of CLIP-filtered 400 million image-text
pairs. arXiv:2111.02114.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import islice
from math import ceil, fsum
from typing import Annotated, Any, NamedTuple

import numpy as np

from smallprint import files
from smallprint.charts.curves import lines
from smallprint.charts.points import Axis, Point
from smallprint.charts.rows import dots
from smallprint.checks.kind import Input, Output, PoolFiles, Query, Result, Series
from smallprint.checks.maths import ranking
from smallprint.problems import InputError
from smallprint.retrieval import clip, hits, labels, pool, queries, search
from smallprint.retrieval.labels import Labels
from smallprint.retrieval.pool import Pool, RowNumbers
from smallprint.retrieval.search import Hits

FIRST = 10
SAMPLE = 10_000
CURVE = 50
ROWS_ARE_INDEPENDENT = True


class Inputs(NamedTuple):
    pool: Annotated[PoolFiles, Input("Pool")]
    query: Annotated[list[Query], Input("Query")]
    wanted: Annotated[list[str] | None, Input("Right labels")] = None
    against: Annotated[list[str] | None, Input("AUC against")] = None
    column: Annotated[str, Input("Label column")] = "label"
    words: Annotated[list[str] | None, Input("Caption words")] = None
    k: Annotated[int, Input("Hits examined", FIRST, 2000)] = 100
    target: Annotated[float, Input("Target precision", 0, 1)] = 0.9
    duplicate: Annotated[float, Input("Duplicate above", 0, 1)] = 0.94


class Outputs(NamedTuple):
    pool: Annotated[str, Output("Pool")]
    origin: Annotated[str, Output("Origin of the pool")]
    size: Annotated[int, Output("Images in the pool", "0")]
    shard_megabytes: Annotated[float, Output("Largest whole shard, MB", "0")]
    flagged: Annotated[float | None, Output("Flagged and not ranked", "0.0%")]
    best_similarity: Annotated[float, Output("Best similarity", "0.000")]
    mean_similarity: Annotated[float, Output("Mean similarity", "0.000")]
    duplicates: Annotated[float, Output("Near-duplicates", "0%")]
    hits: Annotated[Series, Output("First hits")]
    caption_agreement: Annotated[float | None, Output("Captions that agree", "0%")] = None
    caption_base_rate: Annotated[float | None, Output("Such captions in the pool", "0.0%")] = None
    base_rate: Annotated[float | None, Output("Base rate", "0%")] = None
    precision_10: Annotated[float | None, Output("Precision, first 10", "0%")] = None
    precision: Annotated[float | None, Output("Precision", "0%")] = None
    recall: Annotated[float | None, Output("Recall at the target precision", "0%")] = None
    auc: Annotated[float | None, Output("AUC", "0.00")] = None
    classes: Annotated[int | None, Output("Classes wanted", "0")] = None
    classes_found: Annotated[int | None, Output("Classes found", "0")] = None
    commonest: Annotated[str | None, Output("Commonest class")] = None
    commonest_share: Annotated[float | None, Output("Its share of the hits", "0%")] = None
    curve: Annotated[Series | None, Output("")] = None


def compute_all(cases: list[Inputs]) -> list[Outputs]:
    """Rows that share a pool share one pass over it."""
    done: dict[int, Outputs] = {}
    for given in dict.fromkeys(case.pool for case in cases):
        own = {number: case for number, case in enumerate(cases) if case.pool == given}
        done.update(zip(own, _in_one_pool(given, list(own.values())), strict=True))
    return [done[number] for number in range(len(cases))]


def _in_one_pool(given: PoolFiles, cases: list[Inputs]) -> list[Outputs]:
    images = pool.load(given.folder)
    clip.require_model(images)
    if not all(case.query for case in cases):
        raise InputError("there is nothing to search for", 'Give each row a "query".')
    if any(case.against and not case.wanted for case in cases):
        raise InputError('"against" is given without "wanted"', "Say which labels count as right.")
    texts = list(dict.fromkeys(text for case in cases for text in case.query))
    vectors = queries.vectors(given.queries, texts)
    ranked, sample = _survey(images)
    if ranked < (k := max(case.k for case in cases)):
        raise InputError(
            f"only {ranked:,} images can be ranked", f"Use a k below {k}, or more images."
        )
    found = dict(zip(texts, search.search(images, vectors, k), strict=True))
    tops = [_together([found[text] for text in case.query], case.k) for case in cases]
    firsts = hits.describe(images, [Hits(top.rows[:FIRST], top.scores[:FIRST]) for top in tops])
    results = [
        _unlabelled(images, ranked, case, top, first)
        for case, top, first in zip(cases, tops, firsts, strict=True)
    ]
    if any(case.words for case in cases):
        rows = np.concatenate([sample, *(top.rows for top in tops)]).tolist()
        captions = iter(pool.cells_at(images, "caption", rows))
        usual = list(islice(captions, len(sample)))
        for number, case in enumerate(cases):
            own = list(islice(captions, case.k))
            if case.words:
                results[number] = results[number]._replace(
                    caption_agreement=_mentioning(own, case.words),
                    caption_base_rate=_mentioning(usual, case.words),
                )
    if any(case.wanted for case in cases):
        every, scores = search.score_all(images, vectors)
        orders = dict(zip(texts, np.argsort(-scores, axis=1, kind="stable"), strict=True))
        column = cache(lambda name: labels.read(images, name, every))
        for number, case in enumerate(cases):
            if case.wanted:
                order = ranking.take_turns([orders[text] for text in case.query])
                classes = column("label" if images.has("label") else case.column)
                marks = column(case.column)
                results[number] = _judged(results[number], case, marks[order], classes[order])
    return results


def _survey(images: Pool) -> tuple[int, RowNumbers]:
    """How many rows may be ranked, and an even sample of them."""
    count, sample, step = 0, [], 1 + images.size // SAMPLE
    for shard in images.shards:
        rows = shard.first + np.flatnonzero(pool.rankable(shard))
        count += len(rows)
        sample.append(rows[::step].copy())
    return count, np.concatenate(sample)


def _together(lists: Sequence[Hits], k: int) -> Hits:
    """The top k when the lists take turns, each with its best score."""
    rows = ranking.take_turns([each.rows[:k] for each in lists])[:k]
    pairs = [pair for each in lists for pair in zip(each.rows[:k], each.scores[:k], strict=True)]
    best = dict(sorted(pairs))
    return Hits(rows, np.array([best[row] for row in rows]))


def _unlabelled(
    images: Pool, ranked: int, case: Inputs, top: Hits, first: list[hits.Hit]
) -> Outputs:
    vectors = pool.vectors_at(images, top.rows)
    repeats = np.tril(vectors @ vectors.T > case.duplicate, -1).any(axis=1)
    held = max(s.vectors.stat().st_size + s.metadata.stat().st_size for s in images.shards)
    screened = any("NSFW" in shard.columns for shard in images.shards)
    return Outputs(
        *images.identity,
        shard_megabytes=(images.notes.shard_bytes or held) / files.MEGABYTE,
        flagged=1 - ranked / images.size if screened else None,
        best_similarity=float(top.scores.max()),
        mean_similarity=fsum(top.scores) / case.k,
        duplicates=float(repeats.mean()),
        hits=[_record(images, hit) for hit in first],
    )


def _record(images: Pool, hit: hits.Hit) -> dict[str, float | str]:
    credits = {name: text for name, text in (("credit", hit.credit), ("link", hit.link)) if text}
    if hit.link and hit.file:
        credits["picture"] = f"{images.folder.name}/{hit.file}"
    return {"image": hit.label or f"row {hit.row}", "similarity": round(hit.score, 3), **credits}


def _mentioning(captions: list[str], words: list[str]) -> float:
    pattern = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, words))})", re.IGNORECASE)
    return sum(bool(pattern.search(caption)) for caption in captions) / len(captions)


def _judged(result: Outputs, case: Inputs, marks: Labels, classes: Labels) -> Outputs:
    """`marks` and `classes` are two columns of labels, in ranked order."""
    right = labels.among(marks, case.wanted or [])
    compared = right | labels.among(marks, case.against) if case.against else slice(None)
    [(commonest, count)] = Counter(classes[: case.k].tolist()).most_common(1)
    precisions = ranking.precisions(right)
    steps = sorted({ceil(len(precisions) * n / CURVE) - 1 for n in range(1, CURVE + 1)})
    return result._replace(
        base_rate=float(right.mean()),
        precision_10=float(right[:FIRST].mean()),
        precision=float(right[: case.k].mean()),
        recall=ranking.recall_at(right, case.target),
        auc=ranking.auc(right[compared]),
        classes=len(set(classes[right].tolist())),
        classes_found=len(set(classes[: case.k][right[: case.k]].tolist())),
        commonest=commonest,
        commonest_share=count / case.k,
        curve=[
            {"recall": (step + 1) / len(precisions), "precision": float(precisions[step])}
            for step in steps
        ],
    )


def chart(results: list[Result[Inputs, Outputs]]) -> Any:
    """How precision changes as the search reaches more of the right images"""
    points = [
        Point(record["recall"], float(record["precision"]), label)
        for label, _, outputs in results
        for record in outputs.curve or ()
    ]
    if not points:
        means = [Point(label, outputs.mean_similarity) for label, _, outputs in results]
        return dots(means, Axis("Mean similarity of the hits to the query", "0.000"))
    rates = {result.outputs.base_rate for result in results} - {None}
    rule = rates.pop() if len(rates) == 1 else None
    return lines(
        points,
        Axis("Recall: right images reached", "0%"),
        Axis("Precision: hits that are right", "0%", rule=rule, rule_label="Picking at random"),
    )
