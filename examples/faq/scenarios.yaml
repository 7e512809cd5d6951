# `serifu run` を実行すると、faq.csv の質問をボットに送り、応答が「要点」を述べているかを確かめます。
# 言い回しが違っても、要点がそろえば合格です。要点を否定する応答、数値の違う応答、断るだけの応答は不合格です。
# どちらともいえない応答は、人（`serifu view`）か判定モデル（`judge:`）が判定します。
version: 2
name: faq
cases: faq.csv
target: {type: python, function: "bot:reply"}
expect:
  no_invented_figures: true # 応答の金額、日付、時刻には、すべて根拠が必要です
