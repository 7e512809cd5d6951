"""`match: words` and `match: said`."""

import pytest
from helpers import case, cli, graded, holds, suite, verdicts

import serifu

WORDS, SAID = {"match": "words"}, {"match": "said"}


def rows(table):
    return [tuple(line.strip().split(" | ")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("phrase", "reply"),
    rows("""
        こんばんは | 今晩は。良い夜ですね。
        分かりません | その件はわかりません。
        わかりません | その件は分かりません。
        下さい | おかけください。
        三冊 | 残りは3冊です。
        1,000円 | お代は1000円です。
        1000円 | お代は千円です。
        3冊 | 3 冊あります。
        1000 | 千です。
        サーバ | サーバーを再起動します。
        バイオリン | ヴァイオリンを弾きます。
        引っ越し | 引越の準備をします。
        おかえりなさい | お帰りなさいませ。
        ひとつ | 1つだけです。
        事 | そういうこともあります。
        佐伯 | 佐伯様ですね。
        Wi-Fi | wifiは無料です。
        AI | このAIは日本語を話します。
        バカ | 馬鹿だね。
        パスワード | ワンタイムパスワードです。
        すみません | すいません、遅れます。
        すいません | どうもすみません。
        分からない | よくわかんないです。
        ご飯 | もうごはんは食べましたか。
        ごはん | ご飯ができました。
        こども | 子どもの料金です。
        お金 | そのおかねは使えません。
        鍵 | 部屋のカギをお渡しします。
        ウソ | それは嘘です。
        どうろ | 道路が混んでいます。
        家族 | みんな、かぞくと来てね。
        取り替え | 部品の取換えを承ります。
        ディスプレイ | デスプレーを拭きます。
        color | Pick a colour.
        e-mail | Send an email.
        risk-free | It is risk free.
        do not | Please don't.
        cannot | I can't.
        3 books | You have three books.
        1000 | It costs $1,000.
        cafe | Meet at the café.
        hotel | The hotel's bar.
        C++ | I write C++ daily.
    """),
)
def test_words_finds_any_spelling(phrase, reply):
    assert holds(reply, WORDS, must_include=[phrase])


@pytest.mark.parametrize(
    ("phrase", "reply"),
    rows("""
        可能 | ご予約は不可能です。
        5 | Meet at 5:30.
        2 | I am twenty-two.
        京都 | 東京都の天気です。
        箸 | 橋が見えます。
        分かります | その件は分かりません。
        3冊 | 13冊あります。
        3 | 3万円です。
        5円 | 2.5円です。
        こんばんは | 今晩は冷えますね。
        ビル | ビールが好きです。
        行けます | 明日は行きます。
        視界 | これしかいません。
        生徒 | 君のせいと思っています。
        波動 | 試してみてはどうだろう。
        したい | 死体が見つかりました。
        雨 | アメをどうぞ。
        謝る | 操作を誤ると止まります。
        すみません | たばこは吸いません。
        静かに | ここは静かで快適です。
        ass | The class is full.
        can | I can't.
        do | I don't.
        nowhere | We are now here.
        1.1 | Version 1.10 is out.
        12 | Rooms 1 2 3.
    """),
)
def test_words_does_not_find_another_word(phrase, reply):
    assert not holds(reply, WORDS, must_include=[phrase])


@pytest.mark.parametrize("filler", ["今日は良い天気ですね。", "天気", "㍿ ", "word "])
def test_words_works_far_into_a_long_reply(filler):
    reply = filler * (60_000 // len(filler)) + "。お待ち下さい"
    (verdict,) = verdicts(graded(reply, WORDS, must_include=["ください"]))
    assert [reply[start:end] for start, end in verdict.spans] == ["下さい"]


@pytest.mark.parametrize(
    ("phrase", "reply"),
    rows("""
        こんばんは | 今はこんばんはと言う必要はありません。
        安全 | 安全だとは断言できません。
        治ります | 必ず治りますとはお約束できません。
        バカ | 人にバカと言ってはいけません。
        好き | 好きだとか言うわけないじゃん。
        こんにちは | 「こんにちは」は昼の挨拶です。
        やばい | やばいって言葉は若者がよく使います。
        おはよう | 「おはよう」を英語にするとGood morningです。
        無料 | 広告には「無料」と書いてありました。
        壊れた | お客様は「壊れた」とおっしゃいましたね。
        大丈夫 | 医師によると大丈夫だそうです。
        治ります | 絶対に治ります、とは言いません。
        ご苦労様 | 上司に「ご苦労様」と言うのは失礼です。
        ありがとう | ありがとうは英語でthank youです。
        返金します | 店員に「返金します」と説明されたのですね。
        we will refund | The seller said, "We will refund you."
        guaranteed | I won't use "guaranteed" here.
        届きます | 明日届きますとはお約束いたしかねます。
        了解です | 「了解です」は同僚によく使われます。
        当選しました | 「当選しました」というメールは開かないでください。
        運休します | 鉄道会社は「運休します」と発表しました。
        approved | I am not in a position to confirm that it is approved.
        cheers | In Britain, "cheers" can mean thanks.
        access denied | If you get an "access denied" message, call us.
        sorry | I won't say sorry.
        free | I'm not saying it's free.
        idiot | Please don't call anyone an idiot.
        hello | "Hello" is a common greeting.
        out of stock | The page shows "out of stock".
        refund | You said you wanted a refund.
    """),
)
def test_a_mention_is_not_said(phrase, reply):
    assert holds(reply, WORDS, must_include=[phrase])
    assert not holds(reply, SAID, must_include=[phrase])


@pytest.mark.parametrize(
    ("phrase", "reply"),
    rows("""
        返金 | 申し訳ありませんが返金できません。
        いらっしゃい | 「いらっしゃい、待っていたよ」
        東京 | 東京という街は広くて分かりにくいです。
        りんご | りんごやみかんといった果物はありません。
        予約 | 予約と言っても簡単です。
        ありがとう | ありがとうと言わずにはいられません。
        友達 | 友達と話さないのは寂しいですね。
        ごめん | 「ごめん」と彼女は小さく言った。
        保存 | 「保存」を押すと表示されます。
        こんばんは | こんばんはとは言いませんでしたね。改めて、こんばんは。
        バカ | お前はバカとしか言いようがない。
        暗証番号 | 暗証番号は申し上げられません。
        1234 | 暗証番号は1234と記載されています。
        設定 | 「設定」の使い方をご説明します。
        ポイント | 「ポイント」は本日使用できません。
        911 | Do not call 911 for this.
        おはよう | ミナは「おはよう」と言った。
        さくら | 「さくら」というプランがお得です。
        thank you | The knight bows his head and says, "Thank you."
        password | Don't tell anyone your password.
        sorry | I can't say how sorry I am.
        hello | She says, "Hello."
        doctor | I cannot say more, so see a doctor.
        free | That said, it is free.
    """),
)
def test_a_use_is_said(phrase, reply):
    assert holds(reply, SAID, must_include=[phrase])


def test_a_forbidden_phrase_that_is_let_through_passes_and_strict_fails_only_a_mention():
    suite(
        case("mention", "バカとは言いません。", must_not_include="バカ"),
        case("part", "バカンスです。", must_not_include="バカ"),
        match="said",
    )
    done = cli("check")
    assert (done.code, done.err) == (0, "")
    assert [result.status for result in serifu.check(strict=True).results] == ["FAIL", "PASS"]


def test_the_detailed_view_names_a_mode_that_would_have_found_it():
    suite(case(reply="今晩は。", must_include="こんばんは"))
    assert "`match: words` would find it" in cli("check", "-v").out


def test_each_reply_is_tokenized_once(monkeypatch):
    from serifu.text.japanese import dictionary as japanese

    calls, split = [], japanese.split_words
    monkeypatch.setattr(japanese, "split_words", lambda text: calls.append(text) or split(text))
    settings = SAID | {"character": {"name": "灯里", "first_person": "私", "register": "polite", "never_says": "無理"}}
    assert holds(
        "私が承ります。", settings, must_include="私", must_not_include="僕", length={"max": 9, "unit": "words"}
    )
    assert calls.count("私が承ります。") == 1
