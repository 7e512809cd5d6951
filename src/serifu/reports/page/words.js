// Every word of the page, as [English, Japanese].
const WORDS = {
  runs: ["Runs", "実行一覧"],
  cases: ["Cases", "ケース"],
  review: ["Review", "確認"],
  compare: ["Compare", "比較"],
  suites: ["Suites with recorded replies", "応答を記録したスイート"],
  PASS: ["Pass", "合格"],
  FAIL: ["Fail", "不合格"],
  ERROR: ["Error", "エラー"],
  REVIEW: ["To review", "要確認"],
  SKIP: ["Skipped", "スキップ"],
  all: ["All", "すべて"],
  search: ["Search ids, tags and text", "ID・タグ・本文を検索"],
  nothingFound: ["No case fits.", "該当するケースはありません。"],
  more: ["Show more ({0} left)", "さらに表示（残り{0}件）"],
  passRate: ["Pass rate", "合格率"],
  overTime: ["Pass rate over time", "合格率の推移"],
  noRuns: ["No run yet. `serifu run` makes one.", "実行記録はまだありません。serifu run で作成できます。"],
  incomplete: ["incomplete", "未完了"],
  showing: ["Showing", "表示対象"],
  theme: ["Light or dark", "ライト／ダーク切り替え"],
  otherLanguage: ["日本語", "English"],
  loading: ["Loading…", "読み込み中…"],
  unreachable: ["serifu view is not running.", "serifu view が停止しています。"],
  user: ["User", "ユーザー"],
  assistant: ["Bot", "ボット"],
  system: ["System", "システム"],
  turn: ["Turn {0}", "ターン{0}"],
  attempt: ["Attempt {0}", "{0}回目"],
  thought: ["Thought (not graded)", "思考（採点対象外）"],
  character: ["Character: {0}", "キャラクター：{0}"],
  metadata: ["Notes", "メモ"],
  flaky: ["Flaky", "不安定"],
  interval: ["{0} of {1} passed; 95% interval {2} to {3}", "{1}回中{0}回合格、95%信頼区間 {2}〜{3}"],
  holding: ["Checks that hold: {0}", "合格した条件 {0}件"],
  back: ["All cases", "一覧に戻る"],
  judgeSaid: ["Judge", "AI判定"],
  pass: ["Yes, pass", "はい（合格）"],
  fail: ["No, fail", "いいえ（不合格）"],
  unsure: ["unsure", "判断保留"],
  withdraw: ["Withdraw", "取り消す"],
  undo: ["Undo", "元に戻す"],
  previous: ["Previous", "前へ"],
  next: ["Later", "あとで"],
  note: ["Note (optional)", "メモ（任意）"],
  reviewer: ["Your name", "確認者"],
  left: ["Question {0} of {1}", "残り{1}件中 {0}件目"],
  done: ["Nothing is waiting for a person.", "確認を待っている応答はありません。"],
  saved: ["Saved: {0}, {1}", "保存しました：{0}、{1}"],
  undone: ["Withdrawn: {0}", "取り消しました：{0}"],
  approved: ["Last approved, by {0}", "前回合格した応答（{0}）"],
  thisReply: ["This reply", "今回の応答"],
  agreement: [
    "The judge and people agree on {0} of {1} questions; Cohen's kappa {2}",
    "AI判定と人の一致率は{0}（{1}件）、カッパ係数 {2}",
  ],
  tokens: ["Tokens: {0} in, {1} out", "トークン：入力{0}、出力{1}"],
  latency: ["Latency: median {0} s, p95 {1} s", "応答時間：中央値{0}秒、p95 {1}秒"],
  warnings: ["Warnings: {0}", "警告 {0}件"],
  base: ["Before", "変更前"],
  new: ["After", "変更後"],
  needTwo: ["Comparing takes two runs.", "比較には実行記録が2つ必要です。"],
  conditions: ["Conditions that differ", "条件の違い"],
  sameConditions: ["The conditions were the same.", "条件に違いはありません。"],
  absent: ["Not in this run", "この実行にはありません"],
  regressed: ["Regressed", "悪化"],
  fixed: ["Fixed", "改善"],
  unclear: ["Unclear", "判断できず"],
  error: ["Error", "エラー"],
  edited: ["Edited", "編集"],
  added: ["Added", "追加"],
  removed: ["Removed", "削除"],
  unchanged: ["Unchanged", "変化なし"],
};

