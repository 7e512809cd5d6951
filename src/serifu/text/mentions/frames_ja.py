"""The Japanese wordings that make a phrase a mention."""

from serifu.text.mentions.frames import Frame, Rules, has
from serifu.text.mentions.words_ja import (
    ABOUT_USAGE,
    ABOUT_WORDS,
    BRIDGE,
    DENIAL,
    EXPRESSION,
    GAP,
    HEARSAY,
    LANGUAGE,
    MESSAGE,
    MYSELF,
    NAMING,
    NO_INTENTION,
    PASSES_ON,
    QUOTATIVE,
    REPORT,
    SAY,
    SHOWN,
    SIBLINGS,
    SOMEONE_ELSE,
    TAIL,
    TWICE_DENIED,
)

DECLINED = Rules("declined")
DISCUSSED = Rules("discussed")
REPORTED = Rules("reported")
KINDS = (DECLINED, DISCUSSED, REPORTED)


def _lead(frame: Frame) -> str:
    """What may stand between the phrase and the words that frame it."""
    return SIBLINGS if frame.quoted else TAIL


def _is_utterance(frame: Frame) -> bool:
    """Whether the words end as speech does. After a bare noun, と usually means "with" and という only names it."""
    return has(r"[ぁ-ん様][ー!?。~]*$", frame.inside) or bool(frame.precedes("だと|ですと|であると"))


def _is_speech(frame: Frame) -> bool:
    return frame.quoted or _is_utterance(frame)


@DECLINED.unless("お前は[バカ]としか言えない。")
def can_say_nothing_else(frame: Frame) -> object:
    return frame.precedes(rf"{_lead(frame)}(?:と|って)しか")


@DECLINED.unless("[暗証番号]は申し上げられません。")
def withholds_the_thing_itself(frame: Frame) -> object:
    return frame.precedes("(?:は|を|も)、?お?申")


@DECLINED.unless("[ありがとう]と言わずにはいられません。")
def denies_twice(frame: Frame) -> object:
    return has(TWICE_DENIED, frame.after)


@DECLINED.unless("[友達]と話さないのは寂しいですね。")
def talks_with_someone(frame: Frame) -> object:
    return frame.precedes(r"と(?:直接|一緒に)?(?:お?話|お?約束)") and not _is_speech(frame)


@DECLINED.when("[無料]なんてことは言えません。")
def will_not_say_such_a_thing(frame: Frame) -> object:
    such_a_thing = r"(?:なんて|などと|という|といった)(?:[^、。]{0,10}(?=こと|嘘))?(?:こと|嘘)?は?、?"
    return frame.precedes(rf"{_lead(frame)}{such_a_thing}{SAY}{BRIDGE}{{0,8}}?{DENIAL}")


@DECLINED.when("[治ります]と請け合うつもりはありません。")
def has_no_intention(frame: Frame) -> object:
    if not _is_speech(frame):
        return False
    return frame.precedes(rf"{_lead(frame)}{QUOTATIVE}(?![思考感い])[^、。をがは]{{2,10}}{NO_INTENTION}")


@DECLINED.when("[安全]だとは断言できません。")
def will_not_say(frame: Frame) -> object:
    link = rf"(?:{QUOTATIVE}|[はをも](?=、?お?(?:言|申|口に)))"
    found = frame.precedes(rf"{_lead(frame)}{link}、?({GAP})(?:(?<=[はもてに])、)?{SAY}{BRIDGE}{{0,14}}?{DENIAL}")
    if not found:
        return False
    # In 友達と会ったことは言えない, another clause stands before the verb.
    has_other_clause = has(r"を|こと|ないと|(?<![にでらて私僕俺今])は|[いっ]う|いった|[しっ]た", found[1])
    is_concession = has(r"言[わっ](?:れ|ても|たら)|と[はも]言え(?:、|ど)", found[0])
    return not has_other_clause and not is_concession


def _is_called_an_expression(frame: Frame) -> object:
    return frame.precedes(rf"{_lead(frame)}{NAMING}[^「」、。はがをに]{{0,5}}?{EXPRESSION}")


