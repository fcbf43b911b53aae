import type { Sender } from '@food-chain/rules-engine/project-ss';

/** A fill and a path, on a square of 100 with the head at (50, 44). */
export type Shape = readonly [fill: string, path: string];

export interface Likeness {
  readonly coat: string;
  readonly skin?: string;
  readonly behind?: readonly Shape[];
  readonly front: readonly Shape[];
  readonly mouth?: string;
  /** The colour of the bar across the eyes. */
  readonly bar?: string;
}

const INK = '#1d1915';
const WHITE = '#faf4e4';
const GREY = '#bdb9b0';
const RED = '#b02318';
const GOLD = '#e3b04b';
const NIGHT = '#15131c';

const SHIRT: Shape = [WHITE, 'M41 69l9 5 9-5-9 29z'];
const tie = (fill: string): Shape => [fill, 'M50 74l3 4-1 2 2 11-4 8-4-8 2-11-1-2z'];
const disc = (fill: string, x: number, y: number, r: number): Shape => [
  fill,
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
];
const PARTED = 'M32 42c-3-16 6-23 18-23s21 7 18 23c-2-7-4-10-9-13-6 4-15 5-23 5z';
const SMILE = 'M45 55q5 4 10 0';
const FLAT = 'M46 56h8';
const FROWN = 'M45 57q5-3 10 0';

