// Building the page. Text only ever goes in as text, so no name can turn into markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} face
 * @param {string} name With its key, for the tooltip and for screen readers.
 * @param {() => void} press
 */
export function button(face, name, press) {
  const made = element("button", { type: "button", title: name, "aria-label": name }, face);
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {string} name
 * @param {string[][]} options Each a value and its text.
 * @param {(value: string) => void} choose
 */
export function menu(name, options, choose) {
  const made = element("select", { name, title: name, "aria-label": name });
  made.append(...options.map(([value, text]) => element("option", { value }, text)));
  made.addEventListener("change", () => choose(made.value));
  return made;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Gives a canvas as many pixels as it covers on the screen.
 * @param {HTMLCanvasElement} canvas
 */
export function fitPixels(canvas) {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}

/**
 * @param {string} id
 * @returns {Replay}
 */
export function storedReplay(id) {
  return JSON.parse(/** @type {HTMLElement} */ (document.getElementById(id)).innerHTML);
}
