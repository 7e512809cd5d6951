"""What libyaml and Python's json, zipfile and csv modules say, by their own English text."""

from serifu.messages.wording import Wording

_JAPANESE = {
    # libyaml's problems.
    "block sequence entries are not allowed in this context": "ここにリストの項目（-）は書けません",
    "could not find expected ':'": "キーの後の「:」がありません",
    "could not find expected directive name": "「%」の後に指示の名前がありません",
    "did not find expected '!'": "「!」がありません",
    "did not find expected ',' or ']'": "「,」または「]」がありません",
    "did not find expected ',' or '}'": "「,」または「}」がありません",
    "did not find expected '-' indicator": "リストの項目を示す「-」がありません",
    "did not find expected <document start>": "文書が終わった後に余分な内容があります",
    "did not find expected alphabetic or numeric character": "名前になる英数字がありません",
    "did not find expected comment or line break": "この記号の後には、改行かコメントしか書けません",
    "did not find expected hexdecimal number": "エスケープの後に 16 進数がありません",
    "did not find expected key": "キーがあるはずの位置にありません",
    "did not find expected node content": "値があるはずの位置にありません",
    "did not find expected tag URI": "「!」の後にタグの名前がありません",
    "did not find expected whitespace or line break": "空白または改行がありません",
    "did not find the expected '>'": "「>」がありません",
    "did not find URI escaped octet": "タグの中の「%」の使い方が正しくありません",
    "found a tab character that violates indentation": "インデントにタブが使われています",
    "found a tab character where an indentation space is expected": "インデントにタブが使われています",
    "found an indentation indicator equal to 0": "インデントの幅に 0 は指定できません",
    "found character that cannot start any token": "この文字で値を始めることはできません",
    "found incompatible YAML document": "対応していないバージョンの YAML です",
    "found invalid Unicode character escape code": "エスケープが Unicode の文字を表していません",
    "found undefined tag handle": "定義されていないタグです",
    "found unexpected ':'": "ここに「:」は書けません",
    "found unexpected document indicator": "途中に文書の区切り（--- または ...）があります",
    "found unexpected end of stream": "途中でファイルが終わっています",
    "found unexpected non-alphabetical character": "英字以外の文字があります",
    "found unknown directive name": "「%」で始まる不明な指示があります",
    "found unknown escape character": "不明なエスケープがあります",
    "mapping keys are not allowed in this context": "ここにキーは書けません",
    "mapping values are not allowed in this context": "ここに「: 」は書けません",
    # What libyaml was reading at the time.
    "while parsing a block collection": "リスト",
    "while parsing a block mapping": "マッピング",
    "while parsing a block node": "値",
    "while parsing a flow mapping": "波括弧のマッピング",
    "while parsing a flow node": "括弧の中の値",
    "while parsing a flow sequence": "角括弧のリスト",
    "while parsing a node": "値",
    "while parsing a quoted scalar": "引用符付きのテキスト",
    "while parsing a tag": "タグ",
    "while scanning a block scalar": "複数行のテキスト",
    "while scanning a directive": "指示",
    "while scanning a plain scalar": "引用符のないテキスト",
    "while scanning a quoted scalar": "引用符付きのテキスト",
    "while scanning a simple key": "キー",
    "while scanning a tag": "タグ",
    "while scanning an alias": "エイリアス",
    "while scanning an anchor": "アンカー",
    "while scanning for the next token": "値",
    # json, in lower case.
    "expecting ',' delimiter": "「,」がありません",
    "expecting ':' delimiter": "「:」がありません",
    "expecting property name enclosed in double quotes": "二重引用符で囲んだキーがありません",
    "expecting value": "値がありません",
    "extra data": "値の後に余分な内容があります",
    "illegal trailing comma before end of array": "リストの最後に余分な「,」があります",
    "illegal trailing comma before end of object": "マッピングの最後に余分な「,」があります",
    "invalid \\escape": "不明なエスケープがあります",
    "invalid \\uxxxx escape": "「\\u」の後に 4 桁の 16 進数がありません",
    "invalid control character at": "テキストの中に改行などの制御文字があります",
    "unterminated string starting at": "ここから始まるテキストの引用符が閉じていません",
    # zipfile.
    "File is not a zip file": "ZIP 形式ではありません",
    # csv.
    "unexpected end of data": "途中でファイルが終わっています",
    **{f"'{mark}' expected after '\"'": "閉じる引用符の後に区切り文字がありません" for mark in ",;\t|"},
}


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


WORDINGS = {english: Wording(_literal(english), _literal(japanese)) for english, japanese in _JAPANESE.items()}
