"""The direct writer of large copies agrees with the general one."""

import random

from serifu.suites.write.yaml_lines import suite_as_yaml
from serifu.suites.write.yaml_writer import to_yaml

ORDINARY = ("送料は550円です。", "はい", "a", "word", "、", "<PHONE_1>", "😊", "Hello there")
ODD = (
    *" \n\n:#,-?'\"[]{}&*!|>%@`~=.+\t\r\u3000\xa0\x85\u2028\ufeff\x7f", ": ", " #", "\n\n", "\n  ", "---", "<<",
    "true", "No", "null", "12", "0x1F", "1e3", ".inf", "2027-01-05", " 10:30:00", "1_000",
)  # fmt: skip


def text(chance):
    return "".join(chance.choice(ODD if chance.random() < 0.2 else ORDINARY) for _ in range(chance.randint(1, 6)))


def data(chance, depth):
    shape = chance.randrange(5 if depth else 3)
    if shape == 0:
        return chance.choice((1, 0, 1.0, True, None, 1e20, -5, "", *ODD))
    if shape < 3:
        return text(chance)
    items = [data(chance, depth - 1) for _ in range(chance.randrange(4))]
    return items if shape == 3 else {chance.choice(("a", "no", "名", "1", text(chance))): item for item in items}


def test_it_writes_what_the_general_writer_does():
    chance = random.Random(18)
    for _ in range(600):
        turns = [{"expect": {"must_include": [text(chance), text(chance)]}, "input": text(chance)}]
        cases = [
            {"reply": text(chance), "id": "a", "metadata": {"k": data(chance, 3)}},
            {"id": "b", "turns": turns, "sources": [text(chance) for _ in range(3)]},
        ]
        suite = {"version": 2, "cases": cases, "name": text(chance), "tools": [{"name": "f"}]}
        quick, general = (write(suite).replace("\n\n  - id: b", "\n  - id: b") for write in (suite_as_yaml, to_yaml))
        assert quick == general
