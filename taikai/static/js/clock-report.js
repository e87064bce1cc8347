// Tells the desk when this device's clock is far from the server's, and when it no longer is.

const TOLERATED_SECONDS = 60;
const REPEAT_MS = 5 * 60 * 1000;
const LAST_REPORT = "clock-reported-at";

const root = document.documentElement;
const { clockReport: address, token } = document.querySelector("[data-clock-report]").dataset;

async function report() {
  const seconds = Math.round(root.dataset.clockOffset / 1000);
  if (Number.isNaN(seconds)) return;
  const last = sessionStorage.getItem(LAST_REPORT);
  const isWrong = Math.abs(seconds) > TOLERATED_SECONDS;
  if (isWrong ? last && Math.abs(Date.now() - last) < REPEAT_MS : !last) return;
  if (isWrong) sessionStorage.setItem(LAST_REPORT, Date.now());
  else sessionStorage.removeItem(LAST_REPORT);
  await fetch(address, { method: "POST", body: new URLSearchParams({ seconds, csrfmiddlewaretoken: token }) });
  document.dispatchEvent(new CustomEvent("clock:reported"));
}

// Offline, the next turn will do.
const tryReport = () => report().catch(() => {});
new MutationObserver(tryReport).observe(root, { attributeFilter: ["data-clock-offset"] });
setInterval(tryReport, REPEAT_MS / 5);
tryReport();
