// A few text files as a zip. A gzip holds all that a zip needs of a file: its deflated bytes, checksum and size.
const GZIP_HEAD = 10;
const GZIP_TAIL = 8;
const [VERSION, IN_UTF_8, DEFLATED, NEW_YEAR_1980] = [20, 0x800, 8, 0x21];

/** @type {(...numbers: number[]) => number[]} */
const shorts = (...numbers) => numbers.flatMap((number) => [number & 255, (number >>> 8) & 255]);
/** @type {(...numbers: number[]) => number[]} */
const longs = (...numbers) => numbers.flatMap((number) => shorts(number, number >>> 16));

/** @param {Record<string, string>} files Each file's text, by its path. */
export async function zip(files) {
  const [bodies, directory] = [/** @type {number[][]} */ ([]), /** @type {number[][]} */ ([])];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = [...new Uint8Array(await new Response(stream).arrayBuffer())];
    const [data, checksum, size] = [
      gzip.slice(GZIP_HEAD, -GZIP_TAIL),
      gzip.slice(-GZIP_TAIL, -4),
      gzip.slice(-4),
    ];
    const name = [...new TextEncoder().encode(path)];
    const about = [shorts(VERSION, IN_UTF_8, DEFLATED, 0, NEW_YEAR_1980), checksum, longs(data.length), size];
    const header = [...about.flat(), ...shorts(name.length, 0)];
    const body = [longs(0x04034b50), header, name, data].flat();
    directory.push(
      [longs(0x02014b50), shorts(VERSION), header, shorts(0, 0, 0), longs(0, offset), name].flat(),
    );
    bodies.push(body);
    offset += body.length;
  }
  const end = [
    longs(0x06054b50),
    shorts(0, 0, bodies.length, bodies.length),
    longs(directory.flat().length, offset),
  ];
  return Uint8Array.from([...bodies, ...directory, ...end, shorts(0)].flat());
}
