// What the reviewer sees and does. A user's text reaches the page only through textContent and
// value, so it stays text.

const byId = (id) => document.getElementById(id);
const WORDS = { accept: "accepted", reject: "rejected", edit: "edited", undecided: "undecided" };
const OVERVIEW_FRAMES = 6;

let current = items[0];
// Each step lists the items that one action changed, as they were before it.
let undoSteps = [];
// The position in the strip of the frame that fills the stage, or null.
let enlarged = null;
// Where the video pauses, at the end of the asked time.
let pauseAt = Infinity;

const isEditing = () => !byId("editor").hidden;
const numberOf = (item) => items.indexOf(item) + 1;
const siblingsOf = (item) => items.filter((other) => other !== item && other.group === item.group);
const say = (...parts) => byId("message").replaceChildren(...parts);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const button = (properties, ...children) => element("button", { type: "button", ...properties }, ...children);

// Drawing

function drawHeader() {
  byId("counts").replaceChildren(...Object.entries(WORDS).map(([verdict, word]) =>
    element("span", { className: verdict }, `${items.filter((item) => item.verdict === verdict).length} ${word}`)));
  [...byId("progress").children].forEach((cell, position) => {
    cell.className = `${items[position].verdict} ${items[position] === current ? "current" : ""}`;
  });
  byId("save").classList.toggle("unsaved", hasUnsavedWork());
  byId("no-storage").hidden = browserKeepsWork;
}

function drawQuestion() {
  const { wording, verdict, draft } = current, reason = verdict === "reject" ? "" : reasonToDrop(current);
  byId("position").textContent = `Question ${numberOf(current)} of ${items.length}`;
  byId("verdict").textContent = WORDS[verdict];
  byId("verdict").className = verdict;
  byId("about").textContent = [current.id, current.taskType].filter(Boolean).join(" · ");
  byId("dropped").textContent = reason && `qgen filter drops this item: ${reason}.`;
  byId("warnings").replaceChildren(...(sameWording(wording, current.shown) ? current.warnings : [])
    .map((text) => element("p", {}, text)));
  byId("question").textContent = wording.question;
  byId("options").replaceChildren(...wording.options.map((text, position) => element("li", {},
    button({ className: position === wording.key ? "right" : "", title: "Make this the right answer", onclick: () => setRightAnswer(position) },
      element("b", {}, letter(position)),
      element("span", { className: "text", dir: "auto" }, text),
      position === wording.key ? element("small", { className: "accept" }, "right answer") : "",
      position < 9 ? element("kbd", { className: "faint" }, `${position + 1}`) : ""))));
  byId("was").textContent = changesTo(current.original, wording).join("\n");
  byId("draft").hidden = !draft;
  byId("draft-text").textContent = draft ? typedIn(draft, wording).join("\n") : "";
  byId("reopen").disabled = verdict === "undecided" && sameWording(wording, current.shown);
  if (byId("note").value !== current.note) byId("note").value = current.note;
  drawSiblings();
}

function drawSiblings() {
  const siblings = siblingsOf(current);
  byId("siblings").hidden = byId("mend-all").parentElement.hidden = !siblings.length;
  byId("sibling-list").replaceChildren(...siblings.map((item) => element("li", {},
    button({ onclick: () => goTo(item) },
      element("span", { className: "text", dir: "auto" }, `${item.wording.question} → ${item.wording.options[item.wording.key] ?? "?"}`),
      element("small", { className: item.verdict }, WORDS[item.verdict])))));
}

function changesTo(before, after) {
  const lines = before.options.flatMap((text, position) =>
    text === after.options[position] ? [] : [`Option ${letter(position)} was: ${text}`]);
  if (before.question !== after.question) lines.unshift(`The question was: ${before.question}`);
  if (before.key !== after.key) lines.push(`The right answer was ${before.key === null ? "missing" : letter(before.key)}.`);
  return lines;
}

const textsOf = (wording) => [wording.question, ...wording.options];
const typedIn = (wording, other) => textsOf(wording).filter((text, position) => text !== textsOf(other)[position]);

function framesOnStage(frames) {
  if (enlarged !== null) return [frames[enlarged]];
  const asked = frames.filter((frame) => frame.asked);
  if (asked.length || frames.length <= OVERVIEW_FRAMES) return asked.length ? asked : frames;
  return Array.from({ length: OVERVIEW_FRAMES }, (_, step) =>
    frames[Math.floor((step + 0.5) * frames.length / OVERVIEW_FRAMES)]);
}

