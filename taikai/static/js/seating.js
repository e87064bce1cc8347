// Tapping a second name swaps the two, and a button's page comes back where it was scrolled to.

const SCROLL_KEY = "seating-scroll";

document.addEventListener("change", ({ target }) => {
  const form = document.getElementById("pick");
  if (target.form !== form || !target.checked) return;
  const others = [...form.elements].filter((box) => box.checked && box !== target);
  const swap = form.querySelector("[data-swap]");
  if (swap && others.length === 1) form.requestSubmit(swap);
  else for (const box of others) box.checked = false;
});

document.addEventListener("submit", () => sessionStorage.setItem(SCROLL_KEY, scrollY));

const scrolled = sessionStorage.getItem(SCROLL_KEY);
sessionStorage.removeItem(SCROLL_KEY);
// A refusal is shown at the top, and has to be seen.
if (scrolled && !document.querySelector(".notices .notice")) scrollTo(0, Number(scrolled));
