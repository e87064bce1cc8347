// Starts the form on the browser's own day and zone, and gives each format its usual choices.

const form = document.getElementById("new-event");
const { day, time_zone: zone, preset, fair_lottery: draw } = form.elements;

if ("useBrowserClock" in form.dataset) {
  const now = new Date();
  day.valueAsNumber = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...zone.options].some((option) => option.value === own)) zone.value = own;
}

form.addEventListener("change", ({ target }) => {
  if (target.name !== "format") return;
  preset.value = target.dataset.preset;
  draw.value = target.dataset.fair;
});