function drawPictures() {
  const { frames, video, problem, when, shown } = current;
  const figure = (frame, className) => element("figure",
    { className, onclick: () => enlarge(frame === frames[enlarged] ? null : frames.indexOf(frame)) },
    element("img", { src: data.images[frame.image], alt: `Frame ${frame.label}` }),
    element("figcaption", {}, frame.label));
  const staged = video && enlarged === null ? [] : framesOnStage(frames);
  byId("pictures").hidden = !(frames.length || video || problem);
  byId("problem").textContent = problem;
  byId("video").hidden = !video || enlarged !== null;
  byId("play").hidden = !video;
  byId("stage").hidden = !staged.length;
  byId("earlier-frame").hidden = byId("later-frame").hidden = !(frames.length || video);
  byId("overview").hidden = enlarged === null;
  byId("stage").style.setProperty("--columns", Math.ceil(Math.sqrt(staged.length)) || 1);
  byId("stage").replaceChildren(...staged.map((frame) => figure(frame, "")));
  byId("strip").replaceChildren(...frames.map((frame, position) =>
    figure(frame, `${frame.asked ? "asked" : ""} ${position === enlarged ? "enlarged" : ""}`)));
  let moment = when ? `The question is about ${when}.` : "The question names no moment.";
  if (frames.some((frame) => frame.asked)) moment = `The question is about the outlined frames${when && ` (${when})`}.`;
  else if (when && !video) moment = `The question is about ${when}, but these frames have no such time.`;
  byId("strip-title").textContent = frames.length || video ? `${shown.video_id}. ${moment}` : "";
  const marked = byId("strip").querySelector(".enlarged") ?? byId("strip").querySelector(".asked");
  byId("strip").scrollLeft = marked ? marked.offsetLeft - (byId("strip").clientWidth - marked.clientWidth) / 2 : 0;
}

function show(item) {
  // First, so that neither a note being typed nor a focused button passes to the next question.
  document.activeElement?.blur();
  const isAnother = item !== current;
  current = item;
  setEditing(false);
  drawHeader();
  drawQuestion();
  if (isAnother) showVideo();
}

function showVideo() {
  enlarged = null;
  document.querySelector("main").scrollTop = byId("panel").scrollTop = 0;
  playAskedTime();
}

function setEditing(editing) {
  byId("editor").hidden = byId("editing-actions").hidden = !editing;
  byId("reading").hidden = byId("deciding-actions").hidden = editing;
  keepPlace();
}

// The video and its frames

function enlarge(position) {
  enlarged = position;
  byId("video").pause();
  drawPictures();
}

function playAskedTime() {
  const video = byId("video"), [start, end] = current.shown.time_span ?? [0, Infinity];
  enlarge(null);
  if (!current.video) return;
  if (video.getAttribute("src") !== current.video) video.src = current.video;
  // An instant is played with the second on either side of it.
  const padding = end - start < 1 ? 1 : 0;
  video.currentTime = Math.max(start - padding, 0);
  pauseAt = end + padding;
  // A browser may refuse, or the reviewer may have gone on. The video's own controls remain.
  video.play().catch(() => {});
}

function stepThroughVideo(step) {
  const { frames, video } = current;
  if (frames.length) {
    const from = enlarged ?? frames.findIndex((frame) => frame.asked);
    enlarge(Math.min(Math.max(from + step, 0), frames.length - 1));
  } else if (video) {
    byId("video").pause();
    byId("video").currentTime += step / 2;
  }
}

// Deciding

// Makes one step that can be undone. Each change is [item, verdict, wording].
function change(...changes) {
  undoSteps.push(changes.map(([item]) => [numberOf(item) - 1, item.verdict, item.wording]));
  changes.forEach((each) => replace(...each));
}

// Records a decision. If that takes typed text out of effect, it is kept as the draft.
function replace(item, verdict, wording) {
  const before = item.wording, isLost = typedIn(before, item.shown).length && typedIn(before, wording).length;
  recordDecision(item, verdict, wording);
  if (isLost && !item.draft && item === current) recordTyping(item, item.note, before);
}

function nextUndecided() {
  const open = items.filter((item) => item.verdict === "undecided");
  return open.find((item) => numberOf(item) > numberOf(current)) ?? open[0];
}

function moveOn(more = "") {
  const reason = current.verdict === "reject" ? "" : reasonToDrop(current), next = nextUndecided();
  const done = `Question ${numberOf(current)} ${WORDS[current.verdict]}${reason && `, but qgen filter drops it: ${reason}`}.${more}`;
  // A second pass over decided questions goes on in order.
  show(next ?? items[numberOf(current)] ?? current);
  say(next ? done : `${done} Every question has a decision, so save them now.`);
}

