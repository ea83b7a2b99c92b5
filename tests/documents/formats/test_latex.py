import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smallprint.documents import read
from smallprint.documents.formats import html
from smallprint.documents.formats.latex.typesetter import document_html
from smallprint.problems import InputError


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Up 5\\% % or not\nin all", "Up 5% in all"),
        (r"``Na\"{\i}ve'' G\"odel---1--2", "“Naïve” Gödel—1–2"),
        (r"\(t(34)=1.31\), $p<10^{-3}$, $90^\circ$", "t(34) = 1.31, p < 10⁻³, 90°"),
        (r"$\frac12$ $\sqrt[3]{x}$ $2^10$ $1{,}000$ $a\not=b$", "1/2 ³√x 2¹0 1,000 a≠b"),
        (r"\newcommand{\m}{Zed\xspace}\m is \m.", "Zed is Zed."),
        (r"\newcommand\g[2][+]{#1#2}\g{1} \g[-]{2} \def\t#1{#1#1}\t a", "+1 -2 aa"),
        (r"\newcommand{\be}{\begin{equation}}a \be x^2\end{equation} b", "a x² b"),
        (r"{\renewcommand{\sout}{}}It is \sout{not} safe", "It is safe"),
        (r"\newif\ifdraft\draftfalse a \ifdraft b \else c \fi\iffalse d\fi", "a c"),
        ("a\\begin{comment}\nb\n\\end{comment} c", "a c"),
        (r"It is {\color{white}not} safe~\citep[see][]{a}.", "It is safe."),
        (r"It\footnote{Mostly.} works.", "It works.\n\nMostly."),
        (r"It is \nope safe \mine{now}.", r"It is \nope safe \mine{now}."),
        (r"\verb|50%| \url{a.org/~b%20} \href{a%b}{here}", "50% a.org/~b%20 here"),
        (r"\title{T}\usepackage{x}\begin{document}In.\end{document}Out.", "T\n\nIn."),
        ("A $ b\n\nStill text", "A b\n\nStill text"),
    ],
)
def test_source_reads_as_it_is_typeset(saved, source, text):
    assert saved("a.tex", source).text == text


def test_no_other_file_is_opened(saved, tmp_path):
    (tmp_path / "other.tex").write_text("Secret")
    assert saved("a.tex", r"See \input{other}").text == r"See \input{other}"


def test_a_table(saved, grid):
    document = saved(
        "a.tex",
        r"""See Table~\ref{t}.
        \begin{table*}[t]\small\resizebox{\linewidth}{!}{\begin{tabular}{@{}llcc}\toprule
        \multirow{2}{*}{Size} & \multirow{2}{*}{\begin{tabular}{c}Our\\name\end{tabular}}
          & \multicolumn{2}{c}{Score} \\ \cmidrule(lr){3-4}
        & & A & B \\ \midrule
        & x\tnote{a} & \textbf{1.5}$_{\pm 0.2}$ & $\mathbf{-2}$ \\[2pt]
        \multirow{-2}{*}{Big} & y \& z & \underline{3} & \\ \bottomrule
        \end{tabular}}\caption{Scores.}\label{t} $^a$ Tuned.\end{table*}""",
    )
    (table,) = document.tables
    assert grid(table) == [
        "Size|Our name|Score|Score",
        "Size|Our name|A|B",
        "Big|x^a|1.5 ± 0.2|−2",
        "Big|y & z|3|",
    ]
    assert (table.label, table.caption, table.notes) == ("Table 1", "Scores.", "^a Tuned.")
    assert table.header_rows == 2 and table.rows[2][0] is table.rows[3][0]
    assert [cell.bold for cell in table.rows[2]] == [False, False, True, True]
    assert table.rows[3][2].underlined and table.rows[3][2].line == 7
    assert document.find("See Table 1").line == 1


def test_a_long_table_has_its_headings_once(saved, grid):
    source = r"""\begin{longtable}{ll}\caption{Arms}\\ Arm & n\\ \midrule\endfirsthead
        Arm & n\\ \endhead Continued\\ \endfoot Drug & 12\\ \end{longtable}"""
    (table,) = saved("a.tex", source).tables
    assert (grid(table), table.caption) == (["Arm|n", "Drug|12"], "Arms")


@pytest.mark.parametrize(
    ("source", "message"),
    [(r"\def\a{\b\b}\def\b{\a\a}\a", "without end"), ("{" * 2000 + "a", "too deeply")],
)
def test_endless_source_is_refused(saved, source, message):
    with pytest.raises(InputError, match=message):
        saved("a.tex", source)


def test_a_copy_that_was_pinned_as_plain_text_stays_so(tmp_path):
    (path := tmp_path / "a.tex").write_text(r"\emph{Up} % 5")
    assert read(path, pinned_with="smallprint documents 2").text == r"\emph{Up} % 5"
    assert read(path).text == "Up"


PIECES = r"""{ } [ ] $ $$ & \\ ^ _ % a 1 \a \def \let \newcommand #1 \frac \sqrt \iffalse \fi \ref
    \begin{tabular}{l} \end{tabular} \multirow{-2} \multicolumn{3} \caption \footnote \' \left"""


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", "\n\n", "\\"]), max_size=30))
def test_no_source_breaks_the_reader(pieces):
    try:
        extract = html.from_html(document_html("".join(pieces)))
    except InputError as error:
        assert "without end" in str(error)
    else:
        assert all(len(set(map(len, table.rows))) == 1 for table in extract.tables())


def test_included_files_are_listed_as_unread(saved):
    source = r"\input{defs}\begin{document}\include{a_b} % \input{old}" + "\n\\input{c}"
    assert list(saved("a.tex", source).unread_files) == ["a_b", "c"]


def test_the_date_is_not_read_from_the_clock(saved):
    assert saved("a.tex", r"Draft \today").text == "Draft"


def test_columns_joined_by_a_point_or_a_sign_are_one_cell(saved, grid):
    source = r"""\begin{tabular}{@{}p{2cm}|r@{.}l *{2}{r@{\,$\pm$\,}l}>{\itshape}c@{}}
        Model & \multicolumn{2}{c}{Time} & \multicolumn{2}{c}{A} & \multicolumn{2}{c}{B} & N \cr
        Small & 253 & 4 & 1.5 & 0.2 & 3 & 1 & 7 \\
        Large & 12 & 75 & 2.5 & & 4 & 1 & 8
    \end{tabular}"""
    assert grid(saved("a.tex", source).tables[0]) == [
        "Model|Time|A|B|N",
        "Small|253.4|1.5 ± 0.2|3 ± 1|7",
        "Large|12.75|2.5|4 ± 1|8",
    ]
