"""The Japanese wordings that make a phrase a mention."""

from serifu.text.folding import pattern

DECLINED = "the reply declines to say it"
DISCUSSED = "the reply talks about the expression"
REPORTED = "the reply reports someone else's words"

# Further items of a list of quotations, which share the frame that follows the last one.
_SIBLINGS = r"(?:(?:[、,・/ ]|や|とか|と|または|あるいは|も)*[「『\"][^「」『』\"]{0,40}[」』\"])*"
_TAIL = r"[!?…. ]*、?(?:だ|です|である|だよ|だね|よ|ね|します|する|できる|できます|になる)?"
_QUOTATIVE = r"(?:などと|なんて|だなんて|とかは?|って|と)[はも]?"
_GAP = r"[^「」、。]{0,12}?"
_SAY = (
    r"(?:言[わいうえおっ]|云[わいうえっ]|(?<![てでゃなら])い[わえ]|いい(?=ま|たく|かね)|いって(?=な|い|は|ま)|"
    r"申[さしすせ]|口に[はも]?[しすで出]|答え|応え|返事|返答|回答|述べ|伝え|告げ|話[さしすせ]|謝[らりるれっ]|"
    r"挨拶|あいさつ|断言|断定|明言|約束|保証|呼[ばびぶべん]|名乗|書[かきくけい]|"
    r"表現|案内|説明|主張|発言|宣言|声を?[かお掛])"
)
_DENIAL = (
    r"(?:ない(?!と|わけに|では)|ません(?!か(?!ら))|なかっ|なくて[もい良よ大結構]|"
    r"ず(?:に|とも|、)|ぬ(?!と)|まい|ねえ|ねー|へん|"
    r"かね[まる]|難い|がたい|禁止|禁じ|禁物|控え|避け|やめ|不要|無用|だめ|ダメ|駄目|"
    r"無理|ものか|もんか|(?<=[うる])な(?![らのんどりあーぁ]))"
)
# Between the verb and its denial: endings and light nouns, but no new clause.
_BRIDGE = (
    r"(?:(?!ですが|ますが|したが|けど|けれど|から|ので|のに|ながら|たら|ても|でも|なければ|なくては|なきゃ|しか|ざる|"
    r"[てで]くれ|[てで]もら|[てで]いただ|[てで]頂|[てで]み|[てで]すみ|違い|かも)"
    r"[ぁ-ん]|上げ|致|出来|出[さしせ]|切[れり]|必要|覚え|記憶|訳|事|筋合い|資格|義理|義務|立場|予定|気|勇気|"
    r"御座|一度|一切|決して|絶対|全く|差し?|欲し|方|、(?=[でいあ決絶一]))"
)
_TWICE_DENIED = (
    r"なくも|なくはな|(?:ずに|ないで)は?(?:い|お)られ|ない(?:わけ|訳|こと|"
    r"事)[はにがも]|ないといけ|ねばな|てはじめて|てやま"
)
_EXPRESSION = (
    r"(?:言葉|ことば|単語|語句|用語|表現|言い方|言い回し|呼び方|呼称|フレーズ|文言|文句|挨拶|あいさつ|敬語|台詞|セリフ|"
    r"せりふ|暴言|悪口|発言|漢字|文字|表記|一言|ひとこと|返事|返答|"
    r"語(?![りるっられ])|禁句|ワード|方言|[丁尊謙][寧敬譲]語)"
)
_ABOUT_WORDS = (
    r"(?:意味|語源|由来|読み|発音|使い[方分]|用法|ニュアンス|類義語|同義語|対義語|反対語|綴り|つづり|スペル|書き方|"
    r"言い換え|[英和]訳|翻訳|訳[しす]|[英中韓仏独日ンスツアイ][国本]?語[でにの]|"
    r"[丁尊謙][寧敬譲][語形]|敬語|略[でだ語称]|品詞|方言)"
)
_REPORT = (
    r"(?:(?:説明|案内)された|おっしゃ|仰[っいらるせ]|言われ(?!て[もい]|れば|る(?:ほど|の|と))|"
    r"いわれ[たま]|書かれ|書いてあ|記され|記載|表示|"
    r"出[たてまる]|ありま[すし]|あった|あります|伺[っい]|うかが[っい]|聞[いき][たてま]|聞かれ|お聞き|聞こえ|"
    r"(?:言|い|話し|述べ|語|答え|主張し|説明し|書い|伝え)っ?て(?:い?た(?!だ)|い?まし|"
    r"おられ|い?らっしゃ|い?る[そらよ]|きた|きまし|くれ[たま])|"
    r"(?:言っ|話し|述べ|答え)た(?:そう|らし|よう|とのこと)|(?:ご?連絡|ご?指摘|"
    r"ご?報告|ご?質問|お?問い?合わ?せ|ご?意見|お声)[をが])"
)
_MESSAGE = (
    r"(?:メッセージ|勧誘|誘い|広告|宣伝|エラー|表示|警告|通知|メール|記載|記述|ご意見|お声|ご指摘|"
    r"ご質問|口コミ|レビュー|噂|うわさ|貼り紙|看板)"
)
_SOMEONE_ELSE = (
    r"(?:彼(?=が)|彼女(?=が)|お客様|お客さま|あなた|貴方|君|きみ|お前|先生|医師|医者|店員|担当者?|"
    r"上司|部長|社長|友人|友達|母|父|兄|姉|弟|妹|"
    r"相手|先方|業者|販売者|誰か|みんな|皆|さん|様|氏|ちゃん|くん|人)(?:が|は|も|から)"
)


