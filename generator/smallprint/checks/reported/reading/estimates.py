"""Finds the ratios, differences and coefficients that a text gives with their uncertainty."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.checks.reported.reading import p_values
from smallprint.checks.reported.reading.notation import (
    GAP,
    SIGNED,
    SPACE,
    GarbledError,
    numbers,
)
from smallprint.checks.reported.results import Estimate
from smallprint.documents.sentences import is_unclosed
from smallprint.printed import Number

_ADJUSTED = r"(?:[aAcCsm]|adj\.?\s?)?"
_RATIO = r"[\s\-]+ratios?"
_SPELLINGS = {
    "odds ratio": rf"{_ADJUSTED}ORs?(?:adj)?|(?i:odds?{_RATIO}|exp\s?\([bβ]\))",
    "hazard ratio": rf"{_ADJUSTED}HRs?(?:adj)?|SHR|(?i:hazards?{_RATIO})",
    "risk ratio": rf"{_ADJUSTED}RRs?(?:adj)?|(?i:risk{_RATIO}|relative\s+risks?)",
    "rate ratio": rf"{_ADJUSTED}IRRs?|SMR|SIR|(?i:(?:rate|incidence|mortality){_RATIO})",
    "prevalence ratio": rf"{_ADJUSTED}PR|(?i:prevalence{_RATIO})",
    "mean ratio": rf"GMR|(?i:geometric\smeans?{_RATIO}|ratio\sof\s(?:geometric\s)?means)",
    "difference": r"[aSW]?MD|a?RD|ARR|(?i:differences?(?:\sin\smeans)?|diff\.?)",
    "effect size": r"ES|[dg]|(?i:effect\ssizes?)",
    "beta": r"\\?(?i:beta)|[βß]",
    "coefficient": r"[bB]|(?i:coef(?:ficients?|f?\.?)|estimates?|est\.|slope)",
}
_NAMES = "|".join(f"({spelling})" for spelling in _SPELLINGS.values())
NAME = re.compile(rf"(?<![^\W_])(?:{_NAMES})(?![^\W_])")
LEVEL = r"(?P<level>[5-9][0-9](?:[.·][0-9]+)?)\s?\\?%"
CI = r"(?:C\.?\s?[IL]\b\.?s?|(?i:conf(?:idence|\.)\s+(?:intervals?|limits)))"
SE = r"(?:S\.?E\.?|s\.e\.|se|(?i:st(?:andard|d\.?)\s+err(?:or|\.)?))(?![^\W_])"

# A unit is up to three short words, such as `mm Hg`, `kg/m²` or `percentage points`.
_WORD = r"(?!to\b|and\b|vs\b|CI\b|SE\b|[pP]\b)[a-zA-Zµμ°][a-zA-Z/²]{0,10}+"
_UNIT = rf"(?:\s?%|(?:{GAP}{_WORD}){{0,3}})"
ENDS = rf"""(?P<lower>{SIGNED}) {_UNIT}
    (?P<joint> \s*(?:to\b|[,;~∼～]|-)\s* ) (?P<upper>{SIGNED})"""
_IS = rf"(?:{SPACE}(?:[=¼:,]|of\b|was\b|is\b|from\b))?{SPACE}"
_OPEN = rf"{SPACE}(?:[,;(\[]{SPACE}){{0,2}}(?:with\s(?:an?\s)?)?"
_INTERVAL = rf"""(?P<marked> (?:{LEVEL}[\s\-]*+|95\s?)? {SPACE} {CI} %?
    (?:\s?[(\[{{](?:9[059]\s?%\s?)?CI[)\]}}])? (?:{SPACE}9[05]\s?%)? {_IS} )?
    (?:[(\[]\s?)? {ENDS}"""
_VALUE = re.compile(
    rf"""[0-9](?![.·,]?[0-9]) (?P<unit>{_UNIT})
    (?: {_OPEN} {SE} {_IS} (?P<error>{SIGNED}) [)\]]? )?
    (?: (?P<early> [,;]\s*[pP]\s*[=<>][^,;()]{{1,14}} (?=[,;]\s*(?:9[059]|CI)) )?
        (?P<open>{_OPEN}) (?<![0-9.·\-]) {_INTERVAL} )?
    (?(error)|(?(upper)|(?!)))""",
    re.VERBOSE,
)
"""The last digit of an estimate, and what follows it. Starting at a digit makes the search fast."""
_BACK_TO_START = re.compile(rf"(?<![0-9.,·\ufffd]){SIGNED}\Z|(?<=[a-zA-Z],){SIGNED}\Z")
_TIGHT = re.compile(
    rf"""(?: [)\]] | \s?[(\[](?:[^()\[\]]|[(\[]CI[)\]]){{1,50}}[)\]] ){{0,2}}
    (?:\sbetween\s(?:the\s)?(?:two\s)?\w+)? {_IS} [(\[]?""",
    re.VERBOSE,
)
# "The hazard ratio for death from any cause was 0.52". A difference is too common a word for this.
_LOOSE = re.compile(
    rf"""(?:\s[(\[]\w+[)\]])? \s (?:for|of|with|in|per) \s
    (?: (?:[^\W\d]|[\s'’-]){{1,70}} (?:[=:,]|of) | [\w\s'’-]{{1,90}} was ) {SPACE}""",
    re.VERBOSE,
)
# "Hazard ratios of 1.2 (...) and 1.5 (...)".
_LISTED = re.compile(r"[)\],;]{0,3}\sand\s")
_P_FIRST = re.compile(r"[(\[;]\s*[pP]\s*[=<>]\s*[0-9.]+,\s*(?:\w+\s)?\Z")
_HETEROGENEITY = re.compile(r"[,;\s]+(?:I\s?\^?[2²]|heterogeneity)")
_CHANGES_MEANING = re.compile(r"(?i:log|ln)[\s(-]*\Z|(?i:correlation|variation|kappa|point)\s\Z")
_BEFORE_P = re.compile(
    rf"""{_UNIT} [\s)\]*_$]*+
    (?: [,;] {SPACE} (?:[tzZ]|Wald|[nN]|{SE}) {_IS} {SIGNED} [\s)\]]*+ )*+ (?:[,;](?=\s*\())?""",
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r"\.\s+[A-Z]|\n\s*\n|\f")
REACH = 110
"""The most characters from an estimate's name to its value, or from its interval past its p."""


class EstimateInText(NamedTuple):
    start: int
    end: int
    estimate: Estimate


def estimates(text: str) -> Iterator[EstimateInText]:
    """Every estimate that has an interval or a standard error, in order, with any p value."""
    previous: EstimateInText | None = None
    for figures in _VALUE.finditer(text):
        try:
            found = _read(text, figures, previous)
        except GarbledError:
            continue
        if not found:
            continue
        is_rival = previous and not previous.estimate.p and not found.estimate.doubt
        if previous and is_rival and not _SENTENCE_END.search(text, previous.end, found.start):
            doubt = "the p value may compare this estimate with the one before it"
            found = found._replace(estimate=found.estimate._replace(doubt=doubt))
        previous = found
        yield found


def name_of(found: re.Match[str]) -> str:
    """What a match of `NAME` stands for."""
    return list(_SPELLINGS)[(found.lastindex or 1) - 1]


def level_of(text: str | None) -> float:
    return float(text.replace("·", ".")) / 100 if text else 0.95


def with_ends(value: str, ends: re.Match[str]) -> tuple[Number, tuple[Number, Number]]:
    """An estimate and its interval, from a match that holds `ENDS`."""
    middle, lower, upper = numbers(value, ends["lower"], ends["upper"])
    # In `-0.8 -0.1` the second dash may be a sign. It is one if that centres the estimate.
    dash = ends["joint"].strip() not in ("to", *",;~∼～")
    if dash and lower.value < middle.value < -upper.value < 0:
        off_centre = [
            abs(lower.value + end - 2 * middle.value) for end in (upper.value, -upper.value)
        ]
        if off_centre[1] < off_centre[0]:
            upper = numbers(value, ends["lower"], f"-{ends['upper']}")[2]
    return middle, (lower, upper)


def _read(
    text: str, figures: re.Match[str], previous: EstimateInText | None
) -> EstimateInText | None:
    last_digit = figures.start() + 1
    value = _BACK_TO_START.search(text, max(0, last_digit - 24), last_digit)
    if not value:
        return None
    named = _name_before(text, value.start())
    if not named and previous and _LISTED.fullmatch(text, previous.end, value.start()):
        named = previous.estimate.name, value.start(), value.start()
    if not named:
        return None
    name, start, name_end = named
    ratio = name.endswith("ratio")
    # Bare brackets may hold a range or quartiles, unless a ratio or "(95% CI)" comes first.
    announced = ratio or re.search(CI, text[name_end : value.start()])
    bracketed = figures["upper"] and re.search(r"[(\[]", figures["open"]) and announced
    has_ends = figures["upper"] and (figures["marked"] or bracketed)
    is_level = "%" in figures["unit"] and value[0] in ("90", "95", "99") and not figures["level"]
    other_unit = ratio and figures["unit"] and "per" not in figures["unit"]
    if not (has_ends or figures["error"]) or is_level or other_unit:
        return None

    end = figures.end() if has_ends else figures.end("error")
    middle, ends = with_ends(value[0], figures) if has_ends else (numbers(value[0])[0], None)
    if ratio and ends and middle.value < 0 < ends[0].value:
        middle = numbers(middle.text[1:])[0]  # In "OR - 0.96" the dash is no sign.
    error = numbers(value[0], figures["error"])[1] if figures["error"] else None
    estimate = Estimate(name, middle, ends, level_of(figures["level"]), error, None)
    p_at = figures.start("early") if figures["early"] else end
    if stated := _p_after(text, start, p_at):
        estimate, end = estimate._replace(p=stated.p, doubt=stated.doubt), max(end, stated.end)
    if text[end : end + 1] in (")", "]") and is_unclosed(text[start:end]):
        end += 1
    return EstimateInText(start, end, estimate)


def _p_after(text: str, start: int, end: int) -> p_values.PClause | None:
    """The p value of the estimate that lies between these offsets."""
    after = text[end : end + REACH]
    clause = p_values.CLAUSE.search(after)
    if not clause or clause["before"] == "and" or not _BEFORE_P.fullmatch(after, 0, clause.start()):
        return None
    if _P_FIRST.search(text, max(0, start - 30), start):
        return None  # In such a list, the p value that follows is the next estimate's.
    p, length, doubt = p_values.read_clause(clause)
    if _HETEROGENEITY.match(after, length):
        doubt = "the p value may be that of the studies' heterogeneity"
    return p_values.PClause(p, end + length, doubt)


def _name_before(text: str, at: int) -> tuple[str, int, int] | None:
    """The name of the estimate whose value starts here, and where the name starts and ends."""
    names = [
        n for n in NAME.finditer(text, max(0, at - REACH), at) if "\t" not in text[n.end() : at]
    ]
    # "Odds ratio [OR], 1.2" has two names. The nearer says what the estimate is.
    fitting = [name for name in names if _TIGHT.fullmatch(text, name.end(), at)] or [
        n for n in names if name_of(n).endswith("ratio") and _LOOSE.fullmatch(text, n.end(), at)
    ]
    if not fitting:
        return None
    start, nearest = fitting[0].start(), fitting[-1]
    if _CHANGES_MEANING.search(text, max(0, start - 14), start):
        return None
    return name_of(nearest), start, nearest.end()
