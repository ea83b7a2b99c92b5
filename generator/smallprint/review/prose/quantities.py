"""The quantities in a text, in digits or in words. Dates, versions and identifiers are none."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Unit = Literal["", "percent", "times", "seconds", "grams", "metres", "litres"]

_SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "b": 1e9, "bn": 1e9}
_SCALES |= {"billion": 1e9, "t": 1e12, "trillion": 1e12}
_DAY = 86_400
_UNITS: dict[str, tuple[Unit, float]] = {
    "%|per ?cent": ("percent", 1),
    "×|x|times|fold": ("times", 1),
    "ms|milliseconds?": ("seconds", 1e-3),
    "s|sec|seconds?": ("seconds", 1),
    "mins?|minutes?": ("seconds", 60),
    "h|hrs?|hours?": ("seconds", 3600),
    "days?": ("seconds", _DAY),
    "weeks?": ("seconds", 7 * _DAY),
    "months?": ("seconds", 365.25 / 12 * _DAY),
    "years?": ("seconds", 365.25 * _DAY),
    "mg|milligrams?": ("grams", 1e-3),
    "g|grams?": ("grams", 1),
    "kg|kilo(?:gram)?s?": ("grams", 1e3),
    "lbs?": ("grams", 453.6),
    "mm": ("metres", 1e-3),
    "cm": ("metres", 1e-2),
    "met(?:re|er)s?": ("metres", 1),
    "km|kilomet(?:re|er)s?": ("metres", 1e3),
    "miles?": ("metres", 1609.3),
    "m[lL]": ("litres", 1e-3),
    "L|lit(?:re|er)s?": ("litres", 1),
}
_NO_UNIT: tuple[Unit, float] = ("", 1)
_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
COUNTS = {word: n for n, word in enumerate(_SMALL.split(), 1)}
COUNTS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_PARTS = {"third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_DIGIT = "|".join(_SMALL.split()[:9])
_COUNT = rf"(?:{'|'.join(_TENS.split())})(?:-(?:{_DIGIT}))?|{'|'.join(_SMALL.split()[::-1])}"
_SCALE = r"[ -](?:thousand|million|billion|trillion)"
_UNIT = rf"(?:[ -]?(?P<unit>{'|'.join(_UNITS)})(?![^\W_]))?"
_IN_DIGITS = re.compile(
    r"(?<![\w.,/@#^])(?<![^\W\d][-‑–])"
    r"(?P<digits>\d{1,3}(?:(?:, ?|[\u2009\u202f])\d{3}){1,5}(?!\d)(?:\.\d+)?"
    r"|\d{1,15}(?:[.·]\d{1,15})?|\.\d{1,15})"
    rf"(?:(?P<scale>[kKMBT]|m(?= [a-z]{{4}})|bn|{_SCALE})\b)?"
    rf"{_UNIT}(?![\w@]|[.,]\d|[-‑][A-Z])"
)
_SPELT_OUT = re.compile(
    rf"(?i)(?<![\w-])(?P<digits>{_COUNT})(?P<scale>{_SCALE})?{_UNIT}(?![\w-]| hundred)"
)
_SHARED_UNIT = re.compile(rf"(?:(?: and | to | or | vs\.? | ?± ?|[-–])\d[\d.]*){{1,3}}{_UNIT}")
_IN_WORDS = re.compile(
    rf"""(?ix)\b(?:
      (?P<some>{_COUNT}|\d)\ (?:(?<=one\ )[a-z]+\ )?(?:in|out\ of)\ (?:every\ )?
        (?P<of>{_COUNT}|\d{{1,3}})(?![,.]\d)
    | (?:(?P<parts>{_COUNT}|a)[ -])(?P<part>third|quarter|fifth|tenth)s?
        (?=\ of\b|\ more|\ less|\W*$|,)
    | (?<!first\ )(?<!second\ )(?P<half>half(?!-|\ an?\ )|halve[sd])
    | (?P<twice>twice(?=\ as|\ the)|doubl(?:e[sd]|ing)) | (?P<thrice>tripl(?:e[sd]|ing))
    | (?P<count>{_COUNT})[ -]?(?:times|fold) )\b"""
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[a-z]{0,6}|\.)"
_NO_QUANTITY = re.compile(
    rf"""(?x) https?://\S+ | \b10\.\d{{4,}}/\S+ | \b\d{{4}}\.\d{{4,5}}\b | \b\d{{8}}\b
    | \b\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}\b | \b(?:19|20)\d\d[-–/]\d\d\b | \b\d\d?:\d\d\b
    | \b\d\d?\ {_MONTH}\b | \b{_MONTH}\ \d\d?\b | (?<!\d)(?<!\d\ )\[\d[\d,–\ -]*\]
    | ^\W*\d\d?[.)]\  | \(\d\)
    | \b(?i: tables? | fig(?:ure)?s?\.? | sections? | eq(?:uation)?\.? | appendix | version | type
        | phase | stage | step | grade | chapter | page | no\. | python | cuda )\ \d[\d.]*
    | \b[A-Za-z]+\d[\d.]*(?:-\w[\w.]*)+ | §\ ?[\d.]+ | \b95\ ?%(?=\ ?(?:CI|conf))
    | \b[A-Z]\w+\ \d[\d.]*\ &\ \d[\d.]* | \b[pP]\ ?[<=>≤]\ ?0?\.\d+"""
)
_JOINED = re.compile(r"(\d\.\d+),(?=\d+\.\d)|([\d%])/(?!(?:\d|100?)\b(?!\.\d))(?=\d)")
"""Two figures with no space between, as in "(0.85,3.78)" and "12/80". The 10 of "9/10" is none."""
_YEAR = re.compile(r"(?:19|20)\d\d")
_PEOPLE = re.compile(r" (?:\w+ )?(?:people|patients|participants|adults|children|women|men)\b")
_VERSION = r"\d(?:\.\d)?"
_NAME_BEFORE = re.compile(
    r"(?:[a-z,] [A-Z][\w-]*|\b[A-Z]\w*[A-Z]\w*|[(&/] ?[A-Z]\w+)"
    rf" (?:{_VERSION} ?(?:[,&/]|and|or) ?)*$"
)
_LOOSELY = re.compile(
    r"(?i)(?:\b(?:(?P<over>over|more than|at least|above)|(?P<under>nearly|almost|under|less than)"
    r"|about|around|approximately|roughly|some|estimated) |[~≈∼] ?)[$£€]?$"
)
_LOOSE_SHARE = 0.1
"""How far from a figure "about", "over" and "nearly" reach."""


class Quantity(NamedTuple):
    text: str
    value: float
    """In its `unit`."""
    low: float
    high: float
    """With `low`, the values that it could be a rounding of."""
    unit: Unit
    figures: int
    """How many significant digits it has."""
    end: int = 0
    unit_size: float = 1
    """Of the unit that it is written in: 60 for minutes."""

    def allows(self, value: float) -> bool:
        return self.low <= value <= self.high

    def may_be_in(self, unit: Unit) -> bool:
        """Papers often leave the sign off a percentage or a ratio."""
        return unit == self.unit or (not unit and self.unit in ("percent", "times"))


def quantities(text: str) -> list[Quantity]:
    text = _NO_QUANTITY.sub(lambda match: " " * len(match[0]), text)
    text = _JOINED.sub(r"\1\2;", text)
    worded = list(_IN_WORDS.finditer(text))
    found = [_loosened(_from_words(match), match) for match in worded]
    for match in (*_in_digits(text), *_spelt_out(text)):
        if not any(each.start() <= match.start() < each.end() for each in worded):
            found.append(_loosened(_from_digits(match), match))
    return sorted(found, key=lambda each: each.end)


def _in_digits(text: str) -> Iterator[re.Match[str]]:
    for match in _IN_DIGITS.finditer(text):
        is_bare = not (match["unit"] or match["scale"])
        is_year = _YEAR.fullmatch(match["digits"]) and not _PEOPLE.match(text, match.end())
        is_version = re.fullmatch(_VERSION, match[0]) and _NAME_BEFORE.search(
            text, max(0, match.start() - 40), match.start()
        )
        if not ((is_bare and is_year) or is_version or re.fullmatch(r"\d+0s", match[0])):
            yield match


def _spelt_out(text: str) -> Iterator[re.Match[str]]:
    """Small counts, as in "two teams", are too common to have one origin."""
    for match in _SPELT_OUT.finditer(text):
        count = _count(match["digits"])
        if match["scale"] or count > 10 or (match["unit"] and count > 1):
            yield match


def _count(word: str) -> int:
    if word.isdigit():
        return int(word)
    return sum(COUNTS.get(part, 1) for part in word.lower().split("-"))  # "A" is one.


def _from_digits(match: re.Match[str]) -> Quantity:
    digits = re.sub(r"[,\s]", "", match["digits"]).replace("·", ".")
    whole, point, decimals = (str(_count(digits)) if digits[0].isalpha() else digits).partition(".")
    # In "57 and 56 per cent", the unit belongs to both.
    with_unit = match if match["unit"] else _SHARED_UNIT.match(match.string, match.end())
    name = (with_unit and with_unit["unit"]) or ""
    units = (unit for pattern, unit in _UNITS.items() if re.fullmatch(pattern, name))
    unit, unit_size = next(units, _NO_UNIT)
    size = unit_size * _SCALES.get((match["scale"] or "").strip(" -").lower(), 1)
    significant = (whole + decimals).lstrip("0") if point else whole.strip("0")
    # 25,000 is taken to be rounded to the thousand, but 20 is not rounded to the ten.
    zeros = 0 if point else max(0, len(whole) - max(2, len(significant)))
    value, half = float(whole + point + decimals) * size, 10.0 ** (zeros - len(decimals)) / 2 * size
    return Quantity(
        match[0], value, value - half, value + half, unit, len(significant), match.end(), unit_size
    )


def _from_words(match: re.Match[str]) -> Quantity:
    unit: Unit = "percent"
    if match["some"]:
        value = 100 * _count(match["some"]) / max(1, _count(match["of"]))
    elif match["part"]:
        value = 100 * _count(match["parts"]) / _PARTS[match["part"].lower()]
    elif match["half"]:
        value = 50
    elif match["count"]:
        unit, value = "times", _count(match["count"])
    else:
        unit, value = "times", 2 if match["twice"] else 3
    slack = _LOOSE_SHARE * value
    return Quantity(match[0], value, value - slack, value + slack, unit, 1, match.end())


def _loosened(quantity: Quantity, match: re.Match[str]) -> Quantity:
    """Widens the range after a word such as "about"."""
    word = _LOOSELY.search(match.string, max(0, match.start() - 20), match.start())
    if not word:
        return quantity
    slack = _LOOSE_SHARE * quantity.value
    low = quantity.value if word["over"] else min(quantity.low, quantity.value - slack)
    high = quantity.value if word["under"] else max(quantity.high, quantity.value + slack)
    return quantity._replace(low=low, high=high)
