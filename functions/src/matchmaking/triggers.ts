import { onDocumentCreated } from 'firebase-functions/firestore';
import { turnOut } from './bans.ts';
import { answerRequest } from './requests.ts';

export const requestSent = onDocumentCreated('requests/{uid}', ({ params }) => answerRequest(params.uid));

export const playerBanned = onDocumentCreated('bans/{uid}', ({ params }) => turnOut(params.uid));
