// The emulators' entry point. A deploy starts from `index.ts`, which reaches nothing that is added here.
export * from './index.ts';

import { answerCalls } from './calls/answer.ts';
import { HANDLERS } from './calls/handlers.ts';
import { claimLocalStaff } from './studio/local-link.ts';

export const call = answerCalls([...HANDLERS, claimLocalStaff]);
