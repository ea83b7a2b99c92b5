"""Tables are read back from PDFs that are typeset here, and nothing else is taken for one."""

import random

import pypdfium2
import pytest

from smallprint.documents import read
from tests.documents import drawn, printed_tables
from tests.documents.papers import paper, typeset

PROSE = "#lorem(60)\n\n"
SCORES = [["Model", "Speed", "Error"], ["Small", "12.5", "0.31"], ["Large", "7.0", "−0.12"]]
SCORE_CELLS = ", ".join(f"[{text}]" for row in SCORES for text in row)


@pytest.fixture
def tables(tmp_path):
    return lambda source: list(read(typeset(tmp_path / "paper.pdf", source)).tables)


def texts(table):
    return [[cell.text for cell in row] for row in table.rows]


def places(table, mark):
    cells = ((r, c, cell) for r, row in enumerate(table.rows) for c, cell in enumerate(row))
    return {(r, c) for r, c, cell in cells if getattr(cell, mark)}


def ruled(columns, head, body, settings=""):
    rule = "table.hline()"
    return (
        f"table(columns: {columns}, stroke: none, {settings}{rule}, {head}, {rule}, {body}, {rule})"
    )


def placed(*words):
    """Each is (x, y, text), and is drawn in this order with nothing to mark a table."""
    return "\n".join(f"#place(dx: {x}pt, dy: {y}pt)[{text}]" for x, y, text in words)


def lines(*rows):
    """Drawn line by line. Each is a y and then its cells."""
    return placed(*((110 * c, y, t) for y, *cells in rows for c, t in enumerate(cells) if t))


@pytest.mark.parametrize("seed", range(25))
def test_random_tables_are_read_back(tables, seed):
    rng = random.Random(seed)
    made = [printed_tables.table(rng) for _ in range(4)]
    found = tables(printed_tables.article(rng, made))
    assert [texts(table) for table in found] == [each.rows for each in made]
    for number, (table, each) in enumerate(zip(found, made, strict=True), 1):
        assert (table.label, table.caption) == (f"Table {number}", each.caption)
        assert (table.header_rows, places(table, "bold")) == (each.header_rows, each.bold)


@pytest.mark.parametrize("layout", ["one column", "two columns", "numbered lines"])
def test_floating_tables_are_found_among_prose_and_notes(tmp_path, layout):
    made = paper(tmp_path / "paper.pdf", layout, 20)
    found = read(made.path).tables
    assert [row for table in found for row in texts(table)[1:]] == made.rows


def test_a_span_is_one_cell_in_each_of_its_places(tables):
    head = """table.cell(rowspan: 2)[Set], table.cell(rowspan: 2)[Model],
        table.cell(colspan: 2)[Test], table.hline(start: 2), [Speed], [Error]"""
    body = "table.cell(rowspan: 2)[Easy], [Small], [1.5], [1.5], [Large], [2.5], [3.5]"
    (table,) = tables("#" + ruled(4, head, body, "align: center + horizon, "))
    top, lower, small, large = table.rows
    assert table.header_rows == 2
    assert top[2] is top[3] and top[0] is lower[0] and small[0] is large[0]
    assert small[2].text == small[3].text and small[2] is not small[3]
    assert [cell.text for cell in large] == ["Easy", "Large", "2.5", "3.5"]


def test_a_label_in_the_middle_of_its_rows_spans_them_all(tables):
    groups = [
        f"table.cell(rowspan: 3)[{name}], table.cell(rowspan: 3)[{size}], "
        + ", ".join(f"[{task}], [0.{size}{at}]" for at, task in enumerate(["Read", "Add", "Sort"]))
        for name, size in (("Small", 7), ("Large", 70))
    ]
    body = ", table.hline(), ".join(groups)
    (table,) = tables("#" + ruled(4, "[Model], [Size], [Task], [Score]", body, "align: horizon, "))
    assert [row[:2] for row in texts(table)[1:]] == [["Small", "7"]] * 3 + [["Large", "70"]] * 3


