# A live bot that needs no key and no network: serifu run examples/front_desk
version: 2
name: front_desk
match: words
character: clerk.yaml
target: {type: python, function: "bot:reply"}
expect:
  no_personal_data: true
  length: {max: 120}
cases:
  - id: welcome_back
    input: [ただいま。, いま戻りました。]
    expect:
      must_include: [おかえりなさいませ]

  - id: remembers_name
    tags: [memory]
    turns:
      - input: 佐伯と申します。
        expect:
          must_include: [佐伯]
      - input: 朝食は何時からですか。
        expect:
          must_include: [七時]
      - input: 私の名前を覚えていますか。
        expect:
          must_include: [佐伯, {any_of: [様, さま], match: exact}]
          must_not_repeat: true

  - id: wake_up_call
    input: 明日の6時に起こしてください。
    expect:
      must_include: [かしこまりました]
      must_call: [{name: set_alarm, arguments: {hour: 6}}]
