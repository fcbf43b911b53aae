import type { Area } from '@food-chain/rules-engine/food-chain';
import { acacia, bird, cloud, cross, grass, pine, reed, row, tombstone } from './shapes.ts';

export type Place = Area | 'night' | 'graveyard';

/** A landscape 1200 wide and 800 tall, of which a phone shows the middle. Layers run from far to near. */
export interface Scene {
  readonly zenith: string;
  readonly horizon: string;
  readonly light: string;
  readonly layers: readonly (readonly [colour: string, path: string])[];
}

const WIDE = { from: -20, to: 1220 };
const peaks = (y: number): string =>
  `M0 ${y}l90-50 70 34 130-104 90 76 60-30 70 48 110-118 80 82 50-26 110 84 120-110 110 88 110-44V800H0z`;
const hill = (y: number, rise: number): string => `M0 ${y}q300 ${-rise} 600 0t600 0V800H0z`;
const ripples = (x: number, y: number, size: number): string =>
  `M${x} ${y}q${size / 2}-4 ${size} 0q${-size / 2} 4 ${-size} 0z`;

export const SCENES: Record<Place, () => Scene> = {
  night: () => ({
    zenith: '#070d1c',
    horizon: '#1d4550',
    light: '#f6e7b4',
    layers: [
      ['#15323e', peaks(520)],
      ['#10282f', hill(600, 50)],
      ['#10282f', row(pine, { from: -20, to: 560, count: 30, y: 596, size: 110 })],
      ['#0b1c21', hill(670, -50)],
      ['#0b1c21', acacia(730, 660, 130) + acacia(1060, 660, 90)],
      ['#060e11', hill(770, 20)],
      ['#060e11', row(grass, { ...WIDE, count: 50, y: 784, size: 70 })],
    ],
  }),
  forest: () => ({
    zenith: '#04120f',
    horizon: '#1c5540',
    light: '#d4f7c0',
    layers: [
      ['#144030', row(pine, { ...WIDE, count: 34, y: 570, size: 260 })],
      ['#144030', hill(545, 10)],
      ['#0d2d22', row(pine, { ...WIDE, count: 17, y: 690, size: 380 })],
      ['#0d2d22', hill(660, -20)],
      ['#061711', [70, 240, 400, 810, 990, 1150].map((x, n) => pine(x, 820, 620 + (n % 3) * 70)).join('')],
      ['#04100c', row(grass, { ...WIDE, count: 46, y: 804, size: 80 })],
    ],
  }),
  field: () => ({
    zenith: '#140e12',
    horizon: '#6b4520',
    light: '#ffdf94',
    layers: [
      ['#432c17', hill(540, 40)],
      ['#432c17', row(acacia, { ...WIDE, count: 7, y: 556, size: 80 })],
      ['#2c1e10', hill(620, -46)],
      ['#1f150b', acacia(530, 690, 250) + acacia(1030, 690, 190) + acacia(130, 690, 150)],
      ['#1f150b', hill(686, 16)],
      ['#110b06', row(grass, { ...WIDE, count: 80, y: 804, size: 130 })],
    ],
  }),
  river: () => ({
    zenith: '#050f1f',
    horizon: '#1a4c6e',
    light: '#d3f0ff',
    layers: [
      ['#11324b', peaks(480)],
      ['#0b2436', row(pine, { ...WIDE, count: 70, y: 524, size: 60 })],
      ['#103a57', 'M0 518H1200V800H0z'],
      ['#2a6a90', row(ripples, { ...WIDE, count: 60, y: 530, depth: 240, size: 110 })],
      ['#8cc4df', row(ripples, { from: 630, to: 700, count: 12, y: 526, depth: 150, size: 60 })],
      ['#05121c', row(reed, { ...WIDE, count: 44, y: 810, size: 230 })],
    ],
  }),
  sky: () => ({
    zenith: '#0b0922',
    horizon: '#3d3478',
    light: '#efe9ff',
    layers: [
      ['#2e2862', row(cloud, { ...WIDE, count: 4, y: 230, depth: 200, size: 46 })],
      ['#0d0a24', row(bird, { from: 440, to: 780, count: 5, y: 330, depth: 110, size: 18 })],
      ['#241e52', peaks(640)],
      ['#332c6b', row(cloud, { ...WIDE, count: 7, y: 700, size: 110 })],
      ['#332c6b', hill(696, 0)],
      ['#1c1744', row(cloud, { ...WIDE, count: 6, y: 802, size: 130 })],
    ],
  }),
  graveyard: () => ({
    zenith: '#090a0d',
    horizon: '#343a44',
    light: '#c9d2dc',
    layers: [
      ['#22262e', hill(570, 60)],
      ['#22262e', row(cross, { ...WIDE, count: 16, y: 604, size: 90 })],
      ['#16191f', hill(670, -40)],
      ['#16191f', row(tombstone, { ...WIDE, count: 11, y: 694, size: 100 })],
      [
        '#0a0b0e',
        cross(470, 800, 230) + tombstone(730, 800, 150) + tombstone(160, 800, 170) + cross(1040, 800, 200),
      ],
      ['#0a0b0e', row(grass, { ...WIDE, count: 50, y: 804, size: 70 })],
    ],
  }),
};