def test_a_figure_is_not_copied_into_the_blanks_around_it(tables):
    body = "[A], [1.0], [], [B], [2.0], [0.03], [C], [3.0], []"
    (table,) = tables("#" + ruled(3, "[Arm], [Mean], [p value]", body))
    assert [row[2] for row in texts(table)] == ["p value", "", "0.03", ""]


def test_errors_on_a_line_of_their_own_stay_a_row(tables):
    body = (
        "[Age], [0.42], [0.39], [], [(0.11)], [(0.12)], [Sex], [1.10], [1.30], [], [(0.5)], [(0.6)]"
    )
    (table,) = tables("#" + ruled(3, "[], [First], [Second]", body))
    assert texts(table)[1:3] == [["Age", "0.42", "0.39"], ["", "(0.11)", "(0.12)"]]


def test_a_figure_and_its_spread_are_one_cell_when_aligned_apart(tables):
    head = "[Model], table.cell(colspan: 2, align: center)[Accuracy]"
    body = "[Small], [9.5], [± 0.25], [Large], [112.0], [± 1.5]"
    (table,) = tables("#" + ruled(3, head, body, "align: (left, right, left), "))
    assert texts(table) == [
        ["Model", "Accuracy"],
        ["Small", "9.5 ± 0.25"],
        ["Large", "112.0 ± 1.5"],
    ]


def test_bold_and_underline_go_by_a_cells_first_number(tables):
    body = "[Small], [*1.5* ± 0.25], [#underline[2.5]], [*Large*], [3.5 *(0.125)*], [4.5]"
    (table,) = tables("#" + ruled(3, "[Model], [Speed], [Error]", body))
    assert places(table, "bold") == {(1, 1), (2, 0)}
    assert places(table, "underlined") == {(1, 2)}


def test_small_type_is_not_a_superscript_and_a_subscript_is_not_more_digits(tables):
    body = """[Small], text(6pt)[71.2], [10#super(typographic: false)[3]],
        [Large], [85.2#sub(typographic: false)[0.3]], [4.5#super(typographic: false)[a]]"""
    (table,) = tables("#" + ruled(3, "[Model], [Speed], [Error]", body, "align: horizon, "))
    assert texts(table)[1:] == [["Small", "71.2", "10³"], ["Large", "85.2 0.3", "4.5^a"]]


def test_a_justified_label_is_not_split(tables):
    label = "[Days to#linebreak(justify: true)recovery]"
    body = f"{label}, [12.5], [15.1], [Deaths], [3], [4], [Falls], [7], [9]"
    (table,) = tables("#" + ruled("(9em, auto, auto)", "[Outcome], [Drug], [Placebo]", body))
    assert texts(table)[1:3] == [["Days to recovery", "12.5", "15.1"], ["Deaths", "3", "4"]]


def test_a_small_table_needs_no_rules_or_caption(tables):
    rows = [
        ["Model", "Quiz", "Sums", "Maps"],
        ["Ours", "71.2", "", "40.1"],
        ["Base", "6", "5", "3"],
    ]
    (table,) = tables(lines(*((14 * at, *row) for at, row in enumerate(rows))))
    assert (texts(table), table.header_rows, table.label) == (rows, 1, None)


def test_a_label_may_wrap_below_its_figures_when_drawn_line_by_line(tables):
    rows = (0, "Outcome", "Drug", "Placebo"), (20, "Days to", "12.5", "15.1"), (32, "recovery")
    (table,) = tables(lines(*rows, (50, "Deaths", "3", "4")))
    assert texts(table)[1:] == [["Days to recovery", "12.5", "15.1"], ["Deaths", "3", "4"]]


def test_a_table_may_be_drawn_column_by_column(tables):
    rows = [*SCORES, ["Huge", "3.5", "0.07"]]
    words = ((90 * c, 14 * r, rows[r][c]) for c in range(3) for r in range(4))
    (table,) = tables(placed(*words))
    assert texts(table) == rows


