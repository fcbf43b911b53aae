import { getFunctions } from 'firebase-admin/functions';
import { REGION } from '../platform.ts';
import type { Enqueue } from './timer-task.ts';

/** Longer than the longest phase that a ruleset may have. */
export const TIMER_TIMEOUT_SECONDS = 900;

export const enqueueTimer: Enqueue = async (task, id) => {
  try {
    await getFunctions()
      .taskQueue(`locations/${REGION}/functions/phaseTimer`)
      .enqueue(task, { id, dispatchDeadlineSeconds: TIMER_TIMEOUT_SECONDS });
  } catch (error) {
    const isRepeat =
      error instanceof Error && 'code' in error && error.code === 'functions/task-already-exists';
    if (!isRepeat) throw error;
  }
};
