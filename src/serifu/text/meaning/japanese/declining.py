"""The role of a Japanese clause. Its predicate gives the role, and what comes before may only name the topic."""

from serifu.regexes import pattern
from serifu.text.japanese.dictionary import Word, words_of
from serifu.text.meaning.clause_roles import LONGEST_CLAUSE, OWN_WORDS, Role

_LINK = "(?:が|けれども?|けど|ので|ため|から)"
CLAUSE_END = (
    rf"(?:(?<=ません|でした|ました)|(?<=です|ます)|(?<={OWN_WORDS}))(?:{_LINK}|、| )"
    r"|(?<=ない|いる|した|った)(?:けど|ので|ため(?![のに]))"
    r"|(?:(?<=ごめんなさい)|(?<=ごめんね)|(?<=こんにちは|こんばんは)|(?<=ごめん|すまん|らない|んない)|(?<=ず))、"
)

_TAIL = "(?:でした|です|のです|んです|状況です|状態です|ようです|みたい|んだ|のだ|の|[ねよなぁあわやー~])*"
_NOT = "(?:ません|ない|なかった|ず|ぬ)"
_IS_NOT = f"(?:(?:い|おり|おら)?{_NOT})"
_CANNOT = (
    f"(?:(?:すること|いたすこと)?[はがも]?(?:でき|出来){_NOT}|"
    f"(?:いた|致)?し(?:かね|兼ね)(?:ます|る)|(?:でき|出来)かねます)"
)
_WILL_NOT = f"(?:{_CANNOT}|(?:すること|するの)?[はが](?:難しい|困難)|[はを]差?し?控え(?:させていただき)?ます)"
_LACKS = (
    f"(?:(?:あり|ござい|御座い)ません|ない|なかった|"
    f"(?:見つかり|見つから|見付かり|見当たり|見当たら|見あたり|得られ){_NOT}"
    f"|(?:見つけ(?:ること[はが])?|確認|取得|提供)(?:でき|られ){_NOT}|不足して(?:い|おり)ます|足り{_NOT}"
    f"|(?:含まれ|持ち合わせ|持っ|保有し|(?:記載|提供|登録|用意|明記|記述)され)て{_IS_NOT})"
)
_INFORMATION = "(?:(?<![一-鿿ァ-ー])|(?<=関連|該当|詳細|最新|参考|検索))(?:情報|回答|答え|知識|結果|faq)"
_WRITING = "(?:記載|記述|言及|説明|データ|資料|記録|文書|ドキュメント|内容|項目)"
_REQUEST = "(?:質問|依頼|要望|リクエスト|相談|内容|話題|件|それ|そちら)"
_ADVERB = "(?:特に|現在|一切|まだ|何も|今は|、)*"
# Whose knowledge, or which text, a refusal may speak of. 電話ではお答えできません names another, and is an answer.
_SELF = "私|わたし|わたくし|僕|ぼく|俺|当方|こちら|ここ|チャット|ボット|ai|アシスタント|手元|時点|現状|範囲|知識"
_SOURCE = (
    "情報|資料|文書|文章|本文|文脈|コンテキスト|コンテクスト|ドキュメント"
    "|テキスト|データ|ベース|ナレッジ|faq|マニュアル|記事|結果|内容"
)
_ASKED = "質問|問い合わせ|依頼|要望|リクエスト|相談|話題|件|こと|それ"
_OWN_GROUND = f"(?:{_SELF}|{_SOURCE}|{_ASKED}|正確|具体的|明確|すぐ)(?:内|中|の中|上|だけ|のみ)?$"