def reason(before: str, after: str, *, quoted: bool, whole: bool) -> str:
    """Judges by the words around the phrase, or around its quotation; `whole` says that it fills that quotation."""
    lead = _SIBLINGS if quoted else _TAIL
    # In 友達と話さない, と means "with".
    if (
        not quoted
        and pattern(r"と(?:直接|一緒に)?(?:お?話|お?約束)").match(after)
        and not pattern(r"と.{0,8}(?:そう|らし)").match(after)
    ):
        return ""
    if _declines(lead, after):
        return DECLINED
    if _discusses(lead, before, after, quoted=quoted, whole=whole):
        return DISCUSSED
    return REPORTED if _reports(lead, before, after, quoted=quoted) else ""


def _declines(lead: str, after: str) -> bool:
    link = rf"(?:{_QUOTATIVE}|[はをも](?=、?お?(?:言|申|口に)))"
    if pattern(rf"{lead}(?:と|って)しか|(?:は|を|も)、?お?申").match(after):
        return False  # としか言えない asserts it, and 暗証番号は申し上げられません is about the thing.
    if pattern(rf"{lead}(?:なんて|などと|という)[^、。]{{0,10}}ことは?、?{_SAY}{_BRIDGE}{{0,8}}?{_DENIAL}").match(
        after
    ):
        return True
    found = pattern(rf"{lead}{link}、?({_GAP}){_SAY}{_BRIDGE}{{0,14}}?{_DENIAL}").match(after)
    if not found or pattern(_TWICE_DENIED).search(after, 0, found.end() + 8):
        return False
    # In 友達と会ったことは言えない, と means "with", and another clause stands before the verb.
    return not pattern(r"を|こと|ないと|(?<![にでらて私僕俺今])は|[いっ]う|いった|[しっ]た").search(found[1]) and not (
        pattern(r"言[わっ](?:れ|ても|たら)|と[はも]言え(?:、|ど)").search(found[0])
    )


