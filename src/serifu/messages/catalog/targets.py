"""What is wrong with a target's settings, and how to give a target what it lacks."""

from serifu.messages.wording import Wording

WORDINGS = {
    "set_stream": Wording('set "stream: true"', "「stream: true」を指定してください"),
    "send_messages": Wording("put {{{{messages}}}} in its body", "body に {{{{messages}}}} を入れてください"),
    "give_path": Wording(
        'say under "{key}" where its response has them', "レスポンス内の場所を「{key}」に指定してください"
    ),
}
