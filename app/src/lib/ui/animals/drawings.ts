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
import chameleon from '~icons/game-icons/chameleon-glyph';
import crab from '~icons/game-icons/crab';
import crocodile from '~icons/game-icons/croc-jaws';
import crow from '~icons/game-icons/raven';
import deer from '~icons/game-icons/deer';
import dolphin from '~icons/game-icons/dolphin';
import eagle from '~icons/game-icons/eagle-head';
import elephant from '~icons/game-icons/elephant';
import flamingo from '~icons/game-icons/flamingo';
import fox from '~icons/game-icons/fox';
import frog from '~icons/game-icons/frog';
import goat from '~icons/game-icons/goat';
import gorilla from '~icons/game-icons/gorilla';
import hedgehog from '~icons/game-icons/hedgehog';
import heron from '~icons/game-icons/heron';
import horse from '~icons/game-icons/horse-head';
import hyena from '~icons/game-icons/hyena-head';
import lion from '~icons/game-icons/lion';
import mallard from '~icons/game-icons/duck';
import monkey from '~icons/game-icons/monkey';
import owl from '~icons/game-icons/owl';
import panda from '~icons/game-icons/panda';
import parrot from '~icons/game-icons/parrot-head';
import penguin from '~icons/game-icons/penguin';
import plover from '~icons/game-icons/sparrow';
import rabbit from '~icons/game-icons/rabbit';
import raccoon from '~icons/game-icons/raccoon-head';
import rat from '~icons/game-icons/rat';
import scorpion from '~icons/game-icons/scorpion';
import sheep from '~icons/game-icons/sheep';
import snake from '~icons/game-icons/sand-snake';
import squirrel from '~icons/game-icons/squirrel';
import swan from '~icons/game-icons/swan';
import tiger from '~icons/game-icons/tiger-head';
import turtle from '~icons/game-icons/turtle';
import vulture from '~icons/game-icons/vulture';
import wolf from '~icons/game-icons/wolf-head';
import paw from '~icons/game-icons/paw-print';
import otter from './Otter.svelte';

export type Drawing = Component<SVGAttributes<SVGSVGElement>>;

// prettier-ignore
const DRAWINGS: Record<AnimalIcon, Drawing> = {
  armadillo, badger, bat, bear, beaver, bee, bison, boar, camel, cat, chameleon, crab, crocodile, crow,
  deer, dolphin, eagle, elephant, flamingo, fox, frog, goat, gorilla, hedgehog, heron, horse, hyena, lion,
  mallard, monkey, otter, owl, panda, parrot, penguin, plover, rabbit, raccoon, rat, scorpion, sheep,
  snake, squirrel, swan, tiger, turtle, vulture, wolf,
};

/** A ruleset from a later release may name an icon that this one lacks. */
export function drawingOf(icon: string): Drawing {
  return Object.hasOwn(DRAWINGS, icon) ? DRAWINGS[icon as AnimalIcon] : paw;
}
