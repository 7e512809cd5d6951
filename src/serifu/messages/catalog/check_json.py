"""The verdicts and defects of `json`."""

from serifu.messages.wording import Wording

WORDINGS = {
    "valid": Wording("valid", "正しい形式です"),
    "not_json": Wording("not JSON: {cause}", "JSON ではありません: {cause}"),
    "unusable": Wording("not usable as JSON: {cause}", "JSON として使えません: {cause}"),
    "bad_schema": Wording("bad JSON Schema: {cause}", "JSON Schema が正しくありません: {cause}"),
    "unknown_keyword": Wording(
        'unknown keyword "{keyword}"{advice}', "「{keyword}」というキーワードはありません{advice}"
    ),
    "field_or_extension": Wording(
        'put a field under "properties", or start an extension with "x-"',
        "フィールドなら properties の下に書き、拡張なら名前を x- で始めてください",
    ),
    "not_in_draft": Wording(
        '{draft} has no "{keyword}"; change "$schema" to a draft that does',
        "{draft} に {keyword} はありません。$schema を対応するドラフトに変えてください",
    ),
    "beside_ref": Wording(
        '{draft} ignores "{keyword}" beside "$ref"; join the two with "allOf"',
        "{draft} では $ref と並べた {keyword} は無視されます。allOf で 2 つをまとめてください",
    ),
    "needs_keyword": Wording('"{keyword}" does nothing without "{needed}"', "{keyword} は {needed} がないと働きません"),
    "additional_items": Wording(
        '"additionalItems" does nothing unless "items" is a list; after "prefixItems", write "items"',
        "additionalItems は items がリストのときだけ働きます。prefixItems の後ろには items を使ってください",
    ),
}
