import {
  GET_DAILY_BOARD,
  START_DAILY,
  SUBMIT_DAILY,
  type CallProblem,
  type CallResult,
  type CallServer,
  type DailyBoard,
  type Placing,
  type Submission,
  type SubmissionRefusal,
} from '@food-chain/rules-engine/calls';
import { ok, parseJson } from '@food-chain/rules-engine/core';
import { rememberedHash, type SoloName } from '@food-chain/rules-engine/solo';
import * as z from 'zod/mini';
import { toast } from '#lib/ui/toasts.svelte.ts';
import { newRankedRunId } from '../seeds.ts';
import { askedRun, unsentRun, wantsBoards } from './remembered.ts';
import { wordOutcome } from './wording.ts';

/** These say nothing about the run, so it is handed in again later. */
const PASSING: readonly string[] = [
  'offline',
  'unanswered',
  'closed',
  'daily-limit',
  'signed-out',
] satisfies CallProblem[];

export type Outcome = CallResult<Placing, SubmissionRefusal>;

/** One ruleset's ranked attempts and its board. It calls the server only for a player who has asked for either. */
export class DailyRuns {
  /** How handing in the latest ranked run went. Its `outcome` is null during the first try. */
  latest: { readonly runId: string; readonly outcome: Outcome | null } | null = $state.raw(null);
  readonly #ruleset: SoloName;
  readonly #call: CallServer;
  readonly #content: object | null;
  #handingIn: Promise<void> | null = null;

  constructor(ruleset: SoloName, call: CallServer, content: object | null) {
    this.#ruleset = ruleset;
    this.#call = call;
    this.#content = content;
  }

  get #contentHash(): string {
    return this.#content ? rememberedHash(this.#content) : '';
  }

  /** Call `begun` once the run is saved. Until then, asking again gives the same run. */
  async askForRun(): Promise<
    CallResult<{ runId: string; seed: string }, 'already-started' | 'other-content'>
  > {
    wantsBoards.current = 'yes';
    await this.handIn();
    const runId = (askedRun[this.#ruleset].current ||= newRankedRunId());
    const started = await this.#call(START_DAILY, {
      ruleset: this.#ruleset,
      runId,
      contentHash: this.#contentHash,
    });
    return started.ok ? ok({ runId, seed: started.value.seed }) : started;
  }

  begun(): void {
    askedRun[this.#ruleset].current = '';
  }

  /** Whether the server would give this player a ranked run on the board's day. */
  mayStart({ mine }: DailyBoard): boolean {
    if (!mine) return true;
    const isUnplayed = mine.runId === askedRun[this.#ruleset].current;
    return !mine.placing && (isUnplayed || mine.contentHash !== this.#contentHash);
  }

  /** The run is stored first, so that it outlasts a tunnel and a closed tab. */
  ended(run: Omit<Submission, 'ruleset'>): void {
    unsentRun[this.#ruleset].current = JSON.stringify({ ...run, ruleset: this.#ruleset });
    this.latest = { runId: run.runId, outcome: null };
    void this.handIn();
  }

  handIn(): Promise<void> {
    return (this.#handingIn ??= this.#handIn().finally(() => (this.#handingIn = null)));
  }

  async board(daysAgo: 0 | 1): Promise<CallResult<DailyBoard>> {
    wantsBoards.current = 'yes';
    await this.handIn();
    return this.#call(GET_DAILY_BOARD, { ruleset: this.#ruleset, daysAgo });
  }

  async #handIn(): Promise<void> {
    const unsent = unsentRun[this.#ruleset];
    const text = unsent.current;
    const run = z.safeParse(SUBMIT_DAILY.input, parseJson(text)).data;
    if (!run) return;
    const outcome = await this.#call(SUBMIT_DAILY, run);
    const isFirstTry = this.latest?.runId === run.runId && this.latest.outcome === null;
    this.latest = { runId: run.runId, outcome };
    if (!outcome.ok && PASSING.includes(outcome.error)) return;
    if (unsent.current === text) unsent.current = '';
    // The ending shows the answer to a first try. By a later one, the player may be anywhere.
    if (!isFirstTry) toast(wordOutcome(outcome));
  }
}
