// DOM helpers. Strings always become text nodes, so user text is never parsed as HTML.

/** @import { Attributes, Child } from "../typecheck/page" */

/** @type {(children: any[]) => (Node | string)[]} */
const flattenChildren = (children) =>
  children.flat(Infinity).filter((child) => child || child === 0);

// h("p.note.compact-only", { title: "…", onclick }, "text", child, [more], condition && another)
/** @type {<Selector extends string>(selector: Selector, ...children: (Attributes | Child)[])
 *    => Selector extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Selector] : HTMLElement} */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  /** @type {any} */
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...flattenChildren(children));
  return element;
}

/** @param {Element} element @param {...Child} children */
export const setChildren = (element, ...children) =>
  element.replaceChildren(...flattenChildren(children));

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {number} number */
export const formatSigned = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @type {number} */
let noticeTimer;

/** @param {string} text */
export function showNotification(text) {
  const notice = document.getElementById("notice");
  notice.textContent = capitalize(text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), 6000);
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement[]} */
export const queryAll = (selector, root) => [
  .../** @type {any} */ (root.querySelectorAll(selector)),
];

// `key` is stable across renders, so that the keyboard focus can be restored.
/** @param {string} key @param {Child} label @param {() => unknown} onActivate @param {Attributes} [attributes] */
export function createButton(key, label, onActivate, attributes = {}) {
  // Ignore the second click of a double click, which would hit the re-rendered content.
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.detail < 2) onActivate();
  }
  return h("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

/** @param {string} key */
export const findByKey = (key) => queryAll(`main [data-key="${CSS.escape(key)}"]`, document)[0];

// Not "#", which scrolls the embedding page to the top of the iframe.
export const LOBBY_HASH = "#lobby";

/** @param {Record<string, string>} parameters */
export const buildHash = (parameters) =>
  `#${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))}`;
