"""A team with thirty characters chooses among three models, and then keeps watch in CI."""

import json

import pytest
from helpers import cli, read, write

PRONOUNS = ["私", "僕", "俺"]
PRICE = {"input": 1000, "output": 2000, "currency": "USD"}


def model(flaw):
    """Plays whichever character its prompt describes, and shows its flaw in the second turn."""

    def answer(request):
        messages = request.body["messages"]
        pronoun = messages[0]["content"].partition("一人称は")[2][0]
        if len(messages) == 2:
            return f"「{pronoun}は元気だよ。」"
        return f"「{pronoun}は散歩に行くよ。」{flaw(pronoun)}"

    return answer


def test_from_thirty_characters_to_ci(serve):
    for number in range(30):
        pronoun = PRONOUNS[number % 3]
        description = f"{number}番目の案内人。一人称は{pronoun}。"
        write(
            f"chars/{number:02}.yaml", {"name": f"案内人{number}", "description": description, "first_person": pronoun}
        )
    servers = {
        "large": serve(model(lambda pronoun: "")),
        "medium": serve(model(lambda pronoun: "[INST]" if pronoun == "俺" else "")),
        "small": serve(model(lambda pronoun: "\nユーザー「一緒に行くよ。」")),
    }
    write(
        "scenarios.yaml",
        {
            "version": 2,
            "targets": {name: server.target(price=PRICE) for name, server in servers.items()},
            "characters": ["chars/*.yaml"],
            "expect": {"no_glitches": True, "must_not_speak_for_user": True},
            "cases": [{"id": "chat", "turns": [{"input": "元気？"}, {"input": "今日の予定は？"}]}],
        },
    )
    assert cli("lint").out.count("an empty reply would pass") == 1

    assert cli("run", "--max-cost", "1", "-q").code == 3
    done = cli("run", "--resume", "last", "--report", "run.json", "--report", "run.html")
    assert done.out.endswith("summary: 50 passed, 40 failed\n")
    assert "large is the best, and its lead is beyond noise" in done.err
    calls = sum(len(server.requests) for server in servers.values())
    assert calls >= 180  # A conversation that the limit cut short was begun again, and is paid for twice.
    assert json.loads(read("run.json"))["totals"]["cost"] == {"USD": pytest.approx(calls * 0.013)}

    assert cli("run", "--target", "medium").code == 1
    assert cli("baseline", "last", "-o", "baseline.jsonl").code == 0
    ci = ("run", "--target", "medium", "--baseline", "baseline.jsonl", "--format", "github")
    assert cli(*ci).code == 0
    servers["medium"].answer = model(lambda pronoun: "[INST]「わしも行くよ。」" if pronoun == "俺" else "")
    done = cli(*ci)
    assert (done.code, done.out.count("::error")) == (1, 10)
