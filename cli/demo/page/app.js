// Connects the page to the demo's server, as one person in one channel at a time.

import * as chat from "./chat.js";
import * as composer from "./composer.js";
import { closeDialogs, enlarge, openDialog, openMenu, openModal } from "./dialogs.js";
import { $, el, setLanguage, showTimes, words } from "./dom.js";
import { drawFile, drawMessage } from "./message.js";

const wide = matchMedia("(min-width: 900px)"); // as in style.css
let viewer = { person: Number(sessionStorage.person ?? 0), channel: "" };
let table = null; // the last update from the server
let stream = null;
let sideBoard = null; // the mark of the board beside the chat

// Talking to the server

/** Show the chat of another person or channel. Nothing of the last one stays on the page. */
function connect(change) {
  viewer = { ...viewer, ...change };
  sessionStorage.person = viewer.person;
  stream?.close();
  closeDialogs();
  composer.clear();
  chat.clear();
  showProblem("");
  stream = new EventSource(`events?${new URLSearchParams({ ...viewer, languages: navigator.languages })}`);
  stream.onopen = () => {
    chat.clear();
    showStopped(false);
  };
  stream.onmessage = (event) => receive(JSON.parse(event.data));
  stream.onerror = () => showStopped(true);
}

async function post(action, fields = {}) {
  try {
    const response = await fetch(action, { method: "POST", body: JSON.stringify({ ...viewer, ...fields }) });
    return response.ok ? await response.json() : { error: await response.text() };
  } catch {
    return { error: words.stopped };
  }
}

/** Carry out an action, with its control marked as busy until the bot has answered. Resolves to its problem, if any. */
async function act(action, control, fields) {
  const actor = viewer;
  showProblem("");
  control.ariaBusy = true;
  const answer = await post(action, fields);
  while (actor === viewer && stream.readyState === EventSource.OPEN && table.revision < answer.revision) {
    await new Promise(requestAnimationFrame); // the answer has overtaken the messages that show it
  }
  control.ariaBusy = null;
  if (actor !== viewer) return "";
  if (answer.modal) openModal(answer.modal, (answers) => act("submit", $("send"), { answers }));
  if (answer.reply) chat.show(answer.reply);
  if (action !== "submit") showProblem(answer.error);
  return answer.error ?? "";
}

function showStopped(stopped) {
  document.body.classList.toggle("stopped", stopped);
  showProblem(stopped ? words.stopped : "");
}

function showProblem(text) {
  Object.assign($("problem"), { textContent: text ?? "", hidden: !text });
}

// Drawing

function draw(message) {
  return drawMessage(message, {
    viewer: table.people[viewer.person].id,
    use(control, fields) {
      if (control.closest("article").querySelector("[aria-busy=true]")) return; // a second tap would be out of date
      closeDialogs();
      act("use", control, fields);
    },
    dismiss: (message) => post("dismiss", { message: message.id }),
  });
}

function receive(update) {
  const [before, first] = [table, chat.messages.size === 0];
  table = update;
  if (before?.language !== table.language) setLanguage(table.language, table.words);
  $("channel").textContent = `# ${table.channels.find((channel) => channel.id === table.channel).name}`;
  $("channel").disabled = table.channels.length < 2;
  $("show-board").disabled = !table.board;
  $("welcome").hidden = !table.welcome;
  showSeats();
  const pinsChanged = update.deleted.length || update.changed.some((m) => m.pinned || chat.messages.get(m.id)?.pinned);
  chat.update(update, draw);
  if (first || pinsChanged) $("side-pins").replaceChildren(...pinned());
  showSideBoard();
}

/** Update the seats in place, so that a tap or the focus is never lost to a redraw. */
function showSeats() {
  table.people.forEach(({ name, seated, owes }, person) => {
    const button = $("seats").children[person] ?? $("seats").appendChild(el("button"));
    if (button.textContent !== name) button.textContent = name;
    button.onclick = () => connect({ person });
    button.ariaPressed = person === viewer.person;
    button.ariaLabel = button.title = owes ? `${name}: ${words.owes}` : name;
    button.classList.toggle("owes", owes);
    button.classList.toggle("unseated", Boolean(table.board) && !seated);
  });
  const next = table.people[viewer.person].owes ? -1 : table.people.findIndex(({ owes }) => owes);
  $("to-seat").hidden = next < 0;
  $("to-seat").textContent = table.people[next]?.switch;
  $("to-seat").onclick = () => connect({ person: next });
}

const pinned = () => [...chat.messages.values()].filter((message) => message.pinned).reverse().map(draw);

let drawingBoard = false;

/** Keep the board beside the chat current, asking for one picture at a time. */
async function showSideBoard() {
  const mark = `${table.channel} ${table.language} ${table.board}`;
  if (!wide.matches || drawingBoard || mark === sideBoard) return;
  [drawingBoard, sideBoard] = [true, mark];
  const picture = table.board && drawFile((await post("board")).file);
  const image = picture?.firstChild;
  if (image) await Object.assign(image, { loading: "eager" }).decode().catch(() => {}); // or the old one would blink
  $("side-board").replaceChildren(picture || el("p", { className: "empty" }, words.no_board));
  drawingBoard = false;
  showSideBoard();
}

// The header, and links in messages

$("show-board").onclick = async ({ currentTarget: button }) => {
  button.ariaBusy = true;
  const { file, error } = await post("board");
  button.ariaBusy = null;
  file ? enlarge(file) : showProblem(error);
};
$("show-pins").onclick = () => {
  const articles = pinned();
  openDialog("sheet", words.pins, el("div", {}, articles.length ? articles : el("p", { className: "empty" }, words.no_pins)));
};
$("channel").onclick = () => {
  const options = table.channels.map(({ id, name }) => ({ label: `# ${name}`, value: id, default: id === table.channel }));
  openMenu({ placeholder: words.channel, options }, ([channel]) => connect({ channel }));
};
document.addEventListener("click", ({ target: { dataset } }) => {
  if (table?.channels.some(({ id }) => id === dataset.channel)) connect({ channel: dataset.channel });
  if (dataset.command) composer.type(`${dataset.command} `);
  if (dataset.message) {
    closeDialogs();
    chat.show(dataset.message);
  }
});

composer.setUp(
  (fields) => post("suggest", fields),
  async (fields) => !(await act("send", $("send"), fields)),
);
wide.onchange = () => table && showSideBoard();
setInterval(() => showTimes(document), 30_000);
connect({});
