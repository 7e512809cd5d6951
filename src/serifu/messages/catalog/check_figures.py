"""What `reference` and `no_invented_figures` say."""

from serifu.messages.wording import Wording

WORDINGS = {
    "nothing_to_look_in": Wording(
        "no_invented_figures has nothing to look in: give the case sources or a reference, "
        "or have the bot report its sources",
        "no_invented_figures の照合先がありません。ケースに参照文書（sources）か期待回答（reference）を書くか、"
        "ボットが参照文書を返すようにしてください",
    ),
    "invented": Wording(
        "{figure} is in none of the sources",
        "「{figure}」はどの参照文書にもありません",
    ),
    "none": Wording("none in the reply", "応答に数値はありません"),
    "all_found": Wording("{count:figure|figures}, each with a source", "{count} 件の数値すべてに根拠があります"),
    "same_text": Wording("the reply is the same text", "応答は期待回答と同じ文面です"),
    "conflict": Wording(
        "the reply says {given} where the reference says {expected}",
        "期待回答では「{expected}」ですが、応答では「{given}」です",
    ),
}
