"""How a value breaks a JSON Schema. Each English wording is the validator's own, and is what recognises it."""

from serifu.messages.wording import Wording

WORDINGS = {
    "required": Wording("{name} is a required property", "必須のプロパティ {name} がありません"),
    "type": Wording("{value} is not of type {type}", "{value} は {type} 型ではありません"),
    "types": Wording("{value} is not of types {types}", "{value} は {types} のどの型でもありません"),
    "enum": Wording("{value} is not one of {first} or {last}", "{value} は {first}、{last} のどれでもありません"),
    "single_enum": Wording("{value} is not one of {only}", "{value} は {only} ではありません"),
    "const": Wording("{value} was expected", "{value} でなければなりません"),
    "minimum": Wording("{value} is less than the minimum of {limit}", "{value} は最小値の {limit} を下回っています"),
    "maximum": Wording("{value} is greater than the maximum of {limit}", "{value} は最大値の {limit} を超えています"),
    "too_short": Wording("{value} is shorter than {limit} characters", "{value} は {limit} 文字に足りません"),
    "empty": Wording("{value} is shorter than 1 character", "{value} は 1 文字に足りません"),
    "too_long": Wording("{value} is longer than {limit} characters", "{value} は {limit} 文字を超えています"),
    "pattern": Wording("{value} does not match {pattern}", "{value} は {pattern} に一致しません"),
    "too_few": Wording("{value} has less than {limit} items", "{value} の要素が {limit} 個に足りません"),
    "no_items": Wording("{value} has less than 1 item", "{value} に要素がありません"),
    "too_many": Wording("{value} has more than {limit} items", "{value} の要素が {limit} 個を超えています"),
    "not_unique": Wording("{value} has non-unique elements", "{value} に重複した要素があります"),
    "extra": Wording(
        "Additional properties are not allowed ({name} was unexpected)", "プロパティ {name} は認められていません"
    ),
    "extras": Wording(
        "Additional properties are not allowed ({names} were unexpected)", "プロパティ {names} は認められていません"
    ),
    "no_choice": Wording(
        "{value} is not valid under any of the schemas listed in the '{keyword}' keyword",
        "{value} は {keyword} のどの候補にも当てはまりません",
    ),
    "format": Wording('{value} is not a "{format}"', "{value} は {format} の形式ではありません"),
}
