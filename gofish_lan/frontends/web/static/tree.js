// This turns the host's trees and patches into elements. `tree.py` describes both.

import { card } from "./art.js";

/** @typedef {[string, number, number | null]} Face */
/** @typedef {Record<string, any>} Attributes */
/** @typedef {any[] | string | null} Whole */
/** @typedef {{a?: Attributes, c?: Record<string, Whole | Patch>, n?: number, t?: Whole[]}} Patch */
/**
 * We keep our own record of what is where, since a browser that translates rearranges the page.
 * @typedef {{element: HTMLElement | SVGElement, attributes: Attributes, children: (Mounted | null)[]}} Mounted
 */

const SVG_TAGS = new Set(["svg", "use", "path", "rect", "polyline"]);
/** This holds what is typed for each question. One box serves them all, so that the keyboard stays. */
const drafts = new Map();

/**
 * @param {HTMLElement} element
 * @returns {Mounted}
 */
export function rootIn(element) {
  return { element, attributes: {}, children: [] };
}

/**
 * Patch, replace or remove the parent's child at this position.
 * @param {Mounted} parent
 * @param {number} at
 * @param {Whole | Patch} change
 */
export function applyAt(parent, at, change) {
  const old = parent.children[at];
  if (old && change && typeof change === "object" && !Array.isArray(change)) {
    applyPatch(old, change);
    return;
  }
  old?.element.remove();
  const made = Array.isArray(change) ? build(change) : null;
  parent.children[at] = made;
  const next = parent.children.slice(at + 1).find(Boolean);
  if (made && next) next.element.before(made.element);
  else if (made) parent.element.append(made.element);
}

/**
 * @param {Mounted} mounted
 * @param {Patch} patch
 */
function applyPatch(mounted, patch) {
  const { element } = mounted;
  if (patch.t) fill(mounted, patch.t);
  for (const [at, change] of Object.entries(patch.c ?? {})) applyAt(mounted, Number(at), change);
  for (const gone of mounted.children.splice(patch.n ?? Infinity)) gone?.element.remove();
  if (patch.a) setAttributes(mounted, patch.a);
  if (element instanceof HTMLSelectElement) element.value = mounted.attributes.value;
}

/**
 * @param {any[]} whole
 * @returns {Mounted}
 */
export function build([tag, attributes, ...children]) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  /** @type {Mounted} */
  const mounted = { element, attributes: {}, children: [] };
  fill(mounted, children);
  setAttributes(mounted, attributes);
  return mounted;
}

/**
 * @param {Mounted} mounted
 * @param {Whole[]} children
 */
function fill(mounted, children) {
  mounted.element.textContent = "";
  mounted.children = children.map((child) => {
    if (typeof child === "string") mounted.element.append(...words(child));
    if (!Array.isArray(child)) return null;
    const made = build(child);
    mounted.element.append(made.element);
    return made;
  });
}

/**
 * Split a text at its isolation marks, and keep the names and codes between them from translation.
 * @param {string} text
 */
function words(text) {
  return text.split(/\u2068([^\u2069]*)\u2069/).map((part, at) => {
    if (at % 2 === 0) return part;
    const name = document.createElement("bdi");
    name.setAttribute("translate", "no");
    name.textContent = part;
    return name;
  });
}

/**
 * @param {Mounted} mounted
 * @param {Attributes} attributes
 */
function setAttributes(mounted, attributes) {
  const { element, attributes: old } = mounted;
  for (const name of Object.keys(old)) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === old[name]) continue;
    if (name === "face") showFace(element, value);
    else if (name === "share") element.style.setProperty("--share", value);
    else element.setAttribute(name, value === true ? "" : value);
    if (name === "value" && "value" in element) element.value = value;
    if (name === "data-draft" && element instanceof HTMLInputElement) {
      element.value = drafts.get(value) ?? "";
      element.oninput = () => drafts.set(value, element.value);
    }
  }
  mounted.attributes = attributes;
}

/**
 * @param {Element} element
 * @param {Face} face
 */
function showFace(element, face) {
  element.setAttribute("translate", "no");
  element.textContent = "";
  element.append(card(...face));
}
