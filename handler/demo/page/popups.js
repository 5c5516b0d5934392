// What appears over a chat: a toast, a question, a choice, a picture at full size.

import { element } from "./dom.js";
import { labels } from "./labels.js";

/**
 * @param {HTMLElement} place A live region.
 * @param {string} text
 */
export function toast(place, text) {
  const made = element("div", { className: "toast" }, text);
  // Hiding a chat cancels the animation, which would start over when the chat comes back.
  made.addEventListener("animationcancel", () => made.remove());
  made.addEventListener("animationend", () => made.remove());
  place.replaceChildren(made);
}

/**
 * Shows a text over a chat, and tells whether it was accepted.
 * @param {HTMLElement} chat
 * @param {string} text
 * @param {string} [accept] The agreeing button of a question; without it the text is a mere alert.
 * @returns {Promise<boolean>}
 */
export async function ask(chat, text, accept) {
  const dialog = element("dialog", { className: "alert", role: "alertdialog", ariaLabel: text }, element("p", {}, text));
  if (accept) dialog.append(element("button", { onclick: () => dialog.close() }, labels.cancel));
  dialog.append(element("button", { autofocus: true, onclick: () => dialog.close("yes") }, accept ?? labels.ok));
  centreOver(chat, dialog);
  return (await open(dialog)) === "yes";
}

/**
 * Shows a list over a chat, and tells which item was chosen.
 * @param {HTMLElement} chat
 * @param {string} title
 * @param {(Node | string)[][]} items What each item's button holds.
 * @returns {Promise<number | undefined>} The item's index, unless the list was dismissed.
 */
export async function choose(chat, title, items) {
  const dialog = element("dialog", { className: "alert", ariaLabel: title }, element("p", {}, title));
  const buttons = items.map((item, i) => element("button", { onclick: () => dialog.close(String(i)) }, ...item));
  dialog.append(
    element("div", { className: "choices" }, ...buttons),
    element("button", { onclick: () => dialog.close() }, labels.cancel),
  );
  centreOver(chat, dialog);
  const chosen = await open(dialog);
  return chosen === "" ? undefined : Number(chosen);
}

/** @param {string} url */
export function zoom(url) {
  const dialog = element("dialog", { className: "zoom" }, element("img", { src: url, alt: labels.photo }));
  dialog.addEventListener("click", () => dialog.close());
  return open(dialog);
}

/**
 * @param {HTMLElement} chat
 * @param {HTMLDialogElement} dialog
 */
function centreOver(chat, dialog) {
  const { left, width } = chat.getBoundingClientRect();
  dialog.style.left = `${left + width / 2}px`;
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} What it was closed with.
 */
function open(dialog) {
  dialog.setAttribute("closedby", "any");
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
