import {
  SYNC_SAVE,
  type CallProblem,
  type CallServer,
  type SyncAnswer,
} from '@food-chain/rules-engine/calls';
import { canonicalJson } from '@food-chain/rules-engine/core';
import {
  countIn,
  HISTORY_LENGTH,
  LONGEST_PART,
  mergeSaves,
  partsOf,
  recordPart,
  withChosenRun,
  type Save,
  type SoloRuleset,
  type SoloTypes,
} from '@food-chain/rules-engine/solo';
import { pack } from '../packing.ts';
import type { SaveSlot } from '../save-slot.ts';
import { readMark, replacing, type Mark } from './mark.ts';
import { listSave, openParts, unpackPart, type ListedRun, type Listing } from './parts.ts';
import { settleRuns } from './settle-runs.ts';

/** Enough to send the largest history in calls of `PARTS_IN_A_CALL` characters. */
const MOST_ROUNDS = 30;
const PARTS_IN_A_CALL = 500_000;

/** `unsent`: the server answered, but something stays on this device alone. */
export type SyncProblem = CallProblem | 'newer' | 'unsent';

interface Page {
  readonly call: CallServer;
  /** The uid that this browser's saves belong to. */
  account(): string;
  /** False while another device's run would take an ending or a move off the screen. */
  mayReplaceRun?(): boolean;
  onRunReplaced?(): void;
}

interface Sent<T extends SoloTypes> {
  readonly save: Save<T>;
  readonly listing: Listing<T>;
  readonly mark: Mark;
}

