// The playground's clock, and times as Telegram words them.

/** @import { View } from "./api.js" */

import { element } from "./dom.js";
import { locale } from "./labels.js";

let skipped = 0;
let timeZone = "UTC";

export const now = () => Date.now() + skipped;

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const letters = {
  w: { weekday: "short" },
  d: { day: "numeric", month: "short" },
  D: { day: "numeric", month: "long" },
  t: { hour: "2-digit", minute: "2-digit" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const units = [["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * @param {number} time In milliseconds.
 * @param {string} format As in tg-time: "r" for relative, or some of the letters above.
 */
export function formatTime(time, format) {
  if (format === "r") return formatRelative(time);
  const options = { timeZone };
  for (const letter of format) Object.assign(options, letters[letter]);
  return new Date(time).toLocaleString(locale, options);
}

/**
 * Says how far off a time is, in the largest unit that fits.
 * @param {number} time In milliseconds.
 */
function formatRelative(time) {
  const seconds = Math.round((time - now()) / 1000);
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

/**
 * @param {number} time
 * @param {string} format
 */
export function timeElement(time, format) {
  const className = format === "r" ? "relative" : "";
  return element("time", { className, dateTime: new Date(time).toISOString() }, formatTime(time, format));
}

/** @param {View} view */
export function setClock(view) {
  skipped = view.skipped;
  timeZone = view.zone;
}

export function refreshRelativeTimes() {
  for (const time of document.querySelectorAll("time")) {
    if (!time.classList.contains("relative")) continue;
    const text = formatTime(Date.parse(time.dateTime), "r");
    if (time.textContent !== text) time.textContent = text;
  }
}
