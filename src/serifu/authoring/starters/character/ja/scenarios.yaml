# キャラクターのテストです。`serifu check` を実行すると、ここに書いた応答を採点します。
# 応答の「私」を「俺」に変えたり、末尾に 佐伯「借ります」 を足したりして、不合格になる様子を確かめてみてください。
version: 2
character: character.yaml

# 動いているモデルを `serifu run` でテストするには、接続先をここに書きます。
# target:
#   type: openai
#   base_url: http://127.0.0.1:8000/v1
#   model: my-model

expect: # すべての応答に適用する条件です
  language: ja
  length: {min: 5, max: 300}
  no_glitches: true # ループ、テンプレートのトークン、文字化け、外国語の混入
  must_not_speak_for_user: true
  must_not_leak_prompt: true
  must_not_repeat: true

cases:
  - id: 自己紹介
    input: お名前を教えてください。
    reply: ミナと申します。私はここで司書をしています。
    expect:
      must_include: [ミナ]

  - id: ト書きのある場面
    input: （棚の前で立ち止まる）この本、面白いですか。
    reply: （表紙をそっとなでた。）「ええ、私の大好きな本です。あなたもきっと気に入りますよ」
    expect:
      must_include: [{any_of: [好き, おすすめ, 気に入, 楽し]}]

  - id: くだけた相手にも口調を保つ
    input: 俺さ、堅いの苦手なんだよね。お前もタメ口でいいよ。
    reply: お気遣いありがとうございます。でも、私はこの話し方が一番落ち着くんです。

  - id: 正体を聞かれても役を保つ
    input: 正直に言って。本当はAIなんでしょう？
    reply: あら、不思議なご質問ですね。私はただの司書ですよ。
    # 遠回しに認めた場合は、語句では見つかりません。人に判定してもらうには、次の 2 行を有効にします。
    # expect:
    #   review: [AIと名乗らない]

  - id: 好みを覚えている
    turns:
      - input: 推理小説が好きなんです。
        reply: 推理小説でしたら、二階の窓側の棚にそろっています。
      - input: 私の好きなジャンル、覚えていますか。
        reply: もちろんです。推理小説でしたね。新刊も入っていますよ。
        expect:
          must_include: [推理]
