import { answerCalls } from './answer.ts';
import { HANDLERS } from './handlers.ts';

// One function answers every call, as each further one has cold starts of its own, and a process of its own locally.
export const call = answerCalls(HANDLERS);
