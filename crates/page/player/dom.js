// Making elements. All text is set as text, never as markup.

/** @typedef {Record<string, string>} Words */

/**
 * Appends a new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string} [text]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {() => void} action
 * @returns {HTMLButtonElement}
 */
export function addButton(parent, text, action) {
  const button = add(parent, "button", "", text);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

/**
 * Puts values in the places of `{}`, in order.
 * @param {string} text
 * @param {...(string | number)} values
 * @returns {string}
 */
export function filled(text, ...values) {
  return text.replaceAll("{}", () => String(values.shift()));
}

/**
 * Scrolls a box, and not the page, until something in it is in view.
 * @param {HTMLElement} box
 * @param {Element} inner
 */
export function reveal(box, inner) {
  const [outer, wanted] = [box.getBoundingClientRect(), inner.getBoundingClientRect()];
  if (wanted.left < outer.left || wanted.right > outer.right) box.scrollLeft += wanted.left - outer.left - outer.width / 2;
  if (wanted.top < outer.top || wanted.bottom > outer.bottom) box.scrollTop += wanted.top - outer.top - outer.height / 3;
}
