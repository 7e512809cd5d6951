"""The two runs of a comparison."""

from serifu.messages.wording import Wording

WORDINGS = {"base": Wording("base", "変更前"), "new": Wording("new", "変更後")}
