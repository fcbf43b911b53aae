import {
  bit,
  blush,
  both,
  eyes,
  flat,
  INK,
  line,
  moved,
  oval,
  part,
  ruff,
  symmetric,
  tube,
  WHITE,
} from '../../pen.ts';
import { forelegs, seated } from './bodies.ts';

export const lion = [
  tube('#f2b244', 'M22 114Q48 120 49 100', 5),
  part('#b8481c', 'M49 104C38 98 46 90 54 85C60 94 59 104 49 104Z'),
  seated('#f2b244', '#ffe9b8', '#f7c45e'),
  forelegs('#f7c45e'),
  part('#b8481c', ruff(0, 55, 39, 48, 13), flat('#dd7126', ruff(0, 55, 33, 41, 13))),
  both(part('#f7c45e', oval(25, 32, 9), flat('#b8481c', oval(25, 33, 4.5)))),
  part(
    '#f9c552',
    symmetric('M0 28C18 28 29 38 30 55C32 73 18 85 0 85'),
    flat('#eda338', symmetric('M3 50L7 64L0 64')),
  ),
  bit('#fff1cf', oval(0, 77, 7, 6)),
  both(bit(WHITE, 'M5 75l3 7 3-7Z')),
  flat('#fff1cf', oval(-8, 69.5, 10, 7.5) + oval(8, 69.5, 10, 7.5)),
  both(line('M0 67v4Q8 81 17 71')),
  bit('#6b2c24', symmetric('M0 61Q9 60 7 64Q4 69 0 69')),
  eyes(14, 53, 6, '#fff3c4'),
  both(flat('#f9c552', 'M6 51L22 46V43H6Z'), line('M7 50.5L21.5 46.5', 3)),
  moved(
    'rotate(10 0 24)',
    part('#ffd83d', symmetric('M0 3L6 12L14 6L12 23Q6 21 0 21')),
    bit('#e8384f', oval(0, 16, 2.4)),
  ),
];

export const hyena = [
  part('#7a5648', 'M22 112C34 116 52 112 52 90C44 98 34 96 24 104Z'),
  seated('#bfa47c', '#e9d9b6', '#4a3a3c', both(flat('#5e463c', oval(21, 108, 3) + oval(18, 90, 2.5)))),
  forelegs('#bfa47c'),
  both(
    part(
      '#bfa47c',
      'M16 34C16 16 32 6 44 11C54 20 48 42 32 48Z',
      flat('#5e4046', 'M24 36C24 24 33 15 41 18C46 24 42 38 32 42Z'),
    ),
  ),
  part('#7a5648', 'M-15 34L-17 16L-9 20L-6 5L1 14L10 3L11 17L19 14L15 34Z'),
  part(
    '#ccb088',
    symmetric('M0 27C18 27 31 36 34 52L41 60L35 62L39 70L31 71C24 84 14 91 0 91'),
    flat('#7a5648', symmetric('M10 25L7 35L4 33L0 42')),
    both(flat('#7a5a44', oval(20, 36, 2.6) + oval(29, 47, 2.4) + oval(31, 58, 2.2) + oval(24, 62, 1.8))),
    flat('#6a5250', symmetric('M0 52C8 52 9 62 18 66C26 72 18 92 0 92')),
  ),
  bit('#7d1f33', 'M-22 68Q0 78 23 66Q18 87 0 87Q-16 87-22 68Z'),
  bit('#ff8496', 'M2 82Q8 78 14 81Q16 95 9 95Q2 95 2 82Z'),
  bit(WHITE, 'M-22 68Q0 78 23 66L18 76L14 73L10 80L5 75L0 80L-5 75L-10 80L-14 74L-18 77Z'),
  flat(INK, symmetric('M0 60Q10 60 8 65Q5 70 0 70')) + flat('#fff', oval(-2.5, 62.5, 2.5, 1.2), 0.6),
  eyes(15, 50, 6.4, '#ffe36b'),
  flat('#ccb088', 'M-7 50L-23 46V42H-7Z'),
  line('M-8 50L-22 46M8 43Q14 37 22 41', 3),
];

export const deer = [
  both(tube('#f3dcae', 'M12 36C16 26 26 22 28 6M19 26Q12 20 13 11M25 18Q36 19 41 9', 4.6)),
  part(WHITE, 'M22 112Q38 112 38 96Q26 98 22 104Z'),
  seated('#d9803c', '#fff0d6', '#5b3a2e', both(flat(WHITE, oval(22, 109, 2)))),
  forelegs('#d9803c'),
  both(
    part(
      '#d9803c',
      'M24 44C32 30 48 28 58 32C56 46 42 56 26 54Z',
      flat('#ffc9b8', 'M30 48C36 38 46 35 52 36C49 44 40 50 30 50Z'),
    ),
  ),
  part(
    '#e68f45',
    symmetric('M0 31C18 31 30 42 30 59C30 74 14 90 0 90'),
    flat('#fff0d6', symmetric('M0 68C8 68 10 74 28 72L20 94L0 94')),
    both(flat('#fff0d6', oval(15, 60, 8.5, 9.5)), flat(WHITE, oval(8, 41, 2.2) + oval(16, 43, 1.7))),
    flat(WHITE, oval(0, 46, 2.2)),
  ),
  eyes(15, 61, 5.6),
  both(line('M19 57l4-3', 1.8), blush(22, 72), line('M0 77v3Q3 84 7 81', 1.8)),
  flat(INK, symmetric('M0 71Q7 71 5.5 74Q3 78 0 78')) + flat('#fff', oval(-1.5, 73, 1.8, 0.9), 0.6),
];

export const goat = [
  both(
    part(
      '#9a7b62',
      'M6 34C6 12 24 0 40 8C47 12 50 20 48 27C42 16 24 14 20 38Z',
      line('M9 21l13 7M16 11l10 11M27 5l4 14M40 8l-3 12', 1.8, '#5f4638'),
    ),
  ),
  seated('#e9dfcc', WHITE, '#5b4a46'),
  forelegs('#e9dfcc'),
  both(
    part(
      '#b98d66',
      'M22 42C36 38 52 48 56 62C42 66 28 60 22 54Z',
      flat('#f5b5a8', 'M28 48C38 47 46 52 50 59C40 59 32 56 28 52Z'),
    ),
  ),
  part('#b98d66', 'M-9 82C-11 92-4 96-5 101L0 98L3 106C9 98 11 92 9 82Z'),
  part(
    '#f6eedd',
    symmetric('M0 29C16 29 27 38 27 54C27 66 20 70 18 78C16 87 8 89 0 89'),
    flat('#b98d66', 'M8 44C12 30 34 30 32 66C20 72 5 62 8 44Z'),
    flat('#f8d5c6', oval(0, 78, 13, 10)),
  ),
  part(WHITE, 'M-12 34Q-12 22-3 24Q0 17 7 22Q16 24 12 35Q8 34 6 41Q2 36-2 42Q-5 35-12 38Z'),
  both(bit('#ffd75e', oval(14.5, 56, 6.8)), flat(INK, oval(14, 56.5, 4.6, 3.8))),
  flat('#fff', oval(-16, 54.5, 1.8) + oval(12, 54.5, 1.8)),
  line('M-5 71L0 75L5 71M0 75v4M-7 80Q0 83 8 79'),
  line('M7 80Q18 83 26 80', 2.4, '#3f9142'),
  bit('#74c94f', 'M22 81Q28 70 40 74Q36 86 22 81Z'),
];
