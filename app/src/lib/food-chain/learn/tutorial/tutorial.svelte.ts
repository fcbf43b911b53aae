import type { Command, Moment, Ruleset, Signal } from '@food-chain/rules-engine/food-chain';
import type { Failure, Message, TableLink } from '#lib/food-chain/table/link.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { beginGuidedGame, nextLesson, pupilSends, pupilView, type GuidedGame } from './guided-game.ts';

/** Long enough to see a choice land before the scene changes. */
const PAUSE_MS = 600;

/** Joins the game screen to a guided game that runs in this page. */
export class Tutorial implements TableLink {
  readonly names = null;
  readonly health = 'live';
  guided: GuidedGame;
  /** Counts the times that the game has been wound back, each of which needs a fresh screen. */
  retries = $state(0);
  readonly view;
  #asLessonBegan: GuidedGame;

  constructor(rulebook: Ruleset) {
    this.#asLessonBegan = beginGuidedGame(rulebook, language.current);
    this.guided = $state.raw(this.#asLessonBegan);
    this.view = $derived(pupilView(this.guided));
  }

  get messages(): readonly Message[] {
    return this.guided.messages;
  }

  now(): Moment {
    return this.guided.clock;
  }

  async send(command: Command, text?: string): Promise<Failure | null> {
    const sent = pupilSends(this.guided, command, text);
    if (!sent.ok) return sent.error;
    this.guided = sent.value;
    if (sent.value.standing === 'done')
      setTimeout(() => this.guided.standing === 'done' && this.goOn(), PAUSE_MS);
    return null;
  }

  chat(channel: string, text: string, signals: readonly Signal[]): Promise<Failure | null> {
    return this.send({ type: 'say', channel, signals }, text);
  }

  goOn(): void {
    this.guided = this.#asLessonBegan = nextLesson(this.guided);
  }

  retry(): void {
    this.guided = this.#asLessonBegan;
    this.retries++;
  }
}
