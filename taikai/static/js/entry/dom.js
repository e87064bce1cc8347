// Building elements, and updating the page without disturbing a finger that is on it.

import { signed } from "./page.js";

const isShown = (child) => child !== null && child !== undefined && child !== false && child !== "";

/** h("p.muted", { role: "status" }, "text", [more]). Strings are always text, never markup. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || (value === false && !name.startsWith("aria-"))) continue;
    element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(isShown));
  return element;
}

/** A button that runs the command `name` with `argument`. */
export function button(classes, [name, argument], content, attributes) {
  const command = { "data-do": name, "data-with": JSON.stringify(argument) };
  return h(`button.button${classes}`, { type: "button", ...command, ...attributes }, content);
}

/** Markup that the server rendered, and so has already escaped. */
export function rendered(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const change = (number) =>
  h(`span.${number > 0 ? "plus" : number < 0 ? "minus" : "zero"}`, {}, signed(number));

export const notice = (tone, text, ...actions) =>
  h(`div.notice.stack.tight${tone}`, {}, h("p", {}, text), h("div.cluster", {}, actions));

export function draw(parent, ...children) {
  patchChildren(parent, h("div", {}, children));
}

function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
  wanted.forEach((node, at) =>
    old.childNodes[at] ? patch(old.childNodes[at], node) : old.append(node),
  );
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  // A button is never turned into another, or a tap that began on one would end on the other.
  const command = (node) => `${node.dataset.do} ${node.dataset.with}`;
  const alike = old instanceof HTMLElement && old.nodeName === fresh.nodeName;
  if (!alike || command(old) !== command(fresh)) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  patchChildren(old, fresh);
}
