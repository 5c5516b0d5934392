// The line where one types, with the command menu above it.

/** @import { Command } from "./api.js" */

import { element } from "./dom.js";
import { labels } from "./labels.js";

const maxLength = 4096;

export class Composer {
  input = element("input", { name: "text", maxLength, autocomplete: "off", placeholder: labels.message, ariaLabel: labels.message });
  #toggle = element("button", { type: "button", className: "commands", title: labels.menu, ariaLabel: labels.menu, ariaExpanded: "false" }, "/");
  #menu = element("div", { className: "menu", role: "group", ariaLabel: labels.menu, hidden: true });
  element = element("form", { className: "composer" },
    this.#menu, this.#toggle, this.input,
    element("button", { className: "send", title: labels.send, ariaLabel: labels.send }),
  );
  #commands;
  #suffix;
  #say;

  /**
   * @param {Command[]} commands
   * @param {string} suffix What Telegram adds to a command from the menu: in a group, the bot's name.
   * @param {(text: string) => Promise<boolean>} say Tells whether the text was sent.
   */
  constructor(commands, suffix, say) {
    this.#commands = commands;
    this.#suffix = suffix;
    this.#say = say;
    this.#toggle.addEventListener("click", () => this.#offer(this.#menu.hidden ? "/" : ""));
    this.input.addEventListener("input", () => this.#offer(this.input.value));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(this.input.value);
    });
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, (event) => {
        if (!event.composedPath().includes(this.element)) this.#offer("");
      });
    }
  }

  /**
   * Opens the menu on the commands that begin with what is typed, or closes it if none does.
   * @param {string} typed
   */
  #offer(typed) {
    const matches = this.#commands.filter(({ command }) => typed !== "" && `/${command}`.startsWith(typed.toLowerCase()));
    if (this.#menu.contains(document.activeElement)) this.input.focus();
    this.#menu.replaceChildren(...matches.map(({ command, description }) =>
      element("button", { type: "button", onclick: () => this.#choose(command) },
        element("span", {}, description), element("small", {}, `/${command}`)),
    ));
    this.#menu.hidden = matches.length === 0;
    this.#toggle.ariaExpanded = String(matches.length > 0);
  }

  /** @param {string} command */
  #choose(command) {
    if (this.input.value.startsWith("/")) this.input.value = "";
    this.#offer("");
    this.#say(`/${command}${this.#suffix}`);
  }

  /** @param {string} text */
  async #send(text) {
    if (text.trim() === "") return;
    this.input.value = "";
    this.#offer("");
    const sent = await this.#say(text);
    // Give back a text that was not sent, unless something new has been typed.
    if (!sent && this.input.value === "") this.input.value = text;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") this.#offer("");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || this.#menu.hidden) return;
    event.preventDefault();
    const items = [...this.#menu.querySelectorAll("button")];
    const at = items.findIndex((item) => item === document.activeElement);
    // From the input, Down goes to the first item and Up to the last, which is at -1.
    const fromInput = step > 0 ? 0 : -1;
    const next = at < 0 ? fromInput : (at + step) % items.length;
    items.at(next)?.focus();
  }
}
