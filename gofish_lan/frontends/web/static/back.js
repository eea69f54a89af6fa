// The browser's Back button. While the host has a use for it, the page stays one step into its history.

const INSIDE = "inside";

let returning = false;

const staysInside = () => document.querySelector("body:not(.cut-off) [data-back]") !== null;

/** Call after each change to the page. */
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
