// Draws one message as cli/demo/messages.py describes it.

import { enlarge, openMenu } from "./dialogs.js";
import { el, markdown, showTimes, words } from "./dom.js";

const [ROW, BUTTON, MENU, SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER] = [
  1, 2, 3, 9, 10, 11, 12, 13, 14, 17,
];

/** `use(control, action)` is called for a button or a menu, and `dismiss(message)` for a private message's link. */
export function drawMessage(message, { viewer, use, dismiss }) {
  const article = el("article", { tabIndex: -1, "data-id": message.id });
  const time = el("time", { "data-unix": Date.parse(message.time) / 1000, "data-style": "t" });
  if (message.notice) {
    article.className = "notice";
    article.append(el("p", {}, el("b", {}, message.author), ` ${words[`notice_${message.notice}`]} `, time));
  } else {
    const act = (control, action) => use(control, { message: message.id, ...action });
    article.classList.toggle("private", message.private || message.direct);
    article.classList.toggle("pinged", message.pings.includes(viewer));
    article.append(
      el(
        "div",
        { className: "byline" },
        message.bot && el("img", { src: "icon.svg", alt: "", width: 22, height: 22 }),
        el("b", {}, message.author),
        time,
        message.command && el("small", {}, `/${message.command}`),
        message.edited && el("small", {}, words.edited),
        message.pinned && el("span", { role: "img", ariaLabel: words.pins }, "📌"),
      ),
      el(
        "div",
        { className: "body" },
        message.loading && el("p", { className: "thinking", "aria-busy": true }, words.thinking),
        markdown(message.html),
        message.files.map((file) => drawFile(file)),
        message.embeds.map(drawEmbed),
        message.components.map((part) => drawComponent(part, act)),
        message.direct && el("p", { className: "footnote" }, words.direct),
        message.private &&
          el(
            "p",
            { className: "footnote" },
            `${words.private} · `,
            el("button", { onclick: () => dismiss(message) }, words.dismiss),
          ),
      ),
    );
  }
  showTimes(article);
  return article;
}

/** Draw a picture that enlarges on a tap, or a link to any other file. */
export function drawFile(file, alt = file?.alt) {
  if (!file) return null;
  if (!file.size) return el("a", { className: "file", href: file.url, download: file.name }, `📎 ${file.name}`);
  const [width, height] = file.size;
  const image = el("img", { loading: "lazy", src: file.url, alt, width, height });
  const button = el("button", { className: "picture", title: words.enlarge, onclick: () => enlarge(file) }, image);
  button.style.setProperty("--ratio", width / height);
  return button;
}

function drawEmbed(embed) {
  return withAccent(
    embed.colour,
    embed.author && el("small", {}, embed.author),
    markdown(embed.title, "title"),
    markdown(embed.html),
    embed.fields.map(([name, value]) => el("div", {}, markdown(name, "title"), markdown(value))),
    embed.files.map((file) => drawFile(file)),
    embed.footer && el("small", {}, embed.footer),
  );
}

function withAccent(colour, ...children) {
  const box = el("div", { className: "embed" }, ...children);
  if (colour != null) box.style.borderColor = `#${colour.toString(16).padStart(6, "0")}`;
  return box;
}

function drawComponent(part, act) {
  const inner = () => part.components.map((each) => drawComponent(each, act));
  switch (part.type) {
    case ROW:
      return el("div", { className: "row" }, inner());
    case BUTTON:
      return drawButton(part, act);
    case MENU:
      return drawMenu(part, act);
    case SECTION:
      return el("div", { className: "section" }, el("div", {}, inner()), drawComponent(part.accessory, act));
    case TEXT:
      return markdown(part.html);
    case THUMBNAIL:
      return drawFile(part.media, part.description ?? undefined);
    case GALLERY:
      return el("div", { className: "gallery" }, part.items.map((item) => drawFile(item.media)));
    case FILE:
      return drawFile(part.file);
    case SEPARATOR:
      return el("hr");
    case CONTAINER:
      return withAccent(part.accent_color, inner());
  }
}

function drawButton({ style, label, emoji, url, custom_id, disabled = false }, act) {
  const text = [emoji?.name, label].filter(Boolean).join(" ");
  if (url) return el("a", { className: "button style-2", href: url, target: "_blank", rel: "noreferrer" }, `${text} ↗`);
  const button = el("button", { className: `button style-${style}`, disabled }, text);
  button.onclick = () => act(button, { custom_id });
  return button;
}

function drawMenu(menu, act) {
  const preset = menu.options.filter((option) => option.default).map((option) => option.label);
  const button = el(
    "button",
    { className: "menu", "aria-haspopup": "listbox", disabled: Boolean(menu.disabled) },
    preset.join(", ") || menu.placeholder || "…",
  );
  const choose = (values) => act(button, { custom_id: menu.custom_id, values });
  button.onclick = () => openMenu(menu, choose, button.closest("article").querySelector(".picture img"));
  return button;
}
