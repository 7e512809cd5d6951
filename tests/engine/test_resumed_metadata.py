import pytest
from helpers import case, statuses, suite, write

import serifu


@pytest.mark.parametrize("edited", [{"metadata": {"price": "660"}}, {}])
def test_a_users_check_sees_edited_metadata_on_resuming_without_another_call(serve, edited):
    server = serve(lambda request: "550")
    write("prices.py", "def same(reply, context):\n return reply == context.metadata.get('price')")
    priced = case(python="prices:same")
    suite(priced | {"metadata": {"price": "550"}}, target=server.target())
    assert statuses(serifu.run(record="r.jsonl")) == {"a": "PASS"}
    suite(priced | edited, target=server.target())
    assert statuses(serifu.run(resume="r.jsonl")) == {"a": "FAIL"}
    assert len(server.requests) == 1
