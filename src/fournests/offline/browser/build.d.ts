/** What `fournests site` tells the service worker. Paths are from the site's top, and hashes in base 64. */

interface BuildFile {
  path: string;
  type: string;
  size: number;
  sha256: string;
  /** Of a catalogue, which is kept only for those who use it. */
  language: string | null;
}

declare const BUILD: { folder: string; page: string; files: BuildFile[] };
