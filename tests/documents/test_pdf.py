import pypdf
import pytest

from smallprint.documents import pdf, read
from smallprint.problems import InputError
from tests.documents.drawn import write
from tests.documents.papers import LAYOUTS, corruptions, excerpts, paper, typeset

PICTURE = (
    '#image(bytes((0, 255) * 8), format: (encoding: "luma8", width: 4, height: 4), width: 100%)'
)


@pytest.fixture
def made(tmp_path):
    return lambda source: read(typeset(tmp_path / "paper.pdf", source))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_paper_reads_as_it_was_written(tmp_path, layout):
    written = paper(tmp_path / "paper.pdf", layout, paragraphs=20)
    document = read(written.path)
    assert document.pages > 3 and not document.unreadable_pages
    assert [each for each in written.paragraphs + written.notes if not document.find(each)] == []
    near_misses = [
        each for words in excerpts(written.paragraphs, 100) for each in corruptions(words)
    ]
    assert list(filter(document.find, near_misses)) == []
    everything = " ".join(written.paragraphs + written.notes).lower()
    assert len(document.search("heterogen")) >= everything.count("heterogen")
    assert [each.page for each in document.search("Seeded")] == [*range(1, document.pages + 1)]
    for label, *cells in written.rows:
        assert document.find_row([label, *cells])
        assert not document.find_row([label, *cells[1:]])
        assert not document.find_row([label.split(" ", 1)[1], *cells])


@pytest.mark.parametrize("is_redrawn", [False, True])
@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_paper_whose_pages_were_rotated_reads_the_same(tmp_path, angle, is_redrawn):
    path = paper(tmp_path / "paper.pdf", "two columns", paragraphs=12).path
    rotated = pypdf.PdfWriter(clone_from=path)
    for page in rotated.pages:
        page.rotate(angle)
        if is_redrawn:
            page.transfer_rotation_to_content()
    rotated.write(tmp_path / "rotated.pdf")
    assert read(tmp_path / "rotated.pdf").text == read(path).text


def test_a_sentence_across_pages_is_whole_and_tidy(made):
    sentence = "Considering all of the other evidence that we had, " * 9 + "the effect vanished."
    document = made(
        '#set page(width: 7cm, height: 5cm, margin: 1cm, numbering: "1")\n#set par(justify: true)\n'
        f"First.#footnote[A note.] {sentence} Last."
    )
    assert document.find(sentence).sentence == sentence
    assert (document.find(sentence).page, document.find("Last").page) == (1, document.pages)
    assert document.pages > 1
    assert document.find("A note").page == 1
    assert document.find("A note").position < document.find("Last").position


@pytest.mark.parametrize("power", ["10#super[−9]", "10#super(typographic: false)[−9]", "$10^(-9)$"])
def test_an_exponent_stays_an_exponent(made, power):
    document = made(f"The rate was 1.8×{power} per day, or 2#super[10] in all.")
    assert document.find("1.8×10^-9 per day, or 2¹⁰ in all")
    assert not any(map(document.find, ["1.8×10-9", "was 1.8×10", "or 210 in", "or 2 in all"]))


def test_a_minus_at_the_end_of_a_line_stays(made):
    document = made("The slope that we found was \\-\\\n0.36 overall.")
    assert document.find("was -0.36 overall")
    assert not document.find("0.36 overall")


def test_small_type_within_a_column_cannot_be_skipped(made):
    document = made(
        "We gave every one of them\n\n#text(8pt)[bar the worst ten]\n\nthe same test again."
    )
    assert not document.find("every one of them the same test")


def test_a_number_that_a_line_breaks_stays_whole(made):
    document = made("We read more than half of the 16, \\ 695 articles that we had found.")
    assert document.find("half of the 16,695 articles")
    assert not document.find("695 articles") and not document.find("half of the 16")


def test_numbered_rows_are_not_line_numbers(made):
    document = made(
        "#table(columns: 3, ..range(1, 7).map(n => (str(n), [Some group], [0.#n])).flatten())"
    )
    assert document.find_row(["3", "Some group", "0.3"])


@pytest.mark.parametrize("turn", ["0deg", "-90deg"])
def test_cells_of_several_lines(made, turn):
    document = made(
        f"#rotate({turn}, reflow: true, table(columns: 3, [Group], [Task], [Score],"
        "[Non-native \\ speakers], [read \\ aloud], [0.61], [Others], [write], [0.72]))"
    )
    assert document.find_row(["Non-native speakers", "read aloud", "0.61"])
    assert document.find_row(["Others", "write", "0.72"])
    assert not document.find_row(["speakers", "read aloud", "0.61"])
    assert not document.find_row(["Non-native speakers", "read"])


