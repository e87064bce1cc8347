// Small behaviours of the shared components. All are delegated, so they survive a live update.

const COPIED_SHOWN_MS = 2000;

function copyLink(field) {
  field.querySelector("input").select();
  // navigator.clipboard does not exist over the plain HTTP of a hall's network.
  if (!document.execCommand("copy")) return;
  field.dataset.copied = "";
  setTimeout(() => delete field.dataset.copied, COPIED_SHOWN_MS);
}

const actions = {
  "[data-copy]": (button) => copyLink(button.closest(".copy-link")),
  "[data-open-dialog]": (button) => document.getElementById(button.dataset.openDialog).showModal(),
  "[data-close-dialog]": (button) => button.closest("dialog").close(),
  "[data-print]": () => print(),
};

document.addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(actions)) {
    const control = target.closest(selector);
    if (control) act(control);
  }
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target)) menu.open = false;
  }
});