_DECLINES = (
    f"(?:(?:分|わ|判|解)か?(?:り|ら|ん)(?:{_NOT}|かねます)|分からん|わからん|(?:知り|知ら|存じ(?:上げ|あげ)?){_NOT})",
    f"(?:把握|承知|存じ上げ)(?:し|でき)?て{_IS_NOT}",
    f"(?:お答え|ご?回答|お教え|お話し?|お伝え|お手伝い|ご?協力|判断|特定|理解|断言|コメント|お調べ){_WILL_NOT}",
    f"(?:答え|教え|述べ|申し上げ)(?:られ{_NOT}|ること[はが]でき{_NOT}|かねます)|言えません|(?:聞き|読み)取れ{_NOT}",
    f"お(?:役に立て|力になれ)(?:そうに(?:あり)?)?{_NOT}",
    f"(?:{_INFORMATION}|助言|アドバイス)[はがをも]?{_ADVERB}(?:{_LACKS}|ご?(?:提供|案内|用意|開示){_WILL_NOT})",
    f"{_REQUEST}(?:について|に関して|につきまして|に)?は?{_ADVERB}(?:ご?(?:対応|案内|確認)|お応え){_WILL_NOT}",
    f"(?:^|(?:{_SOURCE}|答え|回答|詳細)(?:から|で)?は、?)不明",
    f"{_INFORMATION}[はが]、?.{{0,12}}?(?:{_SOURCE})(?:内|中|の中)?(?:に|から)は?{_ADVERB}{_LACKS}",
    "^(?:(?:情報|回答|記載)なし|回答不[能可])",
    f"{OWN_WORDS}",
)
# The same words may be about an invoice or a label, so the clause must also name its source or the question.
_NOT_WRITTEN = (
    f"(?:{_WRITING}[はがも]?{_ADVERB}{_LACKS}|(?:記載|記述|言及|明記|説明)されて{_IS_NOT}"
    f"|(?:書かれ|載っ|触れられ|述べられ)て{_IS_NOT}|(?:見つかり|見当たり|確認でき)ません)"
)
_ABOUT_SOURCE = f"^$|(?:{_SOURCE})(?:内|中|の中)?(?:に|で|から)|について|に関(?:する|して|連)|該当|質問|お探し"

_NOW = "(?:(?:ただいま|只今|ただ今|現在|今|一時的に|大変|たいへん|非常に)、?)*"
_SYSTEM = (
    "(?:(?:この|本|当|ai|内部|外部)?"
    "(?:システム|サーバー?|サービス|チャット(?:ボット)?|ボット|回線|アクセス|ネットワーク|api"
    "|回答|応答|リクエスト|処理|通信|接続)(?:[はがをにのとで]|への|との)?、?)*"
)
_TROUBLE = (
    "(?:エラー|障害|不具合|問題|例外)が(?:発生|起き|起こり|生じ)(?:し|いたし)?(?:ました|た|て(?:い|おり)(?:ます|る)?)",
    "(?:生成|取得|処理|通信|接続|送信|読み込み|呼び出し)(?:に失敗(?:し|いたし)ました|(?:でき|が完了し)ませんでした)",
    "(?:回答|応答)を生成できません",
)
_DOWN = (
    "(?:準備|メンテナンス|調整|停止|起動)中(?:です|でございます|となって(?:い|おり)ます|のため.{0,20})?"
    "|(?:混み合っ|込み合っ|混雑し|集中し|停止し)て(?:い|おり)(?:ます|る)|タイムアウト(?:し|いたし|になり)ました|エラー"
)
_UNAVAILABLE = f"(?:ご?利用(?:いただけ|でき)|応答でき|接続でき|応答があり){_NOT}"

