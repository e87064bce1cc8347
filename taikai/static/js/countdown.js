// Ticks every <time data-countdown datetime="…"> down to zero, by the server's clock.

const serverNow = () => Date.now() + Number(document.documentElement.dataset.clockOffset ?? 0);
const twoDigits = (number) => String(number).padStart(2, "0");

function clockFace(seconds) {
  const hours = Math.floor(seconds / 3600);
  const rest = `${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
  return hours ? `${hours}:${rest}` : rest;
}

function draw() {
  for (const time of document.querySelectorAll("time[data-countdown]")) {
    const seconds = Math.max(0, Math.ceil((Date.parse(time.dateTime) - serverNow()) / 1000));
    if (Number.isNaN(seconds)) continue;
    time.textContent = clockFace(seconds);
    time.toggleAttribute("data-expired", seconds === 0);
  }
}

function tick() {
  draw();
  setTimeout(tick, 1000 - (serverNow() % 1000));
}

document.addEventListener("live:updated", draw);
tick();
