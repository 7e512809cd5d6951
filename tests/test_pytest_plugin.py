import sys

from helpers import case, cli, judgement, suite, write


def pytest_run(*flags, python=()):
    return cli("-ra", "-p", "no:cacheprovider", *flags, command=[sys.executable, *python, "-m", "pytest"])


def test_each_case_is_a_test_with_serifu_s_own_failure_text():
    suite(
        case("合格", "はい", must_include="はい") | {"tags": ["smoke"]},
        case("broken", "暗証番号", must_not_include="暗証番号"),
        case("asked", "x", review="ok?"),
        case("later") | {"skip": "not yet"},
    )
    write("more.scenarios.yaml", "version: 2\ncases: rows.scenarios.csv")
    write("rows.scenarios.csv", "id,input,reply,must_include\nrow,q,x,x")
    done = pytest_run("-n", "2")
    assert "2 failed, 2 passed, 1 skipped" in done.out
    assert "this case waits for an answer" in done.out
    assert "forbidden: 暗証番号\n  --> " in done.out
    assert "1 passed, 4 deselected" in pytest_run("-k", "smoke").out


def test_no_gate_excuses_a_failure_and_only_max_failed_lets_a_question_wait():
    cases = (case("broken", "x", must_include="y"), case("asked", "x", review="ok?"))
    suite(*cases, gate={"max_failed": 5})
    suite(*cases, gate={"min_passed": 0}, file="other.scenarios.yaml")
    assert "3 failed, 1 skipped" in pytest_run().out
    assert "4 failed" in pytest_run("--serifu-strict").out


def test_a_bot_or_judge_is_called_only_when_asked(serve):
    bot, judge = serve(lambda request: "はい"), serve(lambda request: judgement("pass"))
    suite(
        case("live", must_include="はい"), case("judged", "はい", judge="x"), target=bot.target(), judge=judge.target()
    )
    assert "1 failed, 1 skipped" in pytest_run().out
    assert bot.requests == judge.requests == []
    assert "2 passed" in pytest_run("--serifu-live").out
    assert (len(bot.requests), len(judge.requests)) == (2, 1)


def test_a_defect_is_a_collection_error():
    suite(case(reply="x", must_includes="x"))
    done = pytest_run()
    assert (done.code, 'did you mean "must_include"' in done.out) == (2, True)


def test_other_projects_pay_for_no_imports():
    source = """
        import sys
        def test_imports():
            assert sorted(name for name in sys.modules if name.startswith(("serifu", "msgspec"))) == [
                "serifu", "serifu.pytest_plugin", "serifu.version"]
    """
    write("test_other.py", source)
    assert "1 passed" in pytest_run().out


def test_each_pair_is_a_test_and_a_user_can_react(serve):
    bots = {"small": serve(lambda request: "お名前は？"), "large": serve(lambda request: "ようこそ。")}
    steps = [{"input": "こんにちは"}, {"user": {"answers": [{"when": "お名前", "input": "佐伯です"}]}}]
    targets = {name: bot.target() for name, bot in bots.items()}
    suite({"id": "a", "turns": steps, "overall": {"must_include": "ようこそ"}}, targets=targets)
    assert "1 skipped" in pytest_run().out
    done = pytest_run("--serifu-live")
    assert ("1 failed, 1 passed" in done.out, "FAILED scenarios.yaml::a[small]" in done.out) == (True, True)
    assert [len(bot.requests) for bot in bots.values()] == [2, 1]


def test_a_draft_is_not_told_to_wait_for_an_answer():
    suite(case(reply="x", must_include="x") | {"tags": ["draft"]})
    done = pytest_run()
    assert "1 failed" in done.out
    assert "remove its tag `draft`" in done.out
    assert "waits for an answer" not in done.out
