// This keeps the page steady.
// Regions have fixed sizes, and a tap counts only on what was already there.

const SETTLING_MS = 300;
const SLIP_PIXELS = 10;
const FITTING_STEPS = 7;

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/**
 * Change the page, and let any control that is new or has moved settle before it takes a tap.
 * @param {() => void} change
 */
export function steadily(change) {
  const before = controls();
  const scrolledBack = logs().filter((log) => log.scrollHeight - log.scrollTop - log.clientHeight > SLIP_PIXELS);
  change();
  fitAll();
  for (const log of logs()) if (!scrolledBack.includes(log)) log.scrollTop = log.scrollHeight;
  for (const { element, does, x, y } of controls()) {
    const was = before.find((each) => each.does === does && each.element === element);
    if (!was || Math.hypot(was.x - x, was.y - y) > SLIP_PIXELS) settle(element);
    if (was || !element.matches(".rank") || !mayMove()) continue;
    const from = before.find((each) => each.does === does);
    if (from) element.animate({ translate: [`${from.x - x}px ${from.y - y}px`, "0 0"] }, SETTLING_MS);
  }
}

/**
 * Let a control take no tap for a moment.
 * @param {HTMLElement} control
 */
export function settle(control) {
  control.dataset.settling = "";
  clearTimeout(timers.get(control));
  timers.set(control, window.setTimeout(() => delete control.dataset.settling, SETTLING_MS));
}

export function mayMove() {
  return !document.querySelector(".still") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Shrink what is in each `.fitted` box until the box holds it. */
export function fitAll() {
  for (const box of document.querySelectorAll(".fitted")) {
    const content = /** @type {HTMLElement} */ (box.firstElementChild);
    // An address is never broken, so it has to fit across as well.
    const wayIn = content.querySelector(".projector .way-in");
    const unbroken = wayIn ? [content, wayIn] : [];
    /** @param {number} scale */
    const fitsAt = (scale) => {
      content.style.setProperty("--fit", `${scale}`);
      return content.offsetHeight <= box.clientHeight && unbroken.every((each) => each.scrollWidth <= each.clientWidth);
    };
    if (fitsAt(1)) continue;
    let scale = 0;
    for (let step = 1; step <= FITTING_STEPS; step++) {
      if (fitsAt(scale + 0.5 ** step)) scale += 0.5 ** step;
    }
    fitsAt(scale);
  }
}

function logs() {
  return [...document.querySelectorAll(".log")];
}

/** List whatever can be tapped just now, with the place of its middle. */
function controls() {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("button, select, .shade"));
  return [...all]
    .filter((element) => !element.closest("[inert]"))
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { element, does: element.dataset.do, x: x + width / 2, y: y + height / 2 };
    });
}