@pytest.mark.parametrize(("encoding", "signs"), [("/Encoding<</Differences[50/H1]>>", 2), ("", 1)])
def test_a_minus_that_its_font_calls_something_else_never_matches(tmp_path, encoding, signs):
    font = f"/S<</Type/Font/Subtype/Type1/BaseFont/Courier{encoding}>>"
    content = f"BT 50 700 Td /F 9 Tf (t = ) Tj /S 9 Tf ({'2' * signs}) Tj /F 9 Tf (2.27 here) Tj ET"
    document = read(write(tmp_path / "a.pdf", content, fonts=font))
    assert document.text == "t = " + "\ufffd" * signs + "2.27 here"
    assert not any(map(document.find, ["t = 2.27", "t = 22.27", "t = -2.27", "2.27 here"]))


def test_an_accent_drawn_apart_joins_its_letter(tmp_path):
    content = r"BT 50 700 Td /F 10 Tf [(F) -100 (\310) 433 (arber wrote)] TJ ET"
    assert read(write(tmp_path / "a.pdf", content)).text == "Färber wrote"


def test_scanned_and_garbled_pages_are_named_and_blank_ones_are_not(made):
    pages = ["Words.", PICTURE, "", f"Downloaded today {PICTURE}", "Wkh vwxgb zdv vkrzq. " * 30]
    assert made("\n#pagebreak()\n".join(pages)).unreadable_pages == [2, 4, 5]


def test_an_image_only_pdf_is_refused(made):
    with pytest.raises(InputError, match=r"paper\.pdf: the PDF has no readable text"):
        made(PICTURE)


def test_an_encrypted_pdf_is_refused(tmp_path):
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]"
    with pytest.raises(InputError, match="encrypted"):
        read(write(tmp_path / "a.pdf", "", trailer=lock))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-200], "truncated"),
        (lambda data: b"", "empty"),
        (lambda data: b"\n<!DOCTYPE html><h1>403 Forbidden</h1>", "web page saved as .pdf"),
        (lambda data: b"Plain words", "not a PDF"),
        (lambda data: b"%PDF-1.7 nothing %%EOF", "damaged"),
    ],
)
def test_a_spoilt_download_is_refused(tmp_path, spoil, message):
    path = typeset(tmp_path / "a.pdf", "Words.")
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(InputError, match=message):
        read(path)


def test_a_download_is_whole_if_no_objects_follow_its_end(tmp_path):
    path = typeset(tmp_path / "a.pdf", "Words.")
    whole = path.read_bytes()
    path.write_bytes(whole + b"<p>Served in 0.2 seconds</p>" * 200)
    assert read(path).text == "Words."
    path.write_bytes(whole + b"\n99 0 obj\n<</Type/Pa")
    with pytest.raises(InputError, match="truncated"):
        read(path)


@pytest.mark.parametrize("limit", ["LARGEST", "MOST_PAGES"])
def test_limits(made, monkeypatch, limit):
    monkeypatch.setattr(pdf, limit, 1)
    with pytest.raises(InputError, match="over the limit"):
        made("One #pagebreak() Two")


def test_a_long_footnote_reads_on_at_the_foot_of_the_next_page(made):
    note = " ".join(f"and so for the case of sample {number}," for number in range(30))
    document = made(
        "#set page(width: 11cm, height: 10cm, margin: 1cm)\n#set par(justify: true)\n"
        f"#lorem(80)#footnote[We checked {note} in all.] #lorem(500)"
    )
    assert document.find(f"We checked {note} in all")


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (
            "/F 10 Tf -1.5 Tw (a big ) Tj [(drop)-115(in)-115(worry)] TJ",
            "a big drop in worry",
        ),
        ("/T 10 Tf -1.3 Tw (fear of heights) Tj", "fear of heights"),
        ("/F 10 Tf 1.2 Tc -2.5 Tw (RESEARCH ARTICLE) Tj", "RESEARCH ARTICLE"),
    ],
)
def test_a_squeezed_line_keeps_its_spaces_and_gains_none(tmp_path, shown, expected):
    italic = "/T<</Type/Font/Subtype/Type1/BaseFont/Times-Italic>>"
    path = write(tmp_path / "squeezed.pdf", f"BT 50 700 Td {shown} ET", fonts=italic)
    assert read(path).text.strip() == expected
