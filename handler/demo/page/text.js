// Turns a message's text and entities into elements.

/** @import { Entity } from "./api.js" */

import { element } from "./dom.js";
import { timeElement } from "./time.js";

/**
 * What the live parts of a text do.
 * @typedef {object} TextActions
 * @property {(text: string) => unknown} say
 * @property {(link: string) => unknown} follow
 * @property {(player: number) => unknown} openChat
 */

/** @type {Record<string, keyof HTMLElementTagNameMap | undefined>} */
const tags = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre", blockquote: "blockquote" };

/**
 * Offsets count UTF-16 units, as JavaScript's strings do.
 * @param {string} text
 * @param {Entity[]} entities
 * @param {TextActions} actions
 */
export function formatText(text, entities, actions) {
  const waiting = [...entities];
  /**
   * Formats a part of the text, and takes the entities that begin in it off the waiting list.
   * @type {(start: number, end: number) => (Node | string)[]}
   */
  const between = (start, end) => {
    const nodes = [];
    let at = start;
    while (waiting.length > 0 && waiting[0].offset < end) {
      const entity = waiting[0];
      waiting.shift();
      const from = Math.max(entity.offset, at);
      const to = Math.min(entity.offset + entity.length, end);
      const inside = between(from, to);
      nodes.push(text.slice(at, from));
      nodes.push(wrap(entity, inside, text.slice(from, to), actions));
      at = Math.max(from, to);
      // A block ends its line by itself.
      if (/blockquote|pre/.test(entity.type) && text[at] === "\n") at++;
    }
    return [...nodes, text.slice(at, end)];
  };
  return between(0, text.length);
}

/**
 * @param {Entity} entity
 * @param {(Node | string)[]} inside
 * @param {string} text
 * @param {TextActions} actions
 * @returns {HTMLElement}
 */
function wrap(entity, inside, text, actions) {
  /** @param {() => unknown} act */
  const link = (act) => pressable(element("a", { role: "link" }, ...inside), act);
  switch (entity.type) {
    case "bot_command":
      return link(() => actions.say(text));
    case "url":
      return link(() => actions.follow(text));
    case "mention":
    case "hashtag":
    case "cashtag":
    case "email":
      return element("a", {}, ...inside);
    case "text_link":
      return link(() => actions.follow(entity.url ?? ""));
    case "text_mention":
      return link(() => actions.openChat(entity.user?.id ?? 0));
    case "spoiler":
      return expandable(element("span", { className: "spoiler" }, ...inside));
    case "expandable_blockquote":
      return expandable(element("blockquote", {}, element("span", {}, ...inside)));
    case "date_time":
      if (entity.date_time_format) return timeElement((entity.unix_time ?? 0) * 1000, entity.date_time_format);
  }
  return element(tags[entity.type] ?? "span", {}, ...inside);
}

/** @param {HTMLElement} target */
function expandable(target) {
  Object.assign(target, { role: "button", ariaExpanded: "false" });
  return pressable(target, () => {
    const wasExpanded = target.ariaExpanded === "true";
    target.ariaExpanded = String(!wasExpanded);
  });
}

/**
 * Makes a piece of running text work as a button, which itself could not wrap.
 * @param {HTMLElement} target
 * @param {() => unknown} act
 */
function pressable(target, act) {
  /** @param {Event} event */
  const press = (event) => {
    event.preventDefault();
    event.stopPropagation();
    act();
  };
  target.tabIndex = 0;
  target.addEventListener("click", press);
  target.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") press(event);
  });
  return target;
}
