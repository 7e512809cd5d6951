# `serifu run` asks the bot each question of faq.csv, and checks that the reply affirms the row's points.
# A reply that does passes, in any wording. One that denies a point, gives another figure or only declines fails.
# Any other waits for a person (`serifu view`), or for a `judge:`.
version: 2
name: faq
cases: faq.csv
target: {type: python, function: "bot:reply"}
expect:
  no_invented_figures: true # every price, date and time in a reply must have a source
