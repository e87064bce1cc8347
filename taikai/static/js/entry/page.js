// What the server put in the page, and how words and figures are written.

export const config = JSON.parse(document.getElementById("entry-config").textContent);
export const { words, choices, correction } = config;

export const say = (template, values) =>
  template.replace(/%\((\w+)\)s/g, (_, name) => values[name]);
export const figure = (number) => number.toLocaleString("en").replace("-", "−");
export const signed = (number) => (number > 0 ? "+" : "") + figure(number);
export const gameUrl = (number, rest = "") => `${config.games_url}${number}/${rest}`;
