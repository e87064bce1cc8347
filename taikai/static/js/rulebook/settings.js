// Keeps the marks, errors and example of a settings form in step with what is typed.

import { redrawing } from "./redraw.js";

function follow(form) {
  function request() {
    const body = new URLSearchParams(new FormData(form));
    body.set("check", "");
    return new Request(location.href, { method: "POST", body });
  }
  function markInvalid(page) {
    for (const field of page?.querySelectorAll(".setting :is(input, select)") ?? []) {
      document.getElementById(field.id).ariaInvalid = field.ariaInvalid;
    }
    for (const field of page?.querySelectorAll(".example-scores input") ?? []) {
      document.getElementById(field.id).placeholder = field.placeholder;
    }
  }
  form.addEventListener("input", redrawing(request, markInvalid));
  // Enter in an example score asks for the example, not for saving the rules.
  form.querySelector(".example-scores")?.addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.preventDefault();
  });
  form.querySelector(".setting:has(.errorlist)")?.scrollIntoView({ block: "center" });
}

document.querySelectorAll("[data-settings]").forEach(follow);
