// A canvas gets no phone keyboard and no input method, so an unseen field takes the typing.

/** Gives a phone's Backspace something to delete, since it may send no key. */
const FILLER = " ".repeat(64);
const CONTROL_KEYS = /^(Arrow|Shift|Page|Enter|NumpadEnter|Escape|Tab|Backspace|Delete|Home|End)/;

const field = Object.assign(document.createElement("input"), {
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: false,
  ariaLabel: "Text",
});
// An iPhone zooms in on a field whose letters are smaller.
field.style.cssText = "position: fixed; opacity: 0; pointer-events: none; font-size: 16px";

/** Clears the unfinished text of an input method. */
const FORM_FEED = "\f";

/** A backspace takes a letter away, and a vertical tab marks the next letter as unfinished. */
let typed = "";

const canvas = () => document.querySelector("canvas");

function refill() {
  field.value = FILLER;
  field.setSelectionRange(FILLER.length, FILLER.length);
}

/** @param {Float32Array} sides Left, top, width and height, or none if there is no field. */
export function setTextArea(sides) {
  if (sides.length === 0) {
    if (document.activeElement === field) canvas()?.focus();
    field.remove();
    return;
  }
  const [left, top, width, height] = Array.from(sides, (side) => `${side}px`);
  Object.assign(field.style, { left, top, width, height });
  if (!field.isConnected) {
    document.body.append(field);
    refill();
    if (!matchMedia("(pointer: coarse)").matches) field.focus();
  }
}

export function takeTyping() {
  const text = typed;
  typed = "";
  return text;
}

// A phone opens its keyboard only in answer to a finger.
addEventListener("pointerup", (event) => {
  const { left, right, top, bottom } = field.getBoundingClientRect();
  const isInside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
  if (field.isConnected && (isInside || event.pointerType === "mouse")) field.focus();
});

/** Sends what has been typed or deleted since the field was last filled. */
function settle() {
  let same = 0;
  while (same < FILLER.length && field.value[same] === " ") same += 1;
  typed += FORM_FEED + "\b".repeat(FILLER.length - same) + field.value.slice(same);
  refill();
}

field.addEventListener("compositionend", settle);
field.addEventListener("input", (event) => {
  if (event.isComposing) typed += FORM_FEED + field.value.trimStart().replace(/./gu, "\v$&");
  else settle();
});

for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  field.addEventListener(type, (event) => {
    const code = event.code || event.key;
    const isControl = CONTROL_KEYS.test(code) && event.key.length > 1 && !event.isComposing;
    // Any key that went down on the canvas must come up there.
    if (isControl || type === "keyup") {
      canvas()?.dispatchEvent(new KeyboardEvent(type, { code, key: event.key, repeat: event.repeat }));
    }
    if (isControl && type === "keydown") {
      event.preventDefault();
      refill();
    }
  });
}

// The game keeps the focus while the field has it, and loses it with the field.
addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), true);
field.addEventListener("blur", () => {
  if (!document.hasFocus()) canvas()?.dispatchEvent(new FocusEvent("blur"));
});
field.addEventListener("focus", () => canvas()?.dispatchEvent(new FocusEvent("focus")));
