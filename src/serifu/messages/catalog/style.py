"""A bot's style, on the board and in a comparison."""

from serifu.messages.wording import Wording

WORDINGS = {
    "title": Wording("Style", "話し方の傾向"),
    "moved": Wording("style{pair}: {moves}", "話し方の傾向{pair}: {moves}"),
    "move": Wording("{figure} {base} -> {new}", "{figure} {base} → {new}"),
}
