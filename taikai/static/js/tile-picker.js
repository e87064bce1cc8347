// <tile-picker>: enter a winning hand by thumb. The markup and words are partials/tile_picker.html.

import * as hands from "./tile-hand.js";

const { EMPTY, INDICATORS, MELD_SIZES } = hands;

class TilePicker extends HTMLElement {
  static observedAttributes = ["without"];

  #entered = EMPTY;
  #earlier = [];
  #part = "held";
  #redMeld = false;

  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (button) this.#press(button);
    });
  }

  connectedCallback() {
    this.#draw();
  }

  attributeChangedCallback() {
    if (this.#isOff(this.#part)) this.#part = "held";
    if (this.isConnected) this.#draw();
  }

  /** The `tiles` object of a game record. Setting it, to null for none, fires no event. */
  get value() {
    return hands.toRecord(this.#hand);
  }

  set value(record) {
    this.#entered = hands.fromRecord(record);
    this.#earlier = [];
    this.#aim("held");
    this.#draw();
  }

  get complete() {
    return hands.isComplete(this.#hand);
  }

  #isOff(part) {
    const off = (this.getAttribute("without") ?? "").split(" ");
    return off.includes(part in MELD_SIZES ? "melds" : part);
  }

  // A part that is switched off leaves the value, and returns if switched on before the next tap.
  get #hand() {
    const off = ["melds", ...Object.keys(INDICATORS)].filter((part) => this.#isOff(part));
    return { ...this.#entered, ...Object.fromEntries(off.map((part) => [part, []])) };
  }

  #aim(part) {
    const handIsDone = part === "held" && this.complete && !this.#isOff("dora");
    this.#part = handIsDone ? "dora" : part;
    this.#redMeld = false;
  }

  #press(button) {
    const before = this.#entered;
    const { key, aim, from, index, command } = button.dataset;
    if (key) this.#add(key);
    else if (from) this.#tapChosen(from, Number(index));
    else if (aim) this.#aim(aim === this.#part ? "held" : aim);
    else this.#run(command);
    this.#draw();
    // The pressed button may be gone or disabled now; a keyboard must not lose its place.
    if (!button.isConnected || button.disabled) this.focus({ preventScroll: true });
    if (this.#entered !== before) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #change(hand, nextPart) {
    this.#earlier.push(this.#entered);
    this.#entered = hand;
    this.#aim(nextPart);
  }

  #add(tile) {
    const hand = hands.add(this.#hand, this.#part, tile, this.#redMeld);
    this.#change(hand, this.#part in INDICATORS ? this.#part : "held");
  }

  #tapChosen(part, index) {
    if (part === "held" && this.#part === "win") this.#change(hands.winOn(this.#hand, index), "held");
    else this.#change(hands.remove(this.#hand, part, index), part === "melds" ? "held" : part);
  }

  #run(command) {
    if (command === "red") this.#redMeld = !this.#redMeld;
    else if (command === "clear") this.#change(EMPTY, "held");
    else {
      this.#entered = this.#earlier.pop();
      this.#aim("held");
    }
  }

  #draw() {
    const hand = this.#hand;
    this.#drawHand(hand);
    for (const part of Object.keys(INDICATORS)) {
      const chosen = hand[part].map((tile, index) => this.#chosen(part, index, [tile]));
      this.querySelector(`[data-shows="${part}"]`).replaceChildren(...chosen);
    }
    for (const key of this.querySelectorAll("[data-key]")) {
      key.disabled = !hands.add(hand, this.#part, key.dataset.key, this.#redMeld);
    }
    this.#drawControls(hand);
  }

  #drawHand(hand) {
    const gaps = Array.from({ length: hands.room(hand) }, () => document.createElement("span"));
    const win = hand.win ? this.#chosen("win", 0, [hand.win]) : document.createElement("span");
    win.classList.add("winning");
    this.querySelector('[data-shows="held"]').replaceChildren(
      ...hand.held.map((tile, index) => this.#chosen("held", index, [tile])),
      ...gaps,
      ...hand.melds.map((meld, index) => this.#chosen("melds", index, meld.tiles, meld.kind)),
      win,
    );
  }

  #drawControls(hand) {
    const melding = this.#part in MELD_SIZES;
    for (const button of this.querySelectorAll("[data-aim]")) {
      button.setAttribute("aria-pressed", button.dataset.aim === this.#part);
      button.disabled = button.dataset.aim in MELD_SIZES && !hands.takesMeld(hand);
    }
    for (const hint of this.querySelectorAll("[data-hint]")) {
      hint.hidden = !hint.dataset.hint.split(" ").includes(this.#part);
    }
    for (const section of this.querySelectorAll("[data-part]")) {
      section.hidden = this.#isOff(section.dataset.part);
    }
    const red = this.querySelector('[data-command="red"]');
    red.disabled = !melding;
    red.setAttribute("aria-pressed", this.#redMeld);
    this.querySelector('[data-command="undo"]').disabled = !this.#earlier.length;
  }

  #chosen(from, index, tiles, kind = from) {
    const button = this.querySelector("template").content.firstElementChild.cloneNode(true);
    Object.assign(button.dataset, { from, index });
    button.prepend(...tiles.map((tile) => this.querySelector(`[data-key="${tile}"] img`).cloneNode()));
    if (from === "melds" || from === "win") {
      button.querySelector("small").textContent = this.querySelector(`[data-aim="${kind}"]`).textContent;
    }
    return button;
  }
}

customElements.define("tile-picker", TilePicker);
