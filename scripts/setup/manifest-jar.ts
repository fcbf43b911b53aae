import { crc32 } from 'node:zlib';

/** A jar that holds only a manifest: a ZIP file with one stored entry. A Java runtime has no `jar` to make it. */
export function manifestJar(manifest: string): Buffer {
  const name = Buffer.from('META-INF/MANIFEST.MF');
  const body = Buffer.from(manifest);
  const [version, flagsAndMethod, modified] = [u16(10), u32(0), u32(0x0021_0000)];
  const sizes = [u32(body.length), u32(body.length), u16(name.length), u16(0)];
  const header = Buffer.concat([version, flagsAndMethod, modified, u32(crc32(body)), ...sizes]);

  const entry = Buffer.concat([u32(0x0403_4b50), header, name, body]);
  const directory = Buffer.concat([u32(0x0201_4b50), version, header, Buffer.alloc(14), name]);
  const end = [u32(0x0605_4b50), u32(0), u16(1), u16(1), u32(directory.length), u32(entry.length), u16(0)];
  return Buffer.concat([entry, directory, ...end]);
}

function u16(value: number): Buffer {
  return u32(value).subarray(0, 2);
}

function u32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}