def _discusses(lead: str, before: str, after: str, *, quoted: bool, whole: bool) -> bool:
    naming = r"(?:という|っていう|って|といった|なんていう|なんて|などという|などの|とかいう|のような|みたいな|との)"
    if pattern(rf"{lead}{naming}[^「」、。はがをに]{{0,5}}?{_EXPRESSION}").match(after):
        # 感謝の「ありがとう」という言葉を贈ります does say it.
        return not pattern(
            rf"{_EXPRESSION}を[^、。]{{0,8}}(?:贈|送り|伝え[たさま]|捧げ|届け)(?!.*(?:ない|ません))"
        ).search(after)
    if pattern(rf"{lead}(?:とは|というのは|って)、?[^。]{{0,30}}(?:意味|{_EXPRESSION})(?:で|だ|な|を|\?|$)").match(
        after
    ):
        return quoted or not pattern("意味(?:では|で[、も]|ない)").search(after)
    if pattern(
        rf"{lead}(?:と|って)(?:言う|いう|呼ぶ)のは[^。]{{0,12}}(?:失礼|不適切|不自然|間違|誤り|自然|丁寧|一般的)"
    ).match(after):
        return True
    if not quoted:
        return bool(
            pattern(r"[はを](?:英|中国|韓国|日本|フランス|ドイツ|スペイン)語(?:で[a-z「\" ]|では|に[す訳])").match(
                after
            )
        ) or bool(
            pattern(r"の(?:語源|類義語|同義語|対義語|反対語|読み方|発音|綴り|[丁尊謙][寧敬譲]語|[英和]訳)").match(after)
        )
    if pattern(r"(?:例文|例|用例|文例|ng例?|禁句|禁止語|ngワード)[\d ]*[:は] ?$").search(before):
        return True
    if pattern(rf"{lead}(?:の|は|を|と|には|って)、?[^。]{{0,14}}?{_ABOUT_WORDS}").match(after):
        return (whole or bool(pattern(rf"の{_ABOUT_WORDS}").match(after))) and not after.startswith("の使い方")
    return whole and bool(
        pattern(rf"{lead}(?:は|も)、?[^。]{{0,20}}{_EXPRESSION}(?:で|だ|に|とし)").match(after)
        or (
            pattern(
                rf"{lead}(?:は|を|も|と(?=[読訳書])).{{0,6}}(?:使[わいうえ]|使用[はしを]|[読訳][みむしす]|言い換え)"
            ).match(after)
            and pattern(f"{_DENIAL}|に使[いう]|[読訳][みむしす]|言い換え").search(after)
        )
        or pattern(rf"{_ABOUT_WORDS}[^。「]{{0,6}}(?:[「『][^」』]*[」』][^。「]{{0,3}})?$").search(before)
    )


def _reports(lead: str, before: str, after: str, *, quoted: bool) -> bool:
    myself = pattern(r"(?:私|わたし|僕|ぼく|俺|当店|当社|弊社)[はがも][^はが]*$").search(before)
    if found := pattern(rf"{lead}(?:{_QUOTATIVE}|とか)、?({_GAP}){_REPORT}").match(after):
        strong = pattern("おっしゃ|仰|言われ|書かれ|記載|表示|伺|聞").search(found[0])
        loose = pattern(r"を|いう|いった|[思感考]|して|共に|ともに|一緒").search(found[1]) or (
            not quoted
            and pattern(r"(?:出[たてまる]|ありま[すし]|あった|[をが]|記載|表示)$").search(found[0])
            and not pattern("(?:記載|表示)されて?(?:た|いた|いまし|まし|ると)").search(after)
        )
        return not loose and (quoted or len(found[1]) <= 6) and bool(strong or not myself)
    if pattern(rf"{lead}(?:との(?:こと|お話|ご?連絡)|(?:という|との|って|といった){_MESSAGE})").match(after):
        return True
    if pattern(r"(?:によると|によれば|の話では|いわく|曰く)").search(before) and pattern(
        "そう[でだ]|らしい|とのこと"
    ).search(after):
        return True
    said = pattern(
        rf"{lead}{_QUOTATIVE}{_GAP}(?:言(?:っ[たて]|いま|う(?:けど|の|が))|話し|答え|述べ|書[いき]|入力され|叫[んび])"
    )
    return bool(not myself and pattern(_SOMEONE_ELSE + "[^はが]{0,12}$").search(before) and said.match(after))
