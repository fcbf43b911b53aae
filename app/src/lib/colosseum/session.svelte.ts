import type { CallServer } from '@food-chain/rules-engine/calls';
import {
  COLOSSEUM,
  refusalOf,
  viewBattle,
  type BattleEvent,
  type BattleView,
  type Beat,
  type ColosseumTypes,
  type Command,
  type Content,
  type Refusal,
} from '@food-chain/rules-engine/colosseum';
import { required } from '@food-chain/rules-engine/core';
import { createContext } from 'svelte';
import { SoloSession, type AppliedCommand } from '#lib/solo/session.svelte.ts';
import { coach, paced } from './options.ts';
import { REFUSALS } from './wording.ts';

/** How long each event is shown before the next. Movements run on over the events that follow. */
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

/** A new scene ignores input for this long, so that a key meant for the last one chooses nothing. */
const NEW_SCENE_MS = 350;

/** Shows a move in the arena one beat at a time. */
export class Session extends SoloSession<ColosseumTypes> {
  /** The beats of the latest move that have been shown so far. */
  played: readonly Beat[] = $state.raw([]);
  #animating = $state(false);

  readonly beat: Beat | undefined = $derived(this.#animating ? this.played.at(-1) : undefined);
  readonly battle: BattleView | null = $derived.by(() => {
    if (this.beat) return viewBattle(this.content.tuning, this.beat.battle, this.beat.bleedIsDue);
    return this.view?.scene.kind === 'battle' ? this.view.scene.battle : null;
  });

  constructor(tables: ColosseumTypes['files'], call: CallServer) {
    super(COLOSSEUM, tables, REFUSALS, call);
  }

  /** No screen that needs it is shown while there are `problems`. */
  get content(): Content {
    return required(this.siteContent, 'tables');
  }

  get log(): readonly BattleEvent[] {
    const earlier = this.view?.scene.kind === 'battle' ? this.view.scene.log : [];
    return this.#animating ? [...earlier, ...this.played.map(({ event }) => event)] : earlier;
  }

  /** An ended run stays in the save, so that a reload shows its ending, until the player moves on. */
  leaveEnding(): void {
    if (this.slot.current?.run.scene.kind === 'over') this.slot.clear();
  }

  refusal(command: Command): Refusal | null {
    return this.run ? refusalOf(this.content.tuning, this.run, command) : 'not-now';
  }

  protected async show({ before, run, beats }: AppliedCommand<ColosseumTypes>): Promise<void> {
    if (run.scene.kind === 'reward' && run.stage === 1) coach.current = 'off';
    this.played = [];
    this.#animating = paced(1) > 0;
    for (const beat of this.#animating ? beats : []) {
      this.played = [...this.played, beat];
      const lost = beat.event.type === 'bet' && !beat.event.won;
      await this.hold(before, paced(BEAT_MS[lost ? 'dodge' : beat.event.type]));
    }
    this.#animating = false;
    if (run.stage === before.stage && run.scene.kind === before.scene.kind) return;
    this.played = [];
    await this.hold(run, NEW_SCENE_MS);
  }
}

export const [getSession, setSession] = createContext<Session>();
