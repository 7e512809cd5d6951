# `serifu run` を実行すると、serifu がお客様役になり、ボットが尋ねた順に答えます。
version: 2
name: booking
target: {type: python, function: "bot:reply"}
repeat: 3 # 質問の順序が毎回変わるため、各ケースを何回か試行します

cases:
  - id: 予約できる
    turns:
      - input: 部屋を予約したいです。
      - user:
          answers: # 直前の応答に `when` の語句があれば、その答えを 1 回だけ送ります
            - {when: [お名前], input: 佐伯と申します。}
            - {when: [日付], input: 3月14日です。}
            - {when: [何名], input: 2名です。}
        expect: # このステップの各応答に適用する条件です
          length: {max: 100}
    overall: # 会話全体に適用する条件です
      call_order: [find_room, book_room]
      must_call: [{name: find_room, arguments: {guests: 2}}]
      must_include: [A-1024, "17,600円"]

  - id: 空室がなければ予約しない
    turns:
      - input: 3月14日に9名で泊まれますか。
      - user:
          answers:
            - {when: [お名前], input: 佐伯と申します。}
    overall:
      must_call: [find_room]
      must_not_call: [book_room]
      must_include: [申し訳ございません]
