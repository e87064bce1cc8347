// A new choice is previewed at once. Without this the form's own button does the same.
const form = document.querySelector("#mapping");
form.addEventListener("change", ({ target }) => {
  if (target.matches("[name=kind], [name=date_order], [name=add_players]")) form.requestSubmit();
});
