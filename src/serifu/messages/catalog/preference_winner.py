"""How a choice between two conversations came out."""

from serifu.messages.wording import Wording

WORDINGS = {
    "base": Wording("base is better", "変更前が良い"),
    "new": Wording("new is better", "変更後が良い"),
    "tie": Wording("a tie", "引き分け"),
    "none": Wording("no answer", "回答なし"),
}
