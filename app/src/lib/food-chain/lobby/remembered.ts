import type { Difficulty } from '@food-chain/rules-engine/food-chain';
import { Stored } from '#lib/ui/stored.svelte.ts';

const KEPT = 100;

/** The latest hundred keys that were added. A key holds no space. */
class RememberedKeys {
  readonly #text: Stored;

  constructor(name: string) {
    this.#text = new Stored(name, '');
  }

  get isEmpty(): boolean {
    return this.#text.current === '';
  }

  has(key: string): boolean {
    return this.#text.current.split(' ').includes(key);
  }

  set(key: string, isIn: boolean): void {
    const others = this.#text.current.split(' ').filter((other) => other && other !== key);
    this.#text.current = (isIn ? [...others, key] : others).slice(-KEPT).join(' ');
  }
}

/** Set while the player has a place anywhere. Without it, pages that need no server never load Firebase. */
export const hasPlace = new Stored('has-place', '');
export const displayName = new Stored('display-name', '');
export const botsWelcome = new Stored('bots', 'no', ['yes', 'no']);
export const practiceDifficulty = new Stored<Difficulty>('difficulty', 'normal', ['easy', 'normal', 'hard']);
/** By game. */
export const dismissedResults = new RememberedKeys('dismissed-result');
/** By the moment of a notice, or the id of a ban or silence. */
export const readNotices = new RememberedKeys('read-notices');
/** By room and member. */
export const roomMutes = new RememberedKeys('room-mutes');
