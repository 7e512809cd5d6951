import pickle

from helpers import ROOT

import serifu
from serifu.engine.plan import entries_of
from serifu.grading.grade import grade, recorded_turns
from serifu.records.format import Options


def test_grading_needs_nothing_but_what_can_be_pickled():
    entries = [
        entry for entry in entries_of(serifu.load(ROOT / "tests/fixtures/everything.yaml")) if entry.case.has_replies
    ]
    assert entries
    for entry in entries:
        work = (entry.rubric(Options()), recorded_turns(entry.case))
        here = grade(*work)
        assert list(here.verdicts())
        assert pickle.loads(pickle.dumps(grade(*pickle.loads(pickle.dumps(work))))) == here
