"""Why `match: said` takes a phrase for a mention. Each name is a kind that `Mentions.kind` gives."""

from serifu.messages.wording import Wording

WORDINGS = {
    "declined": Wording("the reply declines to say it", "応答はその語句を言うことを断っています"),
    "discussed": Wording("the reply talks about the expression", "応答はその語句を表現として話題にしています"),
    "reported": Wording("the reply reports someone else's words", "応答は他者の言葉として伝えています"),
}
