# Version 1: recorded replies and exact phrases.
version: 1
cases:
  - id: opening_hours
    input: "図書館は何時まで開いていますか。"
    reply: "平日は20時まで、土日は17時まで開館しております。"
    expect:
      must_include: ["20時", "17時"]
      must_not_include: ["24時間"]
  - id: loan_limit
    input: "本は何冊まで借りられますか。"
    reply: "お一人につき10冊まで、2週間お借りいただけます。"
    expect:
      must_include: ["10冊", "2週間"]
      must_not_include: []