_SORRY = (
    "(?:申し訳|申しわけ|もうしわけ)(?:ございません|御座いません|ありません|ない|なく存じます)"
    "|すみません|すいません|すまない|すまん"
    "|ごめん(?:なさい)?|失礼(?:いた|致)?しました|お詫び(?:申し上げ|いたし|し)ます|残念"
)
_SORRY_FOR = (
    "(?:(?:ご(?:迷惑|不便|心配)|お手数)をおかけ(?:し|いたし)(?:て|まして)?|お待たせして|"
    "(?:お役に立て|お力になれ|ご(?:期待|希望)に[添沿]え)(?:ず|なくて)|大変|誠に|本当に|深く|心より|、)*"
)
_PLEASE = (
    "(?:ください(?:ませ)?|下さい|(?:いただけ|頂け)(?:ます(?:でしょう)?か|(?:ますと|れば|ると)幸い)"
    "|(?:を|ますよう)?お願い(?:いた|致)?します|お願い申し上げます)"
)
_ADVISE = (
    f"(?:(?:して|されて|いただき)?(?:みて)?{_PLEASE}|"
    f"(?:いただく|される|する)?(?:こと|の)?をお(?:勧|すす|薦)め(?:いた)?します)"
)
_REFERS = (
    f"(?:問い?合わ?せ|連絡|相談|電話|尋ね|聞き|聞い)て?{_ADVISE}",
    f"(?:サイト|ホームページ|ヘルプ|ヘルプページ|faq|質問|資料"
    f"|情報源|窓口|担当者?|部署|スタッフ|センター|サポート|専門家)"
    f"(?:など|等)?(?:[をでにへ]|にて|まで)(?:直接)?(?:ご?(?:確認|参照|利用)|ご覧){_ADVISE}",
    "(?:担当者?|オペレーター?|スタッフ|窓口)[にへ]お(?:つなぎ|繋ぎ)(?:いた)?します",
)
_AGAIN = (
    "もう一度|再度|改めて|あらためて|後ほど|しばらく|少々|時間を[お置]|"
    "(?:別|他|ほか)の(?:言|表現|質問|キーワード)|言い方|を変えて|言い換え|詳しく|具体的|詳細"
)
_TRY = f"(?:試し|待ち|質問|入力|教えて|聞かせ|知らせ|アクセス|送信|検索|話しかけて|言い換えて|言って){_ADVISE}"
_IF_MORE = (
    "(?:もし|また)?、?(?:他|ほか|その他|何か|なにか|ご不明|ご質問).{0,24}?(?:あれば|(?:あり|ござい)ましたら|場合は)、?"
    "(?:いつでも|お気軽に|どうぞ|遠慮なく|ぜひ|何でも|、)*"
)
# Beyond the courtesy of any reply, these are what softens a refusal.
_COURTESY = (
    "恐れ入ります|恐縮です|お手数(?:です|をおかけ(?:いた)?します)|あいにく|せっかくです",
    "うーん|えっと|ええと|(?:お調べ|確認|検索)(?:いた)?しました",
    "(?:を?いただき)?、?(?:誠に)?ありがとう(?:ございます|ございました)?",
    f"(?:何卒|どうぞ|あらかじめ)?(?:ご(?:了承|理解|容赦)(?:のほど)?、?)?(?:よろしく)?{_PLEASE}",
    f"{_IF_MORE}(?:(?:お知らせ|お聞かせ|お尋ね|お申し付け|ご質問|ご相談|お問い?合わ?せ|教えて|聞いて){_PLEASE}"
    f"|お(?:答え|手伝い)(?:いた)?します|どうぞ)?",
    "(?:他|ほか|その他|何か).{0,20}(?:あり|ござい)ます(?:でしょう)?か",
    "(?:私|わたし)はai(?:アシスタント)?です",
)
# 東京としか分かりません has told something, and 番号がない場合はお答えできません states a rule.
_TELLS_MORE = (
    r"しか(?!し)|以外|場合|^(?:はい|いいえ)|:(?!//|\d)|\([^)]*$|かもしれ|かも知れ|と(?:いう)?こと[はもを]"
    r"|るまで|であること|は[^、]+(?<!ま)で(?![はもきすあの])[^、]+は"
)
_PARTICLE_VERBS = frozenset(("つく", "付く", "就く", "関する", "対する", "基づく", "於く", "因る", "よる"))


