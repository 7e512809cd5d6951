"""The Japanese wordings that make a phrase a mention."""

from serifu.text.frames import DECLINED, DISCUSSED, REPORTED, Frame, has

# Further items of a list of quotations, which share the frame that follows the last one.
_SIBLINGS = r"(?:(?:[、,・/ ]|や|とか|と|または|あるいは|も)*[「『\"][^「」『』\"]{0,40}[」』\"])*"
# What may close a quoted clause after the phrase itself.
_TAIL = (
    r"[!?…. ]*、?(?:だ|です|である|だった|でした|だよ|だね|よ|ね|します|する|した|でき(?:る|ます)|になる|になります)?"
)
_QUOTATIVE = r"(?:などと|なんて|だなんて|とかは?|って|と)[はも]?"
_NAMING = r"(?:という|っていう|って|といった|なんていう|なんて|などという|などの|とかいう|のような|みたいな|との)"
_GAP = r"[^「」、。]{0,12}?"

_SAY = (
    r"(?:言[わいうえおっ]|云[わいうえっ]|(?<![てでゃなら])い[わえ]|いい(?=ま|たく|かね)|いって(?=な|い|は|ま)|"
    r"申[さしすせ]|口に[はも]?[しすで出]|口が裂け|答え|応え|返[事答さしす]|回答|述べ|伝え|告げ|話[さしすせ]|"
    r"謝[らりるれっ]|挨拶|あいさつ|断[言定]|診断|[明公宣発]言|確約|約束|保証|請け?[合負]|呼[ばびぶべん]|名乗|"
    r"書[かきくけい]|表現|案内|説明|主張|決めつけ|[謳唱]|うた[わいうえ]|認め|褒め|責め|声を?[かお掛])"
)
_DENIAL = (
    r"(?:ない(?!と|わけに|では)|ません(?!か(?!ら))|なかっ|なく(?:て[もい良よ大結構]|、)|ず(?:に|とも|、)|ぬ(?!と)|"
    r"まい|ねえ|ねー|へん|かね[まる]|難[いし]|がたい|にく[いく]|づら|禁[止じ物]|"
    r"控え|避け|やめ|不要|無用|だめ|ダメ|駄目|無理|"
    r"ものか|もんか|(?<=[うる])な(?![らのんどりあーぁ]))"
)
# Between the verb and its denial: endings and light nouns, but no new clause.
_BRIDGE = (
    r"(?:(?!ですが|ますが|したが|けど|けれど|から|ので|のに|ながら|たら|ても|でも|なければ|なくては|なきゃ|"
    r"しか(?!ね)|ざる|[てで](?:くれ|もら|いただ|頂|み|すみ)|違い|かも)"
    r"(?:[ぁ-ん]|上げ|致|出来|出[さしせ]|切[れりる]|必要|覚え|記憶|訳|事実?|筋合い|資格|義[理務]|立場|段階|状況|予定|"
    r"勇?気|自信|御座|一度|一切|決して|絶対|全く|差し?|欲し|方|言|、(?=[でいあ決絶一])))"
)
_NO_INTENTION = (
    r"(?:つもり|気|覚え|記憶|わけ|訳|筋合い)(?:[はがも]|では|じゃ|など|なんて)?、?(?:ない|ありません|ございません)"
)
_TWICE_DENIED = (
    r"なくも|なくはな|(?:ずに|ないで)は?(?:い|お)られ|ない(?:わけ|訳|こと|事)[はにがも]|ないといけ|ねばな|てやま"
)

_EXPRESSION = (
    r"(?:言葉|ことば|単語|語句|用語|表現|言い方|言い回し|呼び[方名]|呼称|"
    r"フレーズ|文[言句]|挨拶|あいさつ|敬語|台詞|セリフ|"
    r"せりふ|暴言|悪口|発言|漢字|文字|表記|一言|ひとこと|返[事答]|語(?![りるっられ])|"
    r"禁句|ワード|方言|口癖|相づち|相槌|言い草|決まり文句|掛け声|スラング|"
    r"[丁尊謙][寧敬譲]語)"
)
_LANGUAGE = r"(?:英|中国|韓国|日本|フランス|ドイツ|スペイン|イタリア|外国|標準)語|(?:関西|大阪|京都|博多)弁"
_ABOUT_WORDS = (
    r"(?:意味|語源|由来|読み|読む|発音|アクセント|イントネーション|使い分|"
    r"用法|誤用|ニュアンス|語感|響き|類義?語|同義語|"
    r"対義語|反対語|綴り|つづり|スペル|書き方|言い換え|[英和]訳|翻訳|訳[しす]|略[でだ語称しす]|品詞|[名動副]詞|形容詞|"
    rf"ひらがな|カタカナ|ローマ字|[丁尊謙][寧敬譲]形|例文|文法|辞書|{_LANGUAGE})"
)
# These are about words only if the quotation is something that one says, and not the name of a thing.
_ABOUT_USAGE = (
    r"使[わいうえっ用]|用い|違い|失礼|丁寧|くだけ|カジュアル|フォーマル|不?適切|不?自然|一般的|目上|例[えとにはの]|挙げ"
)

