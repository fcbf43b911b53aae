import { randomUUID } from 'node:crypto';
import { hashOf } from '@food-chain/rules-engine/core';
import { LOCAL_STAFF_LINK } from '@food-chain/rules-engine/documents';
import { origin, PROJECT_ID, type Ports } from './addresses.ts';

/** A link that makes its first opener a designer and a moderator on these emulators. It voids the one before. */
export async function issueStaffLink(ports: Ports, sitePort = ports.hosting): Promise<string> {
  const token = randomUUID();
  const documents = `${origin(ports.firestore)}/v1/projects/${PROJECT_ID}/databases/(default)/documents`;
  const response = await fetch(`${documents}/${LOCAL_STAFF_LINK.path()}`, {
    method: 'PATCH',
    headers: { authorization: 'Bearer owner' },
    body: JSON.stringify({ fields: { hash: { stringValue: hashOf({ token }) } } }),
  });
  if (!response.ok) throw new Error(`The staff link could not be stored: ${await response.text()}`);
  return `${origin(sitePort)}/studio?staff=${token}`;
}

export function describeStaffLink(link: string): string {
  return `To become staff and open the studio, use this link once: ${link}`;
}
