// Word from the server that something in the event has changed. Polling stands behind it.

const { live, liveStamp } = document.querySelector("main").dataset;
const QUIET_MS = 700; // a big event changes all the time, and mostly at other tables

export function onNudge(listener) {
  let source = null;
  let timer = null;
  let heardAt = 0;

  function nudged() {
    timer ??= setTimeout(
      () => {
        [timer, heardAt] = [null, Date.now()];
        listener();
      },
      heardAt + QUIET_MS - Date.now(),
    );
  }

  // A browser allows six connections to a host, so a hidden tab gives its own up.
  function follow() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(`${live}&since=${liveStamp}`);
    source.addEventListener("nudge", nudged);
  }

  document.addEventListener("visibilitychange", follow);
  addEventListener("online", follow);
  follow();
}