@pytest.mark.parametrize("angle", [0, 90, -90])
def test_a_cells_box_holds_its_text_on_its_page(tmp_path, angle):
    figure = f"figure(table(columns: 3, {SCORE_CELLS}), caption: [Speeds.])"
    source = f"{PROSE}#pagebreak()\n{PROSE}#rotate({angle}deg, reflow: true, {figure})"
    (table,) = read(path := typeset(tmp_path / "paper.pdf", source)).tables
    assert (texts(table), table.label, table.page) == (SCORES, "Table 1", 2)
    pdf = pypdfium2.PdfDocument(path)
    page = pdf[1].get_textpage()
    for cell in (cell for row in table.rows for cell in row):
        assert (cell.page, page.get_text_bounded(*cell.box).strip()) == (2, cell.text)
    pdf.close()


@pytest.mark.parametrize("corner", ["Model", ""])
def test_sideways_headings(tables, corner):
    names = ["Time to first answer", "Cost", "Error rate"]
    head = ", ".join(f"rotate(-90deg, reflow: true)[{name}]" for name in names)
    body = "[Small], [1.5], [2.5], [3.0], [Large], [3.5], [4.5], [1.1]"
    (table,) = tables("#" + ruled(4, f"[{corner}], {head}", body, "align: bottom + center, "))
    assert texts(table)[:2] == [[corner, *names], ["Small", "1.5", "2.5", "3.0"]]


def test_upper_headings_may_be_flush_left_with_no_rule_under_them(tables):
    upper = "[], table.cell(colspan: 2)[Drug], table.cell(colspan: 3)[Control]"
    head = f"{upper}, [], [Mean], [SD], [Median], [Range], [Cases]"
    body = "[Pain], [1.5], [0.5], [2.0], [1–3], [40], [Sleep], [7.5], [1.5], [6.0], [5–8], [38]"
    (table,) = tables("#" + ruled("(1fr,) * 6", head, body))
    assert texts(table)[0] == ["", "Drug", "Drug", "Control", "Control", "Control"]


@pytest.mark.parametrize(
    "layout", ["[(a) Old #{0} (b) New #{1}]", "grid(columns: 2, gutter: 2em, {}, {})"]
)
def test_panels_keep_their_own_headings_and_share_a_caption(tables, layout):
    panels = [
        ruled(2, f"[Model], [{name}]", "[Small], [1.5], [Large], [2.5]")
        for name in ("Speed", "Cost")
    ]
    found = tables(f"#figure({layout.format(*panels)}, kind: table, caption: [Speeds and costs.])")
    assert [(table.label, texts(table)[0][1]) for table in found] == [
        ("Table 1", "Speed"),
        ("Table 1", "Cost"),
    ]


def test_a_sideways_label_spans_its_rows(tables):
    label = "table.cell(rowspan: 3, align: horizon, rotate(-90deg, reflow: true)[Vision])"
    body = f"{label}, [Cats], [1.5], [Dogs], [2.5], [Cars], [3.5]"
    (table,) = tables("#" + ruled(3, "[], [Task], [Score]", body))
    assert [row[:2] for row in texts(table)[1:]] == [
        ["Vision", t] for t in ("Cats", "Dogs", "Cars")
    ]


@pytest.mark.parametrize("stroke", ["0.5pt", "(x: none, y: 0.5pt)", "none"])
@pytest.mark.parametrize("repeat", ["true", "false"])
def test_a_table_continues_over_pages(tables, repeat, stroke):
    rows = [[f"Site {n}", f"{n * 7 % 31}.5", str(n * 13 % 17)] for n in range(61)]
    cells = ", ".join(f"[{text}]" for row in rows for text in row)
    header = f"table.header(repeat: {repeat}, [Place], [Rate], [Cases])"
    (table,) = tables(
        '#set page(paper: "a5", numbering: "1")\n'
        "#show figure: set block(breakable: true)\n"
        "#show figure: set figure.caption(position: top)\n"
        f"{PROSE}#figure(table(columns: 3, stroke: {stroke}, {header}, {cells}), caption: [Sites.])"
    )
    assert texts(table) == [["Place", "Rate", "Cases"], *rows]
    assert (table.label, table.page) == ("Table 1", 1) and table.rows[-1][0].page >= 3


