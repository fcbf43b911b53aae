import { onDocumentCreated } from 'firebase-functions/firestore';
import { matchmaker } from './index.ts';

export const requestSent = onDocumentCreated('requests/{uid}', ({ params }) =>
  matchmaker.answerRequest(params.uid),
);

export const playerBanned = onDocumentCreated('bans/{uid}', ({ params }) => matchmaker.turnOut(params.uid));
