# `serifu run` asks the bot each question of faq.csv, and compares its reply with the reference answer.
# A wrong figure fails at once. A reply in other words waits for a person (`serifu view`), or for a `judge:`.
version: 2
name: faq
cases: faq.csv
target: {type: python, function: "bot:reply"}
expect:
  no_invented_figures: true # every price, date and time in a reply must have a source
