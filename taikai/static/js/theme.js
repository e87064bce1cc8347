// A classic script, not a module: it must run before the first paint or the other theme flashes.
(() => {
  const root = document.documentElement;
  root.dataset.scripts = "";

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-toggle]")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    // Coming back to the system's theme forgets the choice, so the page follows it again.
    if (theme === system) {
      delete root.dataset.theme;
      localStorage.removeItem("theme");
    } else {
      root.dataset.theme = theme;
      localStorage.setItem("theme", theme);
    }
  });

  // Last, since a browser that blocks storage throws here and the switch should still work.
  if (localStorage.getItem("theme")) root.dataset.theme = localStorage.getItem("theme");
})();
