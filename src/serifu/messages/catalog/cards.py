"""The defects of a Character Card."""

from serifu.messages.wording import Wording

WORDINGS = {
    "rule_in_card": Wording(
        '"{key}" is not read from a Character Card; write the character as a file of its own',
        "キャラクターカードの {key} は読み込まれません。キャラクターを専用のファイルに書いてください",
    ),
    "no_path": Wording(
        '"card" is the path of a Character Card, as PNG, CHARX or JSON',
        "card には、キャラクターカード（PNG、CHARX、JSON）のパスを書いてください",
    ),
    "unknown_spec": Wording(
        'unknown "spec"; a Character Card has chara_card_v2 or chara_card_v3',
        "spec の値が不明です。キャラクターカードでは chara_card_v2 か chara_card_v3 です",
    ),
    "no_fields": Wording(
        'not a Character Card: it has no mapping of fields, which belongs in "data"',
        "キャラクターカードではありません。data に入るはずの項目がありません",
    ),
    "not_text": Wording(
        'not a Character Card: in "data", "{field}" is not text',
        "キャラクターカードではありません。data の {field} がテキストではありません",
    ),
    "no_name": Wording("the Character Card has no name", "キャラクターカードに名前がありません"),
    "too_deep": Wording(
        "the card's macros nest deeper than the limit of {limit} levels; close each {{{{ with }}}}",
        "カードのマクロの入れ子が上限の {limit} 段を超えています。{{{{ はそれぞれ }}}} で閉じてください",
    ),
    "bad_lorebook": Wording(
        'the lorebook in "character_book" is not as the specification has it: {cause}',
        "character_book のロアブックが仕様どおりではありません（{cause}）",
    ),
    "too_many_entries": Wording(
        "the lorebook has more than the limit of {limit:,} entries",
        "ロアブックの項目が上限の {limit:,} 件を超えています",
    ),
    "slow_key": Wording(
        "the lorebook's key {key} took more than {seconds:g} s to search for; simplify the regular expression",
        "ロアブックのキー {key} の検索が {seconds:g} 秒を超えました。正規表現を単純にしてください",
    ),
    "slow_keys": Wording(
        "the lorebook's keys together took more than {seconds:g} s to search for; "
        "use fewer or simpler regular expressions",
        "ロアブックのキーの検索が合計で {seconds:g} 秒を超えました。正規表現を減らすか、単純にしてください",
    ),
    "no_card_json": Wording(
        "the archive has no card.json at its top, so it is no CHARX card",
        "アーカイブの直下に card.json がないため、CHARX のカードではありません",
    ),
    "unusual_compression": Wording(
        "card.json is packed in an unusual way; make the archive again as an ordinary zip file",
        "card.json の圧縮方式に対応していません。通常の zip 形式で作り直してください",
    ),
    "charx_too_large": Wording(
        "card.json unpacks to more than the limit of {megabytes} MB",
        "card.json は、展開すると上限の {megabytes} MB を超えます",
    ),
    "damaged_charx": Wording("the CHARX card can't be read: {cause}", "CHARX のカードを読み取れません（{cause}）"),
    "not_png": Wording("not a PNG file", "PNG ファイルではありません"),
    "no_card": Wording(
        'the picture holds no Character Card (no "ccv3" or "chara" text); an editor may have dropped it',
        "画像にキャラクターカードがありません（ccv3 と chara のどちらのテキストもありません）。"
        "画像編集ソフトが削除した可能性があります",
    ),
    "damaged": Wording(
        "the Character Card in the picture is damaged: {cause}", "画像内のキャラクターカードが壊れています（{cause}）"
    ),
    "too_large": Wording(
        "the Character Card in the picture unpacks to more than the limit of {megabytes} MB",
        "画像内のキャラクターカードは、展開すると上限の {megabytes} MB を超えます",
    ),
}
