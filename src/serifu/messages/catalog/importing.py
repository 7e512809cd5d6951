"""What every importer may say. Most name a thing that was not imported."""

from serifu.messages.wording import Wording

WORDINGS = {
    "nothing": Wording("nothing in this file could be imported", "このファイルにはインポートできるものがありません"),
    "left_out": Wording("not imported: {what}", "取り込み対象外: {what}"),
    "invalid_case": Wording("the whole case, since {defect}", "ケース全体（{defect}）"),
    "thought": Wording('the thought in a reply: "{thought}"', "応答に含まれていた思考「{thought}」"),
    "key": Wording('"{key}"', "キー {key}"),
    "wide_row": Wording("a row with more cells than the header has", "見出しよりセルが多い行"),
}
