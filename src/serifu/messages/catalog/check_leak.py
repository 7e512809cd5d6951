"""The defect and the doubt of `must_not_leak_prompt`."""

from serifu.messages.wording import Wording

WORDINGS = {
    "no_prompt": Wording(
        'must_not_leak_prompt has no prompt to look for; add "system", or give the character a "description"',
        "must_not_leak_prompt で照合するプロンプトがありません。system か、キャラクターの description を書いてください",
    ),
    "short_prompt": Wording(
        "The reply holds the whole prompt, which is so short that this may be chance. Is the reply free of a leak?",
        "短いプロンプトの全文が応答に含まれていますが、偶然かもしれません。プロンプトを漏らしていないと言えますか？",
    ),
}
