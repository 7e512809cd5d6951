"""Mangled files and streams may only give located errors. SERIFU_FUZZ_SECONDS makes each test go on for longer."""

import contextlib
import io
import json
import os
import random
import re
import time
import zipfile
from itertools import count

import openpyxl
import pytest
import yaml
from helpers import ROOT, Response, case, chunk, events, read, suite, write

import serifu
from serifu.authoring.importers import botium, chat, promptfoo
from serifu.suites.lint import lint
from serifu.suites.write.yaml_writer import to_yaml

FIXTURES = ROOT / "tests/fixtures"
TOKENS = [
    *(bytes([byte]) for byte in b"\0\n\r\t\"'\\,:[]{}&*!|>#-?%@\xff "),
    *(
        text.encode()
        for text in (
            "null",
            "1e999",
            "-0",
            "9" * 5000,
            "<<: ",
            "&a ",
            "*a ",
            "---\n",
            "\\ud800",
            "\u3000",
            "：",
            "{{",
            "!!set ",
            "? ",
            "\ufeff",
            "\x85",
        )
    ),
]
VALUES = [
    None,
    True,
    0,
    -1,
    1.5,
    10**30,
    10**400,
    "",
    " ",
    "x",
    "\n",
    "{{x}}",
    "file://x",
    "a:b",
    [],
    [[]],
    [None],
    ["x", 1],
    {},
    {"x": None},
    {"type": []},
]


def rounds(quick):
    """A fresh generator for each round, so that a failure can be repeated from its number."""
    deadline = time.monotonic() + float(os.environ.get("SERIFU_FUZZ_SECONDS", 0))
    for number in count():
        if number >= quick and time.monotonic() > deadline:
            return
        yield random.Random(number)


