import { oval, type Drawing } from './shapes.ts';

export interface Weapon {
  /** Drawn pointing up, with the grip at the origin. */
  readonly drawing: Drawing;
  readonly thrusts?: boolean;
}

const HILT: Drawing = [['bronze', `M-9-10H9V-5H-9Z${oval(0, 9, 4)}`]];
const HAFT: Drawing = [['wood', 'M-2.5 14V-52H2.5V14Z']];
const POLE: Drawing = [['wood', 'M-2 54V-88H2V54Z']];

/** Keyed by the `look` of a piece of gear. */
export const WEAPONS: Readonly<Record<string, Weapon>> = {
  sword: { drawing: [['steel', 'M-4-9L-5-42L0-54L5-42L4-9Z'], ['etch', 'M0-13V-44'], ...HILT] },
  longsword: { drawing: [['steel', 'M-4-9V-58L0-68L4-58V-9Z'], ['etch', 'M0-13V-56'], ...HILT] },
  dagger: { drawing: [['steel', 'M-5-9Q-7-24 0-40Q7-24 5-9Z'], ...HILT] },
  sica: { drawing: [['steel', 'M-4-9C-8-34-2-50 20-56C6-44 3-32 4-9Z'], ...HILT] },
  axe: { drawing: [...HAFT, ['steel', 'M-8-46H3Q14-47 20-58Q31-40 20-21Q14-34 3-36H-8Z']] },
  hammer: { drawing: [...HAFT, ['steel', 'M-15-58H17V-37H-15Z'], ['bronze', 'M-4-60H5V-35H-4Z']] },
  club: {
    drawing: [
      ['wood', 'M-3 11L-4-18L-10-46Q0-66 11-46L4-18L3 11Z'],
      ['bone', 'M9-50l9 2l-8 5ZM7-36l8 3l-9 3ZM-9-49l-8 3l8 4Z'],
    ],
  },
  whip: {
    drawing: [
      ['cord', 'M0-18C0-56-42-62-40-34S-22 6-46 18'],
      ['wood', 'M-3 10V-20H3V10Z'],
    ],
  },
  spear: { thrusts: true, drawing: [...POLE, ['steel', 'M0-84Q-11-94 0-118Q11-94 0-84Z']] },
  trident: {
    thrusts: true,
    drawing: [
      ...POLE,
      ['steel', 'M-2-84Q-13-86-12-98L-11-113L-8-94L-2-92L0-119L2-92L8-94L11-113L12-98Q13-86 2-84Z'],
    ],
  },
};

/** Drawn around their own centre. */
export const SHIELDS: Readonly<Record<string, Drawing>> = {
  buckler: [
    ['bronze', oval(0, -4, 13, 17)],
    ['etch', oval(1, -4, 9, 12)],
    ['steel', oval(3, -4, 4, 5)],
  ],
  round: [
    ['bronze', oval(-4, 0, 22, 30)],
    ['cloth', oval(-3, 0, 17, 25)],
    ['bronze', 'M-2-20L1-7L10-13L5-3L13 0L5 3L10 13L1 7L-2 20L-5 7L-14 13L-9 3L-18 0L-9-3L-14-13L-5-7Z'],
  ],
  tower: [
    ['bronze', 'M-22-30Q-2-38 15-29V42Q-2 50-22 43Z'],
    ['cloth', 'M-18-27Q-2-33 11-26V39Q-2 45-18 40Z'],
    ['cord', 'M-2-26V39M-14-16l8 8l-5 3l9 11l8-11l-4-3l7-8M-14 28l8-8l-5-3l9-11l8 11l-4 3l7 8'],
    ['bronze', oval(-1, 6, 6, 7)],
  ],
  net: [
    [
      'cord',
      'M6-8Q-12 24-14 56Q8 68 30 52Q22 20 6-8M6-8L0 61M6-8L16 60M-2 8L25 34M-7 24L27 54M-12 42L8 62M14 8L-10 34M20 23L-14 54M27 40L5 62',
    ],
    ['steel', `${oval(-14, 57, 2.5)}${oval(0, 63, 2.5)}${oval(16, 62, 2.5)}${oval(30, 53, 2.5)}`],
  ],
};