def test_a_continued_caption_joins_the_parts_and_a_new_one_does_not(tables):
    page = f"#table(columns: 3, {SCORE_CELLS})\n#pagebreak(weak: true)\n"
    captions = ["Table 1. Speeds", "Table 1 (continued)", "Table 2. More speeds"]
    first, second = tables("".join(f"{caption}\n{page}" for caption in captions))
    assert (texts(first), first.caption) == ([*SCORES, *SCORES[1:]], "Speeds")
    assert (texts(second), second.label) == (SCORES, "Table 2")


def test_a_caption_left_on_the_page_before_still_names_its_table(tables):
    (table,) = tables(
        f"{PROSE}#v(1fr)\nTable 3. Speeds\n#pagebreak()\n#table(columns: 3, {SCORE_CELLS})"
    )
    assert (table.label, table.caption, table.page) == ("Table 3", "Speeds", 2)


def test_headings_left_on_the_page_before_still_head_their_table(tables):
    head, body = (
        ", ".join(f"[{t}]" for row in rows for t in row) for rows in (SCORES[:1], SCORES[1:])
    )
    first, rest = (f"#table(columns: (80pt,) * 3, {cells})" for cells in (head, body))
    (table,) = tables(f"{PROSE}#v(1fr)\nTable 3. Speeds\n{first}\n#pagebreak()\n{rest}")
    assert (table.label, table.header_rows, texts(table)) == ("Table 3", 1, SCORES)


def test_tables_side_by_side_are_kept_apart(tables):
    def captioned(name, whole):
        grid = ruled(2, f"[Model], [{name}]", f"[Small], [{whole}.5], [Large], [{whole}.7]")
        return f"figure({grid}, caption: [{name}.])"

    one, other = captioned("Speed", 0), captioned("Error", 1)
    found = tables(f"{PROSE}#grid(columns: (1fr, 1fr), {one}, {other})\n\n{PROSE}")
    assert [(table.label, table.caption, texts(table)[2]) for table in found] == [
        ("Table 1", "Speed.", ["Large", "0.7"]),
        ("Table 2", "Error.", ["Large", "1.7"]),
    ]


def test_a_title_under_its_label_and_notes_under_the_table(tables):
    grid = ruled(3, "[Model], [Speed], [Error]", "[Small], [12.5], [0.31], [Large], [7.0], [0.1]")
    above, below = "*TABLE S2*\n\n_Speeds by Model_", "_Note._ Higher is faster.\n#v(2em)"
    (table,) = tables(f"{PROSE}{above}\n\n#{grid}\n{below}\n{PROSE}")
    assert (table.label, table.caption) == ("Table S2", "Speeds by Model")
    assert table.notes == "Note. Higher is faster."


def test_notes_inside_the_frame_are_not_a_row(tables):
    note = "table.cell(colspan: 3)[Note: higher is faster.]"
    (table,) = tables(f"#table(columns: 3, {SCORE_CELLS}, {note})")
    assert (texts(table), table.notes) == (SCORES, "Note: higher is faster.")


