// Changes a page in place, keeping what its reader has done to it.

import { Idiomorph } from "../vendor/idiomorph/idiomorph.js";
import { rememberFields } from "./live-fields.js";

const KEEP = "[data-live-keep]";
// Nothing loads or runs in this document.
const workbench = document.implementation.createHTMLDocument();

/** A copy of `main` with new content between the comments of each region, or null if one is gone. */
export function withRegions(main, regions) {
  const copy = workbench.importNode(main, true);
  const comments = new Map();
  const walker = workbench.createTreeWalker(copy, NodeFilter.SHOW_COMMENT);
  while (walker.nextNode()) comments.set(walker.currentNode.data, walker.currentNode);
  const range = workbench.createRange();
  for (const [name, html] of Object.entries(regions)) {
    if (!comments.has(`live:${name}`) || !comments.has(`/live:${name}`)) return null;
    range.setStartAfter(comments.get(`live:${name}`));
    range.setEndBefore(comments.get(`/live:${name}`));
    range.deleteContents();
    range.insertNode(range.createContextualFragment(html));
  }
  return copy;
}

// Without an id, a kept element could be taken for a new neighbour of the same kind.
function nameKept(parent) {
  parent.querySelectorAll(KEEP).forEach((element, index) => (element.id ||= `live-keep-${index}`));
}

// isEqualNode does not look inside a <template>.
const isSame = (old, next) =>
  old.isEqualNode(next) && !old.matches?.("template") && !old.querySelector?.("template");

const callbacks = {
  beforeNodeMorphed: (old, next) => !old.matches?.(KEEP) && !isSame(old, next),
  beforeAttributeUpdated(name, element) {
    if (name === "open") return !element.matches("details, dialog");
    // Writing to the field in use would move the caret and break off a Japanese conversion.
    const isTyping = element === document.activeElement && element.value !== element.defaultValue;
    return !(name === "value" && isTyping && element.matches("input, textarea"));
  },
};

export function morph(main, next) {
  if (main.matches(KEEP)) return;
  const focused = document.activeElement;
  const restoreFields = rememberFields(main);
  nameKept(main);
  nameKept(next);
  Idiomorph.morph(main, [...next.childNodes], { morphStyle: "innerHTML", callbacks });
  if (focused?.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
  restoreFields();
}
