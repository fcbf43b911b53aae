import {
  bit,
  blush,
  both,
  eye,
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
import { birdFoot, forelegs, seated } from './bodies.ts';

const diamond = (x: number, y: number): string => flat('#ffd84d', `M${x - 6} ${y}l6-6 6 6-6 6Z`);

export const snake = [
  part(
    '#9a5bdc',
    'M34 118C56 120 62 100 54 84C50 98 46 102 34 102Z',
    line('M48 92l12-3M46 100l14 2', 3.5, '#ffd84d'),
  ),
  part(
    '#8a4ccf',
    'M-32 101H30C48 101 48 124 30 124H-32C-50 124-50 101-32 101Z',
    ...[-30, -10, 10, 30].map((x) => diamond(x, 114)),
  ),
  part(
    '#9a5bdc',
    'M-22 86H20C38 86 38 106 20 106H-22C-40 106-40 86-22 86Z',
    diamond(-24, 97),
    diamond(23, 97),
  ),
  part(
    '#7a3fc0',
    symmetric('M0 14C26 14 42 30 42 48C42 66 18 72 12 90L0 90'),
    both(flat('#f08ad2', 'M16 40C38 30 40 58 14 74Z')),
  ),
  part(
    '#9a5bdc',
    'M-14 50C-16 72-8 80-13 96Q0 104 13 95C18 78 12 70 14 50Z',
    flat('#ffe9a8', 'M-8 50C-10 72-2 80-7 104H7C12 78 6 70 8 50Z'),
    line('M-8 70h15M-6 78h14M-5 86h13M-6 94h13', 1.4, '#c99a48'),
  ),
  tube('#ff4d68', 'M0 56Q-1 66 5 70M10 69L5 70L5 75', 2),
  part('#ad70ea', symmetric('M0 15C16 15 28 26 28 40C28 53 14 60 0 60'), diamond(0, 24)),
  both(bit(WHITE, 'M7 52l3 9 3-10Z'), line('M0 53Q12 53 19 47'), flat(INK, oval(3.5, 46, 1.1))),
  both(
    bit('#e6ff6b', oval(14, 36, 7)),
    flat(INK, oval(14, 37, 2, 5.4)),
    flat('#ad70ea', 'M6 34L22 30V27H6Z'),
    line('M6.5 34L21.5 30', 2.8),
  ),
  flat('#fff', oval(-17, 36, 1.4) + oval(11, 37, 1.4)),
];

export const chameleon = [
  tube('#8a5a36', 'M-22 108Q20 102 58 108', 6),
  bit('#5fbf4a', 'M46 108Q60 110 58 124Q44 122 46 108Z'),
  tube('#23bfb0', 'M-24 76C-52 72-62 98-52 113C-43 126-23 120-25 106C-27 96-41 96-41 106', 10, '#ff7fb0'),
  part('#ff9b3d', 'M-36 72L-40 60L-31 59L-32 48L-22 50L-19 39L-11 45L-4 36L4 60Z'),
  part(
    '#2fd0b4',
    'M-36 80C-34 56-14 44 8 48C28 56 30 84 14 94C-4 102-30 98-36 80Z',
    line('M-26 56Q-17 70-23 86M-11 47Q-1 64-7 86', 6, '#ff7fb0'),
    flat('#f4f57a', 'M-36 88Q-4 94 26 74V104H-36Z'),
  ),
  tube('#2fd0b4', 'M-14 86L-7 95L-11 104M14 84L22 94L19 103', 7),
  part(
    '#7fe05a',
    'M0 50C-4 36-2 20 6 10C20 12 28 22 34 28C50 32 60 46 61 60C56 76 30 80 16 74C6 70 1 60 0 50Z',
    flat('#f4f57a', 'M10 62Q36 72 64 58V84H10Z'),
    line('M6 18Q14 22 16 30', 4, '#2fd0b4'),
    flat('#2fd0b4', oval(7, 42, 2.2) + oval(10, 53, 2.6)),
  ),
  line('M20 62Q38 72 60 60M18 64l3-4'),
  part('#ffb13d', oval(30, 45, 13.5)),
  bit(WHITE, oval(31, 45, 8.5)),
  eye(33, 45, 4.8),
  flat(INK, oval(54, 50, 1.2)),
];

export const rat = [
  tube('#ff9fb0', 'M22 116C52 124 60 104 50 96C42 88 50 78 58 80', 3.6),
  seated('#8e9ab8', '#e3e6f2', '#ffb3bf'),
  both(part('#8e9ab8', oval(34, 30, 22), flat('#ffb0c0', oval(35, 31, 15)))),
  part(
    '#a2adca',
    symmetric('M0 31C18 31 31 44 32 60C32 72 14 84 0 84'),
    flat('#e9ebf6', symmetric('M0 58C6 58 10 70 26 72L16 90L0 90')),
  ),
  part('#a2adca', 'M-7 34L-6 24L-1 29L5 22L7 34'),
  eyes(13, 57, 5.2),
  line('M-19 47l9 2M19 46q-5-3-9 0', 2.2),
  bit('#fff', 'M-4 79h8v8h-8Z') + line('M0 79v8', 1.2),
  both(line('M17 70L42 65M17 74L41 77', 1.4, '#f1eefc'), line('M0 75v3Q5 81 10 76', 1.8)),
  bit('#ff7f9b', oval(0, 71, 5, 4)),
  part(
    '#ffd23f',
    'M-17 103L10 93Q17 97 17 103V116H-17Z',
    line('M-17 103H17', 1.4),
    flat('#e39a1b', oval(-6, 109, 3) + oval(7, 111, 2.4) + oval(6, 99, 2.4, 1.4)),
  ),
  both(bit('#ffb3bf', oval(18, 104, 4.5))),
];

export const rabbit = [
  part(WHITE, ruff(32, 108, 7.5, 9.5, 7, 10)),
  seated('#f6f0f0', '#fff', WHITE),
  part(
    WHITE,
    'M-20 50C-34 30-32 4-20 3C-6 3-2 30-5 48Z',
    flat('#ffa9bd', 'M-15 46C-25 30-25 12-19 11C-12 12-9 30-10 46Z'),
  ),
  part(
    WHITE,
    'M5 48C3 30 8 10 20 8C32 8 30 32 20 50Z',
    flat('#ffa9bd', 'M10 46C9 32 13 20 19 18C24 22 22 34 15 46Z'),
  ),
  part(WHITE, 'M15 10C26 2 44 12 45 28C34 32 22 22 15 10Z'),
  part(WHITE, symmetric('M0 40C16 40 27 48 30 62C38 78 22 92 0 92')),
  eyes(15, 67, 5.4),
  bit('#fff', 'M-3.5 80h7v6.5h-7Z'),
  both(blush(23, 77), line('M0 75v3Q4 83 9 78', 1.8)),
  bit('#ff8ba6', symmetric('M0 72Q5 72 3 74.5L0 77')),
  bit('#5fc24d', 'M12 98L14 86L19 93L27 88L24 97L31 101L16 104Z'),
  part('#ff8a2a', 'M8 95C16 92 21 102 16 107L-14 118Q-17 117-15 114Z', line('M2 101l3 4M-4 111l2 3', 1.4)),
  bit(WHITE, oval(-12, 103, 6, 5)) + bit(WHITE, oval(16, 109, 5.5, 5)),
];

export const owl = [
  both(part('#7a4a2c', 'M10 26Q28 20 40 6Q46 24 36 42Z', line('M24 27Q34 23 38 16', 2.4, '#e2b070'))),
  part(
    '#a4683a',
    symmetric('M0 20C26 20 42 34 42 58C46 96 30 119 0 119'),
    flat('#f6dfb2', oval(0, 102, 24, 26)),
    line('M-14 90l4 4 4-4M6 90l4 4 4-4M-4 99l4 4 4-4M-16 104l4 4 4-4M8 104l4 4 4-4', 2.2, '#a4683a'),
  ),
  both(
    part(
      '#7a4a2c',
      'M39 66C54 76 52 100 38 114C28 102 26 80 39 66Z',
      line('M36 86q5 5 10 0M36 96q4 4 8 0', 1.8, '#e2b070'),
    ),
  ),
  bit('#fbe9c6', symmetric('M0 44C8 28 37 30 37 54C37 74 12 80 0 70')),
  eyes(18, 54, 12.5, '#ffa51f'),
  both(line('M3 45Q12 32 32 33', 4, '#5c3520')),
  bit('#ffcf4a', symmetric('M0 58Q7 59 5.5 65L0 76')),
  birdFoot('#ffcf4a', -13, 116),
  birdFoot('#ffcf4a', 11, 116),
];

export const raccoon = [
  part(
    '#a59a92',
    'M20 118C50 128 68 102 56 74C40 76 42 98 22 100Z',
    line('M44 76l18 6M38 88l26 12M32 98l18 24', 7, '#3d3340'),
  ),
  seated('#8f8580', '#e6dccd', '#3d3340'),
  both(
    part(
      '#8f8580',
      'M12 34C16 22 26 14 35 15C42 24 40 38 34 48Z',
      flat('#3d3340', 'M21 35Q25 24 32 22Q36 30 32 40Z'),
    ),
  ),
  part(
    '#a59a92',
    symmetric('M0 28C20 28 32 38 36 52L47 66L40 67L42 74C30 78 22 88 0 88'),
    flat(WHITE, symmetric('M3 52C8 36 30 40 48 68L30 90L0 90')),
    both(flat('#3d3340', 'M4 57C10 44 28 48 40 70C28 78 14 72 4 62Z')),
    flat('#5d5158', symmetric('M2 34L4 62L0 66')),
  ),
  both(flat(WHITE, oval(17, 60, 6.6, 7))),
  eyes(16.5, 60, 4.6),
  flat(INK, oval(0, 71, 5.5, 4)) + flat('#fff', oval(-1.5, 69.5, 2, 1), 0.6),
  line('M-7 79Q2 84 10 76'),
  moved(
    'rotate(-14 0 26)',
    part('#6cc74a', 'M-14 27C-12 12 8 10 18 22C10 34-6 34-14 27Z'),
    line('M-19 27Q-4 22 10 22', 1.6),
  ),
  part('#ffd23f', oval(0, 104, 11), line(oval(0, 104, 6.5), 1.6, '#d98d16')),
  forelegs('#3d3340'),
];
