/**
 * The fighters are drawn like figures on a painted vase: black bodies, scratched lines, a few colours.
 * Each faces right and stands on y = 0. A path is painted by the class of that name in `Painted.svelte`.
 */
export type Paint =
  'skin' | 'shade' | 'line' | 'bronze' | 'steel' | 'cloth' | 'wood' | 'bone' | 'cord' | 'etch';

export type Shape = readonly [paint: Paint, path: string, transform?: string];
export type Drawing = readonly Shape[];

export function oval(x: number, y: number, width: number, height: number = width): string {
  return `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0Z`;
}

export function moved(drawing: Drawing, transform: string): Drawing {
  return drawing.map(([paint, path, own = '']) => [paint, path, `${transform} ${own}`]);
}
