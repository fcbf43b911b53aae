import type { CallServer } from '@food-chain/rules-engine/calls';
import {
  advanceSavedRun,
  outcomeOf,
  startSavedRun,
  type ContentProblem,
  type SavedRun,
  type SoloRuleset,
  type SoloTypes,
} from '@food-chain/rules-engine/solo';
import { m } from '#lib/paraglide/messages.js';
import { toast } from '#lib/ui/toasts.svelte.ts';
import { AccountSave } from './account/account-save.svelte.ts';
import { DailyRuns } from './daily/daily-runs.svelte.ts';
import { START_PROBLEMS } from './daily/wording.ts';
import { askToKeepStorage } from './persistence.svelte.ts';
import { SaveSlot } from './save-slot.ts';
import { dayOfSeed, isRanked, newSeed } from './seeds.ts';

/** A command that has been applied and saved, and is now to be shown. */
export interface AppliedCommand<T extends SoloTypes> {
  readonly before: T['run'];
  readonly command: T['command'];
  readonly run: T['run'];
  readonly beats: readonly T['beat'][];
}

/** What the daily run's screens need of any game's session. */
export interface DailySession {
  readonly daily: DailyRuns;
  readonly slot: { readonly current: { readonly runId: string; readonly seed: string } | null };
  readonly inProgress: boolean;
  readonly isAsking: boolean;
}

/**
 * Joins a ruleset, its save and the screen. A command is applied and saved before any of it is shown.
 * Each game adds only how it shows a move.
 */
export abstract class SoloSession<T extends SoloTypes> {
  readonly slot: SaveSlot<T>;
  readonly account: AccountSave<T>;
  readonly daily: DailyRuns;
  /** Whether the run, and not the title, is what the player sees. */
  isOnScreen = false;
  /** Whether the server is being asked for a ranked run. */
  isAsking = $state(false);
  /** What is wrong with the designer's files. While there is anything, no run can begin. */
  readonly problems: readonly ContentProblem[];
  protected readonly ruleset: SoloRuleset<T>;
  protected readonly siteContent: T['content'] | null;
  readonly #refusals: Readonly<Record<T['refusal'], () => string>>;
  /** What the screen still shows, while the save may be ahead of it. */
  #held: T['run'] | null = $state.raw(null);

  readonly #content = $derived.by(() => this.slot.current?.content ?? this.siteContent);
  readonly run: T['run'] | null = $derived.by(() => this.#held ?? this.slot.current?.run ?? null);
  readonly view: T['view'] | null = $derived.by(
    () => this.run && this.#content && this.ruleset.view(this.#content, this.run),
  );

  constructor(
    ruleset: SoloRuleset<T>,
    files: T['files'],
    refusals: Readonly<Record<T['refusal'], () => string>>,
    call: CallServer,
  ) {
    const content = ruleset.read(files);
    this.ruleset = ruleset;
    this.slot = new SaveSlot(ruleset);
    this.siteContent = content.ok ? content.value : null;
    this.problems = content.ok ? [] : content.error;
    this.#refusals = refusals;
    this.account = new AccountSave(ruleset, this.slot, call, () => !this.busy && !this.#showsEnding);
    this.daily = new DailyRuns(ruleset.name, call, this.siteContent);
  }

  /** While a move is being shown, commands are ignored. */
  get busy(): boolean {
    return this.#held !== null;
  }

  /** Whether beginning a run would abandon one. */
  get inProgress(): boolean {
    return this.view !== null && this.view.legal.length > 0;
  }

  get #showsEnding(): boolean {
    return this.isOnScreen && this.run !== null && !this.inProgress;
  }

  /** A run in progress goes into the history as abandoned. */
  begin(seed: string, options: T['options'], runId = newSeed()): boolean {
    if (!this.siteContent) return false;
    const started = startSavedRun(this.ruleset, this.siteContent, { runId, seed, options });
    if (!started.ok) return false;
    if (!this.slot.commit(started.value)) return this.#overtaken();
    void askToKeepStorage();
    return true;
  }

  /** Begins today's ranked run, unless the player has turned to something else by the time the server answers. */
  async beginRanked(options: T['options'], isStillWanted: () => boolean): Promise<boolean> {
    if (this.isAsking) return false;
    const replaced = this.slot.current?.runId;
    this.isAsking = true;
    const given = await this.daily.askForRun();
    this.isAsking = false;
    if (!isStillWanted() || this.slot.current?.runId !== replaced) return false;
    if (!given.ok) toast(START_PROBLEMS[given.error](), 'problem');
    if (!given.ok || !this.begin(given.value.seed, options, given.value.runId)) return false;
    this.daily.begun();
    return true;
  }

  /** True if the command took effect. */
  send(command: T['command']): boolean {
    const { current } = this.slot;
    if (!current || !this.#content || this.busy) return false;
    const advanced = advanceSavedRun(this.ruleset, this.#content, current, command);
    if (!advanced.ok) {
      toast(this.#refusals[advanced.error](), 'problem');
      return false;
    }
    const { saved, beats } = advanced.value;
    if (!this.slot.commit(saved)) return this.#overtaken();
    if (isRanked(saved)) this.#handInIfEnded(current, saved);
    void this.show({ before: current.run, command, run: saved.run, beats }).finally(
      () => (this.#held = null),
    );
    return true;
  }

  protected abstract show(move: AppliedCommand<T>): Promise<void>;

  /** For `show`: keeps this run on the screen for a while. */
  protected hold(run: T['run'], ms: number): Promise<void> {
    this.#held = run;
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  /** A champion's endless play comes after the ending, and is not ranked. */
  #handInIfEnded(before: SavedRun<T>, { runId, seed, run, log }: SavedRun<T>): void {
    if (this.ruleset.score(before.run).ending !== null || this.ruleset.score(run).ending === null) return;
    // With no log, the content has changed under the run, which is what the server will answer.
    const moves = log ?? { contentHash: '', commands: [] };
    this.daily.ended({ runId, day: dayOfSeed(seed), ...moves, outcome: outcomeOf(this.ruleset, run) });
  }

  #overtaken(): false {
    toast(m.solo_other_tab());
    return false;
  }
}
