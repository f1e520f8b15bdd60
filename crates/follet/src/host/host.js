// What follet needs of a browser beyond the canvas. mod.rs declares these for Rust.

/** @type {FolletPage} */
const page = globalThis.folletPage;

/** @param {string} name */
export function parameter(name) {
  const [query, fragment] = [location.search, location.hash].map((part) => part.slice(1));
  return new URLSearchParams(`${fragment}&${query}`).get(name) ?? undefined;
}

// A link that differs only in its fragment would not start the game afresh.
addEventListener("hashchange", () => location.reload());

export function random() {
  return Math.random();
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** What notches take of the left, top, right and bottom. Only a style sheet can read that. */
export function insets() {
  const probe = document.body.appendChild(document.createElement("div"));
  const lengths = ["left", "top", "right", "bottom"].map((side) => {
    probe.style.paddingTop = `env(safe-area-inset-${side})`;
    return parseFloat(getComputedStyle(probe).paddingTop) || 0;
  });
  probe.remove();
  return Float32Array.from(lengths);
}

// winit reads drags from this where it exists, but Firefox for Android leaves it empty.
Reflect.deleteProperty(PointerEvent.prototype, "getCoalescedEvents");

/** @type {Set<number>} */
const fingers = new Set();
/** @type {(() => void)[]} */
const awaitingRelease = [];
addEventListener(
  "pointerdown",
  (event) => event.pointerType !== "mouse" && fingers.add(event.pointerId),
  true,
);
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => fingers.delete(event.pointerId), true);
}
addEventListener("pointerup", () => awaitingRelease.splice(0).forEach((action) => action()), true);

/**
 * Does what a browser allows only at a press. A finger has pressed only once it is lifted.
 * @param {() => void} action
 */
function atPress(action) {
  if (fingers.size > 0) awaitingRelease.push(action);
  else action();
}

export function allowsFullscreen() {
  return document.fullscreenEnabled === true;
}

/** @param {HTMLCanvasElement} canvas */
export function enterFullscreen(canvas) {
  atPress(() => canvas.requestFullscreen().catch((error) => console.warn(error.message)));
}

/**
 * Offers a link to this page, and says whether by copying it. The value goes in the fragment, which
 * no server sees or limits.
 * @param {string} name
 * @param {string} value
 */
export function share(name, value) {
  const url = `${location.origin}${location.pathname}#${name}=${value}`;
  const hasSheet = isTouchScreen() && "share" in navigator;
  const canCopy = !hasSheet && "clipboard" in navigator;
  /** @param {Error} [error] */
  const ask = (error) => error?.name !== "AbortError" && prompt("Copy this link:", url);
  atPress(() => {
    if (hasSheet) navigator.share({ url }).catch(ask);
    else if (canCopy) navigator.clipboard.writeText(url).catch(ask);
    else ask();
  });
  return canCopy;
}

/** @param {string | undefined} error */
export function end(error) {
  page.end(error);
}

const CHOSEN = "opened/";
const MAX_FILE_BYTES = 256 << 20;
/** @type {string[]} */
const chosen = [];

/** @param {File[]} files */
async function takeIn(files) {
  // One byte over the limit is enough for the reader to refuse it.
  const contents = await Promise.all(
    files.map((file) => file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()),
  );
  for (const name of [...page.files.keys()].filter((name) => name.startsWith(CHOSEN))) {
    page.files.delete(name);
  }
  files.forEach((file, index) => {
    page.files.set(CHOSEN + file.name, new Uint8Array(contents[index]));
    chosen.push(CHOSEN + file.name);
  });
}

const chooser = Object.assign(document.createElement("input"), {
  type: "file",
  multiple: true,
  hidden: true,
});
chooser.onchange = () => takeIn([...(chooser.files ?? [])]);

export function chooseFiles() {
  // An iPhone reports the choice only to an input that is in the document.
  document.body.append(chooser);
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
  atPress(() => chooser.click());
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  takeIn([...(event.dataTransfer?.files ?? [])]);
});

export function takeChosenFiles() {
  return chosen.splice(0);
}

// Each frame queues a little sound ahead: more after the queue has run dry, as on a slow device.
const LEAST_LEAD = 0.05;
const MOST_LEAD = 0.25;
/** @type {AudioContext | undefined} */
let speaker;
let lead = LEAST_LEAD;
let queuedUntil = 0;
// The sound of the first press waits this long for the speaker to start.
const WAKING_MS = 300;
let wokenAt = 0;

/** @param {number} sampleRate */
export function openSpeaker(sampleRate) {
  const wake = () => {
    // A browser allows sound only once the user has pressed something.
    if (navigator.userActivation?.hasBeenActive === false) return;
    speaker ??= new AudioContext({ sampleRate });
    wokenAt = performance.now();
    speaker.resume();
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(type, wake, true);
  }
}

export function samplesWanted() {
  if (!speaker) return undefined;
  if (speaker.state !== "running") return performance.now() - wokenAt < WAKING_MS ? 0 : undefined;
  const rate = speaker.sampleRate;
  const now = Math.ceil(speaker.currentTime * rate);
  if (queuedUntil < now) {
    if (queuedUntil > 0) lead = Math.min(lead * 1.5, MOST_LEAD);
    queuedUntil = now + Math.ceil(0.01 * rate);
  }
  lead = Math.max(lead * 0.999, LEAST_LEAD);
  return Math.max(now + Math.ceil(lead * rate) - queuedUntil, 0);
}

/** @param {Float32Array} interleaved */
export function playSamples(interleaved) {
  if (!speaker) return;
  const buffer = speaker.createBuffer(2, interleaved.length / 2, speaker.sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < samples.length; index++) {
      samples[index] = interleaved[2 * index + channel];
    }
  }
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start(queuedUntil / speaker.sampleRate);
  queuedUntil += buffer.length;
}
