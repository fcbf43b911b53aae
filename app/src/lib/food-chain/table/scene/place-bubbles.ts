import type { Spot } from './spots.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Place extends Size {
  readonly left: number;
  readonly top: number;
  /** From its left edge to the point over its speaker. */
  readonly tail: number;
}

const MARGIN = 4;
const CORNER = 12;
/** A bubble may rise this far above the clearing, so that it covers no face in the back row. */
const OVERHANG = 18;

function overlaps(a: Place, b: Place): boolean {
  const isBeside = a.left >= b.left + b.width + MARGIN || b.left >= a.left + a.width + MARGIN;
  return !isBeside && a.top < b.top + b.height + 2 * MARGIN && b.top < a.top + a.height + 2 * MARGIN;
}

function bottomOver({ y, size }: Pick<Spot, 'y' | 'size'>): number {
  return y - size * 0.5;
}

/** How tall a speaker's bubble can be before it covers anyone in the row behind. */
export function roomOver(speaker: Spot, crowd: Iterable<Spot>): number {
  const behind = [...crowd].map(({ feet }) => feet).filter((feet) => feet < speaker.y);
  return bottomOver(speaker) - Math.max(...behind);
}

/** Puts each bubble over its speaker and between the clearing's sides. One that a later bubble would cover has no place. */
export function placeBubbles(
  speakers: readonly Pick<Spot, 'x' | 'y' | 'size'>[],
  sizes: readonly Size[],
  clearingWidth: number,
): (Place | undefined)[] {
  return speakers.reduceRight<(Place | undefined)[]>((later, { x, y, size }, index) => {
    const { width, height } = sizes[index] ?? { width: 0, height: 0 };
    const top = Math.max(bottomOver({ y, size }) - height, -OVERHANG);
    const place = [width / 2, width - CORNER, CORNER]
      .map((tail) => Math.max(MARGIN, Math.min(x - tail, clearingWidth - width - MARGIN)))
      .map((left) => ({ left, top, width, height, tail: x - left }))
      .find((tried) => !later.some((other) => other && overlaps(tried, other)));
    return [place, ...later];
  }, []);
}
