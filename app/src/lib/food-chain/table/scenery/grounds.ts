import { oval } from '#lib/ui/pen.ts';
import type { Place } from './scenes.ts';
import { acacia, bird, cloud, cross, grass, pine, reed, row, star, tombstone } from './shapes.ts';

type Layer = readonly [colour: string, path: string];

/** A place from close by, in the map's colours. A phone shows the middle of it. */
export interface Ground {
  readonly sky: readonly [top: string, bottom: string];
  readonly earth: readonly [far: string, near: string];
  /** 800 wide and 100 tall, standing on the horizon. */
  readonly distance: readonly Layer[];
  /** 800 wide and 300 tall. */
  readonly underfoot: readonly Layer[];
  /** The colour of the patch on which each figure stands. */
  readonly footing: string;
}

const WIDE = { from: -10, to: 810 };
const SHADOW = 'rgb(0 0 0 / 0.35)';
const NIGHT_SKY: readonly Layer[] = [
  ['#fff8e0aa', row(star, { ...WIDE, count: 70, y: 0, depth: 62, size: 1.8 })],
  ['#fff3c91f', oval(512, 34, 21)],
  ['#fff3c9', oval(512, 34, 12)],
];
const MOUNTAINS =
  'M0 78l50-24 40 16 70-36 60 34 50-14 44 16 56-36 50 34 40-12 60 22 70-40 60 32 60-18 90 26V101H0z';
const rise = (y: number, by: number): string => `M0 ${y}q100 ${-by} 200 0t200 0 200 0 200 0V101H0z`;
const pebble = (x: number, y: number, size: number): string => oval(x, y, size, size * 0.45);
const ripple = (x: number, y: number, size: number): string =>
  `M${x} ${y}q${size / 4}-5 ${size / 2} 0t${size / 2} 0q${-size / 4} 7 ${-size / 2} 2t${-size / 2}-2z`;
const scattered = (shape: typeof star, count: number, size: number, y = 14): string =>
  row(shape, { ...WIDE, count, y, depth: 270, size });
const fringe = (shape: typeof star, count: number, size: number): string =>
  row(shape, { ...WIDE, count, y: 303, size });

export const GROUNDS: Record<Place, () => Ground> = {
  night: () => ({
    sky: ['#0d1636', '#2c6472'],
    earth: ['#27585a', '#122e33'],
    distance: [
      ...NIGHT_SKY,
      ['#1d4556', MOUNTAINS],
      ['#14383f', row(pine, { from: -10, to: 380, count: 26, y: 100, size: 48 })],
      ['#14383f', acacia(470, 99, 40) + acacia(590, 99, 54) + acacia(730, 99, 36)],
      ['#27585a', rise(96, 7)],
    ],
    underfoot: [
      ['#387571', scattered(grass, 44, 14)],
      ['#f6e7b4', scattered(star, 18, 3.5, 9)],
      ['#0a1d21', fringe(grass, 44, 38)],
    ],
    footing: SHADOW,
  }),
  forest: () => ({
    sky: ['#0a2230', '#2f7d66'],
    earth: ['#2b7450', '#103826'],
    distance: [
      ...NIGHT_SKY,
      ['#23684e', row(pine, { ...WIDE, count: 52, y: 98, size: 58 })],
      ['#123f2d', row(pine, { ...WIDE, count: 22, y: 104, size: 96 })],
      ['#2b7450', rise(96, 6)],
    ],
    underfoot: [
      ['#1c5539', scattered(pebble, 14, 30, 22)],
      ['#48a06b', scattered(grass, 46, 16)],
      ['#e4ff9c', scattered(star, 26, 4, 5)],
      ['#082015', fringe(grass, 48, 46)],
    ],
    footing: SHADOW,
  }),
  field: () => ({
    sky: ['#2a1a3c', '#d9813c'],
    earth: ['#b08334', '#5c3f19'],
    distance: [
      ...NIGHT_SKY,
      ['#8a5228', rise(84, 16)],
      ['#35200e', [70, 200, 290, 440, 560, 720].map((x, n) => acacia(x, 98, n % 2 ? 34 : 66)).join('')],
      ['#b08334', rise(96, -6)],
    ],
    underfoot: [
      ['#7d5a2266', scattered(pebble, 12, 44, 22)],
      ['#e2bf62', scattered(grass, 56, 18)],
      ['#35240d', fringe(grass, 64, 52)],
    ],
    footing: SHADOW,
  }),
  river: () => ({
    sky: ['#0b1838', '#2d6c9c'],
    earth: ['#2c83b3', '#0e3454'],
    distance: [
      ...NIGHT_SKY,
      ['#1b4670', MOUNTAINS],
      ['#10324c', row(pine, { ...WIDE, count: 70, y: 96, size: 30 }) + rise(91, 3)],
      ['#9fdcf7', rise(95, 4)],
      ['#2c83b3', rise(96.5, 4)],
    ],
    underfoot: [
      ['#9fdcf788', scattered(ripple, 30, 46)],
      ['#3fa06c', scattered(pebble, 8, 14, 31)],
      ['#061a29', fringe(reed, 30, 76)],
    ],
    footing: '#7d8c9b',
  }),
  sky: () => ({
    sky: ['#16123c', '#7565c4'],
    earth: ['#6656b4', '#2e2766'],
    distance: [
      ...NIGHT_SKY,
      ['#d9d2ff', row(bird, { ...WIDE, count: 12, y: 30, depth: 30, size: 7 })],
      ['#9a8de0', row(cloud, { ...WIDE, count: 13, y: 97, size: 30 })],
      ['#6656b4', row(cloud, { ...WIDE, count: 19, y: 102, size: 20 }) + rise(98, 2)],
    ],
    underfoot: [
      ['#8c7fd666', scattered(cloud, 11, 22, 30)],
      ['#efe9ff', scattered(star, 24, 3, 7)],
      ['#7c6fc9', fringe(cloud, 9, 38)],
    ],
    footing: '#dcd6ff',
  }),
  graveyard: () => ({
    sky: ['#0d0f16', '#4a5364'],
    earth: ['#39404d', '#171a21'],
    distance: [
      ...NIGHT_SKY,
      ['#2a303b', rise(84, 14) + row(cross, { ...WIDE, count: 16, y: 92, size: 38 })],
      ['#1e222b', row(tombstone, { ...WIDE, count: 14, y: 100, size: 28 })],
      ['#39404d', rise(96, -6)],
    ],
    underfoot: [
      ['#c9d2dc14', scattered(cloud, 10, 26, 30)],
      ['#4d5666', scattered(grass, 30, 14)],
      ['#0c0e12', fringe(grass, 44, 38)],
    ],
    footing: SHADOW,
  }),
};
