// Help while scores are typed: a minus key, the missing figure, and how far off the total is.
// The server reads and checks the numbers again; what this cannot read it leaves alone.

const STICK = 1000;
const MINUS = /^[-−ー▲△]/;
const form = document.querySelector("form[data-typed]");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const figure = (number) => number.toLocaleString("en");

function numberIn(input) {
  const text = input.value.normalize("NFKC").replace(/[,\s]/g, "").replace(MINUS, "-");
  return text ? Number(text) : null;
}

function balance(kind, total) {
  const inputs = [...form.querySelectorAll(`input[name^="${kind}"]`)];
  const numbers = inputs.map(numberIn);
  const empty = inputs.filter((_, at) => numbers[at] === null);
  const off = sum(numbers) - total;
  for (const input of inputs)
    input.placeholder = empty.length === 1 && Number.isFinite(off) ? figure(0 - off) : "";
  return empty.length ? 0 : off || 0;
}

function show() {
  const note = form.querySelector("[data-total]");
  const sticks = form.elements.sticks ? numberIn(form.elements.sticks) : 0;
  const off = balance("score", Number(note.dataset.total) - STICK * sticks);
  balance("chips", 0);
  note.textContent = off
    ? note.dataset[off > 0 ? "over" : "short"].replace("{}", figure(Math.abs(off)))
    : "";
}

form.addEventListener("input", show);
form.addEventListener("click", ({ target }) => {
  const input = target.closest("[data-negate]")?.previousElementSibling;
  if (!input) return;
  input.value = MINUS.test(input.value) ? input.value.slice(1) : `-${input.value}`;
  input.focus();
  show();
});
show();