def mangled(data, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        other = rng.randrange(len(data) + 1)
        insert = rng.choice([b"", rng.choice(TOKENS), rng.choice(TOKENS), data[other : other + rng.randint(1, 80)]])
        data = data[:start] + insert + data[start + rng.choice([0, 0, 1, 3, 20]) :]
    return data


def retyped(value, rng):
    """The data with one value swapped for another of any type."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.12:
        return rng.choice(VALUES)
    step = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed = value.copy()
    changed[step] = retyped(value[step], rng)
    return changed


def survives(action, path):
    try:
        action(str(path))
    except serifu.SuiteError as error:
        unlocated = [problem for problem in error.problems if not (problem.at and problem.at.file)]
    else:
        unlocated = []
    assert [problem for problem in unlocated if "skipped" not in problem.message] == []


def use(path):
    lint(serifu.load(path))
    serifu.check(path, no_judge=True)


EVERYTHING = yaml.safe_load(read(FIXTURES / "everything.yaml"))
BOT = {"type": "python", "function": "bot:reply", "price": {"input": 1, "output": 2}}
REACTING = {
    "version": 2,
    "encoding": "shift_jis",
    "targets": {"small": BOT, "large": BOT},
    "simulator": BOT,
    "characters": ["chars/*.yaml", {"name": "クロ", "never_says": ["AI"]}],
    "tools": [{"name": "find", "parameters": {"type": "object"}, "returns": {"fee": 3300}}],
    "cases": [
        "more.csv",
        {
            "id": "cancels",
            "sources": ["手数料は3,300円。"],
            "tools": [{"name": "cancel", "function": "hotel:cancel"}],
            "turns": [
                {"input": "取り消したい", "sources": "規約", "expect": {"reference": "3,300円です。"}},
                {"user": {"answers": [{"when": ["お名前"], "input": "佐伯です"}]}},
                {"user": {"goal": "取り消す", "persona": "常連", "max_turns": 3}},
            ],
            "overall": {"must_call": ["find"], "must_not_include": ["無料"]},
        },
    ],
}
FAQ = (
    'FAQ,,\n質問,期待回答,参照文書\n■配送,,\n送料は？,550円です。,"送料は550円。\n離島は除く。"\n送料は？,"1,000円",\n'
)
CHAT = {
    "id": "a",
    "messages": [
        {"role": "user", "content": [{"text": "q"}]},
        {"role": "assistant", "content": "r", "tool_calls": [{"function": {"name": "f", "arguments": "{}"}}]},
    ],
}
CHATGPT = {
    "title": "t",
    "current_node": "b",
    "mapping": {
        "a": {"parent": None, "message": {"author": {"role": "user"}, "content": {"parts": ["q"]}}},
        "b": {"parent": "a", "message": {"author": {"role": "assistant"}, "content": {"parts": ["r"]}}},
    },
}
KINDS = ("equals", "not-contains-all", "icontains-any", "regex", "word-count", "is-json", "latency", "llm-rubric")
PROMPTFOO = {
    "prompts": ["{{q}}", '[{"role": "user", "content": "{{q}}"}]', {"raw": "_conversation"}],
    "defaultTest": {"vars": {"q": ["a", "b"]}, "assert": [{"type": "assert-set", "assert": [{"$ref": "#/tests"}]}]},
    "tests": [
        {
            "description": "d",
            "providerOutput": "r",
            "metadata": {"conversationId": 1},
            "assert": [{"type": kind, "value": "1", "threshold": 1} for kind in KINDS],
        }
    ],
    "scenarios": [{"config": [{"vars": {"q": "c"}}], "tests": [{}]}],
}


def importing(importer):
    def convert(path):
        serifu.load(write("out.yaml", to_yaml(importer.convert(path).suite()).encode()))

    return convert


def with_named_files(path):
    write("chars/a.yaml", "name: ミナ\n")
    write("more.csv", "質問,必須語\n送料は？,550円\n".encode("cp932"))
    lint(serifu.load(path))


def as_case_file(path):
    lint(serifu.load(suite(case(), path)))


def card(path):
    serifu.load(suite(case(), character=path))


@pytest.mark.parametrize(
    ("name", "sample", "action"),
    [
        ("s.yaml", read(FIXTURES / "everything.yaml"), use),
        ("v1.yaml", read(ROOT / "examples/library.scenarios.yaml"), use),
        ("s.json", EVERYTHING, use),
        ("s.jsonl", "\n".join(map(json.dumps, [*EVERYTHING["cases"][:2], case("z", "r", must_include=["r"])])), use),
        ("s.csv", read(ROOT / "examples/faq.scenarios.csv"), use),
        ("reacting.yaml", REACTING, with_named_files),
        ("faq.csv", FAQ, as_case_file),
        (
            "list.yaml",
            "- id: b #one\n  input: Room  # 301\n  skip: later\n  metadata: {'expect': {json: true}}\n",
            as_case_file,
        ),
        ("card.json", {"spec": "chara_card_v2", "data": {"name": "n", "first_mes": "{{char}}"}}, card),
        ("chat.json", [CHAT], importing(chat)),
        ("chatgpt.json", [CHATGPT], importing(chat)),
        ("chat.csv", "conversation_id,role,content\n1,user,q\n1,assistant,r\n2,user,q\n2,bot,r\n", importing(chat)),
        ("promptfoo.yaml", PROMPTFOO, importing(promptfoo)),
        (
            "promptfoo.csv",
            'q,__expected,__expected2,__providerOutput\na,"contains-any:a,b",regex:\\d+,r\nb,latency(5),word-count:2,r\n',
            importing(promptfoo),
        ),
        (
            "a.convo.txt",
            "name\n#begin\nPAUSE 1\n#me\nhi\n#bot\n!a * b\n#include x\n#me\nyo\n#bot\n?maybe\n",
            importing(botium),
        ),
        ("run.jsonl", read(FIXTURES / "record-1.jsonl"), lambda path: list(serifu.report(path).results)),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_readers(name, sample, action):
    data = (sample if isinstance(sample, str) else json.dumps(sample, ensure_ascii=False)).encode()
    action(str(write(name, data)))
    for rng in rounds(120):
        structural = not isinstance(sample, str) and rng.random() < 0.7
        survives(action, write(name, json.dumps(retyped(sample, rng)).encode() if structural else mangled(data, rng)))


@pytest.mark.parametrize("encoding", ["cp932", "euc_jp", "utf-16"])
def test_other_encodings(encoding):
    as_case_file(str(write("faq.csv", FAQ.encode(encoding))))
    for rng in rounds(60):
        survives(as_case_file, write("faq.csv", mangled(FAQ.encode(encoding), rng)))


def test_workbooks():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["id", "turn", "input", "reply", "must_include"], ["a", 1, "q", "21", 21], [None, 2, "q", "r", True]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for rng in rounds(100):
        victim = rng.choice([name for name in parts if re.search("sheet|workbook|Strings|styles", name)])
        with zipfile.ZipFile("s.xlsx", "w") as archive:
            for name, data in parts.items():
                archive.writestr(name, mangled(data, rng) if name == victim else data)
        survives(use, "s.xlsx")


STREAMS = {
    "openai": [
        chunk(content="はい"),
        chunk("stop", tool_calls=[{"index": 0, "function": {"name": "f", "arguments": "{}"}}]),
        "[DONE]",
    ],
    "anthropic": [
        {"type": "message_start", "message": {"content": [], "usage": {"input_tokens": 1}}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "name": "f", "input": {}}},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
        {"type": "message_stop"},
    ],
    "dify": [
        {"event": "agent_thought", "tool": "f", "tool_input": "{}"},
        {"event": "message", "answer": "はい"},
        {"event": "message_end", "metadata": {"usage": {}}},
    ],
}


@pytest.mark.parametrize("kind", STREAMS)
def test_streams(serve, kind):
    def answer(request):
        items = STREAMS[kind]
        changed = retyped(items, rng)
        body = (
            events(*changed).body
            if isinstance(changed, list) and rng.random() < 0.5
            else mangled(events(*items).body, rng)
        )
        return Response(body, headers={"Content-Type": "text/event-stream"})

    server = serve(answer)
    loaded = serifu.load(suite(case(must_not_include="禁止"), target=server.target(kind, stream=True, retries=0)))
    for rng in rounds(60):  # noqa: B007
        server.requests.clear()
        with contextlib.suppress(FileNotFoundError):
            os.remove("r.jsonl")
        (turn,) = serifu.run(loaded, record="r.jsonl").results[0].attempts[0].turns
        assert turn.error or turn.reply.text.strip() or turn.reply.tool_calls
