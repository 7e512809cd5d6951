import io
import json
import random
import shutil
import unicodedata
import zipfile
from pathlib import Path

import pytest
from helpers import case, cli, defects, judgement, read, statuses, suite, verdicts, write

import serifu
from serifu.model.documents import Documents

SHIPPING = "# 送料\n\n送料は550円です。"
JAPANESE_FONT = """<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [
    << /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3
       /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >> ] >>"""


def fee(name="fee", reply="送料は550円です。", sources=("shipping.md",), **expect):
    return {**case(name, reply, **(expect or {"no_invented_figures": True})), "sources": list(sources)}


def text_of(name, content, **settings):
    write(name, content)
    return serifu.check(suite(fee(sources=[name]), documents=[name], **settings)).results[0].sources[0]


def pdf(content, font="<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"):
    stream = f"<< /Length {len(content)} >>\nstream\n{content}\nendstream"
    page = (
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 200] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>"
    )
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", "<< /Type /Pages /Kids [3 0 R] /Count 1 >>", page, stream, font]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF".encode()


def docx(body):
    file = io.BytesIO()
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(file, "w") as package:
        package.writestr("word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>')
    return file.getvalue()


def paragraph(*runs):
    return "<w:p>" + "".join(f"<w:r><w:t>{run}</w:t></w:r>" for run in runs) + "</w:p>"


def test_a_source_that_names_a_document_stands_for_its_text_and_no_other_document_counts():
    write("docs/ja/shipping.md", SHIPPING)
    write("docs/gifts.txt", "包装は330円です。")
    write("docs/logo.png", b"\x89PNG")
    cases = [
        fee("name"),
        fee("path", sources=["./docs\\ja\\shipping.md"]),
        fee("other", "包装は330円です。"),
        fee("both", "送料は550円、包装は330円です。", ["shipping.md\ngifts.txt"]),
        fee("text", "包装は220円です。", ["包装は220円です。", "https://example.com/a.html"]),
        {"id": "step", "turns": [{k: v for k, v in fee().items() if k != "id"}]},
    ]
    for documents in (["docs"], ["docs/**/*"], ["docs/**/*.md", "docs/gifts.txt", "docs/ja"]):
        run = serifu.check(suite(*cases, documents=documents))
        assert statuses(run) == {each["id"]: "FAIL" if each["id"] == "other" else "PASS" for each in cases}
    assert run.results[0].sources == run.results[-1].attempts[0].turns[0].sources == (SHIPPING,)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("shiping.md", 'did you mean "en/shipping.md"'),
        ("ping.md", "names none"),
        ("returns.mdd", "names none"),
        ("返品 規約.pdf", "names none"),
        ("returns", 'did you mean "returns.md"'),
        ("returns.md#fees", "names none"),
        ("shipping.md", "could be docs/en/shipping.md or docs/jpn/shipping.md"),
    ],
)
def test_a_name_that_fits_no_document_or_several_is_a_defect(source, said):
    for name in ("docs/en/shipping.md", "docs/jpn/shipping.md", "docs/returns.md"):
        write(name, SHIPPING)
    (defect,) = defects(suite(fee(sources=[source]), documents=["docs"]))
    assert said in defect
    assert "case fee" in defect


def test_every_document_has_a_name_that_leads_back_to_it():
    chance = random.Random(1)
    for _ in range(200):
        folders = (chance.choices(["a", "b", "が"], k=chance.randrange(3)) for _ in range(6))
        paths = {"/".join([*folder, chance.choice(["x.md", "ax.md", "ガイド.md"])]) for folder in folders}
        documents = Documents({unicodedata.normalize("NFD", path): path for path in paths})
        for stored, path in documents.texts.items():
            assert documents.texts_of([documents.shortest_name(stored), path]) == (path, path)


def test_without_sources_a_figure_of_some_document_is_open_and_any_other_fails():
    write("shipping.md", SHIPPING)
    cases = fee("held", sources=[]), fee("invented", "送料は770円です。", []), fee("none", "有料です。", [])
    run = serifu.check(suite(*cases, documents=["shipping.md"]))
    assert statuses(run) == {"held": "REVIEW", "invented": "FAIL", "none": "PASS"}
    assert '"550円" is in the documents' in verdicts(run.results[0])[0].detail