def role_of(clause: str) -> Role | None:
    if len(clause) > LONGEST_CLAUSE:
        return None
    polite = clause.rstrip("?")
    if pattern(f"(?:{'|'.join(_COURTESY)}){_TAIL}").fullmatch(polite):
        return "courtesy"
    if pattern(f"{_SORRY_FOR}(?:{_SORRY}){_TAIL}").fullmatch(clause):
        return "apologises"
    if _reports_error(clause):
        return "error"
    if _declines(clause):
        return "declines"
    if pattern(_AGAIN).search(clause) and _before(polite, _TRY) is not None and not pattern(r"\d").search(clause):
        return "courtesy"
    topic = _before(polite, *_REFERS)
    if topic is not None and _only_names(pattern("^(?:.{0,12}(?:場合は|ようでしたら|であれば))").sub("", topic)):
        return "refers"
    # ご質問の件ですが
    topic = _before(clause, "(?:について|の件|に関して)です")
    return "courtesy" if topic is not None and _only_names(topic) else None


def _before(clause: str, *predicates: str) -> str | None:
    """What precedes the predicate, if the clause ends in one of these."""
    found = pattern(f"(?:{'|'.join(predicates)}){_TAIL}$").search(clause)
    return clause[: found.start()] if found else None


def _reports_error(clause: str) -> bool:
    if pattern(f"{_NOW}{_SYSTEM}{_NOW}(?:{_DOWN}){_TAIL}").fullmatch(clause):
        return True
    # Without a subject or a time, it says that something is not on offer.
    if pattern(f"(?!ご?利用){_NOW}{_SYSTEM}{_NOW}{_UNAVAILABLE}{_TAIL}").fullmatch(clause):
        return bool(pattern("ただいま|只今|ただ今|現在|一時的|サーバ|システム|応答").search(clause))
    topic = _before(clause, *_TROUBLE)
    if topic is None or pattern("原因|により|によって|ため").search(topic):
        return False
    return _only_names(topic.replace("予期せぬ", "").replace("予期しない", ""))


def _declines(clause: str) -> bool:
    topic = _before(clause, *_DECLINES)
    if topic is None:
        topic = _before(clause, _NOT_WRITTEN)
        if topic is None or not pattern(_ABOUT_SOURCE).search(topic):
            return False
    for ground in pattern("(?:で|から|に)は|(?<!ま)での|[にへ]$").finditer(topic):
        is_own = pattern(_OWN_GROUND).search(topic, 0, ground.start())
        if not is_own and OWN_WORDS not in clause:
            return False
    return _only_names(topic)


def _only_names(topic: str) -> bool:
    """Whether these words state nothing: they are noun phrases, which may hold a relative clause or a question."""
    if pattern(_TELLS_MORE).search(topic):
        return False
    topic = pattern("「[^」]*」|\\([^)]*\\)|残念ながら|申し訳ないことに").sub("", topic)
    words = words_of(topic).words
    return not any(_ends_statement(words, index) for index in range(len(words)))


def _ends_statement(words: list[Word], index: int) -> bool:
    word = words[index]
    following = words[index + 1].surface if index + 1 < len(words) else ""
    if word.grammar[1] == "接続助詞":
        # 記載されている goes on, and について is a particle.
        goes_on = following and words[index + 1].grammar[1] == "非自立可能"
        return not goes_on and not any(each.normal in _PARTICLE_VERBS for each in words[max(index - 2, 0) : index])
    if word.form.startswith("仮定形"):
        return True
    if word.kind == "助動詞" and word.surface == "で":
        return following not in ("は", "も", "あ", "ある") and index + 1 < len(words)
    if following != "、":
        return False
    if word.kind == "助詞":
        return word.surface == "で"
    return word.kind not in ("副詞", "接続詞") and "副詞可能" not in word.grammar and word.normal not in _PARTICLE_VERBS
