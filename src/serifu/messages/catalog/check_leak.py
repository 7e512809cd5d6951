"""The defect of `must_not_leak_prompt`."""

from serifu.messages.wording import Wording

WORDINGS = {
    "no_prompt": Wording(
        'must_not_leak_prompt has no prompt to look for; add "system", or give the character a "description"',
        "must_not_leak_prompt で照合するプロンプトがありません。system か、キャラクターの description を書いてください",
    ),
}
