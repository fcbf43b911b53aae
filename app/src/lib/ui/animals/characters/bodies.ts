import { both, flat, line, oval, part, symmetric, tube } from '../../pen.ts';

/** The small seated body under a furry animal's head. */
export function seated(fur: string, belly: string, feet: string, ...markings: string[]): string {
  return (
    part(
      fur,
      symmetric('M0 74C16 74 26 92 26 108C26 119 16 122 0 122'),
      flat(belly, oval(0, 106, 14, 17)),
      ...markings,
      flat('#3a1245', oval(0, 82, 26, 12), 0.2),
    ) + both(part(feet, oval(19, 118, 11, 6.5)), line('M20 120v4M25 119v4', 1.5))
  );
}

export function forelegs(fur: string): string {
  return both(tube(fur, 'M19 95Q18 103 11 105', 8));
}

export function birdFoot(colour: string, x: number, top: number): string {
  return tube(colour, `M${x} ${top}V120M${x - 6} 123L${x} 119L${x + 8} 123M${x} 119l1 4`, 2.8);
}
