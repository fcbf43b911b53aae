// A figure is drawn from its seat's number alone, so it can say nothing of the animal inside.
import type { Seat } from '@food-chain/rules-engine/food-chain';
import { bit, both, flat, line, moved, oval, part, pictureUrl, symmetric } from '#lib/ui/pen.ts';
import { seatHue } from '../pieces/seat-colour.ts';
import { HATS } from './hats.ts';
import { MASKS } from './masks.ts';

export type Pose = 'standing' | 'head' | 'buried';

const WHOLE = [-40, 0, 80, 100] as const;
const HEAD = [-38, 0, 76, 76] as const;

function wornBy(seat: Seat, wardrobe: Record<string, readonly string[]>): readonly string[] {
  const choices = Object.values(wardrobe);
  return choices[(seat - 1) % choices.length] ?? [];
}

function draw(seat: Seat, pose: Pose): string {
  const cloth = (lightness: number): string => `hsl(${seatHue(seat)} 62% ${lightness}%)`;
  const hat = wornBy(seat, HATS);
  if (pose === 'buried')
    return pictureUrl(WHOLE, [
      part('#98a1b0', symmetric('M0 42C14 42 22 50 22 64L22 94L0 94'), line('M22 68l-7 4 3 5', 1.4)),
      line('M0 65V83M-7 71H7', 3.4, '#5a6272'),
      part('#6a5a52', symmetric('M0 88Q24 88 30 98L0 98')),
      moved('translate(3 23) rotate(8 0 30) scale(.86)', ...hat),
    ]);
  const head = [part(cloth(60), oval(0, 47, 25.5, 25)), ...wornBy(seat, MASKS), ...hat];
  if (pose === 'head') return pictureUrl(HEAD, head);
  return pictureUrl(WHOLE, [
    both(bit('#4a3a48', oval(9, 95, 7, 3.6))),
    part(
      cloth(54),
      symmetric('M0 62C16 62 23 76 27 91Q20 96 13 92Q6 97 0 94'),
      flat(cloth(30), symmetric('M0 74L7 97L0 97')),
    ),
    bit('#ffd23f', oval(0, 75, 3.2)),
    ...head,
  ]);
}

const drawn = new Map<string, string>();

export function figureUrl(seat: Seat, pose: Pose): string {
  const key = `${seat} ${pose}`;
  const url = drawn.get(key) ?? draw(seat, pose);
  drawn.set(key, url);
  return url;
}
