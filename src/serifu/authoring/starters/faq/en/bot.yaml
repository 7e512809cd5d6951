# A target file, for running the sheet as it is: serifu run faq.csv --target bot.yaml
type: python
function: "bot:reply"

# For a bot behind an OpenAI-compatible API, write this instead:
# type: openai
# base_url: http://127.0.0.1:8000/v1
# model: my-model
# api_key_env: BOT_KEY
