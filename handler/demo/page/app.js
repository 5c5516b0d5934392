// The page: a bar of tabs, and as many chats side by side as the window holds.

/** @import { Message, View } from "./api.js" */

import { watch } from "./api.js";
import { ChatView } from "./chat.js";
import { actorPicker, Clock } from "./controls.js";
import { botAvatar, element } from "./dom.js";
import { labels } from "./labels.js";
import { recall, remember } from "./memory.js";
import { refreshRelativeTimes, setClock } from "./time.js";

// In pixels, as the style sheets have them.
const chatWidth = 360;
const gap = 16;

/** @param {Message[]} messages */
const lastId = (messages) => messages.at(-1)?.id ?? 0;

class App {
  #view;
  #memory;
  /** @type {ChatView[]} */
  #chats;
  #actors;
  #clock = new Clock();

  /** @param {View} view */
  constructor(view) {
    const [first, ...others] = view.players.map(({ id }) => id);
    const chats = [view.group, ...view.players];
    this.#view = view;
    this.#memory = recall({
      run: view.run,
      actor: first,
      recent: [first, view.group.id, ...others],
      seen: Object.fromEntries(chats.map(({ id, messages }) => [id, lastId(messages)])),
    });
    this.#chats = chats.map((chat) => new ChatView(chat, view, this));
    this.#actors = actorPicker(view, (player) => this.actAs(player));
    this.#chats[0].footer.prepend(this.#actors);
    for (const chat of this.#chats) {
      chat.element.addEventListener("pointerdown", () => this.open(chat.id));
      chat.element.addEventListener("focusin", () => this.open(chat.id));
    }
    document.body.append(this.#bar(), element("main", {}, ...this.#chats.map((chat) => chat.element)));
    addEventListener("resize", () => this.show(this.#view));
    setInterval(() => this.#tick(), 1000);
  }

  get run() {
    return this.#view.run;
  }

  actor() {
    return this.#memory.actor;
  }

  /** @param {number} player */
  actAs(player) {
    this.#memory.actor = player;
    this.show(this.#view);
  }

  /**
   * Makes a chat the one in use: on screen, and read.
   * @param {number} id
   */
  open(id) {
    const { recent } = this.#memory;
    if (recent[0] !== id) {
      this.#memory.recent = [id, ...recent.filter((other) => other !== id)];
      this.show(this.#view);
    }
    return this.#chats.find((chat) => chat.id === id) ?? this.#chats[0];
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    setClock(view);
    const { recent, seen } = this.#memory;
    const onScreen = this.#onScreen();
    [view.group, ...view.players].forEach(({ id, messages }, i) => {
      const chat = this.#chats[i];
      if (id === recent[0]) seen[id] = lastId(messages);
      chat.element.hidden = !onScreen.includes(id);
      chat.tab.ariaPressed = String(onScreen.includes(id));
      chat.show(messages, seen[id]);
    });
    for (const choice of this.#actors.querySelectorAll("input")) {
      choice.checked = choice.value === String(this.actor());
    }
    remember(this.#memory);
    this.#tick();
  }

  /** The chats last used, as many as fit. The group keeps its place if there are two. */
  #onScreen() {
    const { recent } = this.#memory;
    // Not innerWidth, which on a phone grows with whatever overflows.
    const width = document.documentElement.clientWidth;
    const columns = Math.floor((width - gap) / (chatWidth + gap));
    if (columns < 2) return recent.slice(0, 1);

    const group = this.#view.group.id;
    const others = recent.filter((id) => id !== group);
    return [group, ...others].slice(0, columns);
  }

  #tick() {
    this.#clock.show(this.#view.night);
    refreshRelativeTimes();
  }

  #bar() {
    return element("header", { className: "bar" },
      element("div", { className: "brand" },
        botAvatar(), element("div", {}, element("h1", {}, labels.title), element("p", {}, labels.subtitle))),
      element("nav", { ariaLabel: labels.chats }, ...this.#chats.map((chat) => chat.tab)),
      this.#clock.element);
  }
}

const offline = element("p", { className: "offline", role: "alert", hidden: true }, labels.offline);
document.title = labels.title;
document.body.append(offline);

/** @type {App | undefined} */
let app;
watch(
  (view) => {
    offline.hidden = true;
    app ??= new App(view);
    if (app.run === view.run) app.show(view);
    else location.reload(); // the server was started anew, with other chats
  },
  () => {
    offline.hidden = false;
  },
);
