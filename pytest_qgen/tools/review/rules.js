// The errors for which `qgen filter` drops an item, so that an edit is judged as it is typed.
// They follow rules/questions/items.py, and a test holds the two together.

const letter = (position) => (position < 26 ? String.fromCharCode(65 + position) : `${position + 1}`);
// What Python counts as space.
const SPACE = /[\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/;
const INVISIBLE = /[\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u2800\u3164\ufeff]/g;
const trimmed = (text) => text.replace(new RegExp(`^${SPACE.source}|${SPACE.source}$`, "g"), "");

function tidied(text) {
  const words = text.replace(INVISIBLE, "").normalize("NFC").split(SPACE).filter(Boolean).join(" ");
  return words.replace(/[.。]+$/, "") || words;
}

// Letter by letter and by way of capitals, "ß" and "ς" come out as in Python's casefold().
const folded = (text) => [...tidied(text)].map((c) => c.toUpperCase().toLowerCase()).join("");

// True for "The mug" and "the mug", and false for "mW" and "MW".
function caseMeansNothing(question, spellings) {
  const lower = spellings[0].toLowerCase(), isPhrase = lower.includes(" ");
  const capital = (letter) => letter.toUpperCase();
  const usual = [lower, lower.replace(/^./u, capital)];
  if (isPhrase) usual.push(lower.toUpperCase(), lower.replace(/(?<!\p{L})\p{L}/gu, capital));
  const onlyFirst = isPhrase && new Set(spellings.map((text) => text.slice(1))).size === 1;
  const isProse = lower.length > 2 && (onlyFirst || spellings.every((text) => usual.includes(text)));
  return isProse && !new RegExp(data.aboutCase, "i").test(question);
}

function equalOptions({ question, options }) {
  const folds = options.map(folded), spellings = options.map(tidied);
  for (const [first, fold] of folds.entries()) {
    const alike = [...folds.keys()].filter((place) => folds[place] === fold);
    const equal = caseMeansNothing(question, alike.map((place) => spellings[place]))
      ? alike : alike.filter((place) => spellings[place] === spellings[first]);
    if (equal.length > 1) return equal;
  }
  return [];
}

// Says what is wrong with the item if it had this wording, or returns "".
function errorIn(item, wording) {
  if (sameWording(wording, item.shown)) return item.error;
  const { question, options, key } = wording;
  const empty = options.findIndex((text) => !tidied(text)), equal = equalOptions(wording);
  if (item.lastingError) return item.lastingError;
  if (!tidied(question) || data.noQuestions.includes(question)) return "its question has no text";
  if (empty >= 0) return `there is no text in option ${letter(empty)}`;
  if (equal.length) return `options ${equal.map(letter).join(" and ")} are equal`;
  return key === null ? "it has no answer" : "";
}

function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

// Copies have the same fingerprint. The page has only that of a question which it does not show.
const fingerprint = (item, { question, options }) =>
  [item.about, crc32(folded(question)), ...options.map((text) => crc32(folded(text))).sort((a, b) => a - b)].join(" ");

// Returns the other questions of the file that read like this, and that nothing else drops.
function copiesOf(item, wording) {
  const wanted = fingerprint(item, wording);
  const shown = items.filter((other) => other !== item && other.fingerprint === wanted
    && other.verdict !== "reject" && !errorIn(other, other.wording));
  return [...shown, ...data.notShown.filter((other) => other.fingerprint === wanted)];
}

// Says why the filter drops an item that is not rejected, or returns "".
function reasonToDrop(item) {
  const rank = (one, other) => isApproved(other) - isApproved(one) || one.number - other.number;
  const [kept] = [item, ...copiesOf(item, item.wording)].sort(rank);
  return errorIn(item, item.wording) || (kept === item ? "" : `it repeats ${kept.id}`);
}

// Says why an edit cannot take effect, or returns "".
function objectionTo(item, wording) {
  const isNew = fingerprint(item, wording) !== item.fingerprint;
  const [copy] = isNew ? copiesOf(item, wording) : [];
  return errorIn(item, wording) || (copy ? `it would repeat ${copy.id}` : "");
}
