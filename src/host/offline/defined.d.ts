// scripts/bundle.js writes these in.

/** The files to keep, from the site's folder. */
declare const KEPT: string[];
/** It changes with any of them. */
declare const VERSION: string;
declare const KEPT_ON_USE: string[];
