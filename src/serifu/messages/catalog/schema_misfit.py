"""How a value breaks a JSON Schema. Each English wording is the validator's own, and is what recognises it."""

from serifu.messages.wording import Wording

WORDINGS = {
    "required": Wording("{name} is a required property", "必須のプロパティ {name} がありません"),
    "type": Wording("{value} is not of type {type}", "{value} は {type} 型ではありません"),
    "types": Wording("{value} is not of types {types}", "{value} は {types} のどの型でもありません"),
    "long_enum": Wording(
        "{value} is not one of {first} or {count} other candidates",
        "{value} は {first} ほか {count} 個の候補のどれでもありません",
    ),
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
    "not_above": Wording(
        "{value} is less than or equal to the minimum of {limit}", "{value} は {limit} より大きくありません"
    ),
    "not_below": Wording(
        "{value} is greater than or equal to the maximum of {limit}", "{value} は {limit} 未満ではありません"
    ),
    "multiple": Wording("{value} is not a multiple of {step}", "{value} は {step} の倍数ではありません"),
    "over_one_character": Wording("{value} is longer than 1 character", "{value} は 1 文字を超えています"),
    "over_one_item": Wording("{value} has more than 1 item", "{value} の要素が 1 個を超えています"),
    "none_contained": Wording(
        "None of {value} are valid under the given schema", "{value} の要素は contains の条件を満たしていません"
    ),
    "no_properties": Wording("{value} has less than 1 property", "{value} にプロパティがありません"),
    "few_properties": Wording(
        "{value} has less than {limit} properties", "{value} のプロパティが {limit} 個に足りません"
    ),
    "over_one_property": Wording("{value} has more than 1 property", "{value} のプロパティが 1 個を超えています"),
    "many_properties": Wording(
        "{value} has more than {limit} properties", "{value} のプロパティが {limit} 個を超えています"
    ),
    "false_schema": Wording("False schema does not allow {value}", "ここに値 {value} は置けません"),
    "negated": Wording("{schema} is not allowed for {value}", "{value} は not の {schema} に当てはまります"),
    "several_choices": Wording(
        "{value} is valid under more than one of the schemas listed in the 'oneOf' keyword",
        "{value} は oneOf の複数の候補に当てはまります",
    ),
    "unevaluated": Wording(
        "Unevaluated properties are not allowed ({name} was unexpected)", "プロパティ {name} は認められていません"
    ),
    "unevaluated_several": Wording(
        "Unevaluated properties are not allowed ({names} were unexpected)", "プロパティ {names} は認められていません"
    ),
    "extra_item": Wording(
        "Unevaluated items are not allowed ({item} was unexpected)", "要素 {item} は認められていません"
    ),
    "extra_items": Wording(
        "Unevaluated items are not allowed ({items} were unexpected)", "要素 {items} は認められていません"
    ),
    "no_such_pointer": Wording("Pointer '{pointer}' does not exist", "参照先の「{pointer}」がありません"),
    "outside_reference": Wording(
        "Resource '{resource}' is not present in a registry and retrieving it failed: {cause}",
        "「{resource}」は参照できません。$ref で参照できるのは同じスキーマの中だけです{cause:.0}",
    ),
    "unknown_format": Wording("Unknown format: '{format}'", "「{format}」という format はありません"),
    "unknown_draft": Wording(
        "Unknown meta-schema: '{address}'. Custom meta-schemas must be registered in the registry before use",
        "$schema の「{address}」には対応していません",
    ),
}
