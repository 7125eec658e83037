/** The newest state of a table and its events, from replies and pushes that come in any order. */

/** @import { Action, Event, Presence, Reaction, ServerMessage, TableShown } from "../types.js" */

import { noteCommitment } from "../result/commitments.js";
import { ApiError, get, isRefusal, newRequestId, send, tablePath } from "../shell/api.js";
import { showConnection, showHalt, showSlowness, showStall } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";
import { showScreen } from "../shell/router.js";
import { completed, fetchWhole } from "../table/history.js";
import { isPlayer } from "../table/names.js";
import { listen } from "./socket.js";

/** The page ends the turn itself; the server's own wait matters only if the page has gone. */
const HOLD_SECONDS = 60;
const LONGEST_HOLD_SECONDS = 3600;
const SLOW_MS = 1500;

/** @typedef {{ table: TableShown, presence: Presence | null, reaction: Reaction, reconnected: null, history: Event[] }} FeedEvents */

export class Feed {
  /** @type {Presence | null} Null while it is not known. */
  presence = null;
  /** The server's time when `performance.now()` was 0, in seconds. Setting this device's clock does not move it. */
  #origin = (Date.now() - performance.now()) / 1000;
  #target = new EventTarget();
  /** @type {ReturnType<typeof listen> | null} */
  #socket = null;
  /** @type {Promise<void> | null} */
  #completing = null;
  #fetchEarlier;

  /**
   * @param {TableShown} table With its events from any throw on.
   * @param {Event[]} [first] Those of the first throws, if the table lacks them and they are at hand.
   * @param {AbortSignal} [signal] Ends the fetching of the rest.
   */
  constructor(table, first = [], signal = new AbortController().signal) {
    this.#fetchEarlier = () => completed({ ...table, events: [] }, first, signal);
    this.table = table;
    this.beganInLobby = table.status === "waiting";
    /** @type {Event[]} */
    this.events = table.events;
    noteCommitment(table, this.events);
  }

  get since() {
    return this.events.at(-1)?.throw ?? 0;
  }

  /** By the server's clock, in seconds since 1970. */
  get now() {
    return this.#origin + performance.now() / 1000;
  }

  /** The host does while here, and otherwise any player. */
  get decides() {
    const { is_host, host_is_away } = this.table;
    return is_host || (isPlayer(this.table) && (host_is_away || this.presence?.host === false));
  }

  /** Seats are changed without the host only once the host is away, has no seat, or has not come to a rematch. */
  get arranges() {
    const { is_host, host_is_away, is_rematch, status, seats } = this.table;
    const hasGone = host_is_away || (is_rematch && status === "waiting") || !seats.some(({ host }) => host);
    return this.decides && (is_host || hasGone);
  }

  /** On the turn clock, if one is running. */
  get secondsLeft() {
    const { deadline } = this.table;
    return deadline === null ? null : Math.max(0, deadline - this.now);
  }

  get isOwnTurn() {
    return Boolean(this.offered("throw") ?? this.offered("step"));
  }

  /** Whether stand-ins have all that this browser would be playing now. */
  get isAway() {
    return Boolean(this.offered("return")) && !this.isOwnTurn && !this.offered("end_turn");
  }

  /**
   * @template {keyof FeedEvents} Type
   * @param {Type} type
   * @param {(event: FeedEvents[Type]) => unknown} listener
   * @param {AbortSignal} signal
   */
  on(type, listener, signal) {
    this.#target.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    let wasLost = false;
    const report = (/** @type {unknown} */ error) => signal.aborted || showStall(error);
    const listener = {
      since: () => this.since,
      onMessage: (/** @type {ServerMessage} */ message, /** @type {boolean} */ isFirst) => {
        if (isFirst && !("type" in message)) this.#checkAgainst(message, signal).catch(report);
        this.#handle(message);
        showConnection(true);
        if (wasLost) this.#emit("reconnected", null);
        if (wasLost) this.complete().catch(report);
        wasLost = false;
      },
      onLost: () => {
        wasLost = true;
        showConnection(false);
        this.presence = null;
        this.#emit("presence", null);
      },
      onGone: showScreen,
    };
    this.#socket = listen(this.table.id, listener, signal);
    this.complete().catch(report);
  }