CHART = "box(width: 200pt, height: 110pt, stroke: 0.5pt)[{}]".format(
    "".join(
        f"#place(dy: {20 * n}pt, line(length: 200pt))"
        f"#place(dx: -20pt, dy: {20 * n}pt)[{100 - 20 * n}]"
        f"#place(dx: {10 + 38 * n}pt, dy: {18 + 9 * (n // 2)}pt)[{70 - 4 * n}.5]"
        f"#place(dx: {10 + 38 * n}pt, dy: 115pt)[{2020 + n}]"
        for n in range(5)
    )
)
NOT_TABLES = {
    "chart": f"#{CHART}\n#v(2em)",
    "captioned chart": f"#figure({CHART}, gap: 2em, caption: [Sales.])",
    "grid in a figure": f"#figure(table(columns: 3, {SCORE_CELLS}), kind: image, caption: [Map.])",
    "equations": '#set math.equation(numbering: "(1)")\n$ a = 1 $\n$ b = 2 $\n$ c = 3 $',
    "matrix": "$ A = mat(1, 2, 3; 4, 5, 6; 7, 8, 9; column-gap: #1em) $",
    "authors": "#grid(columns: (1fr,) * 3, row-gutter: 0.6em, [A. Author], [B. Author], "
    "[C. Author], [Room 12], [Room 14], [Room 9], [Dept. One], [Dept. Two], [Dept. Six])",
    "contents": '#set heading(numbering: "1")\n#outline()\n= Aims\n= Methods\n= Results\n= Ends',
    "contents without dots": lines(*((14 * n, f"{n} Part", "", str(3 * n)) for n in range(1, 6))),
    "algorithm": "#line(length: 100%)\n*Algorithm 1* Counting\n#line(length: 100%)\n"
    "#grid(columns: (2em, 1fr, 1fr), row-gutter: 0.6em, [1:], [n ← 0], [start], [2:], "
    "[n ← n + 1], [step], [3:], [return n], [end])\n#line(length: 100%)",
    "references": "#grid(columns: (3em, 1fr), row-gutter: 0.6em, "
    + ", ".join(f"[\\[{n}\\]], [#lorem({8 + n}) {2000 + n}]" for n in range(1, 6))
    + ")",
    "two columns between rules": "#line(length: 100%)\n#columns(2)[#lorem(90) #colbreak() "
    "#lorem(90)]\n#line(length: 100%)",
}


@pytest.mark.parametrize("name", NOT_TABLES)
def test_other_things_in_columns_are_not_tables(tables, name):
    assert tables(f"{PROSE}#block(height: 20em)[{NOT_TABLES[name]}]\n\n{PROSE}") == []


@pytest.mark.parametrize("align", ["center", "left"])
@pytest.mark.parametrize("spans", [(3, 3), (2, 3), (3, 2), (2, 3, 2)])
def test_upper_headings_with_no_rule_share_out_the_columns(tables, align, spans):
    groups = list(zip(["English tasks", "Code", "Math"], spans, strict=False))
    lower = ["MMLU", "BBH", "ARC-C", "HumanEval", "MBPP", "GSM8K", "MATH"][: sum(spans)]
    upper = ", ".join(f"table.cell(colspan: {span})[{name}]" for name, span in groups)
    head = f"[], {upper}, [Model], " + ", ".join(f"[{name}]" for name in lower)
    body = ", ".join(f"[{name}]" + ", [51.5]" * len(lower) for name in ("Small", "Large"))
    (table,) = tables(
        f"#figure({ruled(1 + len(lower), head, body, f'align: {align}, ')}, caption: [A.])"
    )
    above = [name for name, span in groups for _ in range(span)]
    assert [row[1:] for row in texts(table)[:2]] == [above, lower]


@pytest.mark.parametrize(
    ("name", "stem", "is_bold"),
    [("AdvP4980F", 150, True), ("AdvP49811", 80, False), ("YPTQBX+AdvP49811", 80, False)],
)
def test_bold_is_told_by_its_strokes_where_the_font_does_not_say(tmp_path, name, stem, is_bold):
    described = f"/Type/FontDescriptor/FontName/{name}/Flags 32/FontFile2 3 0 R"
    font = (
        f"/Subtype/TrueType/BaseFont/{name}/Encoding/WinAnsiEncoding/FontDescriptor<<{described}>>"
    )
    content = (
        drawn.words(72, 720, "Table 1: Doses")
        + "".join(
            drawn.words(72 + 90 * c, 700 - 14 * r, text, font="G" if text == "11" else "F")
            for r, row in enumerate([["Arm", "Dose"], ["Drug", "11"], ["Sham", "12"]])
            for c, text in enumerate(row)
        )
        + "".join(f"70 {y} 130 0.5 re f\n" for y in (711, 696, 667))
    )
    program = drawn.truetype(["one"], stem, {ord("1"): "one"})
    path = drawn.write(
        tmp_path / "a.pdf", content, fonts=f"/G<</Type/Font{font}>>", extra=[program]
    )
    assert places(read(path).tables[0], "bold") == ({(1, 1)} if is_bold else set())


