// Builds elements, and words the page and its times in the person's language.

export const words = {};

export const $ = (id) => document.getElementById(id);

/** Make an element. Children that are strings become text, and those that are empty are left out. */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/\d+\/\d+\/(\d+)$/; // which here is a message of this page

/** Show markdown that the server has rendered and escaped. Nothing else is ever set as HTML. */
export function markdown(html, className = "") {
  if (!html) return null;
  const element = el("div", { className: `text ${className}`, innerHTML: html });
  for (const link of element.querySelectorAll("a")) {
    const [, message] = link.href.match(MESSAGE_LINK) ?? [];
    if (message) link.replaceWith(el("button", { className: "mention", "data-message": message }, link.textContent));
    else Object.assign(link, { target: "_blank", rel: "noreferrer" });
  }
  showTimes(element);
  return element;
}

export function setLanguage(language, translated) {
  document.documentElement.lang = language;
  Object.assign(words, translated);
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = words[element.dataset.label];
  $("line").placeholder = words.placeholder;
  showTimes(document);
}

// Discord's timestamp styles, and the units of the relative one with the number of seconds from which each is used.
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [["day", 86400, 36 * 3600], ["hour", 3600, 45 * 60], ["minute", 60, 45], ["second", 1, 0]];

export function showTimes(root) {
  const language = document.documentElement.lang;
  for (const time of root.querySelectorAll("time[data-unix]")) {
    const date = new Date(time.dataset.unix * 1000);
    const seconds = (date - Date.now()) / 1000;
    const [unit, length] = UNITS.find(([, , from]) => !(Math.abs(seconds) < from));
    const format = (style) => date.toLocaleString(language, STYLES[style] ?? STYLES.f);
    time.title = format("F");
    time.textContent =
      time.dataset.style === "R" && Number.isFinite(seconds)
        ? new Intl.RelativeTimeFormat(language).format(Math.round(seconds / length), unit)
        : format(time.dataset.style);
  }
}
