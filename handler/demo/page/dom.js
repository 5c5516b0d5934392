// Builds elements. Strings become text nodes, so no text is ever read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A name's first two letters on its owner's colour.
 * @param {string} name
 * @param {string} tint One of the tint classes of page.css.
 */
export function avatar(name, tint) {
  const letters = Array.from(new Intl.Segmenter().segment(name), (part) => part.segment);
  const initials = letters.slice(0, 2).join("");
  return element("span", { className: `avatar ${tint}`, ariaHidden: "true" }, initials);
}

export function botAvatar() {
  return element("img", { className: "avatar", src: "icon.svg", alt: "" });
}
