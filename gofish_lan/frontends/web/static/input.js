// This reports taps and keys, and places the focus.
// What a control does is in its `data-do`, which only the host reads.

import { onBack } from "./back.js";
import { settle } from "./steady.js";

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "space", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

/** The focus is there because of a tap or of us, so Enter still means the page's main button. */
let placed = /** @type {Element | null} */ (null);
let opener = /** @type {Element | null} */ (null);
let lastAnswerBox = /** @type {Element | null} */ (null);
let shown = /** @type {Element | null} */ (null);

/** @param {(message: {do: string, value: string, at: number}) => void} send */
export function listen(send) {
  /** @type {(does: string | undefined, value?: string) => void} */
  const press = (does, value = "") => {
    const at = Number(document.querySelector("[data-at]")?.getAttribute("data-at") ?? 0);
    if (does) send({ do: does, value, at });
  };
  document.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const button = target.closest("button");
    if (!button) return press(target.dataset?.outside);
    if (event.detail) placed = button;
    if ("move" in button.dataset) {
      if ("settling" in button.dataset) return;
      settle(button);
    }
    press(button.dataset.do);
  });
  document.addEventListener("mousedown", (event) => {
    // A tap beside the box must not put the keyboard away.
    if (/** @type {Element} */ (event.target).matches(".typing, .typing :not(input)")) event.preventDefault();
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    press(form.dataset.do, form.querySelector("input")?.value);
  });
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    if (target.dataset.do) press(`${target.dataset.do} ${target.value}`);
    // The host's answer sets it, so a refused choice does not seem to hold.
    if (target instanceof HTMLSelectElement) target.value = target.getAttribute("value") ?? "";
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.value === target.defaultValue) target.select();
  });
  document.addEventListener("keydown", (event) => {
    const key = keyForHost(event);
    if (key) press("key", key);
  });
  onBack(() => press("browser back", ""));
}

/**
 * Move the focus to where the host wants it, unless the player has put it somewhere themselves.
 * Call this after each change to the page.
 * @param {Element | null} before What had the focus until then.
 */
export function placeFocus(before) {
  const layer = topLayer();
  const screen = layer.matches(".sheet") ? layer : layer.querySelector(".screen");
  const isNew = screen !== shown;
  const sheetClosed = isNew && Boolean(shown?.matches(".sheet"));
  if (isNew && layer.matches(".sheet") && !sheetClosed) opener = before;
  if (isNew && !sheetClosed && !layer.matches(".sheet")) scrollTo(0, 0);
  shown = screen;
  if (sheetClosed && opener instanceof HTMLElement && layer.contains(opener)) return opener.focus();
  const active = document.activeElement;
  const answerBox = layer.querySelector("[data-draft]");
  if (answerBox instanceof HTMLElement && answerBox !== lastAnswerBox) answerBox.focus({ preventScroll: true });
  lastAnswerBox = answerBox;
  if (answerBox && answerBox === document.activeElement) return;
  const isLost = !active || active === document.body || !layer.contains(active);
  if (!isLost && (active !== placed || active instanceof HTMLInputElement)) return;
  let wanted = layer.querySelector("[data-focus]");
  // On a phone, that would bring up the keyboard over everything else.
  if (wanted instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches) wanted = null;
  wanted ??= isNew ? layer.querySelector("h1, h2") : null;
  if (wanted instanceof HTMLElement && wanted !== active) {
    placed = wanted;
    wanted.focus({ preventScroll: !wanted.matches(".back") });
  }
}

function topLayer() {
  return document.querySelector(".sheet") ?? document.body;
}

/**
 * Return the host's name for a key, or null if the key is left to the browser.
 * @param {KeyboardEvent} event
 */
function keyForHost(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !event.key) return null;
  const active = document.activeElement;
  let key = KEY_NAMES[event.key] ?? event.key.toLowerCase();
  // On a Greek or a Russian keyboard, a key counts as its Latin letter.
  if (key > "\u024f" && event.code.startsWith("Key")) key = event.code.slice(3).toLowerCase();
  // On a French keyboard, the top row gives its digits only with Shift.
  if (event.code.startsWith("Digit") && !event.shiftKey) key = event.code.slice(5);
  if (key === "tab") placed = null;
  if (active?.matches("input, select") && key !== "escape") return null;
  if (active?.matches(".log") && (key === "up" || key === "down")) return null;
  const confirms = key === "enter" || key === "space";
  if (confirms && event.repeat) {
    event.preventDefault();
    return null;
  }
  if (key === "up" || key === "down") placed = active;
  if (confirms && active !== placed && active?.matches('button:not([aria-pressed="true"])')) return null;
  if (!document.querySelector(`[data-keys~="${CSS.escape(key)}"]`)) return null;
  event.preventDefault();
  return key;
}