  /** Resolves once `events` begins with the first throw. After a failure, the next call tries again. */
  complete() {
    this.#completing ??= this.#fetchEarlier().then(
      ({ events }) => {
        if (!events.length) return;
        this.events = [...events, ...this.events];
        this.#emit("history", events);
      },
      (error) => {
        this.#completing = null;
        throw error;
      },
    );
    return this.#completing;
  }

  /**
   * @param {TableShown} table
   * @returns {Promise<unknown> | undefined} If events are missing, their fetching.
   */
  receive(table) {
    if (table.version <= this.table.version) return;
    // Between versions that are further apart, the last throw that is held may have had more steps.
    const isNext = table.version === this.table.version + 1;
    if (table.since > this.since + (isNext ? 1 : 0)) return this.refresh().catch(showStall);
    this.table = table;
    this.events = [...this.events.filter((event) => event.throw < table.since), ...table.events];
    noteCommitment(table, this.events);
    this.#emit("table", table);
  }

  async refresh() {
    const { id, version } = this.table;
    /** @type {TableShown} */
    const table = await get(`${tablePath(id)}?since=${this.since}`);
    if (table.version < version) await showScreen();
    else this.receive(table);
  }

  /**
   * @param {Action} action
   * @param {boolean} [automatic]
   * @returns {Promise<boolean>} False if the table had moved on, so that the action may no longer be meant.
   */
  async act(action, automatic = false) {
    const { id, version, online, hints } = this.table;
    const context = this.#context();
    // Two tabs that go on by themselves send the same request, so the second is taken as a resend.
    const request_id = automatic ? `${id}-${version}-${action.type}` : newRequestId();
    const hold = preferences.waitForEndTurn ? LONGEST_HOLD_SECONDS : HOLD_SECONDS;
    const confirm = (online && preferences.waitForEndTurn) || (hints && preferences.tutor);
    const request = { version, action, request_id, hold, confirm };
    const slow = setTimeout(showSlowness, SLOW_MS, true);
    try {
      if (!(await this.#socket?.act(request)))
        await this.receive(await send("POST", `${tablePath(id)}/actions?since=${this.since}`, request));
      return true;
    } catch (error) {
      if (!isRefusal(error, "stale_version")) throw error;
    } finally {
      clearTimeout(slow);
      showSlowness(false);
    }
    // A socket sends the newer table before its refusal.
    if (this.table.version === version) await this.refresh();
    return this.table.version > version && this.#context() === context && this.act(action, automatic);
  }

  async giveUp() {
    await this.receive(await send("POST", `${tablePath(this.table.id)}/give-up?since=${this.since}`));
  }

  /**
   * @template {Action["type"]} Type
   * @param {Type} type
   */
  offered(type) {
    const action = this.table.actions.find((each) => each.type === type);
    return /** @type {Extract<Action, { type: Type }> | undefined} */ (action);
  }

  /**
   * Builds the screen anew if what is held does not lead to a new socket's table.
   * @param {TableShown} table
   * @param {AbortSignal} signal
   */
  async #checkAgainst({ id, version, options }, signal) {
    // Mostly a reply has overtaken it, but the server may have been restored from a backup.
    if (version < this.table.version) return this.refresh();
    if (options.dice !== "typed" || version <= this.table.version + 1) return;
    // Throws before those that it brings may have been retracted, and typed again.
    const { events } = await fetchWhole(id, signal);
    const until = Math.min(this.since, events.at(-1)?.throw ?? 0);
    const [held, stored] = [this.events, events].map((all) => all.filter((event) => event.throw < until));
    if (!signal.aborted && JSON.stringify(held) !== JSON.stringify(stored)) await showScreen();
  }

  /** All that an action answers. Somebody's pledge or vote changes the version, but none of this. */
  #context() {
    const { seats, options, actions } = this.table;
    const people = seats.map((seat) => ({ ...seat, votes: [] }));
    return JSON.stringify([people, options, actions, this.events.at(-1)?.id]);
  }

  /** @param {ServerMessage} message Those of an unknown type are for a later page. */
  #handle(message) {
    if (!("type" in message)) return this.receive(message);
    const { type } = message;
    if (type === "ping") this.#origin = message.now - performance.now() / 1000;
    if (type === "problem") showHalt(new ApiError(message));
    if (type === "presence") this.presence = message;
    if (type === "presence" || type === "reaction") this.#emit(type, message);
  }

  /** @type {<Type extends keyof FeedEvents>(type: Type, detail: FeedEvents[Type]) => void} */
  #emit(type, detail) {
    this.#target.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
