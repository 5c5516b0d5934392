// One chat, as wide as a phone, and its tab.

/** @import { Chat, Message, View } from "./api.js" */

import { post } from "./api.js";
import { Composer } from "./composer.js";
import { avatar, element } from "./dom.js";
import { labels } from "./labels.js";
import { Log } from "./log.js";
import { ask, choose, toast, zoom } from "./popups.js";

/**
 * What a chat needs of the page round it.
 * @typedef {object} Page
 * @property {() => number} actor Who acts in the group.
 * @property {(player: number) => void} actAs
 * @property {(chat: number) => ChatView} open Brings a chat on screen.
 */

/**
 * @param {View} view
 * @param {number} id A player's; anyone else has the group's colour.
 */
export function tintOf(view, id) {
  const index = view.players.findIndex((player) => player.id === id);
  return `tint-${index + 1}`;
}

export class ChatView {
  #toasts = element("div", { className: "toasts", role: "status" });
  #badge = element("span", { className: "badge", role: "img", hidden: true });
  #bell = element("span", { className: "bell", hidden: true }, element("span", { ariaHidden: "true" }, "🔔"), labels.rang);
  #start = element("button", { className: "start", hidden: true }, labels.start);
  #shared = element("aside", { className: "shared", hidden: true });
  #about;
  #log;
  #composer;
  #view;
  #page;
  /** The link that «Start» follows: a deep link, if one led here. */
  #startLink;

