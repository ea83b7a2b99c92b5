"""Users who refine a definition made of prompts, a few labelled images at a time.

Many users advance together: each array has one row to a user. Similarities are whole numbers, and
every tie has a rule, so that no processor's rounding or sorting changes who picks what.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smallprint.checks.maths.ranking import Flags

Whole = NDArray[np.int64]
Scores = NDArray[np.signedinteger]
Keys = NDArray[np.int32]
Floats = NDArray[np.float64]

INDEX_BITS = 13
"""A sort key is a 32-bit integer: an image's margin, then its index in this many low bits."""
_WITHHELD = np.int32(2**31 - 1)


class Images(NamedTuple):
    scores: Scores
    """Each prompt's similarity to each image."""
    truth: Flags
    """Whether each user accepts each image."""
    held_out: Flags
    """Whether each image is kept from each user, to score their definition."""


class Definitions(NamedTuple):
    """For each user and image, the best prompt's similarity on each side. The higher side wins."""

    positive: Scores
    negative: Scores


Picker = Callable[[Definitions, Keys], Whole]
"""Chooses the images that each user labels next. The array has each one's index, or `_WITHHELD`."""


def whole(similarities: NDArray[np.floating]) -> Scores:
    """Scales similarities to integers, which every processor compares alike."""
    return np.rint(similarities * 2**16).astype(np.int32)


def most_uncertain(count: int) -> Picker:
    return lambda now, offer: _least_certain(now, offer, count)


def tight_cluster(vectors: NDArray[np.floating], shortlist: int, count: int) -> Picker:
    """Shortlists the most uncertain images, then picks the `count` that lie closest around one."""
    # At this scale the products of unit vectors are whole numbers that float32 holds exactly.
    coarse = np.rint(vectors * 2**11).astype(np.float32)
    likeness = coarse @ coarse.T
    size = len(likeness)
    likeness -= likeness.min()
    rough = np.empty(likeness.shape, np.uint8)
    np.multiply(likeness, 255 / (likeness.max() + 1), out=rough, casting="unsafe")
    tie_break = np.arange(shortlist) / shortlist  # The less certain image comes first.

    def pick(now: Definitions, offer: Keys) -> Whole:
        listed = _least_certain(now, offer, shortlist)
        user, place = np.nonzero(_possible_centres(rough, listed, count))
        around = likeness.take(listed[user, place, None] * size + listed[user])
        tightness = np.full(listed.shape, -np.inf)
        tightness[user, place] = np.sort(around, axis=1)[:, -count]
        centres = np.take_along_axis(listed, tightness.argmax(axis=1)[:, None], axis=1)
        nearest = np.argsort(tie_break - likeness[centres, listed], axis=1)[:, :count]
        return np.take_along_axis(listed, nearest, axis=1)

    return pick


def _possible_centres(rough: NDArray[np.uint8], listed: Whole, count: int) -> Flags:
    """Which of each user's listed images may have the tightest group, by likenesses held in a byte.

    Looking up every pair's exact likeness would take half of the whole simulation's time.
    """
    images = np.ascontiguousarray(listed.T)
    pairs = np.empty((len(images), *images.shape), np.uint8)
    for i, start in enumerate(images * len(rough)):
        # Every index is in range. In this mode, NumPy writes straight into `out`.
        pairs[i:, i] = rough.take(start + images[i:], out=pairs[i, i:], mode="wrap")

    def reaching(bar: NDArray[np.uint8]) -> Flags:
        return np.asarray((pairs >= bar).view(np.uint8).sum(axis=0, dtype=np.uint8) >= count)

    bar = np.zeros(len(listed), np.uint8)  # Bisects for nearly the most that a group reaches.
    for step in (128, 64, 32, 16, 8, 4):
        bar[reaching(bar + step).any(axis=0)] += step
    return reaching(bar).T


def at_random(shuffled: Whole, count: int) -> Picker:
    """The next images of each user's own shuffle."""
    starts = iter(range(0, shuffled.shape[1], count))
    return lambda *_: shuffled[:, next(starts) :][:, :count]