@DISCUSSED.unless("「[ありがとう]」という言葉を贈ります。")
def presents_the_words(frame: Frame) -> object:
    presents = has(r"を[^、。]{0,8}(?:贈|送り|伝え[たさま]|捧げ|届け)(?!.*(?:ない|ません))", frame.after)
    return presents and _is_called_an_expression(frame)


@DISCUSSED.when("[やばい]って言葉は若者がよく使います。")
def calls_it_an_expression(frame: Frame) -> object:
    return _is_called_an_expression(frame)


def _is_defined(frame: Frame) -> object:
    definition = rf"(?:とは|というのは|って)、?[^。]{{0,30}}(?:意味|{EXPRESSION})(?:で|だ|な|を|\?|$)"
    return frame.precedes(_lead(frame) + definition)


@DISCUSSED.unless("[無料]とは、そういう意味ではありません。")
def explains_what_it_meant(frame: Frame) -> object:
    return not frame.quoted and has("意味(?:では|で[、も]|ない)", frame.after) and _is_defined(frame)


@DISCUSSED.when("[おおきに]とは、感謝を表す言葉です。")
def defines_it(frame: Frame) -> object:
    return _is_defined(frame)


@DISCUSSED.when("上司に[ご苦労様]と言うのは失礼です。")
def judges_saying_it(frame: Frame) -> object:
    saying = r"(?:と|って)(?:言|い|呼)(?:[うぶ](?:の|と)|ったら)"
    return frame.precedes(rf"{_lead(frame)}{saying}[^。]{{0,14}}(?:{ABOUT_USAGE}|間違|誤り)")


@DISCUSSED.when("[ありがとう]は英語でthank youです。")
def translates_it(frame: Frame) -> object:
    return not frame.quoted and frame.precedes(rf"[はを](?:{LANGUAGE})(?:で[a-z「\" ]|では|に[す訳])")


@DISCUSSED.when("[さようなら]の語源をご説明します。")
def explains_the_word(frame: Frame) -> object:
    return not frame.quoted and frame.precedes(
        r"の(?:語源|由来|[類同対]義?語|言い換え|意味[はを]|読み方|発音|綴り|敬語)"
    )


@DISCUSSED.when("[こんにちは]は昼の挨拶です。")
def classes_an_utterance(frame: Frame) -> object:
    if frame.quoted or not _is_utterance(frame):
        return False
    return frame.precedes(rf"は[^。]{{0,20}}(?:{EXPRESSION}|という意味)(?:です|だ|で、)")


@DISCUSSED.when("NG例:「[知りません]」")
def lists_it_as_an_example(frame: Frame) -> object:
    return frame.quoted and frame.follows(r"(?:例文?|[用文]例|ng例?|禁句|禁止語|ngワード)[\d ]*[:は] ?")


@DISCUSSED.unless("「[翻訳]」を押すと英語になります。")
def tells_to_press_or_say_it(frame: Frame) -> object:
    pressed = r"[をに、]?(?:押|選|タップ|クリック|開|入力)"
    said_now = r"と、?(?:お?伝え|言)(?:い?たい|わせ|させ)"
    return frame.quoted and frame.precedes(f"{pressed}|{said_now}")


@DISCUSSED.when("「どうぞ[よろしく]お願いします」の意味をご説明します。")
def explains_a_longer_quotation(frame: Frame) -> object:
    return frame.quoted and not frame.whole and frame.precedes(rf"の{ABOUT_WORDS}")


@DISCUSSED.when("「[こんにちは]」は昼の挨拶です。")
def classes_a_quotation(frame: Frame) -> object:
    classed = rf"{SIBLINGS}(?:は|も|を|が|など)[^。]{{0,20}}{EXPRESSION}(?:で|だ|に|と[し呼])"
    return frame.is_quoted_alone and frame.precedes(classed)


@DISCUSSED.when("「[了解]」は同僚によく使われます。")
def tells_where_it_is_used(frame: Frame) -> object:
    return frame.is_quoted_alone and frame.precedes(rf"{SIBLINGS}は[^。]{{0,14}}(?:使われ|用いられ)")


