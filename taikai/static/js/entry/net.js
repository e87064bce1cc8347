// Asking the server. An answer is { data }, { refusal } or { trouble }; only trouble is retried.

import { config, words } from "./page.js";

const TIME_OUT_MS = 8000;

// Read each time, because signing in again in another tab changes it.
const csrfToken = () => document.cookie.match(`(?:^|; )${config.csrf_cookie}=([^;]*)`)?.[1] ?? "";

export async function ask(url, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIME_OUT_MS);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        Accept: "application/json",
        "Content-Type": "application/json",
        "X-CSRFToken": csrfToken(),
      },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    return understood(response, await response.json().catch(() => null));
  } catch {
    return { trouble: { code: "offline", message: words.offline } };
  } finally {
    clearTimeout(timer);
  }
}

function understood({ ok, status }, data) {
  // A hotel's sign-in page says 200 too, but not in JSON.
  if (ok) return data ? { data } : { trouble: { code: "offline", message: words.offline } };
  if (data?.error && (status === 409 || status === 422)) return { refusal: data.error };
  if (data?.error) return { trouble: data.error };
  const signedOut = { code: "signed_out", message: words.signed_out };
  return { trouble: status === 403 ? signedOut : { code: "failing", message: words.failing } };
}