def simulate(images: Images, positives: int, negatives: int, pick: Picker, rounds: int) -> Floats:
    """Each user's held-out F1, before the first round and after each.

    The first prompts are the `positives` and then the `negatives` that everyone starts with. An
    edit adds one of the rest.
    """
    users, size = images.truth.shape
    # Only differences matter, and they mostly fit in 16 bits, which halves the work.
    scores = images.scores - images.scores.min()
    scores = scores.astype(np.min_scalar_type(-1 - int(scores.max())))
    *sides, additions = np.split(scores, [positives, positives + negatives])
    now = Definitions(*(np.tile(side.max(axis=0), (users, 1)) for side in sides))
    offer = np.arange(size, dtype=np.int32) | images.held_out * _WITHHELD
    labelled = np.zeros((0, users), np.int64)
    offered = np.zeros((0, len(additions), users), scores.dtype)
    f1 = f1_scorer(images)
    history = [f1(now.positive > now.negative)]
    for _ in range(rounds):
        picked = pick(now, offer).T
        places = picked + size * np.arange(users)
        offer.put(places, _WITHHELD)
        labelled = np.concatenate([labelled, places])
        offered = np.concatenate([offered, additions.take(picked, axis=1).swapaxes(0, 1)])
        at_labels = Definitions(now.positive.take(labelled), now.negative.take(labelled))
        side, prompt = best_edit(at_labels, offered, images.truth.take(labelled))
        for number, best in enumerate(now):
            who = side == number
            best[who] = np.maximum(best[who], additions[prompt[who]])
        history.append(f1(now.positive > now.negative))
    return np.array(history)


def best_edit(now: Definitions, offered: Scores, truth: Flags) -> tuple[Whole, Whole]:
    """For each user, a side (0 positive, 1 negative, -1 for no edit) and the prompt to add to it.

    The arrays hold only labelled images. They run by image and then user, and `offered` by image,
    prompt and user. The best edit gets most labels right, and then has the widest margins in sum.
    """
    positive, negative, wanted = now.positive[:, None], now.negative[:, None], truth[:, None]
    margins = np.hstack(
        [np.maximum(positive, offered) - negative, positive - np.maximum(negative, offered)]
    )
    right = ((margins > 0) == wanted).view(np.uint8).sum(axis=0, dtype=np.int16)
    widths = (margins * (2 * wanted.astype(margins.dtype) - 1)).sum(axis=0, dtype=np.int32)
    most = right.max(axis=0)
    best = np.where(right == most, widths, -_WITHHELD).argmax(axis=0)
    side, prompt = np.divmod(best, offered.shape[1])
    unedited = ((now.positive > now.negative) == truth).sum(axis=0)
    return np.where(most > unedited, side, -1), prompt


def fully_informed(images: Images) -> Floats:
    """F1 with every prompt in use, on the side where most of the images nearest to it belong."""
    nearest = images.scores.argmax(axis=0)
    opinions = (2 * images.truth.astype(np.int8) - 1) * ~images.held_out
    votes = opinions.astype(np.float32) @ np.eye(len(images.scores), dtype=np.float32)[nearest]
    return f1_scorer(images)((votes > 0).take(nearest, axis=1))


def f1_scorer(images: Images) -> Callable[[Flags], Floats]:
    """Gives each user's F1 on their held-out images, from the images that they accept."""
    # Counting packed bits is far quicker than summing flags.
    scored = np.packbits(images.held_out, axis=1)
    true = np.packbits(images.truth, axis=1) & scored

    def count(bits: NDArray[np.uint8]) -> Whole:
        return np.asarray(np.bitwise_count(bits).sum(axis=1, dtype=np.uint16))

    def f1(accepted: Flags) -> Floats:
        said = np.packbits(accepted, axis=1) & scored
        return np.asarray(2 * count(said & true) / np.maximum(count(said) + trues, 1))

    trues = count(true)
    return f1


def _least_certain(now: Definitions, offer: Keys, count: int) -> Whole:
    """The indexes of the `count` images with the narrowest margins, with ties broken by index."""
    keys = abs(now.positive - now.negative).astype(np.int32)
    keys <<= INDEX_BITS
    keys |= offer
    keys.partition(count - 1, axis=1)
    return np.asarray(np.sort(keys[:, :count], axis=1) & (2**INDEX_BITS - 1), np.int64)
