# A serifu suite. `serifu check` grades the replies written here.
# For completion in an editor, run `serifu schema > serifu.schema.json` and remove one # below.
## yaml-language-server: $schema=serifu.schema.json
version: 2
match: words # whole words in any spelling; or exact, normalized, said

# To test a live bot with `serifu run`, describe it here:
# target:
#   type: openai
#   base_url: http://127.0.0.1:8000/v1
#   model: my-model
#   api_key_env: BOT_KEY

expect: # applies to every reply
  no_personal_data: true

cases:
  - id: opening_hours
    input: 何時まで開いていますか。
    reply: 本日は21時まで営業しております。
    expect:
      must_include: [21時]
      must_not_include: [年中無休]

  - id: remembers_name
    tags: [memory]
    turns:
      - input: My name is Robin.
        reply: Nice to meet you, Robin.
      - input: What is my name?
        reply: You told me that you are Robin.
        expect:
          must_include: [Robin]
          length: {max: 30, unit: words}
