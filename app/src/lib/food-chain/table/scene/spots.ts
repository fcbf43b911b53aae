import type { Seat } from '@food-chain/rules-engine/food-chain';

/** Where a figure's face is, in pixels from the corner of its clearing. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** The figure's width. */
  readonly size: number;
  readonly body: HTMLElement;
}

export type Spots = ReadonlyMap<Seat, Spot>;

const FACE_HEIGHT = 0.48;

export function spotsIn(clearing: HTMLElement): Spots {
  const corner = clearing.getBoundingClientRect();
  return new Map(
    [...clearing.querySelectorAll<HTMLElement>('[data-seat]')].map((body) => {
      const { x, y, width, height } = body.getBoundingClientRect();
      const spot = { x: x - corner.x + width / 2, y: y - corner.y + height * FACE_HEIGHT, size: width, body };
      return [Number(body.dataset.seat), spot];
    }),
  );
}
