"""What LaTeX's common commands and environments take, and what they become in HTML."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple, TypeVar

from smallprint.documents.formats.html.lines import FOOTNOTE


class Form(NamedTuple):
    signature: str
    """As `Stream.arguments` reads it."""
    html: str = ""
    """With {0}, {1} and so on for the arguments."""


_Value = TypeVar("_Value")


def _by_name(groups: dict[str, _Value]) -> dict[str, _Value]:
    return {name: value for names, value in groups.items() for name in names.split()}


_FRACTION = "<mfrac><mrow>{0}</mrow><mrow>{1}</mrow></mfrac>"
_BLOCK = Form("[{", "<div>{1}</div>")
_PANEL = Form("[{", "<figure><figcaption>{0}</figcaption>{1}</figure>")
SUPERSCRIPT = "<msup><mrow></mrow><mrow>{0}</mrow></msup>"
SUBSCRIPT = "<msub><mrow></mrow><mrow>{0}</mrow></msub>"

COMMANDS = _by_name(
    {
        "par": Form("", "<hr>"),
        "\\ newline linebreak tabularnewline": Form("*[", "<br>"),
        "and And AND": Form("", "<br>"),
        "item": Form("[", "<hr>{0} "),
        "bibitem": Form("[{", "<hr>"),
        "title": Form("[{", "<h1>{1}</h1>"),
        "part chapter section subsection subsubsection": Form("*[{", "<h2>{1}</h2>"),
        "paragraph subparagraph": Form("*[{", "<hr>{1} "),
        "author affiliation affil address institute keywords abstract": _BLOCK,
        "footnote footnotetext thanks marginpar": Form("[{", f"<span {FOOTNOTE}>{{1}}</span>"),
        "textbf mathbf bm boldsymbol pmb": Form("{", "<b>{0}</b>"),
        "underline uline ul underbar": Form("{", "<u>{0}</u>"),
        "sout st cancel xout deleted": Form("[{", "<s>{1}</s>"),
        "replaced": Form("[{{", "{1}<s>{2}</s>"),
        "phantom hphantom vphantom todo": Form("[{", "<span hidden>{1}</span>"),
        "textsuperscript tnote": Form("{", "<sup>{0}</sup>"),
        "textsubscript": Form("{", "<sub>{0}</sub>"),
        "frac dfrac tfrac nicefrac sfrac cfrac": Form("{{", _FRACTION),
        "binom": Form("{{", "({0}; {1})"),
        "overset stackrel": Form("{{", "{1}" + SUPERSCRIPT),
        "underset": Form("{{", "{1}" + SUBSCRIPT),
        "text textrm textit textsl textsc textsf texttt textup textmd textnormal emph mbox hbox"
        " fbox hl mathrm mathit mathsf mathtt mathcal mathbb mathscr mathfrak operatorname mathop"
        " ensuremath centerline underbrace overbrace smash si unit path code pkg email"
        " doi": Form("*{", "{0}"),
        "num added": Form("[{", "{1}"),
        "SI qty": Form("[{{", "{1} {2}"),
        "enquote": Form("{", "“{0}”"),
        "texorpdfstring": Form("{{", "{0}"),
        "makecell thead shortstack hyperref": Form("*[{", "{1}"),
        "makebox framebox": Form("[[{", "{2}"),
        "colorbox rotatebox": Form("[{{", "{2}"),
        "scalebox raisebox adjustbox": Form("{[[{", "{3}"),
        "resizebox multicolumn": Form("*{{{", "{2}"),
        "multirow": Form("[{[{[{", "{5}"),
        "parbox": Form("[[[{{", "{4}"),
        "subfloat subfigure subtable": _PANEL,
        # The key stands for the authors, whose names are in another file.
        "citet Citet textcite citeauthor citeA newcite citeyear": Form("*[[{", "{2}"),
        "input include subfile": Form("{", " \\input{{{0}}} "),
        "import subimport": Form("*{{", " \\input{{{0}{1}}} "),
        "hspace": Form("*{", " "),
        "vspace includegraphics pagecolor cellcolor rowcolor arrayrulecolor bibliography nocite"
        " bibliographystyle captionsetup pagestyle thispagestyle hypersetup date tag cline hhline"
        " Xhline noalign usepackage documentclass graphicspath linespread sisetup index": Form(
            "*[{"
        ),
        "setlength addtolength setcounter addtocounter fontsize rule hypertarget": Form("[{{"),
        "definecolor specialrule addcontentsline rowcolors": Form("[{{{"),
        "newenvironment renewenvironment": Form("*{[[{{"),
        "newcolumntype newtheorem": Form("*{[{"),
        "cmidrule cdashline": Form("[({"),
        "toprule midrule bottomrule addlinespace": Form("["),
        "footnotemark pagebreak printbibliography": Form("["),
        "hline hdashline hrulefill centering raggedright raggedleft arraybackslash noindent indent"
        " maketitle newpage clearpage smallskip medskip bigskip vfill tiny scriptsize footnotesize"
        " small normalsize large Large LARGE huge Huge it em rm sf tt sc sl itshape scshape"
        " rmfamily sffamily ttfamily upshape selectfont protect relax strut displaystyle textstyle"
        " scriptstyle limits nolimits nonumber notag big Big bigg Bigg bigl bigr Bigl Bigr biggl"
        " biggr middle tableofcontents appendix makeatletter makeatother FloatBarrier tightlist"
        " onecolumn twocolumn newblock unskip begingroup endgroup allowbreak sloppy"
        " - / ! @": Form(""),
    }
)
TEXT_COMMANDS = re.compile("text(?!style|color).*|[mhf]box|emph")
"""Their arguments are text, even inside a formula."""
CITATIONS = re.compile(r"(?:paren|auto|foot|super)?[cC]ite(?:p|alp|alt|NP)?")
BOLD_SWITCHES = ("bf", "bfseries", "boldmath")
ENVIRONMENTS = _by_name(
    {
        "table figure sidewaystable": Form("[", "<figure>{0}</figure>"),
        "subtable subfigure": Form("[{", "<figure>{0}</figure>"),
        "wraptable wrapfigure": Form("[{[{", "<figure>{0}</figure>"),
        "minipage": Form("[[[{", "<div>{0}</div>"),
        "adjustbox thebibliography multicols spacing": Form("{", "<div>{0}</div>"),
        "tikzpicture filecontents": Form("", "<div hidden>{0}</div>"),
        "pmatrix": Form("", "({0})"),
        "bmatrix": Form("", "[{0}]"),
        "array alignat": Form("[{", " {0} "),
    }
)
OTHER_ENVIRONMENT = Form("[", "<div>{0}</div>")
MATHS_ENVIRONMENTS = re.compile(
    "equation|(?:fl)?align(?:at)?|gather|multline|eqnarray|(?:display)?math"
)
TABULARS = {"tabular": "[{", "longtable": "[{", "tblr": "[{", "NiceTabular": "[{["}
TABULARS |= dict.fromkeys(("tabular*", "tabularx", "tabulary", "xltabular"), "{[{")
STRUCTURAL = {
    *("caption", "label", "ref", "cite", "citep", "par", "item", "footnote", "title", "author"),
    *("section", "subsection", "subsubsection", "paragraph", "maketitle", "\\", "hline"),
}

ACCENTS = _by_name(
    {
        "` grave": "\N{COMBINING GRAVE ACCENT}",
        "' acute": "\N{COMBINING ACUTE ACCENT}",
        "^ hat widehat": "\N{COMBINING CIRCUMFLEX ACCENT}",
        "~ tilde widetilde": "\N{COMBINING TILDE}",
        "= bar overline": "\N{COMBINING MACRON}",
        "u breve": "\N{COMBINING BREVE}",
        ". dot": "\N{COMBINING DOT ABOVE}",
        '" ddot': "\N{COMBINING DIAERESIS}",
        "r": "\N{COMBINING RING ABOVE}",
        "H": "\N{COMBINING DOUBLE ACUTE ACCENT}",
        "v check": "\N{COMBINING CARON}",
        "d": "\N{COMBINING DOT BELOW}",
        "c": "\N{COMBINING CEDILLA}",
        "k": "\N{COMBINING OGONEK}",
        "vec": "\N{COMBINING RIGHT ARROW ABOVE}",
        "not": "\N{COMBINING LONG SOLIDUS OVERLAY}",
    }
)
# Those that pylatexenc lacks, or spells in ASCII.
_SYMBOLS = {
    **{character: character for character in "%&$#_{}"},
    **dict.fromkeys((" ", "\n", ";", ":", "quad", "qquad", "hfill", "enspace", "space"), " "),
    **dict.fromkeys(("ddag", "ddagger"), "‡"),
    **dict.fromkeys((",", "thinspace"), "\N{THIN SPACE}"),
    **{name: name for name in ("LaTeX", "TeX", "Pr", "det", "arg", "argmax", "argmin")},
    **dict.fromkeys(("lt", "textless"), "<"),
    **dict.fromkeys(("gt", "textgreater"), ">"),
    "textbar": "|",
    "textunderscore": "_",
    "euro": "€",
    "pounds": "£",
    "degree": "°",
    "today": "",  # Or the text would change from day to day.
    "|": "‖",
    "ne": "≠",
    "prime": "′",
    "percent": "%",
    "S": "§",
    "P": "¶",
    "dagger": "†",
    "checkmark": "✓",
    "textminus": "−",
}
DINGBATS = {"51": "✓", "52": "✔", "55": "✗", "56": "✘"}


@cache
def symbol(name: str) -> str | None:
    r"""The text of a command that takes no argument, such as \alpha."""
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    from pylatexenc.latex2text import get_default_latex_context_db

    known = get_default_latex_context_db().get_macro_spec(name)
    text = known.simplify_repl if known else None
    if isinstance(text, str) and text and "%" not in text:
        return text
    return _more_symbols().get(name)


@cache
def _more_symbols() -> dict[str, str]:
    from pylatexenc.latexencode import get_builtin_uni2latex_dict

    written = {
        code: re.fullmatch(r"(?:\\ensuremath\{)?\\([a-zA-Z]+)\}?", latex)
        for code, latex in get_builtin_uni2latex_dict().items()
    }
    return {match[1]: chr(code) for code, match in written.items() if match}


def accented(html: str, name: str) -> str:
    return unicodedata.normalize("NFC", html.replace("ı", "i") + ACCENTS[name])
