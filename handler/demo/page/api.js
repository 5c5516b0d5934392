// The server's side of the page: the view that it streams, and the actions that it takes.

/**
 * @typedef {object} View
 * @property {string} run Differs each time the server starts.
 * @property {number} skipped How far the clock has been moved, in milliseconds.
 * @property {string} zone The time zone in which the friends live.
 * @property {boolean} night Whether it is night there.
 * @property {string} bot The bot's username.
 * @property {string} description
 * @property {Chat} group
 * @property {Chat[]} players A player and their private chat share an id.
 *
 * @typedef {{id: number, name: string, menu?: Command[], messages: Message[]}} Chat
 * @typedef {{command: string, description: string}} Command
 *
 * @typedef {object} Message
 * @property {number} id
 * @property {number} from
 * @property {boolean} fromBot
 * @property {string} text
 * @property {Entity[]} [entities] In order, the outermost first.
 * @property {{url: string, width: number, height: number}} [photo]
 * @property {Button[][]} [keyboard]
 * @property {number} sent
 * @property {boolean} edited
 * @property {boolean} silent
 *
 * @typedef {object} Entity
 * @property {string} type
 * @property {number} offset
 * @property {number} length
 * @property {string} [url]
 * @property {{id: number}} [user]
 * @property {number} [unix_time]
 * @property {string} [date_time_format]
 *
 * @typedef {{text: string, data: string, url: string, style: string, disabled: boolean}} Button
 * @typedef {{text: string, alert: boolean, url: string}} Answer
 */

/**
 * Follows the view. A hidden tab lets its stream go, because a browser opens
 * only six connections to one host.
 * @param {(view: View) => void} onView
 * @param {() => void} onLost
 */
export function watch(onView, onLost) {
  const connect = () => {
    const events = new EventSource("events");
    events.addEventListener("message", (event) => onView(JSON.parse(event.data)));
    events.addEventListener("error", onLost);
    return events;
  };
  let events = connect();
  document.addEventListener("visibilitychange", () => {
    events.close();
    if (!document.hidden) events = connect();
  });
}

/**
 * Posts an action. It throws if the server is away or refuses.
 * @param {"say" | "tap" | "follow" | "wait"} kind
 * @param {object} action
 * @returns {Promise<Answer | null>}
 */
export async function post(kind, action) {
  const response = await fetch(kind, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(action),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
