# ターゲットのファイルです。表をそのまま実行するときに使います: serifu run faq.csv --target bot.yaml
type: python
function: "bot:reply"

# OpenAI 互換 API のボットをテストする場合は、代わりに次のように書きます。
# type: openai
# base_url: http://127.0.0.1:8000/v1
# model: my-model
# api_key_env: BOT_KEY
