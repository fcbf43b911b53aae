import type { BattleEvent, Side } from '@food-chain/rules-engine/colosseum';
import { prefersReducedMotion } from 'svelte/motion';
import { m } from '#lib/paraglide/messages.js';
import { cue } from '#lib/ui/cues.ts';
import { paced, shake } from '../options.ts';
import { STATUS_NAMES } from '../wording.ts';

export interface Shout {
  readonly text: string;
  readonly tone: 'wound' | 'armor' | 'good' | 'gold' | 'plain';
}

/** The words that rise over a fighter. */
export function shoutOf(event: BattleEvent): Shout | null {
  switch (event.type) {
    case 'bet':
      if (event.won) return null;
      return {
        text: event.action === 'attack' ? m.colosseum_float_miss() : m.colosseum_float_fumble(),
        tone: 'plain',
      };
    case 'damage':
      if (event.amount > 0) return { text: `−${event.amount}`, tone: 'wound' };
      return { text: m.colosseum_float_blocked({ amount: event.blocked }), tone: 'armor' };
    case 'armor':
      return { text: `${m.colosseum_armor()} +${event.amount}`, tone: 'armor' };
    case 'heal':
      return { text: `+${event.amount}`, tone: 'good' };
    case 'tip':
      return { text: `+${m.colosseum_gold_amount(event)}`, tone: 'gold' };
    case 'status':
      return { text: STATUS_NAMES[event.status](), tone: 'gold' };
    case 'pass':
      return { text: STATUS_NAMES[event.because](), tone: 'plain' };
    case 'dodge':
      return { text: m.colosseum_float_dodge(), tone: 'good' };
    case 'counter':
      return { text: m.colosseum_float_counter(), tone: 'gold' };
    case 'immune':
      return { text: m.colosseum_float_immune(), tone: 'plain' };
    case 'cleanse':
      return { text: m.colosseum_float_cleanse(), tone: 'good' };
    case 'wounded':
      return { text: m.colosseum_float_wounded(), tone: 'gold' };
    default:
      return null;
  }
}

const LUNGES = {
  safe: 'translateX(55px)',
  normal: 'translateX(90px) rotate(4deg)',
  risky: 'translate(105px, -22px) rotate(9deg)',
};

/** Acts out one event. Nothing waits for these movements, so they may be cut short or never run. */
export function perform(stage: HTMLElement, event: BattleEvent): void {
  if (event.type === 'damage' && event.amount > 0 && event.cause === 'risky') cue('strike');
  else if (event.type === 'damage') cue('tick');
  if (event.type === 'fall') cue(event.side === 'enemy' ? 'victory' : 'defeat');
  if (event.type === 'turn' || prefersReducedMotion.current) return;

  const part = (selector: string, side: Side = event.side): SVGElement | null =>
    stage.querySelector(`[data-side="${side}"] ${selector}`);
  const body = part('.body');
  const strike = (lunge: string): void => {
    const limb = part('.limb');
    move(body, 560, { transform: 'translateX(-10px)', offset: 0.15 }, { transform: lunge, offset: 0.42 });
    move(limb, 560, { transform: 'none', offset: 0.18 }, { transform: limb?.dataset.strike, offset: 0.42 });
  };

  if (event.type === 'counter') strike(LUNGES.normal);
  if (event.type === 'bet' && event.action === 'attack') {
    strike(event.won ? LUNGES[event.risk] : 'translateX(38px) rotate(15deg)');
  }
  if (event.type === 'bet' && event.action === 'defend') {
    const stance = event.won ? 'translateX(-8px) scaleY(0.93)' : 'translateX(-14px) rotate(-10deg)';
    move(body, 480, { transform: stance, offset: 0.4 });
    move(part('.guard'), 480, { transform: event.won ? 'translateY(-14px) scale(1.2)' : 'translateY(30px)' });
  }
  if (event.type === 'dodge')
    move(body, 420, { transform: 'translate(-40px, -10px) rotate(-8deg)', offset: 0.25 });
  if (event.type === 'pass') move(body, 600, { transform: 'rotate(-6deg)' }, { transform: 'rotate(6deg)' });
  if (event.type === 'wounded') move(body, 500, { transform: 'scale(1.14)' });
  if (event.type === 'damage') {
    const hurt = event.amount > 0;
    const recoil = hurt ? 'translateX(-22px) rotate(-8deg)' : 'translateX(-7px)';
    move(body, 360, { transform: recoil, offset: 0.15 });
    if (event.cause === 'bleed') return;
    const burst = [
      { opacity: 1, transform: 'scale(0.4)' },
      { opacity: 1 },
      { opacity: 0, transform: 'scale(1.3)' },
    ];
    part(hurt ? '.slash' : '.sparks')?.animate(burst, paced(320));
    if (hurt && shake.current === 'on') tremble(stage, event.cause === 'risky' ? 9 : 3);
  }
}

function move(part: Element | null, ms: number, ...poses: Keyframe[]): void {
  const frames = [{ transform: 'none' }, ...poses, { transform: 'none' }];
  part?.animate(
    frames.map((frame) => ({ ...frame, easing: 'ease-in-out' })),
    paced(ms),
  );
}

function tremble(stage: HTMLElement, pixels: number): void {
  const jolts = [1, -0.8, 0.5, -0.2].map((share) => ({
    transform: `translate(${share * pixels}px, ${(share * pixels) / 2}px)`,
  }));
  move(stage, 260, ...jolts);
}
