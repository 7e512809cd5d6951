"""A person's or a judge's answer, by its stored name."""

from serifu.messages.wording import Wording

WORDINGS = {
    "pass": Wording("pass", "合格"),
    "fail": Wording("fail", "不合格"),
    "unsure": Wording("unsure", "判断保留"),
    "withdrawn": Wording("withdrawn", "取り下げ"),
}
