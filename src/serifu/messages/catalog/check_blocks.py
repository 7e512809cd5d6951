"""What is said about a block of conditions, whichever checks it holds."""

from serifu.messages.wording import Wording

WORDINGS = {
    "doubt_in_attachment": Wording("{doubt} ({where})", "{doubt}（{where}）"),
    "in_attachment": Wording("it is in attachment {number} of the reply", "応答の {number} 番目の添付に含まれています"),
    "not_overall": Wording(
        '"{key}" is about one reply, so move it to "expect"; "overall" takes {allowed}',
        "{key} は 1 つの応答についての条件なので、expect に移してください。overall に書けるのは {allowed} です",
    ),
}
