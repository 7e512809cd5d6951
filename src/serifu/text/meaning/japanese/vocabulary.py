"""The Japanese words that may stand around a point, and those that take something from it."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Dictionary spellings of the words that are safe

ADVERBS = _words(
    "永年 全面 完全 終日 年中 全 jr 一切 全く 特に 勿論 必ず 全て 全部 何時 直ぐ 簡単 自由 一律 全国 税 込み 込 "
    "税込み 別途 通常 現在 今 只今 既に 常に 残念 生憎 誠 大変 直接 其のまま 随時 毎日 毎週 毎月 約 凡そ 大凡 各 "
    "合計 計 共 何方 何れ 先ず 又 はい いいえ 是非 気軽 問題 事前 予め 丁度 月額 年額 自身 即時 一 度"
)
"""They narrow nothing, and may stand anywhere in a point."""

SUFFIXES = _words(
    "内 上 画面 ページ 決済 払い 支払い 分 間 等 一律 税 税込み 以内 後 前 程 程度 前後 頃 宛 宛て 窓口 様 さん 氏 "
    "迄 中 必要 毎 ごと 経由 機能 ボタン メニュー 欄 都 府 県 市 区 両方 共 付き 限定 目安"
)
"""After a noun, they leave it the same thing."""

TOPICS = _words(
    "当 店 当店 当社 弊社 本 此方 其方 此れ 其れ 此の 其の 商品 品 製品 サービス 客 様 注文 購入 現在 今 答え 回答 "
    "正解 質問 件 問い合わせ 結論 私 共 私共 手続き 方法 料金 詳細 内容 所定"
)
"""What a statement may be about without holding only for some."""

PREDICATES = _words(
    "有る 必要 掛かる 届く 届ける 承る 受け付ける 受付 受け付け 受ける 対応 発送 出荷 配送 配達 送る 送付 用意 行う "
    "営業 提供 使う 選ぶ 選択 支払う 払う 頂く 頂戴 発生 案内 返金 発行 付与 適用 対象 有効 無料 大丈夫 確認 連絡 "
    "手続き 申し込む 申し込み ログイン アクセス 来店 添付 同封 記入 記載 クリック タップ 電話 問い合わせ "
    "問い合わせる 相談 見る 取り扱う 扱う 開く 始まる 開始 到着 反映 完了 持つ 持参 提示 入力 設定 変更 登録 呼ぶ "
    "位置 目安 為る 成る 取る 貯まる 要する 負担 請求 加算 表示 含む 含める 保証 保管 待つ 進む 押す 作る 付く 休み "
    "休む 休業 回収 開催 実施 提出 申請 預かる 引き落とす 振り込む 通知 試す 答え 正解 幸い 勧める 勧め 薦める 推奨 "
    "歓迎 可能 締め切り 締切 期限 条件 基準 上限 標準 満たす"
)
"""What they say of a noun affirms it."""

HANDLING = _words("対応 取り扱う 取り扱い 扱う 承る 受け付ける 受付 受ける 行う 手続き")
"""They add nothing to the action that they follow, as in 返品はお受けできます."""

OFFERING = HANDLING | _words("使う 用意 提供 選ぶ")
"""In the negative, these deny their object."""

DISCOURAGING = _words(
    "遠慮 控える 避ける 止める 諦める 除く 外す 注意 忘れる 過ぎる 超える 越える 経過 変わる 値上げ 値下げ 違う "
    "異なる 誤り 間違い"
)
"""These turn away from a noun, though they are not negative."""

# Regular expressions of the words that take something from a point

HEDGE = (
    "おそらく|恐らく|たぶん|多分|もしかし|ひょっと|きっと|確か(?![にめ])|たしか(?![にめ])|一般的に|一般に|場合によ|"
    "ことも(?:あ|ござ)|かもしれ|かも知れ|と思|と存じ|はず|可能性|らしい|ようです|そうです|みたい|気がし|推[測定]|予想|"
    "見込み|未定|仮に|もしも|たいてい|大抵|ほとんど|多くの場合|例えば|たとえば|でしょう|だろう"
)
SOFT_HEDGE = "原則|基本的|予定"
"""These hedge a point unless its reference has them too."""

FORMERLY = (
    "以前(?:は|なら|まで)|かつて|昔は|従来|これまでは|今までは|(?:昨年|去年|先月|先週|昨日)(?:まで|は)|旧|改定前|変更前"
)
PAST = "ました|でした|った"
HEARSAY = (
    "(?<!資料|規約|情報|文書|案内|記載|内容|規定|結果|規則|規程|約款|スト|ント|シー|イド|ージ|イト|ルプ|ール"
    "|アル)(?<!faq)によ(?:ると|れば|りますと)|噂|うわさ|という[話説]|とのこと|と(?:言われ|聞[いき]|伺|考え)"
)
RESTRICTION = (
    "のみ|(?<!いた)だけ(?!でなく)|(?<![期上下制権無])限[りっ定らる]|以外|除[きくい外]|代わりに|を条件"
    "|(?<=[^、。はがを\\s])(?:以上|以下|未満)[でのな]"
    "|[のるたいな](?:方|かた|お客様|お客さま)(?:は|には|なら|で)"
)
NEGATION = (
    "ません|ない|なく|なかっ|(?<![必ま])ず[、に]|かねま|不可|対象外|[非未]対応|禁止|無効|遠慮|お断り|難し|終了|廃止"
)
CONDITION = "場合|なら|れば|たら|[のるた](?:際|とき|時)|条件"
REQUIREMENT = "必要"

FILLER = r"(?:[\Wおご]|いい?え|いや|ただし|しかし|でも|実は|やはり)*"
BUT = "(?<=[すんるいだ])(?:が|けど|けれど)(?![あご必])"
INTRODUCES = r"[^.。!?)」\U0001f000-\U0001faff]$|以下|次の|下記"
POINTS_BACK = "上記|以上の|これら|それら|いずれも|どちらも"
CONTRAST = (
    r"\W*(?:ただし|但し|ただ、|しかし|でも|ですが|だが|けれど|もっとも|とはいえ|実際|実は|本当は|いや|※|\*|現在は|今は)"
)
"""What opens a sentence that may take back the one before."""

LIMIT = "に限[りっらる]|(?:場合|とき|時|方|会員様?)(?:のみ|だけ)|限定|が条件"
"""In any sentence, these may set a condition on the others."""

RETRACTION = (
    "。(?:いえ|いや)、|嘘|うそです|ウソ|冗談|訂正|撤回|正しくは|誤りで|間違いで|間違え(?:まし|た)|古い情報|過去の"
    "|昔の|以前の|廃止"
    "|(?:終了|中止|停止|休止)(?:し|いたし|して|と|中|さ)"
    "|[分わ判]か?[りら](?:ません|ない|かね)|不明です|(?:確か|定か|確実|正確|事実)で[はも]|自信"
    "|(?:保証|断言|確認)は?(?:でき|いたし|し)(?:ません|ない|かね)"
    "|(?:情報|記載)[はがも](?:あり|ござい|見つかり|見当たり)ません|(?:^|[。\n])(?:たぶん|多分|おそらく"
    "|恐らく)(?:です)?(?:。|$)|知らんけど|なんちゃって"
)
"""Anywhere in a reply, these put all of it in doubt."""
