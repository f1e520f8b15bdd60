// Fetches the game and its assets, showing the progress, and starts it.

const PROGRAM = "game_bg.wasm";
const BINDINGS = "./game.js";
const WORKER = "follet-worker.js";
const VERSION = "version.txt";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
function element(tag) {
  return document.getElementsByTagName(tag)[0];
}

/** @type {FolletPage} */
const page = {
  files: new Map(),
  end(error) {
    if (error) console.error(error);
    if (document.fullscreenElement) document.exitFullscreen();
    element("p").textContent = error ?? "The game has ended.";
    element("progress").hidden = true;
    element("main").hidden = element("button").hidden = false;
    element("button").onclick = () => location.reload();
    element("button").focus();
  },
};
globalThis.folletPage = page;

/** @param {string} name */
async function fetchFile(name) {
  const address = name.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      element("progress").value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** Whether the site has changed since the browser stored this page, whose scripts would not fit. */
async function isOutdated() {
  const response = await fetch(VERSION, { cache: "no-cache" });
  return response.ok && (await response.text()) !== element("main").dataset.version;
}

/** A reload asks the server for the page again. */
function reloadOnce() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "reload") throw new Error("it is being updated; try again in a moment");
  location.reload();
}

/** Has the worker fetch the new version, and says whether all of it came. */
async function updateStoredSite() {
  element("p").textContent = "Updating…";
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(console.warn);
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  // The browser may have updated it by itself since this page was served.
  const own = ` ${element("main").dataset.version}`;
  return !(await caches.keys()).some((name) => name.endsWith(own));
}

/** A frame may be denied a worker, and then the game is only not kept. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function start() {
  if (await isOutdated()) {
    if (!workers()?.controller) return reloadOnce();
    if (await updateStoredSite()) return location.reload();
  }
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(element("main").dataset.files ?? "{}");
  element("progress").max = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const assets = Object.keys(sizes).filter((name) => name !== PROGRAM);
  const [bindings, program] = await Promise.all([
    import(BINDINGS),
    fetchFile(PROGRAM),
    ...assets.map(async (name) => page.files.set(name, await fetchFile(name))),
  ]);
  element("main").hidden = true;
  await bindings.default({ module_or_path: program });
  if (!element("canvas") && element("main").hidden) page.end(page.error);
  else workers()?.register(WORKER).catch(console.warn);
}

// The game would swallow the browser's own shortcuts.
addEventListener(
  "keydown",
  (event) => {
    const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
    const isShortcut = isCommand && event.key.trim().length === 1;
    const isBackOrForward =
      (event.altKey || event.metaKey) && ["ArrowLeft", "ArrowRight", "Home"].includes(event.key);
    if (event.key === "F5" || event.key.startsWith("Browser") || isShortcut || isBackOrForward) {
      event.stopPropagation();
    }
  },
  true,
);
addEventListener("focus", () => {
  if (document.activeElement?.tagName !== "INPUT") element("canvas")?.focus();
});
// Otherwise the browser would not give a lost context back.
addEventListener("webglcontextlost", (event) => event.preventDefault(), true);

start().catch((error) => page.end(`The game could not start: ${error.message}`));
