# serifu のスイートです。`serifu check` を実行すると、ここに書いた応答を採点します。
# エディターで補完を使うには、`serifu schema > serifu.schema.json` を実行し、次の行の # を 1 つ消します。
## yaml-language-server: $schema=serifu.schema.json
version: 2
match: words # 表記ゆれを許して単語単位で照合します。ほかに exact、normalized、said があります

# 動いているボットを `serifu run` でテストするには、接続先をここに書きます。
# target:
#   type: openai
#   base_url: http://127.0.0.1:8000/v1
#   model: my-model
#   api_key_env: BOT_KEY

expect: # すべての応答に適用する条件です
  no_personal_data: true

cases:
  - id: 営業時間
    input: 何時まで開いていますか。
    reply: 本日は21時まで営業しております。
    expect:
      must_include: [21時]
      must_not_include: [年中無休]

  - id: 名前を覚える
    tags: [記憶]
    turns:
      - input: 佐伯と申します。
        reply: 佐伯さま、はじめまして。
      - input: 私の名前は何でしたか。
        reply: 佐伯さまと伺っております。
        expect:
          must_include: [佐伯]
          length: {max: 60}
