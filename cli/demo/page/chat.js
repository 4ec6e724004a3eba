// Keeps the list of messages current, and decides where it is scrolled to.
//
// After an action the chat holds on to the reply, however much is posted around it. Otherwise it follows the end for
// as long as the person has not scrolled away from there.

import { $ } from "./dom.js";

const [chat, list] = [$("chat"), $("messages")];
const NEAR = 40; // pixels from the end that still count as being there
const [MARGIN, MIN_PICTURE_WIDTH] = [12, 300];

export const messages = new Map();
let held = null; // the id of the reply that is kept in view
let following = true;
let unread = false;
let scrolledTo = null; // where this script last put the chat, to tell its own scrolling from the person's

const articleOf = (id) => list.querySelector(`[data-id="${id}"]`);
const atEnd = () => chat.scrollHeight - chat.scrollTop - chat.clientHeight < NEAR;
const lastReply = () => [...messages.values()].findLast((message) => message.private && message.components.length);

export function clear() {
  messages.clear();
  list.replaceChildren();
  [held, following, unread] = [null, true, false];
}

/** Apply what the server has sent. `draw` makes the element of a message. */
export function update({ changed, deleted }, draw) {
  const first = messages.size === 0;
  const hadFocus = document.activeElement === document.body || list.contains(document.activeElement);
  for (const id of deleted) {
    messages.delete(id);
    articleOf(id).remove();
  }
  for (const message of changed) {
    const [old, article] = [articleOf(message.id), draw(message)];
    messages.set(message.id, message);
    old ? old.replaceWith(article) : list.append(article);
    unread ||= !old && !message.private;
  }
  const reply = !first && changed.findLast((message) => message.private);
  if (reply) show(reply.id, hadFocus);
  else position();
  if (first && hadFocus) list.lastElementChild?.focus({ preventScroll: true }); // so that Tab starts at the end
}

/** Scroll to a message and keep it in view. With `focus`, Tab then goes to its first button. */
export function show(id, focus = false) {
  [held, following] = [id, false];
  if (focus) articleOf(id)?.focus({ preventScroll: true });
  position();
}

function position() {
  const article = held && articleOf(held);
  if (following) chat.scrollTop = chat.scrollHeight;
  else if (article) {
    shrinkToFit(article);
    article.scrollIntoView({ block: article.offsetHeight > chat.clientHeight ? "start" : "nearest" });
  }
  scrolledTo = chat.scrollTop;
  showJumps();
}

/** Make a reply's picture smaller, within reason, so that its text and its buttons are in view together. */
function shrinkToFit(article) {
  const picture = article.querySelector(".picture");
  const excess = article.offsetHeight + MARGIN - chat.clientHeight;
  if (!picture || excess <= 0) return;
  const width = (picture.offsetWidth * (picture.offsetHeight - excess)) / picture.offsetHeight;
  picture.style.maxWidth = `${Math.max(Math.floor(width), MIN_PICTURE_WIDTH)}px`;
}

function showJumps() {
  for (const article of list.querySelectorAll(".held")) article.classList.toggle("held", article.dataset.id === held);
  articleOf(held)?.classList.add("held");
  const reply = articleOf(lastReply()?.id)?.getBoundingClientRect();
  const view = chat.getBoundingClientRect();
  const replyInView = reply && reply.bottom > view.top + NEAR && reply.top < view.bottom - NEAR;
  unread &&= !atEnd();
  $("to-end").hidden = !unread || (replyInView && reply.bottom > view.bottom); // it would cover the reply's buttons
  $("to-reply").hidden = !reply || replyInView;
}

chat.addEventListener("scroll", () => {
  if (chat.scrollTop !== scrolledTo) [held, following, scrolledTo] = [null, atEnd(), null];
  showJumps();
});
$("to-end").onclick = () => {
  [held, following] = [null, true];
  list.lastElementChild.focus({ preventScroll: true });
  position();
};
$("to-reply").onclick = () => show(lastReply().id, true);

const resized = new ResizeObserver(position);
resized.observe(chat);
resized.observe(list);
