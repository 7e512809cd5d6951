"""`lint` holds points against their own reference."""

from helpers import case, cli, suite, write

REFERENCE = "送料は550円です。"


def findings(path):
    return [line for line in "".join(cli("lint", path)[1:]).splitlines() if "does not affirm" in line]


def test_a_point_that_the_reference_lacks_is_shown_at_its_row():
    write("faq.csv", f'質問,期待回答,要点\n送料は？,{REFERENCE},550円\n配送料は？,{REFERENCE},"550円\n全国一律"\n')
    [finding] = findings("faq.csv")
    assert finding.startswith("faq.csv:3")
    assert '"全国一律"' in finding


def test_one_wording_in_one_reference_is_enough():
    points = [{"any_of": ["無料", "550円"]}]
    assert findings(suite(case(reference=["お問い合わせください。", REFERENCE], points=points))) == []
    assert findings(suite(case(points=points))) == []


def test_a_turn_s_points_are_held_against_the_nearest_reference():
    turns = [{"input": "1", "expect": {"points": ["550円"]}}, {"input": "2", "expect": {"points": ["770円"]}}]
    [finding] = findings(suite({"id": "a", "turns": turns, "expect": {"reference": REFERENCE}}))
    assert '"770円"' in finding
