import type { MemberId } from '@food-chain/rules-engine/lobby';
import { roomMutes } from '#lib/food-chain/lobby/remembered.ts';

export function isMuted(code: string, member: MemberId): boolean {
  return roomMutes.has(`${code}-${member}`);
}

export function toggleMute(code: string, member: MemberId): void {
  roomMutes.set(`${code}-${member}`, !isMuted(code, member));
}
