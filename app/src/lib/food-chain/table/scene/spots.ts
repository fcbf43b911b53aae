import type { Seat } from '@food-chain/rules-engine/food-chain';

/** Where a figure's face is, in pixels from the corner of its clearing. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** The figure's width. */
  readonly size: number;
  /** How far down its feet are. */
  readonly feet: number;
  readonly body: HTMLElement;
}

export type Spots = ReadonlyMap<Seat, Spot>;

const FACE_HEIGHT = 0.48;

export function spotsIn(clearing: HTMLElement): Spots {
  const corner = clearing.getBoundingClientRect();
  return new Map(
    [...clearing.querySelectorAll<HTMLElement>('[data-seat]')].map((body) => {
      const { x, y, width, height } = body.getBoundingClientRect();
      const top = y - corner.y;
      const face = { x: x - corner.x + width / 2, y: top + height * FACE_HEIGHT };
      return [Number(body.dataset.seat), { ...face, size: width, feet: top + height, body }];
    }),
  );
}
