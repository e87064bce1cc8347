// For a page without a game: it still sends what the phone holds, and waits for a game to start.

import { obey } from "./commands.js";
import { draw } from "./dom.js";
import * as outbox from "./outbox.js";
import { outboxCommands, outboxNotices, unsentNotice } from "./outbox-view.js";

const show = () => draw(document.getElementById("outbox"), unsentNotice(), outboxNotices());

obey(outboxCommands, show);
outbox.events.addEventListener("change", show);
document.addEventListener("live:updated", function openGame() {
  if (!document.getElementById("entry")) return;
  document.removeEventListener("live:updated", openGame);
  location.reload();
});
outbox.flush();
