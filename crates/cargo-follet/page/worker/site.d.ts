/** The version of the site, and the digest of each file by its path. */
declare const SITE: { version: string; digests: Record<string, string> };
