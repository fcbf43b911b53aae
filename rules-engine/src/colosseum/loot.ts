import { openStream, Random, required } from '../core/index.ts';
import type { Content } from './content/tables.ts';
import { atTier } from './fields.ts';
import { honed, makeConsumable, plainGear, withAffixes } from './items.ts';
import { stagesIntoEndless, tierAt } from './schedule.ts';
import type { Consumable, Gear, Run } from './state.ts';
import { GEAR_SLOTS, RARITIES, type GearSlot, type Rarity } from './vocabulary.ts';

/**
 * Deals the items of one reward or one shop window. Its stream is named after the occasion, so that on
 * one seed everybody meets the same loot however their fights have gone.
 */
export class Dealer {
  readonly random: Random;
  readonly uniquesSeen: string[];
  readonly #content: Content;
  readonly #stage: number;
  readonly #occasion: string;
  readonly #slots: readonly GearSlot[];
  readonly #dealt: string[] = [];

  constructor(content: Content, run: Run, occasion: string) {
    this.#content = content;
    this.#stage = run.stage;
    this.#occasion = `${occasion}@${run.stage}`;
    this.random = new Random(openStream(run.seed, this.#occasion));
    this.uniquesSeen = [...run.uniquesSeen];
    this.#slots = this.random.shuffle(GEAR_SLOTS);
  }

  /** Takes the slots in turn, so that one deal offers different things. */
  gear(atLeast: Rarity = 'normal'): Gear {
    const { tuning, gear: templates } = this.#content;
    const tier = tierAt(tuning, this.#stage);
    const slot = required(this.#slots[this.#dealt.length % this.#slots.length], 'slot');
    const fresh = templates.filter(
      ({ id, tier: its }) => its === tier && !this.#dealt.includes(id) && !this.uniquesSeen.includes(id),
    );
    const poolOf = (rarity: Rarity): typeof templates =>
      rarity === 'legendary' || rarity === 'unique'
        ? fresh.filter((template) => template.rarity === rarity)
        : templates.filter(
            (template) => template.tier === tier && template.slot === slot && !template.rarity,
          );

    const weights = atTier(tuning.loot.rarityWeights, tier);
    const possible = RARITIES.slice(RARITIES.indexOf(atLeast)).filter((rarity) => poolOf(rarity).length > 0);
    const rarity = this.random.weighted(possible, (candidate) => weights[candidate]);
    const template = this.random.pick(poolOf(rarity));
    if (rarity === 'unique') this.uniquesSeen.push(template.id);

    const plain = plainGear(tuning, template, this.#uidFor(template.id), rarity);
    const honings = Math.floor(stagesIntoEndless(tuning, this.#stage) / tuning.endless.honeEvery);
    return honed(tuning, withAffixes(this.#content, plain, this.random), honings);
  }

  consumable(): Consumable {
    const tier = tierAt(this.#content.tuning, this.#stage);
    const pool = this.#content.consumables.filter((template) => template.tier <= tier);
    const fresh = pool.filter(({ id }) => !this.#dealt.includes(id));
    const template = this.random.weighted(fresh.length > 0 ? fresh : pool, ({ weight }) => weight);
    return makeConsumable(template, this.#uidFor(template.id));
  }

  #uidFor(template: string): string {
    return `${this.#occasion}#${this.#dealt.push(template)}`;
  }
}
