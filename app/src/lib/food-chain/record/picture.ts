import { flushSync, mount, unmount } from 'svelte';
import { required } from '@food-chain/rules-engine/core';
import type { Replay, Role, Seat } from '@food-chain/rules-engine/food-chain';
import { bestMoment, type BestMoment } from '@food-chain/rules-engine/food-chain/record';
import { describeBeat, describeChapter, roleAt, unmask } from '#lib/food-chain/replay/words.ts';
import { roleName } from '#lib/food-chain/table/words/roles.ts';
import { m } from '#lib/paraglide/messages.js';
import { drawingOf } from '#lib/ui/animals/drawings.ts';
import { localized } from '#lib/ui/language.svelte.ts';

export const PICTURE = { width: 1080, height: 1350 };

/** What a picture shows. It holds no display name, as the people of a room did not agree to be shown around. */
export interface Poster {
  readonly role: Role;
  readonly won: boolean;
  readonly headline: string;
  readonly label: string;
  readonly moment: string;
  readonly actors: readonly Role[];
}

export function posterOf(replay: Replay, seat: Seat, won: boolean): Poster {
  const role = roleAt(replay, seat);
  const headline = (won ? m.record_picture_won : m.record_picture_lost)({ role: localized(role.name) });
  const best = bestMoment(replay, seat);
  if (!best)
    return { role, won, headline, label: m.record_moment(), moment: m.record_moment_none(), actors: [] };
  const seats = best.kind === 'attack' ? [best.attack.attacker, best.attack.target] : [best.seat];
  return {
    ...{ role, won, headline },
    label: m.record_moment_in({ when: describeChapter(replay, best.round) }),
    moment: describeMoment(replay, best),
    actors: seats.map((actor) => roleAt(replay, actor)),
  };
}

function describeMoment(replay: Replay, best: BestMoment): string {
  if (best.kind === 'lie')
    return m.record_moment_lie({ name: unmask(replay, best.seat), role: roleName(replay, best.role) });
  const { what, why } = describeBeat(
    replay,
    best.kind === 'attack' ? best : { kind: 'hunger', starved: [best.seat] },
  );
  return why && best.kind === 'attack' && best.attack.reason !== 'stronger' ? `${what} ${why}` : what;
}

/** A PNG. */
export async function paint(poster: Poster): Promise<Blob> {
  const { role, won, headline, label, moment, actors } = poster;
  const { width, height } = PICTURE;
  const middle = width / 2;
  const footer = `${m.common_title()} · ${location.host}`;
  const [portrait, faces] = await Promise.all([
    imageOf(role),
    Promise.all(actors.map(imageOf)),
    // The font comes in slices, and a canvas does not wait for one.
    document.fonts.load(`800 1em ${token('font')}`, headline + label + moment + footer),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), PICTURE);
  const pen = required(canvas.getContext('2d'), 'canvas');
  const write = (text: string, y: number, size: number, colour: string, weight = 800): void => {
    Object.assign(pen, {
      font: `${weight} ${size}px ${token('font')}`,
      fillStyle: token(colour),
      textAlign: 'center',
    });
    pen.fillText(text, middle, y, width - 160);
  };

  paintNight(pen, token(role.home), token(won ? 'accent' : 'line'));
  pen.drawImage(portrait, middle - 210, 135, 420, 420);
  write(headline, 775, 96, won ? 'accent' : 'ink', 900);

  pen.fillStyle = token('surface');
  pen.beginPath();
  pen.roundRect(60, 840, width - 120, 400, 36);
  pen.fill();
  write(label, 900, 32, 'accent');
  faces.forEach((face, index) =>
    pen.drawImage(face, middle - 70 + 240 * (index - (faces.length - 1) / 2), 925, 140, 140),
  );
  if (faces.length === 2) write('→', 1015, 56, 'danger');
  pen.font = `600 36px ${token('font')}`;
  const lines = wrap(moment, (line) => pen.measureText(line).width <= width - 200);
  const [top, step] = [faces.length > 0 ? 1150 : 1060, Math.min(46, 138 / lines.length)];
  lines.forEach((line, index) =>
    write(line, top + step * (index - (lines.length - 1) / 2) + 8, step - 10, 'ink', 600),
  );
  write(footer, height - 44, 32, 'ink-soft', 600);

  return required(await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)), 'picture');
}

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

function paintNight(pen: CanvasRenderingContext2D, habitat: string, ring: string): void {
  const { width, height } = PICTURE;
  pen.fillStyle = token('ground');
  pen.fillRect(0, 0, width, height);
  const glow = pen.createRadialGradient(width / 2, 350, 200, width / 2, 350, 760);
  glow.addColorStop(0, `${habitat}70`);
  glow.addColorStop(1, `${habitat}00`);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, width, height);

  pen.fillStyle = `${token('ink')}90`;
  for (let star = 1; star <= 60; star++) {
    pen.beginPath();
    pen.arc((star * star * 397) % width, (star * 211) % 640, 1 + (star % 3), 0, 2 * Math.PI);
    pen.fill();
  }
  Object.assign(pen, { fillStyle: token('surface-raised'), strokeStyle: ring, lineWidth: 12 });
  pen.beginPath();
  pen.arc(width / 2, 350, 285, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text.split(' ').reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && fits(longer) ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

async function imageOf({ icon, home }: Role): Promise<HTMLImageElement> {
  const drawing = drawingOf(icon);
  const image = new Image();
  image.src = typeof drawing === 'string' ? drawing : urlOf(drawing, token(home));
  await image.decode();
  return image;
}

/** For a designer's animal, which has an icon and no character. */
function urlOf(Icon: Exclude<ReturnType<typeof drawingOf>, string>, colour: string): string {
  const target = document.createElement('div');
  const mounted = mount(Icon, { target, props: { width: 512, height: 512, color: colour } });
  flushSync();
  const svg = new XMLSerializer().serializeToString(required(target.firstElementChild, 'icon'));
  void unmount(mounted);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
