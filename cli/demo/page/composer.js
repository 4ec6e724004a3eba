// The line of text under the chat, and the suggestions above it. The server reads the line: see composer.py.

import { $, el } from "./dom.js";

const [line, panel] = [$("line"), $("suggestions")];
let picked = {}; // by option, the values behind the labels in the line
let offered = [];
let highlighted = -1;
let asking = false;
let ask; // sends a line to the server for suggestions

/** `suggest` and `send` each take a line and its picked values. `send` resolves to whether the line was taken. */
export function setUp(suggest, send) {
  ask = suggest;
  $("composer").onsubmit = async (event) => {
    event.preventDefault();
    const sent = { line: line.value, picked };
    if (!sent.line.trim()) return;
    clear();
    if (!(await send(sent)) && !line.value) {
      ({ line: line.value, picked } = sent);
      refresh();
    }
  };
}

export function clear() {
  [line.value, picked] = ["", {}];
  close();
}

/** Put text in the line, and suggest how it could go on. */
export function type(text) {
  line.value = text;
  line.focus();
  line.scrollLeft = line.scrollWidth;
  refresh();
}

function close() {
  [offered, highlighted, panel.hidden, line.ariaExpanded] = [[], -1, true, false];
  line.removeAttribute("aria-activedescendant");
}

/** Ask for suggestions, one request at a time, until they are for the line as it stands. */
async function refresh() {
  if (!line.value.startsWith("/")) return close();
  if (asking) return;
  const asked = line.value;
  asking = true;
  const answer = await ask({ line: asked, picked });
  asking = false;
  if (asked !== line.value) refresh();
  else if (answer.values) open(answer);
  else close();
}

function open({ heading, values, options }) {
  close();
  const row = (suggestion, n) =>
    el(
      "div",
      { id: `suggestion-${n}`, role: "option", onclick: () => take(suggestion) },
      el("b", {}, suggestion.label),
      el("small", {}, suggestion.detail),
    );
  const chip = (suggestion) =>
    el("button", { title: suggestion.detail, onclick: () => take(suggestion) }, `+ ${suggestion.label}`);
  offered = values;
  $("suggestions-heading").textContent = heading;
  $("suggested-values").replaceChildren(...values.map(row));
  $("suggested-options").replaceChildren(...options.map(chip));
  panel.hidden = !heading && !values.length;
  line.ariaExpanded = !panel.hidden;
  $("suggested-values").scrollTop = 0;
}

function take(suggestion) {
  if (suggestion.picked) {
    const [option, label, value] = suggestion.picked;
    picked[option] = { ...picked[option], [label]: value };
  }
  close();
  type(suggestion.line);
}

function highlight(number) {
  highlighted = (number + offered.length) % offered.length;
  [...$("suggested-values").children].forEach((row, n) => (row.ariaSelected = n === highlighted));
  line.setAttribute("aria-activedescendant", `suggestion-${highlighted}`);
  $(`suggestion-${highlighted}`).scrollIntoView({ block: "nearest" });
}

function isUnfinishedName() {
  const typed = line.value.trim().toLowerCase();
  return offered[0].label.startsWith(typed) && offered.every(({ label }) => label !== typed);
}

line.oninput = () => {
  [offered, highlighted] = [[], -1]; // those on show are for the line as it was
  refresh();
};
line.onkeydown = (event) => {
  if (event.key === "Escape") return close();
  if (!offered.length) return;
  if (event.key === "ArrowDown") highlight(highlighted + 1);
  else if (event.key === "ArrowUp") highlight(Math.max(highlighted, 0) - 1);
  else if (event.key === "Tab" && !event.shiftKey) take(offered[Math.max(highlighted, 0)]);
  else if (event.key === "Enter" && highlighted >= 0) take(offered[highlighted]);
  else if (event.key === "Enter" && isUnfinishedName()) take(offered[0]);
  else return;
  event.preventDefault();
};
$("slash").onclick = () => (panel.hidden ? type(line.value.startsWith("/") ? line.value : "/") : clear());
$("chat").addEventListener("click", ({ target }) => target.dataset.command || close());
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, dialog")) return;
  event.preventDefault();
  type("/");
});
