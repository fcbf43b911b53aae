import { onDocumentCreated, onDocumentWritten } from 'firebase-functions/firestore';
import { WARM_INSTANCES } from '../platform.ts';
import { matchmaker } from './index.ts';

export const requestSent = onDocumentCreated(
  { document: 'requests/{uid}', minInstances: WARM_INSTANCES },
  ({ params }) => matchmaker.answerRequest(params.uid),
);

export const sanctionsChanged = onDocumentWritten({ document: 'bans/{uid}', retry: true }, ({ params }) =>
  matchmaker.enforceSanctions(params.uid),
);
