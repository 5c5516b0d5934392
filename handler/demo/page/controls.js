// The two controls that Telegram does not have: who you are, and what time it is.

/** @import { View } from "./api.js" */

import { post } from "./api.js";
import { tintOf } from "./chat.js";
import { element } from "./dom.js";
import { labels } from "./labels.js";
import { ask } from "./popups.js";
import { formatTime, now } from "./time.js";

/**
 * @param {View} view
 * @param {(player: number) => void} onChoice
 */
export function actorPicker(view, onChoice) {
  return element("div", { className: "actors", role: "radiogroup", title: labels.actAsHint, ariaLabel: labels.actAsHint },
    labels.actAs,
    ...view.players.map(({ id, name }) =>
      element("label", { className: tintOf(view, id) },
        element("input", { type: "radio", name: "actor", value: String(id), onchange: () => onChoice(id) }),
        name),
    ));
}

export class Clock {
  #face = element("time");
  element = element("div", { className: "clock", role: "group", title: labels.clock, ariaLabel: labels.clock },
    this.#face,
    ...labels.waits.map(({ minutes, text }) => element("button", { onclick: () => this.#wait(minutes) }, text)),
  );

  /** @param {boolean} night */
  show(night) {
    this.#face.textContent = labels.time(formatTime(now(), "wt"), night);
    this.#face.title = night ? labels.night : labels.day;
  }

  /** @param {number} minutes */
  async #wait(minutes) {
    this.element.ariaBusy = "true";
    await post("wait", { minutes }).catch(() => ask(document.body, labels.failed));
    this.element.ariaBusy = null;
  }
}