/** Brings a save and the account's copy of it together. The player may go on playing at any moment of that. */
export class SaveSync<T extends SoloTypes> {
  /** Other devices' runs in progress, as of the latest answer. */
  rivals: readonly ListedRun<T>[] = [];
  readonly #ruleset: SoloRuleset<T>;
  readonly #slot: SaveSlot<T>;
  readonly #page: Page;
  /** The parts of other devices' runs, so that each is fetched once. */
  #fetched = new Map<string, object>();
  /** Records that the server has had the chance to take, so that one it leaves is not sent for ever. */
  readonly #offered = new Set<string>();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(ruleset: SoloRuleset<T>, slot: SaveSlot<T>, page: Page) {
    this.#ruleset = ruleset;
    this.#slot = slot;
    this.#page = page;
  }

  /** Whether this device has anything that the account lacks. */
  get hasNews(): boolean {
    const { listing, mark } = this.#now();
    const isRunNews = partOf(listing.run) !== mark.agreed || mark.replaces.length > 0;
    return isRunNews || this.#unsentRecords(listing, mark).length > 0;
  }

  /** One at a time. Resolves to null once the two agree, or would but for moves made meanwhile. */
  sync(): Promise<SyncProblem | null> {
    const outcome = this.#turn.then(() => this.#rounds());
    this.#turn = outcome.catch(() => undefined);
    return outcome;
  }

  /** Goes on with a rival, or with null this device's own run. The others go into the history. */
  choose(rival: ListedRun<T> | null): boolean {
    const { save, listing, mark } = this.#now();
    const runs = [...(listing.run ? [listing.run] : []), ...this.rivals];
    const chosen = rival ?? listing.run;
    if (!chosen) return false;
    const others = runs.filter((run) => run !== chosen).map(({ saved }) => saved);
    // The chosen run is sent afresh, so that it survives another device's choosing otherwise at the same moment.
    const next = { ...replacing(mark, mark.agreed, ...runs.map(partOf)), agreed: null };
    this.rivals = [];
    return this.#slot.commitSynced(
      withChosenRun(this.#ruleset, save, chosen.saved, others, Date.now()),
      next,
    );
  }

  #now(): Sent<T> {
    const { save, mark } = this.#slot.latest();
    return { save, listing: listSave(this.#ruleset, save), mark: readMark(mark) };
  }

  async #rounds(): Promise<SyncProblem | null> {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const outcome = await this.#round();
      if (outcome !== 'again') return outcome;
    }
    return 'unsent';
  }

  async #round(): Promise<SyncProblem | 'again' | null> {
    const { save, listing, mark: before } = this.#now();
    if (this.#slot.unreadable) return 'unsent';
    const isChanged = partOf(listing.run) !== before.agreed;
    // The answer may be lost, so the run is noted as sent before it goes.
    const mark = isChanged ? replacing(before, before.agreed, partOf(listing.run)) : before;
    if (isChanged && !this.#slot.commitSynced(save, mark)) return 'again';

    const run = isChanged ? (listing.run?.entry ?? null) : null;
    const runParts = run ? [run.part, run.content] : [];
    const parts = this.#packed(listing, [
      ...runParts.filter((part) => part !== null).filter((part) => !mark.known.includes(part)),
      ...this.#unsentRecords(listing, mark),
    ]);
    const answer = await this.#page.call(SYNC_SAVE, {
      account: this.#page.account(),
      ruleset: this.#ruleset.name,
      records: listing.records,
      endings: listing.endings,
      lastMet: mark.lastMet,
      run,
      replaces: mark.replaces,
      parts,
      have: [...listing.parts.keys(), ...this.#fetched.keys()],
    });
    if (!answer.ok) return answer.error;
    if (answer.value.copy.id !== mark.lastMet?.id) this.#offered.clear();
    for (const part of Object.keys(parts)) this.#offered.add(part);
    return this.#take(answer.value, { save, listing, mark });
  }

  #take(answer: SyncAnswer, sent: Sent<T>): SyncProblem | 'again' | null {
    const now = this.#now();
    // Another tab has synced, or the player has chosen, so this answer is out of date.
    if (canonicalJson(now.mark) !== canonicalJson(sent.mark)) return 'again';
    const { copy } = answer;
    const part = partOf(sent.listing.run);
    const isHeld = copy.runs.some((run) => run.part === part);
    const isRefused = part !== null && part !== sent.mark.agreed && !isHeld;
    const isTakenOver = part !== null && !isHeld && !isRefused && copy.id === sent.mark.lastMet?.id;
    let mark: Mark = {
      lastMet: { id: copy.id, endings: copy.endings },
      known: [...partsOf(copy)],
      agreed: isRefused ? sent.mark.agreed : isHeld || isTakenOver ? part : null,
      replaces: isRefused ? sent.mark.replaces : [],
    };
    let save = this.#withHistory(now.save, answer, sent.save);

    const others = this.#otherRuns(answer, sent.listing);
    const opened = others.filter((run) => run !== null);
    const hasMoved = partOf(now.listing.run) !== part;
    // A run that cannot be opened here is no reason to drop one that can.
    const own = isTakenOver && opened.length === others.length ? null : now.listing.run;
    const { kept, outgrown, rivals } = settleRuns(own, opened);
    const isReplaced = kept !== now.listing.run;
    const isSettled = !hasMoved && (!isReplaced || this.#page.mayReplaceRun?.() !== false);
    if (isSettled) mark = replacing(mark, ...outgrown.map(partOf));
    if (isSettled && isReplaced) {
      save = { ...save, current: kept?.saved ?? null };
      mark = { ...mark, agreed: partOf(kept) };
    }
    if (!this.#slot.commitSynced(save, mark)) return 'again';
    if (isSettled) this.rivals = rivals;
    if (isSettled && isReplaced) this.#page.onRunReplaced?.();

    if (copy.runs.some(({ version }) => version > this.#ruleset.save.version)) return 'newer';
    if (hasMoved) return null;
    if (!this.hasNews) return this.#hasRefusedRecords() ? 'unsent' : null;
    return canonicalJson(mark) === canonicalJson(sent.mark) ? 'unsent' : 'again';
  }

  #withHistory(own: Save<T>, { copy, parts }: SyncAnswer, sent: Save<T>): Save<T> {
    const history = copy.records.flatMap((entry) => {
      const record = unpackPart(parts[recordPart(entry)]);
      return record ? openParts(this.#ruleset, entry.version, { history: [record] }).history : [];
    });
    // A run may have ended here while the call was under way.
    const endings = Object.entries(copy.endings).map(([ending, count]) => [
      ending,
      count + countIn(own.endings, ending) - countIn(sent.endings, ending),
    ]);
    const theirs = { current: null, history, endings: Object.fromEntries(endings) };
    return mergeSaves(this.#ruleset, own, theirs, Date.now());
  }

  /** Null stands for one that is damaged, or of a newer release. */
  #otherRuns({ copy, parts }: SyncAnswer, listing: Listing<T>): (ListedRun<T> | null)[] {
    const earlier = this.#fetched;
    this.#fetched = new Map();
    const fetch = (part: string): object | undefined => {
      const value = listing.parts.get(part) ?? earlier.get(part) ?? unpackPart(parts[part]);
      if (value) this.#fetched.set(part, value);
      return value;
    };
    return copy.runs
      .filter(({ part }) => part !== partOf(listing.run))
      .map((entry) => {
        const current = { ...fetch(entry.part), content: entry.content && fetch(entry.content) };
        const saved = openParts(this.#ruleset, entry.version, { current }).current;
        return saved && { entry, saved };
      });
  }

  /** Whether a past run is on this device alone, being too large or out of an edited file. */
  #hasRefusedRecords(): boolean {
    const { save, listing, mark } = this.#now();
    const held = listing.records.filter((record) => mark.known.includes(recordPart(record)));
    return held.length < Math.min(save.history.length, HISTORY_LENGTH);
  }

  #unsentRecords({ records }: Listing<T>, { known }: Mark): string[] {
    return records.map(recordPart).filter((part) => !known.includes(part) && !this.#offered.has(part));
  }

  /** As many as fit in one call. */
  #packed({ parts }: Listing<T>, names: readonly string[]): Record<string, string> {
    const packed: Record<string, string> = {};
    let room = PARTS_IN_A_CALL;
    for (const name of names) {
      const text = pack(JSON.stringify(parts.get(name)));
      if (text.length > LONGEST_PART) this.#offered.add(name);
      else if ((room -= text.length) < 0) break;
      else packed[name] = text;
    }
    return packed;
  }
}

function partOf<T extends SoloTypes>(run: ListedRun<T> | null): string | null {
  return run?.entry.part ?? null;
}