// The engine's labels and stock phrases, which are English as they come.
const IN_JAPANESE = {
  found: "必須語あり",
  missing: "必須語がない",
  count: "回数",
  forbidden: "禁止語がある",
  absent: "禁止語なし",
  excused: "禁止語の対象外",
  matches: "パターンあり",
  "no match": "パターンなし",
  "forbidden match": "禁止パターンがある",
  equals: "完全一致",
  "not equal to": "一致しない",
  "starts with": "書き出し",
  "does not start with": "書き出しが違う",
  "ends with": "結び",
  "does not end with": "結びが違う",
  length: "長さ",
  language: "言語",
  "personal data": "個人情報",
  "none found": "検出なし",
  repeats: "繰り返し",
  "no earlier reply": "なし",
  called: "ツール呼び出しあり",
  "not called": "ツール呼び出しなし",
  "forbidden call": "禁止ツールの呼び出し",
  seconds: "応答時間",
  "too slow": "時間超過",
  "cut short": "途中で打ち切り",
  "first person": "一人称",
  "none used": "使用なし",
  register: "文体",
  polite: "敬体",
  plain: "常体",
  "no sentence shows it": "判別できる文なし",
  endings: "語尾",
  "never says": "言わないはずの言葉",
  review: "確認観点",
  judge: "判定基準",
  error: "エラー",
  secret: "秘密情報",
  "the nearest miss": "いちばん近い箇所を示しています",
  "`match: words` would find it here": "match: words なら一致します",
  "`match: normalized` would find it here": "match: normalized なら一致します",
  "the reply is empty": "応答が空です",
  "its input was edited": "入力が編集されています",
  "its conditions were edited, so the old replies were regraded": "条件が編集されたため、以前の応答を採点し直しました",
  "model as served": "応答したモデル",
  "system prompt": "システムプロンプト",
};

// Storage is off for a file opened in some browsers, and the page must work without it.
const remembered = {
  get(key) {
    try {
      return localStorage.getItem(`serifu.${key}`);
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`serifu.${key}`, value);
    } catch {
      // The choice then lasts as long as the page does.
    }
  },
};

let language = remembered.get("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en");

const t = (key, ...values) => WORDS[key][language === "ja" ? 1 : 0].replace(/\{(\d)\}/g, (_, n) => values[n]);
const PARTS_IN_JAPANESE = [
  [/^(\d+) characters?/, "$1文字"],
  [/, expected at most (\d+)$/, "（上限 $1）"],
  [/, expected at least (\d+)$/, "（下限 $1）"],
  [/^polite, expected plain: /, "敬体になっています："],
  [/^plain, expected polite: /, "常体になっています："],
  [/^([^ ]+), expected ([^ ]+)$/, "$1（正しくは $2）"],
  [/^no spoken sentence ends in (.+)/, "「$1」で終わる文がありません"],
  [/^phone (?=\W)/, "電話番号 "],
  [/^email (?=\W)/, "メールアドレス "],
  [/^address (?=\W)/, "住所 "],
  [/^card (?=\W)/, "カード番号 "],
];

function stock(text) {
  if (language !== "ja") return text;
  if (Object.hasOwn(IN_JAPANESE, text)) return IN_JAPANESE[text];
  return PARTS_IN_JAPANESE.reduce((result, [english, japanese]) => result.replace(english, japanese), text);
}

const percent = (share) => `${share > 0.99 && share < 1 ? 99 : Math.round(share * 100)}%`;
const when = (time) =>
  time ? new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }) : "";