def test_a_last_row_that_is_alone_on_its_page(tables):
    rows = [["Place", "Rate", "Cases"], *([f"Site {n}", f"{n}.5", str(n * 7)] for n in range(5))]
    first, last = (
        "#table(columns: (80pt,) * 3, stroke: none, "
        + ", ".join(f"[{text}]" for row in part for text in row)
        + ")"
        for part in (rows[:-1], rows[-1:])
    )
    (table,) = tables(f"{PROSE}#v(1fr)\nTable 1. Sites\n{first}\n#pagebreak()\n{last}\n\n{PROSE}")
    assert texts(table) == rows


def test_columns_that_are_hardly_more_than_a_space_apart(tables):
    rows = [["Model", "Size", "Score"], ["Small", "12M", "45.7 (+1.5)"], ["Large", "90M", "7%"]]
    head, *body = (", ".join(f"[{text}]" for text in row) for row in rows)
    (table,) = tables("#" + ruled(3, head, ", ".join(body), "inset: (x: 0.2em), "))
    assert texts(table) == rows


def test_numbered_models_are_headings(tables):
    (table,) = tables(
        "#" + ruled(3, "[], [(1)], [(2)]", "[Age], [2.2], [4.1], [Sex], [0.6], [1.7]")
    )
    assert table.header_rows == 1


def test_a_group_heading_in_italics_is_not_the_start_of_a_label(tables):
    body = (
        "table.cell(colspan: 3)[_Earlier models_], [Small], [1.5], [2.5], table.hline(),"
        "table.cell(colspan: 3, inset: (top: 9pt))[_Newer models_], [Large], [3.5], [4.5]"
    )
    (table,) = tables("#" + ruled(3, "[Model], [Speed], [Error]", body, "inset: (y: 3pt), "))
    assert [row[0] for row in texts(table)[1:]] == [
        "Earlier models",
        "Small",
        "Newer models",
        "Large",
    ]


def test_a_note_ends_a_table_that_has_no_rule_under_it(tables):
    table = f"#table(columns: 3, stroke: none, table.hline(y: 1), {SCORE_CELLS})"
    after = "Note. Slow.\n\n#list(body-indent: 1.5em)[One point][Another]"
    (found,) = tables(f"Table 1. Speeds\n{table}\n#v(-6pt)\n{after}")
    assert (texts(found), found.notes[:11]) == (SCORES, "Note. Slow.")


def test_a_new_table_at_the_top_of_the_next_page_is_not_a_continuation(tables):
    first = f"#table(columns: (80pt,) * 3, {SCORE_CELLS})"
    second = "#table(columns: (80pt,) * 3, [Site], [1.5], [2.5], [Town], [3.5], [4.5])"
    found = tables(f"{PROSE}#v(1fr)\n{first}\n#pagebreak()\nTable 2. Sites\n{second}")
    assert [(table.label, len(table.rows)) for table in found] == [(None, 3), ("Table 2", 2)]


def drawn_tables(tmp_path, *items):
    """Each item is a text's (x, y, text), or a rule's (left, y, right). They are drawn in order."""
    content = "".join(
        drawn.words(x, y, last) if isinstance(last, str) else f"{x} {y} {last - x} 0.5 re f\n"
        for x, y, last in items
    )
    return [texts(table) for table in read(drawn.write(tmp_path / "a.pdf", content)).tables]


def cells(rows, lefts, top=700):
    return [
        (left, top - 14 * at, text)
        for at, row in enumerate(rows)
        for left, text in zip(lefts, row, strict=True)
        if text
    ]


def three_rules(left, right, rows):
    return [(left, y, right) for y in (711, 696, 709 - 14 * len(rows))]


TIMINGS = [["Model", "Speed", "Error"], ["Small", "12.5", "0.31"], ["Large", "17.0", "0.12"]]


