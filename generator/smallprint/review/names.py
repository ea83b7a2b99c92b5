"""What the name of a row or column tells, and when two names are the same."""

import re
import unicodedata
from functools import lru_cache

WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)*|(?<=\w)[+⁺#]+")
"""Letters and digits are separate words, so that MATH500 and MATH-500 are one name."""

_STEM_LENGTH = 5
_BRACKETS = re.compile(r"\s*[(\[（][^()\[\]]*[)\]）]")
_AVERAGE = re.compile(
    r"(?i)\b(?:avg|ave|average[sd]?|mean|moyenne|promedio|m[eé]dia|durchschnitt|mittel(?:wert)?)\b"
    r"(?!\.? ?@)|平均|均值|均分|평균|средн"
)
_TOTAL = re.compile(
    r"(?i)\b(?:totale?|sum|overall|gesamt|summe)\b|^all$|[合总][计計分体]|综合|итого"
)
_SETTING = re.compile(
    r"(?i)param|\bsize\b|^#|^\W*shots?\b|\btokens\b(?!/)|^(?:year|date|n|no\.?|layers?|steps?|epochs?)$"
    r"|context (?:len|win|size)|参数"
)
_LOWER = re.compile(
    r"(?i)\b(?:\w*loss|ppl|perplexity|err(?:ors?)?|[wc]er|eer|r?mse|mae|mape|r?fid|gfid|fvd|lpips|bpb"
    r"|latency|time|costs?|memory|flops|rank|distance|toxicity|hallucinations?|nll|ece)\b"
)
_HIGHER = re.compile(
    r"(?i)\b(?:acc|accuracy|em|f1|bleu|rouge|auc|auroc|recall|precision|psnr|ssim|m?iou|win ?rate"
    r"|speedup|throughput|success|resolved|exact match|pass rate|top-?[15](?!\W*err)"
    r"|(?-i:mAP)|ndcg|mrr)\b|pass ?@|[正准]确率"
)
_AMOUNT = re.compile(
    r"""(?ix) [$€£] | \( (?:[mµn]?s|h|[kmgt]i?b|[km]?wh?|[km]?j|[kmg]|[ck]?m|kg) \)
    | \b(?: per | rates? | number | count | length | price | energy | tokens | calls | steps
        | (?:second|minute|hour|day|week|month|year)s | secs? | mins | hrs | ms | usd
        | v?ram | ttft | tpot | asr )\b"""
)
_BENCHMARK = re.compile(
    r"""(?x) \w-?(?:bench|QA) | Bench(?!m) | Eval(?!u) | MMLU | MMMU | GSM-?8[Kk] | GLUE
    | \b(?: MATH | AIME | BBH | MBPP | ARC | DROP | SQuAD | Arena | Aider
        | (?i: humaneval | hellaswag | winogrande | lambada | codeforces | imagenet | elo )
    )(?![a-z])"""
)
_CONTRAST = re.compile(
    r"""(?ix) [Δ∆△] | 提升 | 差
    | \b(?: delta | diff(?:erences?|s)?\b | gains?\b | gap\b | improv | change | increase | decrease
        | reduction | drop\b(?-i:(?<!DROP)) | speed-?up
        | (?<!odds\ )(?<!hazard\ )ratio\b | margin)"""
)
_AIMS_AT_A_VALUE = re.compile(r"(?i)\b(?:bias|coverage)\b|→")
_P_VALUE = re.compile(r"(?i)^\W*(?:p|sig)(?:[- ]?val(?:ue)?s?)?\W*(?:\^\w)?$")
_CLOSED = re.compile(
    r"(?i)gpt-?[345]|claude|gemini|\bo[134]\b|openai|grok|proprietary|\bapi\b"
    r"|closed|close[- ](?:source|weight)"
)
_SAMPLE_SIZE = re.compile(r"(?i)(?<!\w)[n𝑛𝑁] ?= ?(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?![.\d]\d)")
_SIZE = re.compile(r"(?i)(?<![a-z\d.])(\d+(?:\.\d+)?) ?b\b")


@lru_cache(maxsize=1 << 12)
def words(name: str) -> tuple[str, ...]:
    return tuple(unicodedata.normalize("NFKC", word).casefold() for word in WORD.findall(name))


def stems(text: str) -> frozenset[str]:
    """The starts of its words, so that "model" matches "models", and "train" "training"."""
    return frozenset(re.sub("(?<!s)s$", "", word)[:_STEM_LENGTH] for word in words(text))


def key(name: str) -> str:
    return "".join(words(name))


def without_brackets(name: str) -> str:
    return _BRACKETS.sub("", name).strip() or name


def same(a: str, b: str) -> bool:
    """Whether two names differ only in spelling, or in brackets that just one of them has."""
    bare_a, bare_b = key(without_brackets(a)), key(without_brackets(b))
    return bool(bare_a) and (key(a) in (key(b), bare_b) or bare_a == key(b))


def are_akin(a: str, b: str) -> bool:
    """Whether they share the start of a word, as "Elec." and "Electronics AUC" do."""
    first, second = ({word[:3] for word in words(name) if word.isalpha()} for name in (a, b))
    return not first.isdisjoint(second)


def contains(name: str, part: tuple[str, ...]) -> bool:
    """Whether these words stand together in the name."""
    whole = words(name)
    return any(whole[at : at + len(part)] == part for at in range(len(whole)))


def is_average(name: str) -> bool:
    return bool(_AVERAGE.search(name))


def is_total(name: str) -> bool:
    return bool(_TOTAL.search(name))


@lru_cache(maxsize=1 << 12)
def is_percent(name: str) -> bool:
    return bool(re.search(r"(?i)%(?! ?C\.?I)|percent(?!ile)|proportion|share", name))


def is_contrast(name: str) -> bool:
    """Whether it names a difference, a relative change or a ratio."""
    return bool(_CONTRAST.search(name))


def is_setting(name: str) -> bool:
    """Whether it describes what was tested, as a model's size does, and is no result."""
    return bool(_SETTING.search(name)) and not _HIGHER.search(name)


def is_closed(name: str) -> bool:
    """Whether it is a model that is known not to be open."""
    return bool(_CLOSED.search(name))


def is_ablation(name: str) -> bool:
    """Whether it is a method with a part taken away, as "w/o filter" is."""
    return name.casefold().startswith(("w/o ", "without "))


def is_size(name: str) -> bool:
    return bool(re.search(r"(?i)\bsize\b|param|参数", name))


def is_p_value(name: str) -> bool:
    return bool(_P_VALUE.match(unicodedata.normalize("NFKC", name)))


def has_no_best(name: str) -> bool:
    """Whether neither its highest figure nor its lowest need be the best."""
    return is_p_value(name) or bool(_AIMS_AT_A_VALUE.search(name) and not better(name))


def is_amount(name: str) -> bool:
    """Whether it has a unit or counts something, so that more need not be better."""
    return bool(_AMOUNT.search(name))


def is_benchmark(name: str) -> bool:
    """Whether it is a well-known test on which a higher score is better, or is named like one."""
    return bool(_BENCHMARK.search(name))


def better(name: str) -> int:
    """1 if the name says that higher is better, -1 if lower is, and 0 if it does not say."""
    return said_better(name) or bool(_HIGHER.search(name)) - bool(_LOWER.search(name))


def said_better(text: str) -> int:
    """As `better`, but only from an arrow or from words such as "lower is better"."""
    text = text.casefold()
    return ("↑" in text or "higher is better" in text) - ("↓" in text or "lower is better" in text)


def sample_sizes(text: str) -> list[int]:
    """Each that is stated as in "n = 1,204"."""
    return [int(size.replace(",", "")) for size in _SAMPLE_SIZE.findall(text)]


def billions(name: str) -> float | None:
    """The size that a model's name gives, as in Qwen2.5-7B."""
    return float(size[1]) if (size := _SIZE.search(name)) else None
