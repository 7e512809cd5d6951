"""`make accuracy JUDGE=file` holds any judge against labelled rows."""

import json
import sys

from helpers import ROOT, cli, judgement, write


def test_rates_and_correlation_come_with_intervals(serve):
    def answer(request):
        if '"scale"' in request.input:
            return json.dumps({"reason": "r", "score": next(n for n in (1, 3, 5) if f"返事{n}" in request.input)})
        return judgement("fail" if "でたらめ" in request.input else "pass")

    def conversation(score, label):
        messages = [{"role": "user", "content": "やあ"}, {"role": "assistant", "content": f"返事{score}"}]
        return {"messages": messages, "scores": {"Naturalness of Japanese": label}}

    replies = {"でたらめ": False, "見逃す": False, "正しい": True}
    grounded = [{"input": "問", "sources": ["文書"], "reply": each, "faithful": replies[each]} for each in replies]
    scored = [conversation(1, 2), conversation(3, 5), conversation(5, 4)]
    for name, rows in (("grounded", grounded), ("scored", scored)):
        write(f"{name}.jsonl", "\n".join(map(json.dumps, rows)))
    write("judge.yaml", serve(answer).target())
    measure = [sys.executable, "-m", "benchmarks.accuracy"]
    done = cli(".", "--judge", "judge.yaml", command=measure, env={"PYTHONPATH": str(ROOT)})
    assert "unfaithful answers that 根拠 fails: 50.0% (1 of 2), 95% interval 9% to 91%" in done.out
    assert "with people: 0.50 (3 conversations), 95% interval -1.00 to 1.00" in done.out
