// What opens over the chat: menus, enlarged pictures, pinned messages and the bot's modals.

import { el, markdown, words } from "./dom.js";

/** Open a dialog, which Escape, its × and a tap beside it all close. */
export function openDialog(className, title, ...children) {
  const close = el("button", { className: "close", ariaLabel: words.close, onclick: () => dialog.close() }, "×");
  const dialog = el(
    "dialog",
    { className, ariaLabel: title, onclose: () => dialog.remove() },
    el("div", { className: "dialog-head" }, el("h2", {}, title), close),
    ...children,
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Offer a menu's options. It remembers no answer, so the same one can be given twice running.
 * `picture` is shown above them, since the menu would cover the map that it asks about. */
export function openMenu({ placeholder, options, min_values: least = 1, max_values: most = 1 }, choose, picture) {
  const several = most > 1 || least === 0;
  const chosen = () => options.filter((_, n) => rows[n].ariaSelected === "true").map((option) => option.value);
  const finish = (values) => {
    dialog.close();
    choose(values);
  };
  const confirm = several && el("button", { className: "button style-1", onclick: () => finish(chosen()) }, words.confirm);
  const checkCount = () => (confirm.disabled = chosen().length < least || chosen().length > most);
  const rows = options.map((option) =>
    el(
      "button",
      {
        role: "option",
        "aria-selected": Boolean(option.default),
        onclick({ currentTarget: row }) {
          if (!several) return finish([option.value]);
          row.ariaSelected = row.ariaSelected !== "true";
          checkCount();
        },
      },
      el("b", {}, [option.emoji?.name, option.label].filter(Boolean).join(" ")),
      option.description && el("small", {}, option.description),
    ),
  );
  const list = el("div", { role: "listbox", ariaLabel: placeholder, "aria-multiselectable": several }, rows);
  list.addEventListener("keydown", (event) => {
    const at = rows.indexOf(document.activeElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    rows.at(to % rows.length).focus();
  });
  const illustration = picture && el("img", { src: picture.src, alt: "" });
  const dialog = openDialog("sheet", placeholder ?? "", illustration, list, confirm);
  if (several) checkCount();
  (rows.find((row) => row.ariaSelected === "true") ?? rows[0]).focus();
}

/** Show a picture as large as the window. A tap on it goes to its full size, around the point tapped, and back. */
export function enlarge(file) {
  const image = el("img", { src: file.url, alt: file.alt });
  const frame = el("button", { className: "frame", ariaLabel: words.zoom }, image);
  frame.onclick = ({ clientX, clientY, detail }) => {
    const before = image.getBoundingClientRect();
    const [x, y] = detail ? [(clientX - before.x) / before.width, (clientY - before.y) / before.height] : [0.5, 0.5];
    frame.classList.toggle("zoomed");
    scroller.scrollTo(x * image.width - scroller.clientWidth / 2, y * image.height - scroller.clientHeight / 2);
  };
  const scroller = el("div", { className: "scroller" }, frame);
  // The browser's Back closes it, as people expect of what fills the screen.
  history.pushState("viewer", "");
  openDialog("viewer", words.zoom, scroller).addEventListener("close", () => history.state && history.back());
}

addEventListener("popstate", () => document.querySelector("dialog.viewer")?.close());

const [ROW, MENU, TEXT_INPUT, TEXT, LABEL, RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX] = [1, 3, 4, 10, 18, 21, 22, 23];

/** Open a modal of the bot's. It stays open until `submit` resolves to no problem. */
export function openModal(modal, submit) {
  const readers = {};
  const problem = el("p", { className: "problem", role: "alert" });
  const form = el(
    "form",
    {},
    modal.components.map((part) => modalField(part, readers)),
    problem,
    el(
      "div",
      { className: "row" },
      el("button", { type: "button", className: "button style-2", onclick: () => dialog.close() }, words.cancel),
      el("button", { className: "button style-1" }, words.send),
    ),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    const answers = Object.entries(readers).map(([id, read]) => [id, read()]);
    form.inert = true;
    problem.textContent = await submit(Object.fromEntries(answers.filter(([, value]) => value !== undefined)));
    form.inert = false;
    if (!problem.textContent) dialog.close();
  };
  const dialog = openDialog("sheet", modal.title, form);
  form.querySelector("input, textarea")?.focus();
}

/** Draw one part of a modal, and note in `readers` how to read its answer. */
function modalField(part, readers, label = part.label, description) {
  const caption = [el("b", {}, label), description && el("small", {}, description)];
  switch (part.type) {
    case ROW:
      return modalField(part.components[0], readers);
    case LABEL:
      return modalField(part.component, readers, part.label, part.description);
    case TEXT:
      return markdown(part.html);
    case TEXT_INPUT: {
      const input = el(part.style === 2 ? "textarea" : "input", {
        value: part.value ?? "",
        placeholder: part.placeholder ?? "",
        required: part.required ?? true,
        minLength: part.min_length ?? 0,
        maxLength: part.max_length ?? 4000,
      });
      readers[part.custom_id] = () => input.value;
      return el("label", {}, caption, input);
    }
    case CHECKBOX: {
      const box = el("input", { type: "checkbox", checked: Boolean(part.default) });
      readers[part.custom_id] = () => box.checked;
      return el("label", { className: "tick" }, box, el("span", {}, caption));
    }
    case MENU:
    case RADIO_GROUP:
    case CHECKBOX_GROUP: {
      const single = part.type === RADIO_GROUP || (part.type === MENU && (part.max_values ?? 1) === 1);
      const type = single ? "radio" : "checkbox";
      const required = single && (part.required ?? true);
      const boxes = part.options.map(({ value, default: checked = false }) =>
        el("input", { type, name: part.custom_id, value, checked, required }),
      );
      const values = () => boxes.filter((box) => box.checked).map((box) => box.value);
      readers[part.custom_id] = part.type === RADIO_GROUP ? () => values()[0] : values;
      const ticks = part.options.map((option, n) => el("label", { className: "tick" }, boxes[n], option.label));
      return el("fieldset", {}, el("legend", {}, caption), ticks);
    }
  }
}
