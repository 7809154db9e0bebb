// What all parts of the site use: its elements, what it stores, and its language.
import { filled } from "#player/dom.js";
import { WORDS } from "./words/index.js";

/** @typedef {keyof typeof WORDS} Word */

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * Sites on one host share their storage, so keys have a prefix. They must stay as they are.
 * @param {"localStorage" | "sessionStorage"} storage
 */
const storedIn = (storage) => ({
  /** @type {(key: string) => string | undefined} */
  get(key) {
    try {
      return window[storage].getItem(`slide2048.${key}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  /** @type {(key: string, value: string) => boolean} Whether the browser allowed it. */
  set(key, value) {
    try {
      window[storage].setItem(`slide2048.${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
});
export const [stored, storedInTab] = [storedIn("localStorage"), storedIn("sessionStorage")];

/** @type {"en" | "ko"} */
export let locale = /^ko\b/i.test(stored.get("locale") ?? navigator.language) ? "ko" : "en";
/** @type {(() => void)[]} */
const translators = [];

/** @type {(word: Word, ...values: (string | number)[]) => string} */
export const say = (word, ...values) => filled(WORDS[word][locale === "ko" ? 1 : 0], ...values);

/** @param {() => void} translate Called now, and whenever the language changes. */
export function inEachLocale(translate) {
  translators.push(translate);
  translate();
}

export function switchLocale() {
  locale = locale === "ko" ? "en" : "ko";
  stored.set("locale", locale);
  translators.forEach((translate) => translate());
}

/**
 * Reads and sets a group of radio buttons.
 * @param {string} id
 */
export function choice(id) {
  const options = Array.from(byId(id).querySelectorAll("input"));
  return {
    get: () => options.find((option) => option.checked)?.value,
    set: (/** @type {string | undefined} */ value) => options.forEach((option) => option.value === value && (option.checked = true)),
  };
}
