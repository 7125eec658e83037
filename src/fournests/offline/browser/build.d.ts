/** What `fournests site` tells the service worker. Paths are from the site's top, and hashes in base 64. */

interface BuildFile {
  path: string;
  type: string;
  size: number;
  sha256: string;
}

declare const BUILD: { folder: string; page: string; files: BuildFile[] };