def test_a_column_that_sticks_out_past_the_rules_is_kept(tmp_path):
    rules = three_rules(50, 170, TIMINGS)
    assert drawn_tables(tmp_path, *rules, *cells(TIMINGS, [50, 120, 190])) == [TIMINGS]


def test_the_last_rows_stay_apart_when_another_table_stands_beside_them(tmp_path):
    left = [["Run", "Mean", "Peak", "Kind"], *([n, "1.5", "2.5", "fast"] for n in "ABCD")]
    first = [*three_rules(50, 260, left), *cells(left[:3], [50, 110, 170, 230])]
    first += cells(left[3:], [50, 112, 172, 230], top=658)
    second = [*three_rules(330, 500, TIMINGS), *cells(TIMINGS, [330, 400, 470])]
    assert drawn_tables(tmp_path, *first, *second) == [left, TIMINGS]


def test_a_label_between_its_rows_is_not_the_end_of_the_label_above(tmp_path):
    top = [["Model", "Fit", "Error"], ["separable", "Exp", "9.87"], ["additive", "Exp", "8.25"]]
    rest = [["", "Exp", "4.10"], ["", "Sph", "3.74"]]
    items = [*cells(top, [50, 120, 190]), (50, 651, "weighted"), *cells(rest, [50, 120, 190], 658)]
    (table,) = drawn_tables(tmp_path, *three_rules(50, 220, top + rest), *items)
    assert [row[0] for row in table[1:]] == ["separable", "additive", "weighted", "weighted"]


def test_a_narrow_centred_heading_is_not_part_of_the_figure_under_it(tmp_path):
    rows = [TIMINGS[0], ["", "Theirs", ""], TIMINGS[1], ["", "Ours", ""], TIMINGS[2], TIMINGS[1]]
    rules = [*three_rules(50, 220, rows), (50, 668, 220), (50, 640, 220)]
    (table,) = drawn_tables(tmp_path, *rules, *cells(rows, [50, 120, 190]))
    assert [table[2], table[4]] == TIMINGS[1:]


def test_a_narrow_gutter_parts_figures_from_words_too(tmp_path):
    rows = [["Point", "Bits", "Kind"], ["First", "8231", "unstable"], ["Second", "9440", "stable"]]
    items = cells(rows, [50, 120, 146.5])
    assert drawn_tables(tmp_path, *three_rules(50, 190, rows), *items) == [rows]


def test_units_between_two_rules_are_headings(tables):
    head = "[Model], [Speed], [Error], table.hline(), [], [ms], [RMS]"
    (table,) = tables("#" + ruled(3, head, "[Small], [12.5], [0.31], [Large], [7.0], [0.12]"))
    assert table.header_rows == 2


def test_a_table_goes_on_above_a_group_when_its_only_rule_is_low(tmp_path):
    rows = [*TIMINGS, ["Tuned", "", ""], *TIMINGS[1:], ["Mean", "14.8", "0.22"]]
    (table,) = drawn_tables(tmp_path, *cells(rows, [50, 120, 190]), (50, 626, 220))
    assert [row[0] for row in table] == [row[0] for row in rows]


def test_a_long_number_is_parted_from_the_short_word_in_the_next_column(tmp_path):
    rows = [
        ("Marker", "Place", "Gene", "Score"),
        ("First", "884240", "FABPONEMW", "0.25"),
        ("Second", "100377082", "ZAN", "0.18"),
        ("Third", "893192", "HERCSIXMW", "0.17"),
        ("Fourth", "365999", "ARTFIVEMW", "0.16"),
    ]
    content = drawn.words(50, 720, "Table 1. Markers.") + "".join(
        drawn.words(x, 700 - 14 * at, text)
        for at, row in enumerate(rows)
        for x, text in zip((50, 120, 173, 280), row, strict=True)
    )
    (table,) = read(drawn.write(tmp_path / "paper.pdf", content)).tables
    assert [tuple(cell.text for cell in row) for row in table.rows] == rows
