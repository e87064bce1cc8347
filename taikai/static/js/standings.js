// Slides each row of the standings to its new place, and lights up those whose points changed.

const SLIDE_MS = 700;
const GLOW_MS = 3000;

function rows() {
  const found = document.querySelectorAll("[data-standings]:not([hidden]) tbody tr");
  const measure = (row) => ({ row, top: row.offsetTop, figure: row.dataset.figure });
  return new Map([...found].map((row) => [row.id, measure(row)]));
}

let before = new Map();

document.addEventListener("live:changed", () => (before = rows()));
document.addEventListener("live:updated", () => {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [id, { row, top, figure }] of rows()) {
    const was = before.get(id);
    if (was && was.top !== top) {
      const translate = [`0 ${was.top - top}px`, "0 0"];
      row.animate({ translate }, { duration: SLIDE_MS, easing: "ease-in-out" });
    }
    if (was && was.figure !== figure) {
      row.animate([{ backgroundColor: "#e9bd5566", offset: 0 }], GLOW_MS);
    }
  }
});
