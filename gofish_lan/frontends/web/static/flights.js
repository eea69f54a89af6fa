// This makes cards fly. They are only a show: the page beneath is already as it should be.

import { mayMove } from "./steady.js";
import { build } from "./tree.js";

const FLIGHT_MS = 480;
const NEXT_CARD_MS = 70;
const NEXT_FLIGHT_MS = 160;

/** @param {[string, string, number, any[]][]} flights */
export function fly(flights) {
  if (document.hidden || !mayMove()) return;
  flights.forEach(([from, to, count, look], turn) => {
    const start = middleOf(from);
    const end = middleOf(to);
    if (!start || !end) return;
    for (let number = 0; number < count; number++) {
      const card = build(look).element;
      card.classList.add("flying");
      card.setAttribute("aria-hidden", "true");
      document.body.append(card);
      const steps = [
        { transform: `${start} rotate(-12deg) scale(0.6)`, opacity: 0 },
        { opacity: 1, offset: 0.1 },
        { opacity: 1, offset: 0.85 },
        { transform: `${end} rotate(${8 + 6 * number}deg) scale(0.9)`, opacity: 0 },
      ];
      const delay = turn * NEXT_FLIGHT_MS + number * NEXT_CARD_MS;
      const flight = card.animate(steps, { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "both" });
      flight.onfinish = flight.oncancel = () => card.remove();
    }
  });
}

/** @param {string} id */
function middleOf(id) {
  const box = document.getElementById(id)?.getBoundingClientRect();
  if (!box) return null;
  return `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%)`;
}
