import getPort, { clearLockedPorts } from 'get-port';
import { UserError } from '../setup/user-error.js';
import { HOST, type Ports } from './addresses.ts';

export async function requireFreePorts(ports: Partial<Ports>, advice: string): Promise<void> {
  // Or else a port that an earlier check found free would count as taken.
  clearLockedPorts();
  for (const [name, port] of Object.entries(ports)) {
    if ((await getPort({ host: HOST, port })) === port) continue;
    const finder = process.platform === 'win32' ? `netstat -ano | findstr :${port}` : `lsof -i :${port}`;
    throw new UserError(`Port ${port} (${name}) is in use. \`${finder}\` shows by what.\n${advice}`);
  }
}
