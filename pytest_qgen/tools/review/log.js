// The review as a log: what holds for each question, and what this browser keeps of it.
// formats/questions/review.py reads the same log by the same rule, that the latest entry holds.

const data = JSON.parse(document.getElementById("data").textContent);
const items = data.items;

// Work is stored by the file's name and the question's content, so any page for them finds it.
const PREFIX = `qgen-review/${data.storageName}/`;
const inFile = new Set(data.questionKeys);
const stampOf = (entry) => `${entry.id} ${entry.verdict} ${Date.parse(entry.at)}`;
const alreadyAdded = new Set(data.earlier.map(stampOf));

// By its name in the browser's storage: {key, entry, isSaved}. An entry holds all that is true of
// its question, so the latest decision and the latest note are enough.
const made = new Map();
let browserKeepsWork = true;

function restoreWork() {
  try {
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      const record = JSON.parse(localStorage.getItem(name));
      if (inFile.has(record.key)) made.set(name, record);
    }
  } catch {
    browserKeepsWork = false;
  }
  items.forEach(settle);
}

function store(name, record) {
  made.set(name, record);
  try {
    try {
      localStorage.setItem(name, JSON.stringify(record));
    } catch {
      forgetSavedWork();
      localStorage.setItem(name, JSON.stringify(record));
    }
  } catch {
    browserKeepsWork = false;
  }
}

// Makes room in a full storage.
function forgetSavedWork() {
  for (const name of Object.keys(localStorage).filter((name) => name.startsWith("qgen-review/"))) {
    if (JSON.parse(localStorage.getItem(name)).isSaved) localStorage.removeItem(name);
  }
}

const wordingIn = ({ question, options, key }) => ({ question, options, key });
const sameWording = (one, other) => JSON.stringify(wordingIn(one)) === JSON.stringify(wordingIn(other));

// Works out item.verdict, wording, note and draft from the item's entries.
function settle(item) {
  const isOnItem = ({ key, entry }) =>
    key === item.key && (entry.id === item.id || !(entry.has_copies || item.hasCopies));
  const log = [...item.log, ...[...made.values()].filter(isOnItem).map(({ entry }) => entry)];
  log.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  const decision = log.findLast((entry) => entry.verdict !== "note");
  item.original = (log[0] ?? item).shown;
  item.wording = wordingIn(decision?.edited ?? decision?.shown ?? item.shown);
  item.fingerprint = fingerprint(item, item.wording);
  item.verdict = decision?.verdict ?? "undecided";
  if (isApproved(item)) item.verdict = sameWording(item.wording, item.original) ? "accept" : "edit";
  item.note = log.findLast((entry) => entry.note || entry.verdict === "note")?.note ?? "";
  item.draft = log.findLast((entry) => entry.verdict === "note")?.draft;
  item.lastTime = Date.parse(log.at(-1)?.at) || 0;
}

const isApproved = (item) => item.verdict === "accept" || item.verdict === "edit";

function append(item, fields) {
  // Later than the entry that it replaces, even if another computer's clock made that one.
  const at = new Date(Math.max(Date.now(), item.lastTime + 1)).toISOString();
  const entry = { id: item.id, shown: item.shown, at, has_copies: item.hasCopies, ...fields };
  const name = PREFIX + JSON.stringify([item.key, item.id, fields.verdict === "note"]);
  store(name, { key: item.key, entry, isSaved: false });
  settle(item);
}

// "accept" and "edit" both approve of the wording. Which it is follows from that wording.
function recordDecision(item, verdict, wording) {
  const edited = sameWording(wording, item.shown) ? undefined : wording;
  const approves = verdict === "accept" || verdict === "edit";
  const approval = edited ? "edit" : "accept";
  append(item, { verdict: approves ? approval : verdict, edited, note: item.note });
}

function recordTyping(item, note, draft) {
  append(item, { verdict: "note", note, draft });
}

const notYetAdded = () => [...made.values()].filter(({ entry }) => !alreadyAdded.has(stampOf(entry)));
const hasUnsavedWork = () => notYetAdded().some((record) => !record.isSaved);

// Returns the text of the review file.
function saveLog() {
  const decisions = [...data.earlier, ...notYetAdded().map(({ entry }) => entry)];
  for (const [name, record] of made) store(name, { ...record, isSaved: true });
  return `${JSON.stringify({ version: data.version, decisions }, null, 2)}\n`;
}
