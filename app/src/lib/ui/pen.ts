// The one pen that draws every character and mask: a dark outline, flat colour, and light from above.
// Each function returns SVG markup. x = 0 is the middle of a drawing, so that halves can be mirrored.

export const INK = '#24161f';
export const WHITE = '#fffaf0';
const OUTLINE = 2.4;
const EVERYWHERE = 'M-200-200H200V200H-200Z';

let ids = 0;

export function oval(x: number, y: number, width: number, height: number = width): string {
  return `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0Z`;
}

/** Closes the right half of an outline with its mirror image. It takes absolute M, L, Q and C only. */
export function symmetric(half: string): string {
  const commands = half.match(/[LQC]/g) ?? [];
  const points = [...half.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)]
    .map(([, x, y]) => `${-Number(x)} ${y}`)
    .reverse();
  const back = commands
    .reverse()
    .map((command) => command + points.splice(1, 'LQC'.indexOf(command) + 1).join(' '));
  return `${half}L${points[0]}${back.join('')}Z`;
}

/** A ring of tufts, for a mane or a flower. A `bulge` above `outer` makes them round. */
export function ruff(
  x: number,
  y: number,
  inner: number,
  outer: number,
  count: number,
  bulge = outer - 3,
): string {
  const at = (step: number, radius: number): string => {
    const angle = (step / count) * 2 * Math.PI;
    return `${(x + Math.sin(angle) * radius).toFixed(1)} ${(y - Math.cos(angle) * radius).toFixed(1)}`;
  };
  const tuft = (n: number): string =>
    `Q${at(n - 0.36, bulge)} ${at(n, outer)}Q${at(n + 0.36, bulge)} ${at(n + 0.5, inner)}`;
  return `M${at(-0.5, inner)}${Array.from({ length: count }, (_, n) => tuft(n)).join('')}Z`;
}

/** Colour with no outline. */
export function flat(colour: string, path: string, opacity = 1): string {
  return `<path d="${path}" fill="${colour}" opacity="${opacity}"/>`;
}

export function line(path: string, width = 2, colour = INK): string {
  return `<path d="${path}" stroke="${colour}" stroke-width="${width}"/>`;
}

/** A small outlined shape. */
export function bit(colour: string, path: string): string {
  return `<path d="${path}" fill="${colour}" stroke="${INK}" stroke-width="1.7"/>`;
}

/** An outlined, shaded shape. Its `markings` stay inside it. */
export function part(colour: string, path: string, ...markings: string[]): string {
  const id = `c${ids++}`;
  const rim = (shift: number, tint: string, opacity: number): string =>
    `<path d="${EVERYWHERE}${path}" transform="translate(0 ${shift})" fill="${tint}" fill-rule="evenodd" opacity="${opacity}"/>`;
  const inside = flat(colour, path) + markings.join('') + rim(-4.5, '#3a1245', 0.2) + rim(3, '#fff', 0.24);
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${inside}</g>${line(path, OUTLINE)}`;
}

/** An outlined stroke, for a tail or a leg, with bands of a second colour if one is given. */
export function tube(colour: string, path: string, width: number, bands?: string): string {
  const dashes = `stroke-dasharray="${width * 0.4} ${width * 0.6}" stroke-linecap="butt"`;
  const banding = bands ? `<g ${dashes}>${line(path, width, bands)}</g>` : '';
  return line(path, width + 2 * OUTLINE - 0.4) + line(path, width, colour) + banding;
}

export function moved(transform: string, ...marks: string[]): string {
  return `<g transform="${transform}">${marks.join('')}</g>`;
}

/** Draws on the right, and again on the left. */
export function both(...marks: string[]): string {
  const id = `m${ids++}`;
  return `<g id="${id}">${marks.join('')}</g><use href="#${id}" transform="scale(-1 1)"/>`;
}

/** A dark, shining eye. With an `iris`, it is a hunter's. */
export function eye(x: number, y: number, size: number, iris?: string): string {
  const ball = iris
    ? bit(iris, oval(x, y, size)) + flat(INK, oval(x, y, size * 0.56, size * 0.68))
    : flat(INK, oval(x, y, size, size * 1.15)) +
      flat('#fff', oval(x + size * 0.35, y + size * 0.5, size * 0.18), 0.7);
  return (
    ball + flat('#fff', oval(x - size * 0.3, y - size * (iris ? 0.2 : 0.4), size * (iris ? 0.25 : 0.38)))
  );
}

export function eyes(x: number, y: number, size: number, iris?: string): string {
  return eye(-x, y, size, iris) + eye(x, y, size, iris);
}

export function blush(x: number, y: number): string {
  return flat('#ff6f7d', oval(x, y, 5.5, 3.4), 0.5);
}

/** An address for an `<img>` or a canvas. */
export function pictureUrl(
  box: readonly [x: number, y: number, width: number, height: number],
  marks: readonly string[],
): string {
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}" width="${box[2]}" height="${box[3]}"`;
  const svg = `<svg ${frame} fill="none" stroke-linecap="round" stroke-linejoin="round">${marks.join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
