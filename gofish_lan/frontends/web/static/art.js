// This draws the faces of the playing cards. Their back is back.svg.

const BLACK = "#16283a";
const RED = "#d01c34";
const BLUE = "#0b629a";
const GOLD = "#ffcf3f";

// These are clubs, diamonds, hearts and spades, each 20 units high about the origin.
const SUITS = [
  "M-3.3-1.7a4.8 4.8 0 1 1 6.6 0A4.8 4.8 0 1 1 1 4.6Q1.4 8 4 10h-8q2.6-2 3-5.4A4.8 4.8 0 1 1-3.3-1.7z",
  "M0-10.5Q4-4.5 8.5 0 4 4.5 0 10.5-4 4.5-8.5 0-4-4.5 0-10.5z",
  "M0 10C-4 5-9.5 1-9.5-4c0-6 8-7.5 9.5-1.5C1.5-11.5 9.5-10 9.5-4 9.5 1 4 5 0 10z",
  "M0-10C3-6 9-2.5 9 2.5 9 7 3 8 1 4.5Q1.4 8 4 10h-8q2.6-2 3-5.5C-3 8-9 7-9 2.5-9-2.5-3-6 0-10z",
];
// A card without a suit counts in bubbles.
const BUBBLE = "M0-9a9 9 0 1 0 .01 0zM-6.5 0A6.5 6.5 0 0 1 0-6.5v2.5A4 4 0 0 0-4 0z";
const WAVES = "M32 120q7.75-7 15.5 0t15.5 0 15.5 0 15.5 0v8q0 6-6 6H38q-6 0-6-6z";

// Each rank from the ace to the ten has the heights of its pips in the side columns, and in the middle.
const PIPS = [
  [[], [70]],
  [[], [36, 104]],
  [[], [28, 70, 112]],
  [[32, 108], []],
  [[32, 108], [70]],
  [[28, 70, 112], []],
  [[26, 70, 114], [48]],
  [[26, 70, 114], [48, 92]],
  [[22, 54, 86, 118], [70]],
  [[22, 54, 86, 118], [38, 102]],
];

// These are the jack, queen and king. A hat is a list of shapes and their colours, in the creature's units.
const COURTS = [
  {
    creature: 8, // The seahorse.
    hat: [
      ["M58-3Q62-22 82-20 80-4 62 2z", "#fff"],
      ["M34 15C30-12 70-12 70 15z", "#e44"],
      ["M70 15H20q2-9 15-8 20 0 35 8z", "#38d"],
    ],
  },
  {
    creature: 3, // The octopus.
    hat: [
      ["M28 18 24 0q12 6 16 3l10-14L60 3q4 3 16-3l-4 18q-22-8-44 0z", "#e4f6ff"],
      ["M50-2l6 7-6 7-6-7zM46-14a4 4 0 1 0 0-.1z", "#f5a"],
    ],
  },
  {
    creature: 2, // The whale.
    hat: [
      ["M19 38 11 2l15 13L38-7l12 22L65 2l-8 36q-19-6-38 0z", GOLD],
      ["M38 14l6 7-6 7-6-7z", "#e44"],
    ],
  },
];

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function draw(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} shape @param {number} x @param {number} y @param {number} scale */
function pip(shape, x, y, scale) {
  return draw("path", { d: shape, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** Pips stay upright, to be easy to count. @param {number} rank @param {string} shape */
function pips(rank, shape) {
  const [sides, middle] = PIPS[rank];
  const scale = rank === 0 ? 2.8 : rank < 3 ? 1.6 : rank < 6 ? 1.25 : 1;
  return [
    ...sides.flatMap((y) => [pip(shape, 47, y, scale), pip(shape, 80, y, scale)]),
    ...middle.map((y) => pip(shape, 63.5, y, scale)),
  ];
}

/** @param {number} rank */
function court(rank) {
  const { creature, hat } = COURTS[rank - PIPS.length];
  return draw(
    "g",
    { transform: "translate(30 48) scale(.66)", stroke: "#134", "stroke-width": 3 },
    draw("use", { href: `#creature-${creature}`, width: 100, height: 100 }),
    ...hat.map(([d, fill]) => draw("path", { d, fill })),
  );
}

/**
 * Draw a card that can be told from its left 30 units alone.
 * @param {string} label The corner's text.
 * @param {number} rank 0 to 12: ace, two to ten, jack, queen, king.
 * @param {number | null} suit 0 to 3: clubs, diamonds, hearts, spades; or none.
 * @returns {SVGSVGElement}
 */
export function card(label, rank, suit) {
  const shape = suit === null ? BUBBLE : SUITS[suit];
  const ink = suit === null ? BLUE : suit === 1 || suit === 2 ? RED : BLACK;
  const paper = { fill: "#fff", stroke: "#8aa0b0", "stroke-width": 1.5 };
  const font = { "font-family": "Arial, sans-serif", "font-size": 31, "font-weight": 700 };
  // Squeeze "10" and wide letters into the corner.
  const wide = label.length > 1 || /[MWЖШЮ]/.test(label);
  /** @type {Record<string, string | number>} */
  const fit = wide ? { textLength: 26, lengthAdjust: "spacingAndGlyphs" } : {};
  return draw(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true", fill: ink, "stroke-linejoin": "round" },
    draw("rect", { x: 1, y: 1, width: 98, height: 138, rx: 9, ...paper }),
    draw("rect", { x: 32, y: 6, width: 62, height: 128, rx: 6, opacity: 0.07 }),
    draw("text", { x: 16.5, y: 32, "text-anchor": "middle", ...font, ...fit }, label),
    ...(suit === null ? [] : [pip(shape, 16.5, 51, 1.1)]),
    ...(rank < PIPS.length ? pips(rank, shape) : [court(rank), draw("path", { d: WAVES, fill: "#7cd0ee" })]),
  );
}
