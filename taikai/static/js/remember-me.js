// Remembers whose phone this is, so that the My page tab goes straight to them.

const players = document.querySelector("script[data-players]").dataset.players;
const tab = document.querySelector(`.tabs a[href="${players}"]`);
const KEY = `me:${players}`;

const recalled = () => JSON.parse(localStorage.getItem(KEY));
const remember = (id, address) => localStorage.setItem(KEY, JSON.stringify({ id, address }));

function markMe() {
  const me = recalled();
  if (tab) tab.href = me?.address ?? players;
  for (const element of document.querySelectorAll("[data-player], [data-pick]")) {
    const { player, pick } = element.dataset;
    element.classList.toggle("highlight", (player ?? pick) === me?.id);
  }
}

document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-pick]");
  if (link) remember(link.dataset.pick, link.pathname);
});

const own = document.querySelector("[data-my-link]");
if (own) {
  remember(own.dataset.myLink, own.pathname);
  tab.closest(".tabs").querySelector("[aria-current]")?.removeAttribute("aria-current");
  tab.setAttribute("aria-current", "page");
}
document.addEventListener("live:updated", markMe);
addEventListener("pageshow", markMe);
markMe();
