// Yes, no and hello.
import type { Signal } from '../../model/signal.ts';
import type { Frame } from './frame.ts';
import { isAny } from './word.ts';

const say = (kind: 'agree' | 'disagree' | 'greet', isSaid: boolean): Signal[] => (isSaid ? [{ kind }] : []);

/** ㅇㅋ, 콜, 찬성합니다 */
export function yes(frame: Frame): Signal[] {
  const isPlain = !frame.is('past', 'order', 'favour', 'want', 'anyone', 'dont', 'modifier');
  // The ㅇㅇ that ends "3번 사자임 ㅇㅇ" only stresses it.
  const { previous } = frame.carried;
  const stresses =
    previous?.clause.closed === false && previous.holds('role', 'area', 'seat') && frame.clause.closed;
  if (frame.asks || frame.strays || stresses || !isPlain) return [];
  return frame.negated ? say('disagree', standsAlone(frame)) : say('agree', true);
}

/** 네, 그래, 좋아, 맞아: a yes only as an answer in itself. */
export function weakYes(frame: Frame): Signal[] {
  return say(
    'agree',
    standsAlone(frame) &&
      !frame.negated &&
      !frame.holds('seat') &&
      !(frame.holds('right') && frame.is('link')),
  );
}

/** ㄴㄴ, 싫은데, 그건 아니지 */
export function no(frame: Frame): Signal[] {
  return say(
    'disagree',
    standsAlone(frame) &&
      !frame.negated &&
      !frame.speaksOf('seat') &&
      !(frame.holds('isnt') && frame.carried.previous?.holds('role')),
  );
}

export function hello(frame: Frame): Signal[] {
  return say('greet', !frame.holds('other') && !frame.carried.previous?.holds('yes', 'weak-yes'));
}

/** Whether it is neither a verdict on something nor the end of a longer sentence. */
function standsAlone(frame: Frame): boolean {
  const { words, queried } = frame.clause;
  const { previous } = frame.carried;
  const endsSentence =
    previous?.clause.closed === false &&
    !isAny(previous.clause.verb, 'yes', 'weak-yes', 'no', 'no-no', 'hello', 'role') &&
    !previous.is('state', 'plain', 'promise') &&
    !(previous.bare && previous.words.length === 1 && previous.holds('other-verb'));
  // "싫은데?" is still a no.
  const asks = frame.is('ask', 'wonder') || (queried && !/데요?$/.test(frame.clause.verb?.text ?? ''));
  const isAlone = words.every((word) =>
    isAny(word, 'filler', 'me', 'you', 'words', 'seat', 'not', 'this-game'),
  );
  return (
    isAlone &&
    !endsSentence &&
    !(previous?.is('report') && !previous.clause.closed) &&
    !frame.is('except') &&
    !asks &&
    !frame.is('past', 'modifier', 'anyone', 'order', 'dont') &&
    !(frame.is('will') && !frame.holds('no', 'good'))
  );
}
