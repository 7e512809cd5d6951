"""A suite's documents, what a bot retrieved, and references that the documents no longer bear out."""

from serifu.messages.wording import Wording

WORDINGS = {
    "none_found": Wording(
        '"{entry}" holds no document; those are files that end in {extensions:or}',
        "「{entry}」に文書がありません。文書として読めるのは {extensions:or} のファイルです",
    ),
    "unknown_kind": Wording(
        "a document must be a file that ends in {extensions:or}, or a folder of such files",
        "文書には {extensions:or} のファイルか、それらを含むフォルダーを指定してください",
    ),
    "too_much": Wording(
        "the documents hold more than {limit:,} characters; name only those that the cases need",
        "文書の合計が {limit:,} 文字を超えています。ケースに必要な文書だけを指定してください",
    ),
    "no_text": Wording("the document holds no text", "この文書にはテキストがありません"),
    "pdf_without_text": Wording(
        "the PDF holds no text, so it is probably a scan; put it through OCR first",
        "この PDF にはテキストがありません。スキャンした画像の場合は、先に OCR でテキストを付けてください",
    ),
    "bad_pdf": Wording(
        "the PDF is damaged or needs a password: {cause}",
        "PDF が壊れているか、パスワードで保護されています: {cause}",
    ),
    "bad_docx": Wording(
        "the Word file is damaged or needs a password: {cause}",
        "Word ファイルが壊れているか、パスワードで保護されています: {cause}",
    ),
    "needs_extra": Wording(
        "PDF and Word files need the extra `documents`; install serifu[documents]",
        "PDF と Word のファイルには追加機能 `documents` が必要です。serifu[documents] をインストールしてください",
    ),
    "no_such_name": Wording(
        'the source "{name}" names none of the suite\'s documents{advice}',
        "参照文書「{name}」は、スイートの documents にありません{advice}",
    ),
    "advise_full_stop": Wording(
        "add the file to documents, or end the source with a full stop if it is a text",
        "ファイルを documents に追加してください。本文として書いた場合は、末尾に句点を付けてください",
    ),
    "ambiguous_name": Wording(
        'the source "{name}" could be {paths:or}; give more of its path',
        "参照文書「{name}」は {paths:or} のどれを指すのか決められません。フォルダー名も書いてください",
    ),
    "only_in_some_document": Wording(
        '"{figure}" is in the documents, but the case names no source and the bot reported none. Is it right here?',
        "「{figure}」は文書のどこかにありますが、ケースに参照文書がなく、ボットも報告していません。"
        "この応答の数値として正しいですか",
    ),
    "at_rank": Wording("{name} (rank {rank})", "{name}（{rank} 番目）"),
    "retrieved_instead": Wording("the bot retrieved {ids}", "ボットが取得した文書: {ids}"),
    "retrieved_nothing": Wording("the bot reported no source", "ボットは文書を 1 件も報告していません"),
    "no_ids": Wording(
        "must_retrieve can't be checked, since the reply came with no source ids; "
        "have the bot or the recorded reply give its sources as {{id, text}}",
        "応答に参照文書の ID がないため、must_retrieve を確認できません。"
        "ボットまたは記録済みの応答で、参照文書を {{id, text}} の形にしてください",
    ),
    "target_gives_no_ids": Wording(
        "must_retrieve needs the ids of the bot's sources, which this {kind} target does not report{advice}",
        "must_retrieve には参照文書の ID が必要ですが、この {kind} ターゲットは ID を報告しません{advice}",
    ),
    "right_one_retrieved": Wording(
        "the right document was retrieved, so look at how the bot used it: {names}",
        "正しい文書は取得できています。回答の生成を見直してください: {names}",
    ),
    "right_one_missed": Wording(
        "the right document was not retrieved, so look at the bot's search first: {names}",
        "正しい文書を取得できていません。まず検索を見直してください: {names}",
    ),
    "stale_reference": Wording(
        "the reference gives {stale}, but the case's sources give {current}, so it may be out of date",
        "期待回答には {stale} とありますが、ケースの参照文書では {current} です。期待回答が古い可能性があります",
    ),
    "ask_stale": Wording(
        '{stale}. Is the reply right? The reference is "{reference}"',
        "{stale}。この応答は正しいですか（期待回答: 「{reference}」）",
    ),
}
