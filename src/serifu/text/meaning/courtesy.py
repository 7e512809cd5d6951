"""Greetings, thanks and offers of more help, which add nothing to an answer and take nothing from it.

Only fixed wordings count, so courtesy can hold no figure, link or statement.
"""

from serifu.regexes import pattern

_ASKING = "(?:ご質問|お問い?合わ?せ|ご連絡|ご相談|ご利用|ご愛顧|お尋ね|質問)"
_MORE = "(?:他|ほか|その他|そのほか|何か|なにか|追加|さらに)(?:に|にも|の|で)?、?"
_DOUBTS = (
    "(?:ご?不明な?(?:点|こと|ところ)|ご?質問|ご?疑問点?|お困りの(?:こと|点)|お困りごと|気になる(?:こと|点)|ご要望"
    "|ご用件?"
    "|ご不安な(?:点|こと)|(?:分|わ)からない(?:こと|点)|お?知りに?(?:なり)?たいこと|お手伝いできること|ご相談)"
)
_ANY_DOUBTS = f"(?:もし|また)?、?(?:{_MORE}){{0,3}}(?:{_DOUBTS}(?:や{_DOUBTS})?(?:など|等)?[がはも]?|何か)"
_FREELY = "(?:(?:いつでも|お?気軽に|どうぞ|ご?遠慮なく|ぜひ|何でも|なんでも|また|何なりと|なんなりと)、?){0,4}"
_PLEASE = "(?:(?:ください|下さい)(?:ませ)?)"
_TELL_US = (
    "(?:お問い?合わ?せ|お知らせ|お聞かせ|お尋ね|お聞き|お申し付け|お申しつけ|お声[がか掛]け|ご連絡|ご質問|ご相談"
    "|教えて|聞いて|質問して)"
)
_JAPANESE = (
    "こんにちは|こんばんは|おはよう(?:ございます)?|いらっしゃいませ|はじめまして"
    "|(?:いつも)?お世話になって(?:おり|い)ます",
    "(?:いつも|この度は|このたびは"
    f"|本日は)?、?(?:(?:当店|当社|弊社|当サービス)[をにへ]の?)?(?:{_ASKING}を?(?:いただき|頂き"
    "|くださり)?(?:まして)?)?"
    "、?(?:誠に|まことに|どうも)?(?:ありがとう|有難う|有り難う)(?:ございます|ございました)?",
    "(?:大変)?お待たせ(?:いた|致)?しました|(?:良い|いい)ご?質問です",
    f"(?:{_ASKING}(?:の件)?(?:に|について|につきまして)、?)?(?:お答え|ご?回答|ご案内|ご説明)(?:いた|致)?します",
    f"(?:{_ANY_DOUBTS}(?:あれば|あったら|(?:あり|ござい)ましたら|ある(?:場合|際)は)、?|お困りの際は、?){_FREELY}"
    f"(?:{_TELL_US}{_PLEASE}?|どうぞ|お(?:答え|手伝い)(?:いた)?します)",
    f"(?=いつでも|お?気軽|また|何でも){_FREELY}(?:{_TELL_US}{_PLEASE}|どうぞ)",
    f"{_ANY_DOUBTS}(?:あり|ござい)(?:ます|ません)(?:でしょう)?か",
    "(?:少しでも)?(?:ご?参考にな(?:れば|りましたら)|お役に立て(?:れば|ましたら|たら))(?:幸い|嬉しい|うれしい)です",
    "(?:今後とも|引き続き)?(?:どうぞ|何卒)?(?:よろしく|宜しく)お願い(?:いたします|致します|します|申し上げます)",
    "またの(?:ご利用|ご来店|お越し)を(?:心より)?お待ちして(?:おり|い)ます",
)
_QUESTIONS = (
    r"(?:(?:any )?(?:(?:other|more|further|additional) )?(?:questions?|help|assistance|concerns)"
    r"(?: or (?:concerns|questions|need (?:further |more )?(?:help|assistance)))?|anything(?: else)?)"
)
_IF_MORE = (
    rf"(?:if|should) (?:you (?:have|need) {_QUESTIONS}|there(?:'s| is) anything else(?: (?:i"
    r"|we) can (?:help(?: you)? with|do))?)"
)
_LET_US_KNOW = (
    r"(?:please |just )?(?:(?:feel free|don't hesitate|do not hesitate) to )?"
    r"(?:let (?:me|us) know|ask(?: me| us)?|reach out(?: to us)?|contact us|get in touch)"
)
_ENGLISH = (
    r"(?:hi|hello|hey)(?: there)?|good (?:morning|afternoon|evening)|welcome|(?:that's a )?(?:great|good) question",
    r"(?:many thanks|thanks|thank you)(?: (?:so|very) much| again)?"
    r"(?: for (?:asking|reaching out(?: to us)?|contacting us|getting in touch|writing|waiting"
    r"|(?:your|the) (?:question|message|inquiry|enquiry|patience|interest)))?",
    r"(?:i |we )?hope (?:this|that|it) (?:helps|answers your question)|have a (?:nice|great|good|wonderful) day",
    r"(?:(?:i'm|i am|we're|i'd be) )?(?:happy|glad|here) to help(?: with that)?",
    rf"{_IF_MORE},? {_LET_US_KNOW}|{_LET_US_KNOW} {_IF_MORE}",
    r"(?:is there )?anything else(?: (?:that )?(?:i|we) can (?:help|assist)(?: you)?(?: with)?"
    r"| you(?: need|'d like to know))?(?: today)?",
    r"(?:how (?:else )?)?(?:can|may) i help(?: you)?(?: with anything else| further)?(?: today)?",
)
_COURTESY = rf"(?:{'|'.join(_JAPANESE)})[ねよ]?(?:\W+|$)|(?:{'|'.join(_ENGLISH)})(?:(?! ?\w)(?!-\w)(?!')\W+|$)"


def after_courtesy(text: str, start: int, end: int) -> int:
    """Where a sentence of folded text goes on after the courtesy that opens it. That is `end` if it holds no more."""
    while start < end:
        found = pattern(_COURTESY).match(text, start, end)
        if not found:
            break
        start = found.end()
    return start
