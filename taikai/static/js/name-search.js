// Narrows the list of names as one types.

const keyOf = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

function narrow() {
  const field = document.getElementById("name-search");
  if (!field) return;
  const wanted = keyOf(field.value);
  const items = [...document.getElementById("names").children];
  for (const item of items) item.hidden = !keyOf(item.textContent).includes(wanted);
  document.getElementById("no-names").hidden = items.some((item) => !item.hidden);
}

document.addEventListener("input", narrow);
document.addEventListener("live:updated", narrow);
