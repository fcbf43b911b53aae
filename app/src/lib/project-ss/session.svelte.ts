import type { CallServer } from '@food-chain/rules-engine/calls';
import SHEETS from '@food-chain/rules-engine/content/project-ss/sheets.js';
import type {
  CampaignName,
  Ending,
  Entry,
  Offer,
  ProjectSsTypes,
  RunView,
  Side,
} from '@food-chain/rules-engine/project-ss';
import type { ContentProblem, RunRecord, SoloRuleset } from '@food-chain/rules-engine/solo';
import type { SyncStatus } from '#lib/solo/account/account-save.svelte.ts';
import type { AnySlot } from '#lib/solo/save-slot.ts';
import { newSeed } from '#lib/solo/seeds.ts';
import { SoloSession, type AppliedCommand, type DailySession } from '#lib/solo/session.svelte.ts';
import { cue } from '#lib/ui/cues.ts';
import { REFUSALS } from './wording.ts';

/** Long enough for the card to leave. */
const HOLD_MS = 320;

/** How a card leaves the desk. */
export type Exit = Side | 'device';

export type PastRun = Omit<RunRecord<ProjectSsTypes>, 'log'>;

/** What a component needs of either ruleset's session. `Command` is what the component sends. */
export interface Session<Command = never> extends DailySession {
  readonly name: ProjectSsTypes['name'];
  readonly slot: AnySlot & {
    readonly history: readonly PastRun[];
    readonly current: { readonly runId: string; readonly seed: string } | null;
  };
  readonly account: { readonly status: SyncStatus };
  readonly problems: readonly ContentProblem[];
  readonly endings: readonly Ending[];
  readonly view: RunView | null;
  readonly busy: boolean;
  /** True until a run has been played to its end. */
  readonly isNewcomer: boolean;
  readonly leaving: Exit | null;
  /** What the latest move added to the chronicle. */
  readonly latest: readonly Entry[];
  /** The offer that the player is leaning towards. */
  preview: Offer<unknown> | null;
  takeOffice(seed: string | null, campaign?: CampaignName): boolean;
  takeRankedOffice(isStillWanted: () => boolean): Promise<boolean>;
  readonly send: (command: Command) => boolean;
}

/** Shows a move at the desk: the card leaves, and then the next is dealt. */
export class DeskSession<T extends ProjectSsTypes> extends SoloSession<T> implements Session<T['command']> {
  readonly name: Session['name'];
  leaving: Exit | null = $state(null);
  latest: readonly Entry[] = $state.raw([]);
  #preview: { offer: Offer<unknown> | null; of: RunView | null } | null = $state.raw(null);

  constructor(ruleset: SoloRuleset<T>, call: CallServer) {
    super(ruleset, SHEETS, REFUSALS, call);
    this.name = ruleset.name;
  }

  get endings(): readonly Ending[] {
    return this.siteContent?.endings ?? [];
  }

  get isNewcomer(): boolean {
    return this.slot.history.every(({ summary }) => summary.fate === null);
  }

  // A preview lapses with the view that it was made for, whichever tab moved the run on.
  get preview(): Offer<unknown> | null {
    return this.#preview?.of === this.view ? (this.#preview?.offer ?? null) : null;
  }

  set preview(offer: Offer<unknown> | null) {
    if (!this.busy) this.#preview = { offer, of: this.view };
  }

  takeOffice(seed: string | null, campaign?: CampaignName): boolean {
    // A chosen seed must end the same way for everyone, so only a random run looks at the codex.
    const seenEndings = seed === null ? Object.keys(this.slot.endings) : [];
    this.latest = [];
    return this.begin(seed ?? newSeed(), { campaign, seenEndings });
  }

  takeRankedOffice(isStillWanted: () => boolean): Promise<boolean> {
    this.latest = [];
    return this.beginRanked({}, isStillWanted);
  }

  protected async show({ before, command, run, beats }: AppliedCommand<T>): Promise<void> {
    const { type, side } = command;
    this.latest = beats;
    if (run.outcome) cue(run.outcome.fate === 'survival' ? 'victory' : 'defeat');
    else cue(type === 'vote' ? 'toll' : type === 'solve' ? 'chime' : 'tick');
    if (type === 'wire') return;
    this.leaving = side ?? (type === 'use' ? 'device' : null);
    await this.hold(this.leaving ? before : run, HOLD_MS);
    this.leaving = null;
  }
}
