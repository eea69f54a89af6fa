// The page shows what the host sends, and sends it what is pressed. The rules and the words are the
// host's. `conversation.py` describes what the two say to each other.

import { catchBack } from "./back.js";
import { fly } from "./flights.js";
import { listen, placeFocus } from "./input.js";
import { Link } from "./link.js";
import { play, unlock } from "./sounds.js";
import { fitAll, steadily } from "./steady.js";
import { applyAt, rootIn } from "./tree.js";

const root = rootIn(/** @type {HTMLElement} */ (document.getElementById("root")));
const banner = /** @type {HTMLElement} */ (document.getElementById("cut-off"));

/** This is what outlasts a reload of the tab. */
const kept = { ticket: null, signedOut: null, sound: false, cutOff: "…", signOut: "…", heardAt: 0, ...recalled() };

function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem("gofish") ?? "{}");
  } catch {
    return {};
  }
}

/** @param {object} change */
function keep(change) {
  Object.assign(kept, change);
  try {
    sessionStorage.setItem("gofish", JSON.stringify(kept));
  } catch {
    // Without storage, a reload asks who is there.
  }
}

/** @param {import("./link.js").Frame} frame */
function show(frame) {
  keep({ heardAt: Date.now(), ...frame.keep });
  if (frame.farewell) return part(frame.farewell);
  if (frame.words) {
    document.documentElement.lang = frame.words.language.replace("_", "-");
    keep({ cutOff: frame.words.cutOff, signOut: frame.words.signOut, signedOut: null });
    tell("");
  }
  forgetTableAddress();
  if (frame.tree) {
    const focused = document.activeElement;
    if (!root.children.length) root.element.textContent = "";
    steadily(() => applyAt(root, 0, frame.tree));
    placeFocus(focused);
    catchBack();
    document.title = document.querySelector("[data-title]")?.getAttribute("data-title") ?? document.title;
  }
  if (frame.flights) fly(frame.flights);
  if (frame.sound) play(frame.sound);
}

/** Once seated, a reload must not lead to that table again. */
function forgetTableAddress() {
  if (kept.ticket && location.pathname.startsWith("/join/")) history.replaceState(history.state, "", "/");
}

/** @param {{text: string, retries: boolean, button: string}} farewell */
function part({ text, retries, button }) {
  if (retries) return tell(`${text} ${kept.cutOff}`);
  link.stop();
  keep({ ticket: null });
  /** @type {any[]} */
  const content = ["div", { class: "panel" }, ["h1", { class: "headline", tabindex: -1 }, text]];
  content.push(["a", { class: "primary", href: location.pathname === "/watch" ? "/watch" : "/" }, button]);
  root.element.textContent = "";
  applyAt(root, 0, ["div", { class: "screen" }, ["main", { class: "gate" }, content]]);
  tell("");
  placeFocus(null);
}

/**
 * Say that the page is cut off from the host. An empty text takes the banner away.
 * @param {string} text
 */
function tell(text) {
  banner.textContent = text;
  document.body.classList.toggle("cut-off", Boolean(text));
  if (!text || !kept.ticket) return;
  const button = document.createElement("button");
  button.textContent = kept.signOut;
  button.onclick = signOut;
  banner.append(button);
}

/** Sign out while the host cannot be reached. The next hello tells it so. */
function signOut() {
  keep({ signedOut: kept.ticket, ticket: null });
  root.element.textContent = "";
  applyAt(root, 0, ["div", { class: "screen" }]);
  tell(kept.cutOff);
}

function tellOfCut() {
  // That sentence is there until the first frame. The page came, so the host is up.
  const blocked = document.getElementById("blocked");
  if (blocked) blocked.hidden = false;
  else if (!banner.textContent) tell(kept.cutOff);
}

const link = new Link(
  () => ({
    ticket: kept.ticket,
    signedOut: kept.signedOut,
    sound: kept.sound,
    slept: (Date.now() - kept.heardAt) / 1000,
    languages: navigator.languages,
  }),
  show,
  tellOfCut,
);

listen((message) => {
  // Browsers allow sound only from within a tap, and this tap may be the one that turns it on.
  if (kept.sound || message.do === "sound" || message.value === "b") unlock();
  link.send(message);
});

addEventListener("resize", fitAll);
addEventListener("popstate", forgetTableAddress);
// A browser may keep a page that was left, and show it to whoever comes next. So it starts afresh.
addEventListener("pagehide", () => {
  link.stop();
  root.element.textContent = "";
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.getElementById("too-old")?.remove();
