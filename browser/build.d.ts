// What the build fills in.

/** The site's version, and the files that work offline needs. Only the service worker is given the files. */
declare const BUILD: { version: string; files: string[] };