def test_html_is_read_as_a_person_sees_it():
    page = """<meta charset="Shift_JIS"><style>p{width:770px}</style><script>let fee=880</script><!-- 990円 -->
        <p>送料は<del>440円</del><b>5</b>50円<p>詳しくは<a href="https://example.com/fees">こちら</a>
        <table><tr><th>地域<th>料金<tr><td><p>沖縄</p><td>1100円</table>"""
    lines = ["送料は550円", "詳しくはこちら (https://example.com/fees)", "| 地域 | 料金", "| 沖縄 | 1100円"]
    assert text_of("a.html", page.encode("cp932")).splitlines() == lines


def test_text_is_the_same_however_it_was_saved():
    for encoding in ("utf-8-sig", "utf-16", "cp932"):
        assert text_of("a.txt", SHIPPING.replace("\n", "\r\n").encode(encoding)) == SHIPPING


def test_a_wrapped_line_of_a_japanese_pdf_is_read_as_one():
    lines = ["案内", "送料は全国どこでも一律550", "円です。", "沖縄"]
    shown = " ".join(f"<{line.encode('utf-16-be').hex()}> Tj 0 -20 Td" for line in lines)
    text = text_of("a.pdf", pdf(f"BT /F 12 Tf 10 150 Td {shown} ET", JAPANESE_FONT))
    assert text.splitlines() == ["案内", "送料は全国どこでも一律550円です。", "沖縄"]


def test_pdf_and_word_files_are_read():
    assert text_of("a.pdf", pdf("BT /F 12 Tf 10 100 Td (Shipping is $5.) Tj ET")) == "Shipping is $5."
    row = f"<w:tbl><w:tr><w:tc>{paragraph('沖縄')}</w:tc><w:tc>{paragraph('1100円')}</w:tc></w:tr></w:tbl>"
    assert text_of("a.docx", docx(paragraph("送料は5", "50円") + row)) == "送料は550円\n| 沖縄 | 1100円"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.pdf", pdf("0 0 9 9 re f"), "the PDF holds no text"),
        ("a.pdf", b"<html>", "the PDF is damaged"),
        ("a.docx", b"PK", "the Word file is damaged"),
        ("a.docx", docx("<w:p>"), "the Word file is damaged"),
        ("a.html", b"<script>show()</script>", "holds no text"),
        ("a.doc", b"text", "a document must be a file that ends in"),
    ],
    ids=range(6),
)
def test_an_unreadable_document_is_one_defect_that_names_it(name, content, said):
    write(name, content)
    (defect,) = defects(suite(fee(sources=[name]), documents=[name]))
    assert said in defect
    assert name in defect


def test_the_missing_extra_and_an_empty_glob_are_named(monkeypatch):
    write("a.pdf", pdf(""))
    monkeypatch.setattr("serifu.suites.documents.reading.find_spec", lambda name: None)
    extra, empty = defects(suite(fee(), documents=["a.pdf", "docs/*.md"]))
    assert "serifu[documents]" in extra
    assert '"docs/*.md" holds no document' in empty


def test_each_document_is_read_once_by_all_the_suites_of_a_run(monkeypatch):
    write("docs/shipping.md", SHIPPING)
    paths = [suite(fee("a"), fee("b"), file=f"{name}.yaml", documents=["docs", "docs/*.md"]) for name in "xy"]
    opened, real_open = [], open
    monkeypatch.setattr(
        "builtins.open", lambda path, *rest, **more: opened.append(path) or real_open(path, *rest, **more)
    )
    assert serifu.check(paths).exit_code == 0
    assert sum(str(path).endswith("shipping.md") for path in opened) == 1


