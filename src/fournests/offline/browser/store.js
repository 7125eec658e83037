/**
 * The app's IndexedDB database, which all its tabs share. Each operation is one transaction. Format 1:
 *
 * | store         | key             | value                                                        |
 * | `tables`      | `id`            | a `Row`                                                      |
 * | `checkpoints` | a table's id    | a `Checkpoint` of `table/log.py`                             |
 * | `log`         | `[id, version]` | the entry of `table/log.py` that made this version, as JSON  |
 * | `findings`    | `id`            | the `edition` of the coach, and what it `found`, as JSON     |
 * | `house_rules` | `id`            | as `/api/house-rules` gives them                             |
 */

/** @import { HouseRules, Listing } from "../../web/types.js" */

/** @typedef {{ id: string, version: number, played_at: number, listing: Listing, request_id?: string }} Row */
/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

const NAME = "fournests";
const STORES = /** @type {const} */ (["tables", "checkpoints", "log", "findings", "house_rules"]);

/** @type {((database: IDBDatabase) => void)[]} From each format to the next. A released one never changes. */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "id" }).createIndex("request_id", "request_id");
    database.createObjectStore("checkpoints");
    database.createObjectStore("log");
    database.createObjectStore("findings", { keyPath: "id" });
    const houseRules = database.createObjectStore("house_rules", { keyPath: "id", autoIncrement: true });
    houseRules.createIndex("name", "name");
  },
];

/** @type {Record<string, string>} By the name of the browser's error. */
const CODES = { QuotaExceededError: "storage_full", VersionError: "storage_newer" };

class Refused extends Error {}

/** Carries the id of each table that changes to the other tabs. */
export const changes = new BroadcastChannel(`${NAME} tables`);

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * @param {string} name
 * @param {unknown[]} given
 * @returns {Promise<{ result?: any, code?: string, message?: string }>} With a `code`, nothing was changed.
 */
export async function runOperation(name, ...given) {
  const isWrite = Object.hasOwn(WRITES, name);
  /** @type {(stores: Stores, ...given: any[]) => Promise<unknown>} */
  const operation = Reflect.get(isWrite ? WRITES : READS, name);
  let isOpen = false;
  try {
    opened ??= open();
    const database = await opened;
    isOpen = true;
    return { result: await transact(database, isWrite, (stores) => operation(stores, ...given)) };
  } catch (error) {
    if (error instanceof Refused) return { code: error.message, message: error.message };
    // Safari drops the connections of a page in the background, so the next operation makes a new one.
    opened?.then((database) => database.close()).catch(() => {});
    opened = null;
    const code = CODES[/** @type {Error} */ (error)?.name] ?? (isOpen ? "storage_failed" : "storage_refused");
    return { code, message: String(error) };
  }
}

const READS = {
  /** @type {(stores: Stores) => Promise<Row[]>} The latest first. */
  async tables({ tables }) {
    return /** @type {Row[]} */ (await answer(tables.getAll())).sort((a, b) => b.played_at - a.played_at);
  },

  /** @type {(stores: Stores, id: string, after: number | null) => Promise<object>} */
  async read({ tables, checkpoints, log }, id, after) {
    const [row, checkpoint, entries] = await Promise.all([
      answer(tables.get(id)),
      after === null ? answer(checkpoints.get(id)) : null,
      answer(log.getAll(logAfter(id, after ?? 0))),
    ]);
    if (!row) throw new Refused("not_found");
    return { version: row.version, checkpoint, entries };
  },

  /** @type {(stores: Stores) => Promise<object[]>} */
  findings: ({ findings }) => answer(findings.getAll()),

  /** @type {(stores: Stores) => Promise<HouseRules[]>} */
  async houseRules({ house_rules }) {
    /** @type {HouseRules[]} */
    const all = await answer(house_rules.getAll());
    return all.sort((a, b) => a.name.localeCompare(b.name));
  },
};

const WRITES = {
  /** @type {(stores: Stores, row: Row, checkpoint: object, request_id?: string | null) => Promise<string>} */
  async add({ tables, checkpoints }, row, checkpoint, request_id) {
    const earlier = request_id && (await answer(tables.index("request_id").getKey(request_id)));
    if (earlier) return String(earlier);
    tables.add({ ...row, request_id });
    checkpoints.add(checkpoint, row.id);
    return row.id;
  },

  /** @type {(stores: Stores, row: Row, entry: string, rematch: [Row, object] | null) => Promise<void>} */
  async append(stores, row, entry, rematch) {
    stores.tables.put({ ...(await rowAt(stores, row.id, row.version - 1)), ...row });
    stores.log.add(entry, [row.id, row.version]);
    if (rematch) await WRITES.add(stores, ...rematch);
  },

  /** @type {(stores: Stores, id: string, version: number) => Promise<void>} */
  async delete(stores, id, version) {
    await rowAt(stores, id, version);
    for (const store of [stores.tables, stores.checkpoints, stores.findings]) store.delete(id);
    stores.log.delete(logAfter(id, 0));
  },

  /** @type {(stores: Stores, row: { id: string }) => Promise<void>} */
  async keepFindings({ tables, findings }, row) {
    if (await answer(tables.getKey(row.id))) findings.put(row);
  },

  /** @type {(stores: Stores, row: Omit<HouseRules, "id">) => Promise<IDBValidKey>} */
  async keepHouseRules({ house_rules }, row) {
    const id = await answer(house_rules.index("name").getKey(row.name));
    return answer(house_rules.put(id === undefined ? row : { ...row, id }));
  },

  /** @type {(stores: Stores, id: number) => Promise<void>} */
  deleteHouseRules: ({ house_rules }, id) => answer(house_rules.delete(id)),
};

/**
 * The row of a table that is about to change. This check is all that keeps two tabs from moving twice.
 * @param {Stores} stores
 * @param {string} id
 * @param {number} version
 * @returns {Promise<Row>}
 */
async function rowAt({ tables }, id, version) {
  const row = await answer(tables.get(id));
  if (row?.version !== version) throw new Refused("stale_version");
  tables.transaction.addEventListener("complete", () => changes.postMessage(id));
  return row;
}

/**
 * @param {string} id
 * @param {number} version
 */
function logAfter(id, version) {
  return IDBKeyRange.bound([id, version + 1], [id, Number.MAX_SAFE_INTEGER]);
}

async function open() {
  const request = indexedDB.open(NAME, MIGRATIONS.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(request.result);
  };
  const database = await answer(request);
  // A newer build in another tab waits for this, to migrate.
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = null;
  };
  return database;
}

/**
 * Resolves once the work is on disk.
 * @param {IDBDatabase} database
 * @param {boolean} isWrite
 * @param {(stores: Stores) => Promise<unknown>} work
 */
function transact(database, isWrite, work) {
  const transaction = database.transaction(STORES, isWrite ? "readwrite" : "readonly", {
    durability: "strict",
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  return new Promise((resolve, reject) => {
    const result = work(/** @type {Stores} */ (stores));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
    result
      .catch((error) => {
        reject(transaction.error ?? error);
        transaction.abort();
      })
      // It had ended already.
      .catch(() => {});
  });
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
