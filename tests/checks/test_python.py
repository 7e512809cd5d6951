import pytest
from helpers import case, cli, statuses, suite, write

import serifu


class TestOwnChecks:
    @pytest.fixture(autouse=True)
    def module(self):
        source = """
            import sys
            def short(reply, limit=3):
                print("noise")
                return len(reply) <= limit or f"{len(reply)} letters"
            def answers(reply, context):
                assert context.messages[-1].content in reply, "ignores the input"
                return True
            async def later(reply): return reply == "yes"
            def forgets(reply): pass
            def truthy(reply): return 1
            def breaks(reply): sys.exit(0)
        """
        write("mine.py", source)

    def test_outcomes(self):
        names = ("short", "answers", "later", "forgets", "truthy", "breaks")
        suite(
            *(case(name, "long reply", python=f"mine:{name}") for name in names),
            case("roomy", "long reply", python={"function": "mine:short", "arguments": {"limit": 20}}),
            case("awaited", "yes", python="mine:later"),
        )
        done = cli("check")
        shown = [line.split()[1] for line in done.out.splitlines()[:-1] if line[0] != " "]
        assert shown == ["FAIL", "FAIL", "FAIL", "ERROR", "ERROR", "ERROR", "PASS", "PASS"]
        assert "  python: mine:short: 10 letters\n" in done.out
        assert "ignores the input" in done.out
        assert "noise" not in done.out

    def test_a_package_provides_one_by_entry_point(self):
        write("site/mine.py", "def polite(reply): return reply.endswith('ます')")
        write("site/mine-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: mine\nVersion: 1.0\n")
        write("site/mine-1.0.dist-info/entry_points.txt", "[serifu.checks]\npolite = mine:polite\n")
        suite(case("a", "承ります", python="polite"), case("b", "いいよ", python="polite"), file="t/scenarios.yaml")
        assert cli("check", "t", env={"PYTHONPATH": "site", "PYTHONSAFEPATH": "1"}).out.endswith("1 passed, 1 failed\n")

    def test_each_folder_gets_its_own_module(self):
        for folder, answer in (("one", True), ("two", False)):
            write(f"{folder}/rules.py", f"def ok(reply): return {answer}")
            suite(case(folder, "x", python="rules:ok"), file=f"{folder}/scenarios.yaml", name=folder)
        assert statuses(serifu.check(["one", "two"])) == {"one": "PASS", "two": "FAIL"}
