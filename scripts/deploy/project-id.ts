import { InvalidArgumentError } from 'commander';

export function parseProjectId(id: string): string {
  if (/^[a-z][a-z0-9-]{4,28}[a-z0-9]$/.test(id)) return id;
  throw new InvalidArgumentError(
    'An id is 6 to 30 small letters, digits and hyphens. Find it in Project settings.',
  );
}

/** A `demo-` project exists only in the emulators. */
export function isEmulated(projectId: string): boolean {
  return projectId.startsWith('demo-');
}
