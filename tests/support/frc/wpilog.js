import assert from 'node:assert/strict';

/** A plain reader of WPILOG files: each entry by name, with its type and its records. */
export function readLog(bytes) {
  const file = Buffer.from(bytes);
  assert.equal(file.toString('latin1', 0, 8), 'WPILOG\0\x01');
  const entries = new Map();
  for (let at = 12 + file.readUInt32LE(8); at < file.length; ) {
    const widths = file[at++];
    const [id, size, time] = [widths & 3, (widths >> 2) & 3, widths >> 4].map((width) => {
      at += width + 1;
      return file.readUIntLE(at - width - 1, width + 1);
    });
    const payload = file.subarray(at, at + size);
    at += size;
    if (id > 0) {
      entries.get(id).records.push({ time, payload });
      continue;
    }
    const textAt = (start) => payload.toString('utf8', start + 4, start + 4 + payload.readUInt32LE(start));
    const type = textAt(9 + payload.readUInt32LE(5));
    entries.set(payload.readUInt32LE(1), { name: textAt(5), type, records: [] });
  }
  return Object.fromEntries([...entries.values()].map((entry) => [entry.name, entry]));
}

export const doublesOf = ({ payload }) =>
  Array.from({ length: payload.length / 8 }, (_, i) => payload.readDoubleLE(8 * i));