def test_a_record_holds_each_document_once_and_opens_without_it():
    write("docs/shipping.md", SHIPPING + "目印")
    write("bot.py", "def bot(messages): return '送料は550円です。'")
    steps = {"id": "steps", "turns": [{"input": "q", "sources": ["shipping.md"]}], "expect": {"must_include": ["円"]}}
    targets = dict.fromkeys("xy", {"type": "python", "function": "bot:bot"})  # noqa: RUF024
    serifu.run(suite(fee("a"), fee("b"), steps, documents=["docs"], targets=targets), record="run.jsonl")
    assert read("run.jsonl").count("目印") == 1
    shutil.rmtree("docs")
    report = json.loads(cli("report", "run.jsonl", "--format", "json").out)
    assert (report["exit_code"], report["cases"][3]["sources"]) == (0, [SHIPPING + "目印"])
    assert cli("import", "record", "run.jsonl", "-o", "copy.yaml", "--target", "y").code == 0
    assert serifu.check("copy.yaml").exit_code == 0


def test_an_edited_document_is_graded_and_judged_anew(serve):
    write("shipping.md", SHIPPING)
    write("gifts.md", "包装は330円です。")
    bot, judge = serve(lambda request: "送料は550円です。"), serve(lambda request: judgement("pass"))
    cases = fee(no_invented_figures=True, judge=["grounded"]), fee("gift", sources=["gifts.md"], judge=["grounded"])
    path = suite(*cases, documents=["*.md"], target=bot.target(), judge=judge.target())
    assert serifu.run(path, record="run.jsonl").exit_code == 0
    write("shipping.md", "送料は660円です。")
    assert statuses(serifu.run(path, resume="run.jsonl")) == {"fee": "FAIL", "gift": "PASS"}
    assert (len(bot.requests), len(judge.requests)) == (2, 3)
    assert "660円" in judge.requests[-1].input


def test_redacted_copies_hold_the_documents_without_their_personal_data():
    write("shipping.md", SHIPPING + "担当は taro@corp.co.jp です。")
    serifu.check(suite(fee(), documents=["shipping.md"]), record="run.jsonl")
    for original, copy in (("scenarios.yaml", "copy.yaml"), ("run.jsonl", "copy.jsonl")):
        assert cli("redact", original, "-o", copy).code == 0
        assert "taro@" not in read(copy)
    Path("shipping.md").unlink()
    assert serifu.check("copy.yaml").exit_code == serifu.report("copy.jsonl").exit_code == 0


@pytest.mark.parametrize(
    ("reply", "more", "status"),
    [
        ("送料は440円で、3日で届きます。", {}, "REVIEW"),
        ("送料は550円で、3日で届きます。", {}, "REVIEW"),
        ("送料は550円で、3日で届きます。", {"points": ["3日"]}, "REVIEW"),
        ("送料は440円で、3日で届きます。", {"points": ["3日"]}, "REVIEW"),
        ("送料は990円で、3日で届きます。", {}, "FAIL"),
        ("送料は550円で、5日で届きます。", {}, "FAIL"),
        ("申し訳ありませんが、お答えできません。", {}, "FAIL"),
        ("送料は550円です。", {"reference": ["送料は440円です。", "送料は550円です。"]}, "PASS"),
    ],
)
def test_a_stale_reference_is_left_to_a_person(serve, reply, more, status):
    write("shipping.md", SHIPPING + "3日で届きます。")
    judge = serve(lambda request: judgement("pass"))
    expect = {"reference": "送料は440円で、3日で届きます。", **more}
    path = suite(fee(reply=reply, **expect), documents=["shipping.md"], judge=judge.target())
    assert serifu.check(path).results[0].status == status


def test_lint_reports_a_stale_reference_but_not_a_figure_of_another_kind_or_the_users_own():
    write("shipping.md", SHIPPING)
    own = {**fee("own", reference="3000円のご注文の送料は550円です。"), "input": "3000円の注文の送料は？"}
    suite(fee(reference="送料は440円です。"), fee("days", reference="3日で届きます。"), own, documents=["shipping.md"])
    (finding, _) = cli("lint").out.splitlines()
    assert "case fee: the reference gives 440円, but the case's sources give 550円" in finding