  /**
   * @param {Chat} chat
   * @param {View} view The first one, for what never changes.
   * @param {Page} page
   */
  constructor(chat, view, page) {
    this.id = chat.id;
    this.#view = view;
    this.#page = page;
    this.#startLink = `https://t.me/${view.bot}`;
    this.#start.addEventListener("click", () => {
      this.#log.focus();
      this.#post("follow", { link: this.#startLink });
    });
    this.#about = element("div", { className: "about", hidden: true }, element("b", {}, labels.about), view.description);
    const commandSuffix = this.#isGroup ? `@${view.bot}` : "";
    this.#composer = new Composer(chat.menu ?? [], commandSuffix, (text) => this.#say(text));
    this.#log = new Log((message) => this.#authorOf(message), {
      say: (text) => this.#say(text),
      tap: (message, data) => this.#tap(message, data),
      follow: (link) => this.#follow(link),
      openChat: (player) => page.open(player).focus(),
      zoom,
    });

    const tint = tintOf(view, chat.id);
    const names = view.players.map(({ name }) => name).join(", ");
    const subtitle = this.#isGroup ? labels.members(names) : labels.privateChat;
    this.tab = element("button", { className: "tab", onclick: () => page.open(chat.id).focus() },
      avatar(chat.name, tint), element("span", {}, chat.name), this.#badge);
    this.footer = element("footer", {}, this.#composer.element, this.#start);
    this.element = element("section", { className: "chat", ariaLabel: chat.name },
      element("header", {},
        avatar(chat.name, tint),
        element("div", {}, element("h2", {}, chat.name), element("p", {}, subtitle)),
        this.#bell),
      this.#shared, this.#toasts, this.#about, this.#log.element, this.footer);
  }

  get #isGroup() {
    return this.id === this.#view.group.id;
  }

  get #player() {
    return this.#isGroup ? this.#page.actor() : this.id;
  }

  /**
   * @param {Message[]} messages
   * @param {number} seen The last message that was read.
   */
  show(messages, seen) {
    const started = this.#isGroup || messages.length > 0;
    this.#about.hidden = started;
    this.#start.hidden = started;
    this.#composer.element.hidden = !started;
    this.#log.show(messages, this.#player);

    const unread = messages.filter(({ id, fromBot }) => fromBot && id > seen);
    const rang = unread.some(({ silent }) => !silent);
    this.#bell.hidden = !rang;
    this.#badge.classList.toggle("rang", rang);
    this.#badge.hidden = unread.length === 0;
    this.#badge.textContent = String(unread.length);
    this.#badge.ariaLabel = labels.unread(unread.length);
  }

  focus() {
    if (this.#start.hidden) this.#log.focus();
    else this.#start.focus();
  }

  /**
   * Arrives here by a link. As in Telegram, a stranger has to press «Start» first.
   * @param {string} link
   */
  async enter(link) {
    this.focus();
    if (!this.#start.hidden) this.#startLink = link;
    else if (new URL(link).searchParams.has("start")) await this.#post("follow", { link });
  }

  /** @param {Message} message */
  #authorOf({ from }) {
    if (!this.#isGroup) return undefined;
    const name = this.#view.players.find(({ id }) => id === from)?.name ?? labels.title;
    return { name, tint: tintOf(this.#view, from) };
  }

  /** @param {string} text */
  async #say(text) {
    const answer = await this.#post("say", { text });
    const failed = answer === undefined;
    return !failed;
  }

  /**
   * @param {number} message
   * @param {string} data
   */
  async #tap(message, data) {
    const answer = await this.#post("tap", { message, data });
    if (answer === null) toast(this.#toasts, labels.unanswered);
    else if (answer?.url) await this.#follow(answer.url);
    else if (answer?.text && answer.alert) ask(this.element, answer.text);
    else if (answer?.text) toast(this.#toasts, answer.text);
  }

  /** @param {string} address */
  async #follow(address) {
    const whole = address.replace(/^t\.me\//, "https://t.me/");
    const link = URL.canParse(whole) ? new URL(whole) : undefined;
    if (link?.host !== "t.me") {
      ask(this.element, labels.outsideLink(address));
      return;
    }

    const { bot, group } = this.#view;
    // A link to a supergroup's message has the group's id without its -100.
    const inGroup = `/c/${String(group.id).replace("-100", "")}/`;
    if (link.pathname.startsWith(inGroup)) {
      const message = Number(link.pathname.split("/").at(-1));
      this.#page.actAs(this.#player);
      this.#page.open(group.id).#log.reveal(message);
    } else if (link.pathname === "/share/url") {
      await this.#share(link.searchParams.get("url") ?? "", link.searchParams.get("text") ?? "");
    } else if (link.pathname.toLowerCase() !== `/${bot}`) {
      ask(this.element, labels.outsideLink(address));
    } else if (link.searchParams.has("startgroup")) {
      await this.#addToGroup(link.href);
    } else {
      await this.#page.open(this.#player).enter(link.href);
    }
  }

  /** @param {string} link A startgroup link. */
  async #addToGroup(link) {
    const { group } = this.#view;
    const agreed = await ask(this.element, labels.addToGroup(group.name), labels.add);
    if (!agreed) return;
    this.#page.actAs(this.#player);
    this.#page.open(group.id).focus();
    await this.#post("follow", { link });
  }

  /**
   * Asks where to send a link, and sends it there: to the group, or to another friend.
   * @param {string} link
   * @param {string} text
   */
  async #share(link, text) {
    const { group, players } = this.#view;
    const sender = this.#player;
    const chats = [group, ...players.filter(({ id }) => id !== sender)];
    const items = chats.map(({ id, name }) => [avatar(name, tintOf(this.#view, id)), name]);
    const chosen = await choose(this.element, labels.share, items);
    if (chosen === undefined) return;

    const target = this.#page.open(chats[chosen].id);
    if (target.#isGroup) {
      this.#page.actAs(sender);
      target.focus();
      await target.#say(`${link}\n${text}`);
    } else {
      const senderName = players.find(({ id }) => id === sender)?.name ?? "";
      target.#receive(senderName, link, text);
    }
  }

  /**
   * The friends have no chats with each other here, so a link from one stands above the chat with the bot.
   * @param {string} sender
   * @param {string} link
   * @param {string} text
   */
  #receive(sender, link, text) {
    const open = element("button", { className: "address", onclick: () => this.#follow(link) }, link);
    const close = element("button", { className: "close", ariaLabel: labels.close }, "×");
    close.addEventListener("click", () => {
      this.#shared.hidden = true;
    });
    this.#shared.replaceChildren(element("b", {}, labels.sharedBy(sender)), open, element("p", {}, text), close);
    this.#shared.hidden = false;
    open.focus();
  }

  /**
   * Acts as this chat's player. A failure is shown, and gives undefined.
   * @param {"say" | "tap" | "follow"} kind
   * @param {object} details
   */
  async #post(kind, details) {
    this.element.ariaBusy = "true";
    try {
      return await post(kind, { player: this.#player, chat: this.id, ...details });
    } catch {
      toast(this.#toasts, labels.failed);
      return undefined;
    } finally {
      this.element.ariaBusy = null;
    }
  }
}