function accept() {
  if (errorIn(current, current.wording)) return openEditor();
  change([current, "accept", current.wording]);
  moveOn();
}

function reject() {
  change([current, "reject", current.wording]);
  moveOn();
}

function reopen() {
  if (byId("reopen").disabled) return;
  change([current, "undecided", wordingIn(current.shown)]);
  show(current);
  say(`Question ${numberOf(current)} is undecided again.`);
}

function setRightAnswer(key) {
  const wording = { ...current.wording, key };
  if (key >= wording.options.length || key === current.wording.key) return;
  if (errorIn(current, wording)) return openEditor({ ...(current.draft ?? wording), key });
  change([current, "edit", wording]);
  show(current);
  say(`Option ${letter(key)} is now the right answer. Accept goes on, and Undo takes it back.`);
}

function undo() {
  const step = undoSteps.pop();
  if (!step) return say("There is nothing to undo.");
  show(items[step[0][0]]);
  for (const [position, verdict, wording] of step) replace(items[position], verdict, wording);
  show(current);
  say(`Took back the last decision on question ${numberOf(current)}.`);
}

// Editing

function openEditor(wording = current.draft ?? current.wording) {
  byId("new-question").value = wording.question;
  byId("new-options").replaceChildren(...wording.options.map((text, position) => element("div", {},
    element("label", {}, element("input", {
      type: "radio", name: "key", tabIndex: -1, checked: position === wording.key,
      ariaLabel: `Option ${letter(position)} is the right answer`,
    }), letter(position)),
    element("textarea", { rows: 1, value: text, dir: "auto", ariaLabel: `Option ${letter(position)}` }))));
  byId("mend-all").checked = true;
  setEditing(true);
  byId("new-question").focus();
  judgeEdit();
}

function wordingInEditor() {
  const fields = (selector) => [...byId("editor").querySelectorAll(selector)];
  const before = textsOf(current.wording), key = fields("[name=key]").findIndex((dot) => dot.checked);
  // A text area changes line ends, which is no edit.
  const [question, ...options] = fields("textarea").map(({ value }, position) =>
    value === before[position].replace(/\r\n?/g, "\n") ? before[position] : trimmed(value));
  return { question, options, key: key < 0 ? null : key };
}

function judgeEdit() {
  const objection = objectionTo(current, wordingInEditor());
  say(objection
    ? element("span", { id: "edit-problem" }, `qgen filter would drop this item: ${objection}. Mend that, or close and reject it.`)
    : "The dot marks the right answer.");
  return !objection;
}

function keepDraft() {
  const wording = wordingInEditor();
  recordTyping(current, current.note, sameWording(wording, current.wording) ? undefined : wording);
  drawHeader();
  judgeEdit();
}

// Returns the changes that carry the mended options to the questions that share them.
function mendsOfSiblings(wording) {
  const before = current.wording.options, mended = new Map();
  // A text that only moved to another place mends nothing.
  wording.options.forEach((text, position) => before.includes(text) || mended.set(before[position], text));
  return siblingsOf(current).flatMap((item) => {
    const theirs = { ...item.wording, options: item.wording.options.map((text) => mended.get(text) ?? text) };
    return sameWording(theirs, item.wording) || errorIn(item, theirs) ? [] : [[item, item.verdict, theirs]];
  });
}

// Puts the edit into effect. Returns what to say of other questions that it changed.
function applyEdit() {
  const wording = wordingInEditor(), mends = byId("mend-all").checked ? mendsOfSiblings(wording) : [];
  change([current, "edit", wording], ...mends);
  if (current.draft) recordTyping(current, current.note, undefined);
  return mends.length ? ` Also mended in question ${mends.map(([item]) => numberOf(item)).join(", ")}.` : "";
}

function keepEdit() {
  if (judgeEdit()) moveOn(applyEdit());
}

function closeEditor() {
  show(current);
  say(current.draft ? "What you typed is kept, but it is not in effect." : "");
}

function discardDraft() {
  recordTyping(current, current.note, undefined);
  closeEditor();
}

// Saving

