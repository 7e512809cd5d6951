"""The two registers of Japanese."""

from serifu.messages.wording import Wording

WORDINGS = {"polite": Wording("polite", "敬体"), "plain": Wording("plain", "常体")}
