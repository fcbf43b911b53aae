import { bit, both, flat, INK, line, oval, part, symmetric, WHITE } from '#lib/ui/pen.ts';

const FACE = symmetric('M0 32C12 32 19 38 19 50C19 62 10 69 0 69');
const holes = both(flat(INK, oval(8, 48, 3.2, 4.2)));
const slits = both(flat(INK, 'M3 50Q7 42 15 45Q12 53 3 50Z'));

/** Their number shares no factor with the hats', so that a table of any size has no two figures alike. */
export const MASKS = {
  laughing: [
    part('#e5b072', FACE),
    both(line('M4 48Q9 42 14 49', 2.8), line('M13 54l2 3', 1.4)),
    bit('#7d2a2a', 'M-9 57Q0 60 9 57Q0 70-9 57Z'),
  ],
  bride: [
    part(WHITE, FACE),
    both(line('M4 47Q8 51 13 46', 2.6), flat('#f0485e', oval(11.5, 56, 3.8))),
    flat('#f0485e', oval(0, 62, 3, 2)),
  ],
  masquerade: [
    part(WHITE, FACE, flat('#3b3358', symmetric('M0 43L21 37L19 53Q8 58 0 51'))),
    both(flat('#ffe680', 'M4 49Q8 43 14 46Q11 52 4 49Z')),
    line('M-4 61Q2 64 7 59'),
  ],
  goblin: [
    part('#ee5f4c', FACE),
    both(bit('#ffe680', oval(8, 48, 4.4)), flat(INK, oval(7.5, 48, 1.8)), line('M3 43L14 40', 2.6)),
    bit(WHITE, 'M-9 58H9Q8 64 0 64Q-8 64-9 58Z'),
    line('M-3 58v6M3 58v6', 1.2),
  ],
  halved: [part(WHITE, FACE, flat('#58b7e8', 'M0 30H22V72H0Z')), slits, line('M-6 60Q0 64 6 60')],
  golden: [part('#ffcf4d', FACE), slits, both(line('M0 58Q6 55 9 59Q12 60 13 56', 2.4))],
  startled: [part('#b6f0d2', FACE), holes, flat(INK, oval(0, 60, 2.8, 3.6))],
};
