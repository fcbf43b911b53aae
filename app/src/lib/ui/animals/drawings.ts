import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';
import type { AnimalIcon } from '@food-chain/rules-engine/food-chain';
import armadillo from '~icons/game-icons/armadillo';
import badger from '~icons/game-icons/badger';
import bat from '~icons/game-icons/bat';
import bear from '~icons/game-icons/bear-head';
import beaver from '~icons/game-icons/beaver';
import bee from '~icons/game-icons/bee';
import bison from '~icons/game-icons/bison';
import boar from '~icons/game-icons/boar';
import camel from '~icons/game-icons/camel';
import cat from '~icons/game-icons/cat';
import crab from '~icons/game-icons/crab';
import dolphin from '~icons/game-icons/dolphin';
import elephant from '~icons/game-icons/elephant';
import flamingo from '~icons/game-icons/flamingo';
import fox from '~icons/game-icons/fox';
import frog from '~icons/game-icons/frog';
import gorilla from '~icons/game-icons/gorilla';
import hedgehog from '~icons/game-icons/hedgehog';
import heron from '~icons/game-icons/heron';
import horse from '~icons/game-icons/horse-head';
import monkey from '~icons/game-icons/monkey';
import panda from '~icons/game-icons/panda';
import parrot from '~icons/game-icons/parrot-head';
import penguin from '~icons/game-icons/penguin';
import scorpion from '~icons/game-icons/scorpion';
import sheep from '~icons/game-icons/sheep';
import squirrel from '~icons/game-icons/squirrel';
import swan from '~icons/game-icons/swan';
import tiger from '~icons/game-icons/tiger-head';
import wolf from '~icons/game-icons/wolf-head';
import paw from '~icons/game-icons/paw-print';
import { characterUrl, type Character } from './characters.ts';

type Icon = Component<SVGAttributes<SVGSVGElement>>;

/** A character's picture, or an icon of one colour. */
export type Drawing = string | Icon;

// prettier-ignore
const ICONS: Record<Exclude<AnimalIcon, Character>, Icon> = {
  armadillo, badger, bat, bear, beaver, bee, bison, boar, camel, cat, crab, dolphin, elephant, flamingo,
  fox, frog, gorilla, hedgehog, heron, horse, monkey, panda, parrot, penguin, scorpion, sheep, squirrel,
  swan, tiger, wolf,
};

/** A ruleset from a later release may name an icon that this one lacks. */
export function drawingOf(icon: string): Drawing {
  return characterUrl(icon) ?? (Object.hasOwn(ICONS, icon) ? ICONS[icon as keyof typeof ICONS] : paw);
}
