// This catches the browser's Back button. While the host has a use for that, the page stays one step
// into its history, and a step back is reported and then undone.

const INSIDE = "inside";

let returning = false;

const staysInside = () => document.querySelector("body:not(.cut-off) [data-back]") !== null;

/** Step into the history, if the host wants Back. Call this after each change to the page. */
export function catchBack() {
  if (staysInside() && history.state !== INSIDE && !returning) history.pushState(INSIDE, "");
}

/** @param {() => void} goBack */
export function onBack(goBack) {
  addEventListener("popstate", ({ state }) => {
    returning = state !== INSIDE && staysInside();
    if (returning) {
      // Chrome would skip a new step that was added without a tap, so the old one is used again.
      history.forward();
      goBack();
    } else if (state !== INSIDE) {
      history.back();
    }
  });
}