// prettier-ignore
export const LIKENESSES: Record<Exclude<Sender, 'sun'>, Likeness> = {
  secretary: {
    coat: '#b9812f', mouth: 'M47 56q3 1.5 6 0',
    behind: [disc(INK, 50, 17, 8), [GOLD, 'M34 12l32 6-.5 2-32-6z']],
    front: [[INK, 'M32 46c-4-18 6-25 18-25s22 7 18 25c-3-9-10-13-18-19-8 6-15 10-18 19z'], [WHITE, 'M40 69l10 5 10-5-2 10-8-4-8 4z'], disc(WHITE, 50, 84, 1.4), disc(WHITE, 50, 90, 1.4), disc(WHITE, 50, 96, 1.4)],
  },
  captain: {
    coat: '#4b5a36', mouth: FLAT,
    behind: [[INK, 'M31 34h38l1 24-8 2H38l-8-2z']],
    front: [['#7c1d17', 'M30 33c-2-12 10-17 23-16 14 1 23 9 22 17-6-3-9-2-10-2z'], disc(GOLD, 40, 26, 2.6), ['#39452a', 'M38 69l12 8 12-8 1 10-13 3-13-3z'], ['#6b4526', 'M68 74l6 3-30 23h-9z'], [GOLD, 'M20 80l11-6 1.5 3-11 6z']],
  },
  doctor: {
    coat: WHITE, mouth: 'M44 54q7 6 12-1',
    behind: [disc('#54311d', 35, 29, 12), disc('#54311d', 65, 29, 12), disc('#54311d', 50, 21, 13), disc('#54311d', 30, 45, 10), disc('#54311d', 70, 45, 10)],
    front: [[INK, 'M32 27h36v3H32z'], disc(INK, 43, 28, 6), disc(INK, 57, 28, 6), disc('#9fd6cf', 43, 28, 4.3), disc('#9fd6cf', 57, 28, 4.3), ['#2f7470', 'M42 69l8 4 8-4-3 31H45z'], [RED, 'M68 84h2v9h-2z'], [GREY, 'M64 90h12v2H64z']],
  },
  analyst: {
    coat: '#8c7a58', mouth: 'M47 57l7-1',
    front: [[INK, PARTED], SHIRT, tie(INK), ['#6f6043', 'M41 68l-8-7-4 13 17 20zM59 68l8-7 4 13-17 20z'], ['#4a4f55', 'M28 38c0-30 44-30 44 0h-3c0-26-38-26-38 0zM26 36h8v16h-8zM66 36h8v16h-8z']],
  },
  shaman: {
    coat: '#27508c', mouth: 'M44 54q6 5 12 0',
    behind: [[INK, 'M31 32h38v20H31z'], [WHITE, 'M56 14C62 3 72 0 80 2c-6 2-14 7-20 15z']],
    front: [[RED, 'M38 28c0-20 24-20 24 0zM17 30c12-7 54-7 66 0-12 5-54 5-66 0z'], [WHITE, 'M40 69l4-1 17 23-3 4zM60 69l-4-1-7 9 3 4z'], [RED, 'M22 93h56v7H22z'], ...[[33, 56], [36, 62], [41, 66], [50, 68], [59, 66], [64, 62], [67, 56]].map(([x = 0, y = 0]) => disc(GOLD, x, y, 1.9))],
  },
  comptroller: {
    coat: '#55483f', mouth: FROWN,
    front: [[INK, 'M32 42c-2-7 0-13 4-15v13zM68 42c2-7 0-13-4-15v13zM36 29c8-6 18-6 26-3l-1 1c-8-2-16-2-24 3zM38 33c8-5 17-5 25-3v1c-8-1-16-1-24 3z'], SHIRT, ['#2c6b45', 'M41 73l9 4 9-4v9l-9-4-9 4z'], [GOLD, 'M64 31l12-9 1.5 2-12 9z']],
  },
  foreman: {
    coat: '#35567a', skin: '#d5a273',
    front: [[GOLD, 'M31 32c0-22 38-22 38 0l6 3H25z'], ['#c48f2c', 'M47 14h6v18h-6z'], [GREY, 'M39 57c2-7 9-6 11-4 2-2 9-3 11 4-4 1-8 0-11-1-3 1-7 2-11 1z'], [WHITE, 'M36 69l7-2 2 29-9 1zM64 69l-7-2-2 23 9 1z']],
  },
  child: {
    coat: '#efc531', mouth: 'M44 53q6 7 12 0',
    behind: [disc(INK, 26, 36, 8), disc(INK, 74, 36, 8), disc(RED, 31, 31, 3), disc(RED, 69, 31, 3)],
    front: [[INK, 'M32 44c-4-17 6-23 18-23s22 6 18 23l-3-10H35z'], disc('#ec9a82', 39, 52, 3), disc('#ec9a82', 61, 52, 3), [RED, 'M29 75l6-3 3 28h-7zM71 75l-6-3-3 28h7z'], [WHITE, 'M41 69l9 4 9-4c2 9-7 10-9 5-2 5-11 4-9-5z']],
  },
  reporter: {
    coat: '#a1502f', mouth: 'M45 56q6 2 10-2',
    behind: [['#2e2019', 'M29 60c-3-28 2-41 21-41s24 13 21 41z']],
    front: [['#2e2019', PARTED], ['#2a2a30', 'M41 68l9 4 9-4-2 32H43z'], [GOLD, 'M42 70h2l6 15 6-15h2l-7 18h-2z'], [WHITE, 'M44 87h12v10H44z'], [RED, 'M44 87h12v3H44z']],
  },
  predecessor: {
    coat: '#7f918f', skin: '#cbd8d2', mouth: SMILE,
    front: [['#566766', 'M35 28l3-15 12 2 12-2 3 15 13 4c-14 4-42 4-56 0z'], ['#39484a', 'M35 25h30v4H35z'], SHIRT, tie('#566766'), [WHITE, 'M68 84h14l-2 15H70z']],
  },
  shadow: {
    coat: NIGHT, skin: NIGHT, bar: WHITE,
    behind: [['#15131c55', 'M30 100c0-20 14-27 28-30a18 21 0 1 1 16 0c14 3 26 10 26 30z']],
    front: [tie(WHITE)],
  },
  preacher: {
    coat: WHITE, mouth: 'M42 53q8 8 16 0z',
    behind: [[GOLD, 'M50 4l5 10 10-7 1 12 12-2-4 11 11 4-9 8H24l-9-8 11-4-4-11 12 2 1-12 10 7z']],
    front: [[INK, 'M32 40c-3-15 6-21 18-21s21 6 18 21l-5-10c-8-3-18-3-26 0z'], ['#df7a27', 'M34 72l8-3 3 31H35zM66 72l-8-3-3 31h10z']],
  },
  chair: {
    coat: '#26222b', mouth: 'M44 57q7-1 12-3',
    behind: [['#611a19', 'M16 100V28C16 4 84 4 84 28v72z'], disc(GOLD, 24, 30, 1.5), disc(GOLD, 76, 30, 1.5), disc(GOLD, 24, 50, 1.5), disc(GOLD, 76, 50, 1.5)],
    front: [[WHITE, 'M32 44c-4-17 5-24 18-24s22 7 18 24l-5-14-13 1-13-1z'], SHIRT, tie('#6a3a86'), disc(GOLD, 66, 82, 2.5)],
  },
  newsroom: {
    coat: '#c9d3e0', mouth: 'M47 55q3 5 6 0z',
    behind: [[INK, 'M30 66c-5-34 3-47 20-47s25 13 20 47z']],
    front: [[INK, PARTED], SHIRT, [RED, 'M6 86h24v11H6z'], [INK, 'M30 86h64v11H30z'], [WHITE, 'M10 90h16v3H10zM34 90h30v3H34zM67 90h20v3H67z']],
  },
};
