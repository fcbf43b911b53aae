import {
  apply,
  COLOSSEUM,
  refusalOf,
  start,
  view,
  viewBattle,
  type BattleEvent,
  type BattleView,
  type Beat,
  type Command,
  type Content,
  type Refusal,
  type Run,
  type View,
} from '@food-chain/rules-engine/colosseum';
import { createContext } from 'svelte';
import { m } from '#lib/paraglide/messages.js';
import { SaveSlot } from '#lib/solo/save-slot.ts';
import { toast } from '#lib/ui/toasts.svelte.ts';
import { coach, paced } from './options.ts';
import { REFUSALS } from './wording.ts';

/** How long each event has the stage to itself. Movements run on over the events that follow. */
const BEAT_MS: Readonly<Record<BattleEvent['type'], number>> = {
  turn: 0,
  bet: 230,
  counter: 230,
  dodge: 380,
  damage: 380,
  armor: 260,
  heal: 260,
  status: 260,
  immune: 260,
  cleanse: 260,
  pass: 600,
  use: 120,
  tip: 160,
  wounded: 500,
  fall: 1100,
};

/** A new screen ignores input for this long, so that a tap meant for the last one chooses nothing. */
const SETTLING_MS = 350;

/** Joins the engine, the save and the screen. An action is resolved and saved before any of it is shown. */
export class Session {
  readonly content: Content;
  readonly slot = new SaveSlot(COLOSSEUM);
  /** The beats of the latest action that have been shown so far. */
  played: readonly Beat[] = $state.raw([]);
  /** What the screen still shows, while the save is already ahead of it. */
  #animating: Run | null = $state.raw(null);
  /** A run that is over has left the save, and lives here until the player moves on. */
  #ended: Run | null = $state.raw(null);
  #settling = $state(false);

  readonly run: Run | null = $derived.by(() => this.#animating ?? this.#ended ?? this.slot.run);
  readonly view: View | null = $derived.by(() => this.run && view(this.content, this.run));
  readonly beat: Beat | undefined = $derived(this.#animating ? this.played.at(-1) : undefined);
  readonly battle: BattleView | null = $derived.by(() => {
    if (this.beat) return viewBattle(this.content.tuning, this.beat.battle);
    return this.view?.scene.kind === 'battle' ? this.view.scene.battle : null;
  });

  constructor(content: Content) {
    this.content = content;
  }

  get busy(): boolean {
    return this.#animating !== null || this.#settling;
  }

  get resumable(): Run | null {
    return this.slot.run?.scene.kind === 'over' ? null : this.slot.run;
  }

  get log(): readonly BattleEvent[] {
    const earlier = this.view?.scene.kind === 'battle' ? this.view.scene.log : [];
    return this.#animating ? [...earlier, ...this.played.map(({ event }) => event)] : earlier;
  }

  /** A run that is in progress is retired first, so that it stays in the history. */
  begin(seed: string, character: string): boolean {
    const started = start(this.content, seed, character);
    const retired = this.resumable && apply(this.content, this.resumable, { type: 'retire' });
    if (!started.ok || (retired?.ok && !this.#save(retired.value.run))) return false;
    this.leaveEnding();
    return this.slot.begin(seed, started.value);
  }

  leaveEnding(): void {
    this.#ended = null;
  }

  refusal(command: Command): Refusal | null {
    return this.run ? refusalOf(this.content.tuning, this.run, command) : 'not-now';
  }

  /** True if the command took effect. */
  send(command: Command): boolean {
    const before = this.run;
    if (!before || this.busy) return false;
    const outcome = apply(this.content, before, command);
    if (!outcome.ok) {
      toast(REFUSALS[outcome.error](), 'problem');
      return false;
    }
    const { run, beats } = outcome.value;
    if (!this.#save(run)) return false;
    if (run.scene.kind === 'over') this.#ended = run;
    if (run.scene.kind === 'reward' && run.stage === 1) coach.current = 'off';
    void this.#show(before, beats, run.stage !== before.stage || run.scene.kind !== before.scene.kind);
    return true;
  }

  #save(run: Run): boolean {
    const saved = this.slot.commit(run);
    if (!saved) toast(m.solo_other_tab());
    else if (run.scene.kind === 'over') this.slot.clear();
    return saved;
  }

  async #show(before: Run, beats: readonly Beat[], newScene: boolean): Promise<void> {
    this.played = [];
    if (beats.length > 0 && paced(1) > 0) {
      this.#animating = before;
      for (const beat of beats) {
        this.played = [...this.played, beat];
        const lost = beat.event.type === 'bet' && !beat.event.won;
        await pause(paced(BEAT_MS[lost ? 'dodge' : beat.event.type]));
      }
      this.#animating = null;
    }
    if (!newScene) return;
    this.played = [];
    this.#settling = true;
    await pause(SETTLING_MS);
    this.#settling = false;
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export const [getSession, setSession] = createContext<Session>();
