/** What the loader offers the library's host.js. */
interface FolletPage {
  /** The files that the game can read, by path. */
  files: Map<string, Uint8Array>;
  /** The last error that the game printed. */
  error?: string;
  /** Covers the game with a message. */
  end(error?: string): void;
}

declare var folletPage: FolletPage;
