import { bit, both, flat, line, moved, oval, part, ruff, symmetric, tube, WHITE } from '#lib/ui/pen.ts';

const GOLD = '#ffd23f';
const RED = '#e8455a';

const blossom = (colour: string, x: number, y: number): string =>
  bit(colour, ruff(x, y, 5, 9, 5, 11)) + bit(GOLD, oval(x, y, 2.8));

/** Each has an outline of its own, and none has ears, horns or feathers that could hint at an animal. */
export const HATS = {
  gat: [
    part('#4b5070', symmetric('M0 7Q9 7 11 9L13 30L0 30')),
    part('#5b6184', oval(0, 30, 37, 6.5)),
    bit('#4b5070', 'M-12.5 22h25l.5 7q-13 4-26 0Z'),
    line('M-11 24h22', 2.4, GOLD),
  ],
  toadstool: [
    part(
      RED,
      symmetric('M0 6C20 6 33 20 33 31C33 38 14 35 0 35'),
      flat(WHITE, oval(-16, 21, 5.5) + oval(4, 14, 4.5) + oval(20, 25, 5) + oval(0, 28, 3)),
    ),
  ],
  wizard: [
    part('#5563d8', oval(0, 31, 32, 6.5)),
    part('#6675ee', 'M-18 30C-12 18-8 4 6 2C16 1 22 8 26 14L12 12L18 30Q0 35-18 30Z'),
    flat(GOLD, ruff(0, 20, 3, 7.5, 5, 4)),
  ],
  straw: [
    part('#e9c270', symmetric('M0 8L37 33Q20 38 0 37'), line('M0 8L-18 37M0 8V37M0 8L18 37', 1.4, '#a97c34')),
  ],
  chef: [
    part(WHITE, 'M-16 26C-32 22-26 4-12 9C-8 0 8 0 12 9C26 4 32 22 16 26Z'),
    part(WHITE, 'M-17 23H17L18 34Q0 31-18 34Z'),
  ],
  pirate: [
    part('#54465e', symmetric('M0 8C14 8 16 22 26 22L36 18Q34 36 20 35Q8 32 0 33')),
    line('M-6 16L6 27M6 16L-6 27', 3, WHITE),
  ],
  sprout: [
    tube('#5fbf4a', 'M0 26V16', 2.6),
    part('#7fdc5a', 'M0 17C2 4 16 1 26 5C24 18 10 22 0 17Z'),
    part('#5fbf4a', 'M0 18C-4 8-14 6-22 10C-18 21-8 22 0 18Z'),
  ],
  jester: [
    part(RED, 'M0 32L-21 35C-22 26-26 22-32 24C-30 6-6 8 0 26Z'),
    part('#3fc9b4', 'M0 32L21 35C22 26 26 22 32 24C30 6 6 8 0 26Z'),
    part(GOLD, symmetric('M0 6Q10 18 9 32L0 32')),
    both(bit(GOLD, oval(32, 27, 4))),
  ],
  topHat: [
    moved(
      'rotate(-9 0 30)',
      part('#6a4f8f', 'M-17 5Q0 1 17 5L14 30H-14Z', flat('#ff9ec2', 'M-18 20H18V27H-18Z')),
      part('#6a4f8f', 'M-26 27Q0 31 26 27Q26 35 0 35Q-26 35-26 27Z'),
    ),
  ],
  garland: [blossom('#ff9ec2', -19, 29), blossom('#ff9ec2', 19, 29), blossom(WHITE, 0, 22)],
  bobble: [
    part(WHITE, ruff(0, 9, 6, 7.5, 8, 8)),
    part('#ff8a3d', symmetric('M0 13C14 13 22 20 23 32L0 32'), line('M-24 23H24', 3, WHITE)),
    part('#e86a26', 'M-24 29Q0 24 24 29L25 37Q0 32-25 37Z'),
  ],
  headphones: [
    tube('#f1f1f8', 'M-27 46C-30 8 30 8 27 46', 4.5),
    both(part(RED, 'M23 36C38 33 38 61 23 59Z')),
  ],
  ribbon: [
    moved(
      'rotate(12 0 22)',
      both(
        part('#ff5d8f', 'M0 21C8 8 24 3 27 10C30 18 28 30 22 31C14 32 6 26 0 21Z', line('M6 20L16 17', 1.6)),
      ),
      part('#ff86ab', oval(0, 21, 5.5)),
    ),
  ],
  candle: [
    bit('#ffb02e', 'M0 1C8 9 6 14 0 14C-6 14-6 8 0 1Z'),
    part(WHITE, 'M-7 15H7V29H-7Z'),
    part('#d99a3c', 'M-19 26H19Q16 34 0 34Q-16 34-19 26Z'),
  ],
  cowboy: [
    part('#b9763e', symmetric('M0 11Q8 3 13 9L17 29L0 29'), flat('#5e3722', 'M-18 22H18V30H-18Z')),
    part('#cf8a4c', symmetric('M0 28Q24 30 35 18C38 34 18 37 0 36')),
  ],
  propeller: [
    line('M0 18V8', 3),
    both(bit('#62c8ff', 'M0 8Q14 1 22 7Q14 13 0 8Z')),
    part(GOLD, symmetric('M0 16C14 16 21 23 22 33L0 33'), flat(RED, 'M0 14L10 34H-10Z')),
    part('#3f8fe0', 'M-23 31Q0 27 23 31L33 36Q4 34-23 36Z'),
  ],
};
