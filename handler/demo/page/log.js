// A chat's column of messages, kept in step with the server's list.

/** @import { Message } from "./api.js" */
/** @import { Author, MessageActions } from "./message.js" */

import { element } from "./dom.js";
import { MessageView } from "./message.js";
import { formatTime } from "./time.js";

export class Log {
  #list = element("div", { className: "messages", role: "log" });
  element = element("div", { className: "log", tabIndex: -1 }, this.#list);
  /** @type {Map<number, MessageView>} */
  #views = new Map();
  #authorOf;
  #actions;

  /**
   * @param {(message: Message) => Author | undefined} authorOf
   * @param {MessageActions} actions
   */
  constructor(authorOf, actions) {
    this.#authorOf = authorOf;
    this.#actions = actions;
  }

  /**
   * @param {Message[]} messages
   * @param {number} reader
   */
  show(messages, reader) {
    const hasFocus = () => this.element.contains(document.activeElement);
    const hadFocus = hasFocus();
    const hasNewMessage = messages.some(({ id }) => !this.#views.has(id));
    const live = new Set(messages.map(({ id }) => id));
    for (const [id, view] of this.#views) {
      if (live.has(id)) continue;
      view.element.remove();
      this.#views.delete(id);
    }
    let lastDay = "";
    for (const message of messages) {
      const view = this.#views.get(message.id) ?? this.#add(message);
      const day = formatTime(message.sent, "D");
      view.element.dataset.day = day === lastDay ? "" : day;
      view.show(message, message.from === reader);
      lastDay = day;
    }
    // After a new message, or when the focused button has gone, one Tab reaches the newest keyboard.
    if (hadFocus && (hasNewMessage || !hasFocus())) this.focus();
  }

  focus() {
    this.#lastElement().focus({ preventScroll: true });
  }

  /**
   * Goes to a message, or to the end if it has gone.
   * @param {number} id
   */
  reveal(id) {
    const target = this.#views.get(id)?.element ?? this.#lastElement();
    target.scrollIntoView({ block: "nearest" });
    target.focus({ preventScroll: true });
  }

  /** The newest message, or the log itself if it is empty. */
  #lastElement() {
    const newest = [...this.#views.values()].at(-1);
    return newest?.element ?? this.element;
  }

  /** @param {Message} message */
  #add(message) {
    const view = new MessageView(message, this.#authorOf(message), this.#actions);
    this.#views.set(message.id, view);
    this.#list.append(view.element);
    this.element.scrollTop = 0; // the column is reversed, so this is its end
    return view;
  }
}
