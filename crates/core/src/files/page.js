// The files and the log of a page. page.rs declares these for Rust.

/** @type {FolletPage} */
const page = globalThis.folletPage;

/** @param {string} message */
export function log(message) {
  console.warn(message);
}

/** @param {string} message */
export function noteError(message) {
  page.error = message;
}

export function fileNames() {
  return [...page.files.keys()];
}

/** @param {string} name */
export function readFile(name) {
  return page.files.get(name);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} encoding
 * @param {Uint8Array} bytes
 */
export function decode(encoding, bytes) {
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {string} key */
export function load(key) {
  return localStorage.getItem(key) ?? undefined;
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
export function store(key, text) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}
