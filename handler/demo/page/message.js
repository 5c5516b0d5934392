// One message: its bubble and its inline keyboard.

/** @import { Button, Message } from "./api.js" */
/** @import { TextActions } from "./text.js" */

import { avatar, botAvatar, element } from "./dom.js";
import { labels } from "./labels.js";
import { formatText } from "./text.js";
import { formatTime } from "./time.js";

/**
 * @typedef {TextActions & {
 *   tap: (message: number, data: string) => Promise<unknown>,
 *   zoom: (url: string) => unknown,
 * }} MessageActions
 * @typedef {{name: string, tint: string}} Author
 */

export class MessageView {
  element = element("article", { className: "message", tabIndex: -1 });
  // One image serves every edit, so that the old picture stays until the new one has loaded.
  #photo = element("img", { className: "photo", alt: labels.photo, hidden: true });
  #text = element("div", { className: "text" });
  #keyboard = element("div", { className: "keyboard" });
  #shown = "";
  #actions;

  /**
   * @param {Message} message
   * @param {Author | undefined} author Shown in the group only.
   * @param {MessageActions} actions
   */
  constructor(message, author, actions) {
    this.#actions = actions;
    this.element.dataset.id = String(message.id);
    this.#photo.addEventListener("click", () => actions.zoom(this.#photo.src));
    const bubble = element("div", { className: "bubble" }, this.#photo, this.#text);
    if (author) {
      bubble.prepend(element("div", { className: `author ${author.tint}` }, author.name));
      this.element.append(message.fromBot ? botAvatar() : avatar(author.name, author.tint));
    }
    this.element.append(element("div", { className: "body" }, bubble, this.#keyboard));
  }

  /**
   * @param {Message} message
   * @param {boolean} own Whether the reader wrote it.
   */
  show(message, own) {
    this.element.classList.toggle("own", own);
    const content = JSON.stringify(message);
    if (content === this.#shown) return;
    this.#shown = content;

    const { photo } = message;
    if (photo) Object.assign(this.#photo, { src: photo.url, width: photo.width, height: photo.height, hidden: false });
    // Telegram hides a deep link's payload from the person who followed it.
    const text = message.fromBot ? message.text : message.text.replace(/^(\/start(?:@\w+)?) [\w-]+$/, "$1");
    this.#text.replaceChildren(
      element("span", { dir: "auto" }, ...formatText(text, message.entities ?? [], this.#actions)),
      stamp(message),
    );
    this.#showKeyboard(message);
  }

  /** @param {Message} message */
  #showKeyboard(message) {
    const buttons = () => [...this.#keyboard.querySelectorAll("button")];
    const focused = buttons().findIndex((button) => button === document.activeElement);
    this.#keyboard.replaceChildren(
      ...(message.keyboard ?? []).map((row) =>
        element("div", { className: "row" }, ...row.map((button) => this.#button(message.id, button))),
      ),
    );
    if (focused >= 0) buttons()[focused]?.focus({ preventScroll: true });
  }

  /**
   * @param {number} message
   * @param {Button} button
   */
  #button(message, { text, data, url, style, disabled }) {
    const made = element("button", { className: style, disabled }, text);
    made.classList.toggle("link", url !== "");
    made.addEventListener("click", async () => {
      if (url) return this.#actions.follow(url);
      made.ariaBusy = "true";
      await this.#actions.tap(message, data);
      made.ariaBusy = null;
    });
    return made;
  }
}

/** @param {Message} message */
function stamp({ sent, edited, silent }) {
  const time = formatTime(sent, "t");
  const made = element("span", { className: "stamp" }, edited ? `${labels.edited} ${time}` : time);
  if (silent) {
    const mark = element("span", { className: "silent", role: "img", title: labels.silent, ariaLabel: labels.silent }, "🔕");
    made.prepend(mark);
  }
  return made;
}
