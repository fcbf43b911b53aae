import * as z from 'zod/mini';
import { required } from '../../core/index.ts';
import type { Seat } from '../model/state.ts';
import { yesOrNoField, type Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly predicts: boolean;
  }
  interface MemoryOf {
    prediction: Seat;
  }
  interface WinArguments {
    'prediction-wins': unknown;
  }
}

/** Its owner names another player as a winner. */
export const prediction: Ability<Seat, 'other-player'> = {
  id: 'prediction',
  field: { name: 'predicts', reader: yesOrNoField, isRequired: true },
  memory: {
    schema: z.int(),
    starts: ({ seat, roles }) => roles.map((_, index) => index + 1).filter((other) => other !== seat),
    shownTo: ['owner', 'results'],
  },
  action: { phase: 'meeting', picks: 'other-player', scenarioKey: 'prediction', use: (_, seat) => seat },
  win: {
    kind: 'prediction-wins',
    koreanName: '예측 적중',
    argument: 'none',
    judge: ({ me, winsWith }) => winsWith(required(me.abilities.prediction, 'prediction')),
  },
};