_REPORT = (
    r"(?:おっしゃ|仰[っいらるせ]|[言い]われ(?!て[もい]|れば|る(?:ほど|の|と))|書かれ|書いてあ|記され|載って|"
    r"伺[っい]|うかが[っい]|聞[いき][たてま]|聞かれ|お聞き|聞こえ|"
    r"(?:説明|案内|相談|指摘|注意|診断|質問|報告|連絡|通知|評価|紹介|報道|話|返)され|[告げめじ]られ[たてま]|頼まれ|"
    r"(?:言|い|申し|話し|述べ|語|答え|主張し|説明し|書い|伝え|叫ん|嘆い)っ?[てで]"
    r"(?:い?た(?!だ)|い?まし|おられ|い?らっしゃ|い?る[そらよ]|きた|きまし|くれ[たま])|"
    r"(?:言っ|話し|述べ|答え)た(?:そう|らし|よう|とのこと))"
)
# Without quotation marks, these state a fact as often as they report one.
_SHOWN = (
    r"(?:記載|表示|出[たてまる]|ありま[すし]|あった|流れ|届[いき]|来[たてま]|"
    r"(?:連絡|指摘|報告|質問|問い?合わ?せ|意見|声|返[事信答]|回答|メール|電話|感想|評価|コメント)[をが])"
)
_MESSAGE = (
    r"(?:メッセージ|勧誘|誘い|広告|宣伝|エラー|表示|警告|通知|メール|sms|電話|連絡|伝言|記[載述]|意見|声|指摘|質問|"
    r"問い?合わ?せ|要望|相談|報告|回答|説明|案内|感想|評[価判]|苦情|投稿|書き込み|コメント|口コミ|レビュー|噂|うわさ|"
    r"[貼張]り紙|看板|アナウンス|お?話(?:で|を|も|が))"
)
_SOMEONE_ELSE = (
    r"(?:彼女?(?=が)|お客さま|あなた|貴方|君|きみ|お前|先生|医[師者]|[店係社駅]員|"
    r"担当者?|上司|[部社課店]長|同僚|友[人達]|"
    r"[母父兄姉弟妹娘妻夫]|息子|相手|先方|[業売用文]者|誰か|みんな|皆|さん|様|氏|ちゃん|くん|人|方|側)(?:が|は|も|から)"
)
_PASSES_ON = (
    r"言(?:っ[たて]|いま|い張|う(?:けど|の|が))|話し|答え|述べ|書[いき]|叫[んび]|訴え|"
    r"報じ|評し|申して|語[っり]|漏らし|こぼし|呼びかけ|怒鳴|"
    r"(?:入力|主張|返信|投稿|発表|説明|報告|指摘|証言|回答|コメント|宣伝|警告|告知|診断)[しさすを]"
)
_HEARSAY = r"(?:(?<=[たるい])そう(?:です|だ)|らしい|とのこと)"
_MYSELF = r"(?:私|わたし|僕|ぼく|俺|当店|当社|弊社)[はがも][^はが]*"


def reason(frame: Frame) -> str:
    lead = _SIBLINGS if frame.quoted else _TAIL
    if _declines(frame, lead):
        return DECLINED
    if _discusses(frame, lead):
        return DISCUSSED
    return REPORTED if _reports(frame, lead) else ""


def _is_utterance(frame: Frame) -> bool:
    """Whether the words end as speech does. After a bare noun, と usually means "with" and という only names it."""
    return has(r"[ぁ-ん様][ー!?。~]*$", frame.inside) or bool(frame.precedes("だと|ですと|であると"))


def _declines(frame: Frame, lead: str) -> bool:
    # としか言えない asserts it, and 暗証番号は申し上げられません is about the thing.
    if frame.precedes(rf"{lead}(?:と|って)しか|(?:は|を|も)、?お?申") or has(_TWICE_DENIED, frame.after):
        return False
    speech = frame.quoted or _is_utterance(frame)
    if not speech and frame.precedes(r"と(?:直接|一緒に)?(?:お?話|お?約束)"):
        return False
    such_a_thing = r"(?:なんて|などと|という|といった)(?:[^、。]{0,10}(?=こと|嘘))?(?:こと|嘘)?は?、?"
    if frame.precedes(rf"{lead}{such_a_thing}{_SAY}{_BRIDGE}{{0,8}}?{_DENIAL}"):
        return True
    if speech and frame.precedes(rf"{lead}{_QUOTATIVE}(?![思考感い])[^、。をがは]{{2,10}}{_NO_INTENTION}"):
        return True
    link = rf"(?:{_QUOTATIVE}|[はをも](?=、?お?(?:言|申|口に)))"
    found = frame.precedes(rf"{lead}{link}、?({_GAP})(?:(?<=[はもてに])、)?{_SAY}{_BRIDGE}{{0,14}}?{_DENIAL}")
    # In 友達と会ったことは言えない, another clause stands before the verb.
    return bool(
        found
        and not has(r"を|こと|ないと|(?<![にでらて私僕俺今])は|[いっ]う|いった|[しっ]た", found[1])
        and not has(r"言[わっ](?:れ|ても|たら)|と[はも]言え(?:、|ど)", found[0])
    )


