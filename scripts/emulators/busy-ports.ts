import { createServer } from 'node:net';
import { UserError } from '../setup/user-error.js';
import { HOST, type Ports } from './addresses.ts';

export async function requireFreePorts(ports: Partial<Ports>, advice: string): Promise<void> {
  for (const [name, port] of Object.entries(ports)) {
    if (await isFree(port)) continue;
    const finder = process.platform === 'win32' ? `netstat -ano | findstr :${port}` : `lsof -i :${port}`;
    throw new UserError(`Port ${port} (${name}) is in use. \`${finder}\` shows by what.\n${advice}`);
  }
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().once('error', () => resolve(false));
    server.listen(port, HOST, () => server.close(() => resolve(true)));
  });
}
