"""A claim to be best, or to beat a rival, that a table has counterexamples to.

A claim about every test, or about a named one, is questioned for a single counterexample. A claim
about a group of tests takes a third of them, and one about most, or of no stated scope, takes half.
A claim that is hedged, or that admits exceptions, is left alone.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from smallprint.english import listed
from smallprint.review import names, wording
from smallprint.review.comparisons import Loss, losses_of
from smallprint.review.grid import GridLine
from smallprint.review.lead import Lead
from smallprint.review.prose.claims import BestClaim, claims_in
from smallprint.review.prose.conditions import conditions_on
from smallprint.review.prose.scope import rivals_of, tests_of
from smallprint.review.prose.topics import Topic, likeliest, topics
from smallprint.review.sources import Sources

TIE = 0.02
"""A rival is "matched" by a score that is within this share of its own."""
_ADMISSION = re.compile(r"\bexceptions?\b")
_TRIED = (
    "a hedge, a condition or an exception in the sentence",
    "a narrower set of tests or rivals",
    "lower being better",
    "another table that bears it out",
)


def leads(sources: Sources) -> Iterator[Lead]:
    for at, sentence in enumerate(sources.sentences):
        for claim in claims_in(sentence, sources.lexicon):
            yield from _claim_leads(sources, at, claim)


def _claim_leads(sources: Sources, at: int, claim: BestClaim) -> Iterator[Lead]:
    sentence, conditions = claim.sentence, conditions_on(claim.sentence, claim.verb)
    if any(_ADMISSION.search(following.text) for following in sources.sentences[at + 1 : at + 2]):
        return
    found = list(topics(sources, at, claim.verb.start()))
    is_sweeping = claim.is_on_every_test if claim.names_rivals else sentence.is_prominent
    is_sweeping = is_sweeping and not any(topic.columns for topic in found)
    if sentence.cites or not (is_sweeping and sentence.is_prominent):
        found = likeliest(sentence, found)
    judged = [
        (topic, tests, _counterexamples(claim, topic, rivals, tests))
        for topic in found
        if conditions.allow(topic.grid)
        if (rivals := rivals_of(sources, claim, topic)) and (tests := tests_of(claim, topic))
    ]
    judged = [each for each in judged if each[0].grid.role == "paper"] or judged
    # Of several tables, any may be the one meant, unless the claim is about all the evidence.
    if not is_sweeping:
        judged = judged if all(losses for _, _, losses in judged) else []
    leads = [
        _lead(claim, topic, tests, meant)
        for topic, tests, losses in judged
        if (meant := [loss for loss in losses if _is_meant(sources, claim, topic, loss)])
    ]
    yield from leads if is_sweeping else leads[:1]


def _is_meant(sources: Sources, claim: BestClaim, topic: Topic, loss: Loss) -> bool:
    """A table of variants of the entries that are named may bear a claim out, but not refute it."""
    text, is_named = claim.sentence.text, any(loss.rival in each.lines for each in topic.rows)
    rows = [topic.subject, loss.rival] if is_named else [topic.subject]
    is_other = any(sources.lexicon.means_another(text, topic.grid, row) for row in rows)
    return claim.sentence.is_about(topic.grid) or not is_other


def _is_universal(claim: BestClaim, tests: Sequence[GridLine], losses: Sequence[Loss]) -> bool:
    if claim.is_on_every_test or claim.says_consistently:
        return True
    # To beat all rivals, it is enough to beat them on average.
    averages = [test for test in tests if test.is_summary][-1:]
    has_average_lost = all(any(loss.test is each for loss in losses) for each in averages)
    return claim.is_against_all and has_average_lost


def _counterexamples(
    claim: BestClaim, topic: Topic, rivals: Sequence[GridLine], tests: Sequence[GridLine]
) -> list[Loss]:
    losses = losses_of(topic.grid, topic.family, rivals, tests)
    if claim.allows_ties:
        clear = [loss for loss in losses if loss.margin > TIE]
        losses = losses if clear and claim.is_on_every_test else clear
    mentions = claim.named_tests(topic.columns)
    if claim.wins:
        return losses if len(tests) - len({loss.test for loss in losses}) < claim.wins[0] else []
    is_most = claim.is_on_most_tests
    if _is_universal(claim, tests, losses) and not is_most:
        return losses
    if (named := [each.lines for each in mentions if not each.is_group]) and not is_most:
        # A test with several measures, or several subsets, is lost only if all of them are.
        lost = {(loss.rival, loss.test) for loss in losses}
        return [
            loss
            for loss in losses
            if any(
                loss.test in lines and all((loss.rival, t) in lost for t in lines)
                for lines in named
            )
        ]
    scopes = [set(m.lines) & set(tests) for m in mentions if m.is_group] or [set(tests)]
    needed = 1 / 3 if mentions and not is_most else 1 / 2
    wins = [Counter(loss.rival for loss in losses if loss.test in scope) for scope in scopes]
    return [
        loss
        for loss in losses
        if any(
            loss.test in scope and each[loss.rival] > needed * len(scope)
            for scope, each in zip(scopes, wins, strict=True)
        )
    ]


def _lead(
    claim: BestClaim, topic: Topic, tests: Sequence[GridLine], losses: Sequence[Loss]
) -> Lead:
    wins = Counter(loss.rival for loss in losses)
    by_test: dict[GridLine, list[Loss]] = defaultdict(list)
    by_size = sorted(losses, key=lambda x: (x.test.is_summary, abs(x.theirs.value - x.ours.value)))
    for loss in reversed(by_size):
        by_test[loss.test].append(loss)
    items = []
    for test, each in by_test.items():
        # The rival that wins most often is named as well as the one that wins by most.
        others = [loss for loss in each[1:] if loss.ours is each[0].ours]
        shown = dict.fromkeys([each[0], max(others or each[:1], key=lambda x: wins[x.rival])])
        owners = {
            x: "" if len(wins) == 1 else f"{wording.name(x.rival.name, 32)}'s " for x in shown
        }
        against = listed([owners[loss] + loss.theirs.text for loss in shown])
        name = wording.name(names.without_brackets(test.name), 36)
        items.append(f"{name} {each[0].ours.text} to {against}")
    rival = f" {wording.name(losses[0].rival.name, 32)}" if len(wins) == 1 else ""
    excerpt = claim.sentence.excerpt
    words = wording.around(excerpt.passage.text, claim.verb.start())
    start = (
        f"{wording.opening(excerpt)} says {words} "
        f"But in {wording.where(losses[0].ours.place)}, {wording.name(topic.subject.name, 32)} is "
        f"behind{rival} on {len(by_test)} of {len(tests)}:"
    )
    weight = (
        0.3
        + 0.25 * len(by_test) / len(tests)
        + 0.2 * claim.sentence.is_prominent
        + 0.15 * claim.is_on_every_test
    )
    discrepancies = tuple(loss.discrepancy for each in by_test.values() for loss in each)
    return Lead(
        "best_claim", wording.summary(start, items), weight, discrepancies, _TRIED, (excerpt,)
    )