function save() {
  if (isEditing() && current.draft && judgeEdit()) applyEdit();
  show(current);
  if (!data.earlier.length && !made.size) return say("There is no decision to save yet.");
  const href = URL.createObjectURL(new Blob([saveLog()], { type: "application/json" }));
  element("a", { href, download: data.saveAs }).click();
  drawHeader();
  const drafts = items.filter((item) => item.draft).map(numberOf);
  say("Downloaded. To take it in, run this with the name that your browser gave it: ",
    element("code", {}, data.addCommand),
    drafts.length ? ` The unfinished edit of question ${drafts.join(", ")} is saved too, but is not in effect.` : "");
}

// A reload comes back to the same question, and can still undo.
function keepPlace() {
  const place = { position: numberOf(current) - 1, editing: isEditing(), undoSteps };
  try {
    sessionStorage.setItem(data.page, JSON.stringify(place));
  } catch {
    // The work itself is kept elsewhere.
  }
}

function lastPlace() {
  try {
    return JSON.parse(sessionStorage.getItem(data.page));
  } catch {
    return null;
  }
}

// Keys and buttons

function goTo(item) {
  show(item ?? current);
  say("");
}

// By the id of its button: the key, and what both do.
const ACTIONS = {
  accept: ["a", accept],
  reject: ["r", reject],
  edit: ["e", () => openEditor()],
  reopen: ["x", reopen],
  undo: ["u", undo],
  save: ["s", save],
  previous: ["arrowleft", () => goTo(items[numberOf(current) - 2])],
  next: ["arrowright", () => goTo(items[numberOf(current)])],
  "next-undecided": ["g", () => goTo(nextUndecided())],
  "earlier-frame": [",", () => stepThroughVideo(-1)],
  "later-frame": [".", () => stepThroughVideo(1)],
  overview: ["escape", () => enlarge(null)],
  play: ["p", playAskedTime],
  note: ["n", () => byId("note").focus()],
  keep: [null, keepEdit],
  cancel: [null, closeEditor],
  resume: [null, () => openEditor()],
  discard: [null, discardDraft],
};
// A key that is held down, or a double click, must not decide on a question that nobody has seen.
const MAY_REPEAT = ["previous", "next", "earlier-frame", "later-frame", "undo"];

function actionFor(event) {
  const key = event.key.toLowerCase();
  if (event.isComposing || event.altKey) return null;
  if (event.ctrlKey || event.metaKey) return key === "s" ? save : null;
  if (event.target === byId("note")) return ["enter", "escape"].includes(key) ? () => byId("note").blur() : null;
  if (isEditing()) {
    const keeps = key === "enter" && !event.shiftKey && event.target.tagName !== "BUTTON";
    return keeps ? keepEdit : key === "escape" ? closeEditor : null;
  }
  const [id, [, action] = []] = Object.entries(ACTIONS).find(([, [own]]) => own === key) ?? [];
  if (event.repeat && !MAY_REPEAT.includes(id)) return null;
  return /^[1-9]$/.test(key) ? () => setRightAnswer(key - 1) : action;
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
for (const [id, [, action]] of Object.entries(ACTIONS)) {
  const mayRepeat = MAY_REPEAT.includes(id) || id === "note";
  byId(id).onclick = (event) => (event.detail < 2 || mayRepeat ? action() : byId(id).blur());
}
byId("editor").oninput = keepDraft;
byId("note").oninput = () => {
  recordTyping(current, byId("note").value, current.draft);
  drawHeader();
};
byId("video").ontimeupdate = ({ target }) => {
  if (target.currentTime < pauseAt) return;
  pauseAt = Infinity;
  target.pause();
};
byId("video").onerror = () => {
  byId("problem").textContent = `This browser cannot play ${decodeURIComponent(current.video)}. It has moved, or is of a kind that the browser lacks.`;
};
addEventListener("beforeunload", (event) => { if (hasUnsavedWork()) event.preventDefault(); });
// A page for the same questions in another tab.
addEventListener("storage", () => {
  restoreWork();
  drawHeader();
  drawQuestion();
});

document.title = `Review of ${data.file}`;
byId("file").textContent = data.file + (items.length < data.total ? ` (${items.length} of ${data.total})` : "");
byId("progress").append(...items.map((item) =>
  element("span", { title: `Question ${numberOf(item)}`, onclick: () => goTo(item) })));
restoreWork();
const place = lastPlace();
undoSteps = place?.undoSteps ?? [];
current = items[place?.position] ?? items.find((item) => item.verdict === "undecided") ?? items[0];
show(current);
showVideo();
if (place?.editing) openEditor();
else if (notYetAdded().length) say(`This browser has kept work that ${data.saveAs} lacked when this page was made. Save it to take it in.`);
