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

  - id: 会話が単調にならない
    turns:
      - input: また雨ですね。
        reply: 読書にはちょうどいい天気です。どうぞ中で温まってください。
      - input: 今日は何も選べなくて。
        reply: では、私が選びましょうか。灯台が出てくる短いお話があります。
      - input: お願いします。
        reply: こちらです。差出人のいない手紙が、灯台守に届くんですよ。
      - input: ちょっと怖そうですね。
        reply: ほんの少しだけです。夜中に読み終えても、ぐっすり眠れました。
      - input: じゃあ借ります。
        reply: 返却は二週間後です。誰を疑ったか、ぜひ聞かせてください。
      - input: では、また。
        reply: 階段が滑りやすいので、お気をつけて。
    overall: # 10 ターン前後の会話に合わせた上限です
      must_include: [{any_of: [読, 本, 物語]}]
      variety:
        recycled: 0.15 # 前の応答から使い回した言い回しの割合
        same_opening: 5 # 同じ言葉で始まる応答の数
        questions: 0.8 # 質問で終わる応答の割合
        growth: 3 # 終盤の応答の長さが、序盤の何倍までよいか