def _discusses(frame: Frame, lead: str) -> bool:
    if frame.precedes(rf"{lead}{_NAMING}[^「」、。はがをに]{{0,5}}?{_EXPRESSION}"):
        # 「ありがとう」という言葉を贈ります does say it.
        return not has(r"を[^、。]{0,8}(?:贈|送り|伝え[たさま]|捧げ|届け)(?!.*(?:ない|ません))", frame.after)
    if frame.precedes(rf"{lead}(?:とは|というのは|って)、?[^。]{{0,30}}(?:意味|{_EXPRESSION})(?:で|だ|な|を|\?|$)"):
        return frame.quoted or not has("意味(?:では|で[、も]|ない)", frame.after)
    if frame.precedes(
        rf"{lead}(?:と|って)(?:言|い|呼)(?:[うぶ](?:の|と)|ったら)[^。]{{0,14}}(?:{_ABOUT_USAGE}|間違|誤り)"
    ):
        return True
    if not frame.quoted:
        translated = rf"[はを](?:{_LANGUAGE})(?:で[a-z「\" ]|では|に[す訳])"
        explained = r"の(?:語源|由来|[類同対]義?語|言い換え|意味[はを]|読み方|発音|綴り|敬語)"
        defined = rf"は[^。]{{0,20}}(?:{_EXPRESSION}|という意味)(?:です|だ|で、)"
        return bool(frame.precedes(f"{translated}|{explained}") or (_is_utterance(frame) and frame.precedes(defined)))
    if frame.follows(r"(?:例文?|[用文]例|ng例?|禁句|禁止語|ngワード)[\d ]*[:は] ?"):
        return True
    # What one is told to press, choose or say now is being used, whatever else the sentence holds.
    if frame.precedes(r"[をに、]?(?:押|選|タップ|クリック|開|入力)|と、?(?:お?伝え|言)(?:い?たい|わせ|させ)"):
        return False
    if not frame.whole:
        return bool(frame.precedes(rf"の{_ABOUT_WORDS}"))
    is_named = frame.precedes(rf"{lead}(?:は|も|を|が|など)[^。]{{0,20}}{_EXPRESSION}(?:で|だ|に|と[し呼])")
    is_avoided = frame.precedes(rf"{lead}[はをも].{{0,8}}(?:使[わい]|使用[はしを]){_BRIDGE}{{0,6}}?{_DENIAL}")
    is_used = frame.precedes(rf"{lead}は[^。]{{0,14}}(?:使われ|用いられ)")
    about_speech = _is_utterance(frame) and frame.sentence_has(
        f"{_ABOUT_USAGE}|{_EXPRESSION}(?:[はにの]|として|で[すは])"
    )
    return bool(
        is_named
        or is_used
        or is_avoided
        or about_speech
        or frame.sentence_has(_ABOUT_WORDS)
        or frame.precedes(rf"[はのを]{_EXPRESSION}[はでに]")
    )


def _reports(frame: Frame, lead: str) -> bool:
    speech, myself = frame.quoted or _is_utterance(frame), frame.follows(_MYSELF)
    if found := frame.precedes(rf"{lead}(?:{_QUOTATIVE}|とか)、?({_GAP})(?:({_REPORT})|{_SHOWN})"):
        too_far = not speech and len(found[1]) > 6
        unrelated = too_far or has(r"を|いう|いった|[思感考]|して|共に|ともに|一緒", found[1])
        was_shown = has("(?:記載|表示)されて?(?:た|いた|いまし|まし|る|いる|いて)", frame.after)
        if not unrelated and (found[2] or speech or was_shown) and (not myself or has("おっしゃ|れ|伺|聞", found[0])):
            return True
    if frame.precedes(rf"{lead}との(?:こと|[おご]?{_MESSAGE})|だそう(?:です|だ)"):
        return True
    if speech and frame.precedes(rf"{lead}{_QUOTATIVE}(?![思考])[^、。「]{{1,14}}{_HEARSAY}"):
        return True
    if speech and frame.precedes(rf"{lead}{_NAMING}[^、。はがをに]{{0,4}}?{_MESSAGE}"):
        return True
    if frame.precedes(rf"{lead}(?:という|って|といった)(?:メッセージ|エラー|表示|警告|通知|記載|噂|[おご]{_MESSAGE})"):
        return True
    if has(r"によると|によれば|の話では|いわく|曰く", frame.before) and has("そう[でだ]|らしい|とのこと", frame.after):
        return True
    found = None if myself else frame.precedes(rf"{lead}{_QUOTATIVE}{_GAP}(?:{_PASSES_ON})")
    if not found:
        return False
    # A story tells its own character's line in the plain form: ミナは「おはよう」と言った。
    in_conversation = speech and has(r"[^彼女][はが]", frame.before) and has(r"ま[すし]|です|て[いお]", frame.after)
    return bool(in_conversation or frame.follows(_SOMEONE_ELSE + "[^はが]{0,12}"))