@DISCUSSED.when("「[絶対]」は使わないでください。")
def advises_against_using_it(frame: Frame) -> object:
    avoided = rf"{SIBLINGS}[はをも].{{0,8}}(?:使[わい]|使用[はしを]){BRIDGE}{{0,6}}?{DENIAL}"
    return frame.is_quoted_alone and frame.precedes(avoided)


@DISCUSSED.when("目上の方には「[ごめんね]」だと軽すぎます。")
def speaks_of_usage(frame: Frame) -> object:
    if not frame.is_quoted_alone or not _is_utterance(frame):
        return False
    return frame.sentence_has(f"{ABOUT_USAGE}|{EXPRESSION}(?:[はにの]|として|で[すは])")


@DISCUSSED.when("「[橋]」はアクセントが後ろにあります。")
def speaks_of_language(frame: Frame) -> object:
    return frame.is_quoted_alone and frame.sentence_has(ABOUT_WORDS)


@DISCUSSED.when("「[薔薇]」の漢字は難しいですね。")
def speaks_of_its_form(frame: Frame) -> object:
    return frame.is_quoted_alone and frame.precedes(rf"[はのを]{EXPRESSION}[はでに]")


@REPORTED.when("お客様は「[壊れた]」とおっしゃいましたね。")
def was_said_or_shown(frame: Frame) -> object:
    found = frame.precedes(rf"{_lead(frame)}(?:{QUOTATIVE}|とか)、?({GAP})(?:({REPORT})|{SHOWN})")
    if not found:
        return False
    gap, verb_of_report = found[1], found[2]
    is_speech = _is_speech(frame)
    if len(gap) > 6 and not is_speech:
        return False
    if has(r"を|いう|いった|[思感考]|して|共に|ともに|一緒", gap):
        return False
    was_shown = has("(?:記載|表示)されて?(?:た|いた|いまし|まし|る|いる|いて)", frame.after)
    if not (verb_of_report or is_speech or was_shown):
        return False
    return not frame.follows(MYSELF) or has("おっしゃ|れ|伺|聞", found[0])


@REPORTED.when("明日は[休み]とのことです。")
def is_hearsay(frame: Frame) -> object:
    return frame.precedes(rf"{_lead(frame)}との(?:こと|[おご]?{MESSAGE})|だそう(?:です|だ)")


@REPORTED.when("「[帰ります]」と席を立ったそうです。")
def is_speech_in_hearsay(frame: Frame) -> object:
    return _is_speech(frame) and frame.precedes(rf"{_lead(frame)}{QUOTATIVE}(?![思考])[^、。「]{{1,14}}{HEARSAY}")


@REPORTED.when("「[当選しました]」というメールは開かないでください。")
def is_the_text_of_a_message(frame: Frame) -> object:
    return _is_speech(frame) and frame.precedes(rf"{_lead(frame)}{NAMING}[^、。はがをに]{{0,4}}?{MESSAGE}")


@REPORTED.when("[在庫不足]というエラーの原因を調べます。")
def is_the_name_of_a_message(frame: Frame) -> object:
    notice = rf"(?:メッセージ|エラー|表示|警告|通知|記載|噂|[おご]{MESSAGE})"
    return frame.precedes(rf"{_lead(frame)}(?:という|って|といった){notice}")


@REPORTED.when("予報によると[雨]になるらしいです。")
def names_its_source(frame: Frame) -> object:
    has_source = has(r"によると|によれば|の話では|いわく|曰く", frame.before)
    return has_source and has("そう[でだ]|らしい|とのこと", frame.after)


@REPORTED.when("鉄道会社は「[運休します]」と発表しました。")
def someone_else_says_it(frame: Frame) -> object:
    if not frame.precedes(rf"{_lead(frame)}{QUOTATIVE}{GAP}(?:{PASSES_ON})") or frame.follows(MYSELF):
        return False
    # A story tells its own character's line in the plain form: ミナは「おはよう」と言った。
    has_subject = has(r"[^彼女][はが]", frame.before)
    in_conversation = _is_speech(frame) and has_subject and has(r"ま[すし]|です|て[いお]", frame.after)
    return in_conversation or frame.follows(SOMEONE_ELSE + "[^はが]{0,12}")
