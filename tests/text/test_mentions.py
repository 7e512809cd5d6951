"""Every rule of `match: said` decides its own example."""

import pytest
from helpers import holds

from serifu.messages import Message, term
from serifu.text.folding import fold
from serifu.text.mentions import frames_en, frames_ja
from serifu.text.mentions.finding import Mentions

KINDS = [*frames_ja.KINDS, *frames_en.KINDS]
RULES = [pytest.param(rules, rule, id=f"{rules.kind}-{rule.name}") for rules in KINDS for rule in rules.rules]


@pytest.mark.parametrize(("rules", "rule"), RULES)
def test_a_rule_decides_its_example(rules, rule):
    before, rest = fold(rule.example).split("[")
    phrase, after = rest.split("]")
    reply = before + phrase + after
    mentions, span = Mentions(reply), (len(before), len(before + phrase))

    assert rules.deciding(next(mentions.frames(*span))) == rule
    assert mentions.kind(*span) == ("" if rule.is_exception else rules.kind)
    assert holds(reply, {"match": "words"}, must_include=[phrase])
    assert holds(reply, {"match": "said"}, must_include=[phrase]) == rule.is_exception


def test_every_kind_has_a_wording():
    assert all(isinstance(term("mention", rules.kind), Message) for rules in KINDS)
