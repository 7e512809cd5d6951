# `serifu run` を実行すると、faq.csv の質問をボットに送り、応答を期待回答と比べます。
# 数値が違えばその場で不合格です。言い回しの違う応答は、人（`serifu view`）か判定モデル（`judge:`）が判定します。
version: 2
name: faq
cases: faq.csv
target: {type: python, function: "bot:reply"}
expect:
  no_invented_figures: true # 応答の金額、日付、時刻には、すべて根拠が必要です
