/** Run the command of whichever button was pressed, then `afterwards`. */
export function obey(commands, afterwards) {
  document.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-do]");
    if (!control) return;
    commands[control.dataset.do](JSON.parse(control.dataset.with ?? "null"));
    afterwards();
  });
}
