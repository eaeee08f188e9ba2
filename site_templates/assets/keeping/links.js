// Any JSON as part of a link: <format>.<the JSON, deflated, in base64url>. Deflate's checksum shows any damage.
const DAMAGED =
  "This link is damaged, perhaps cut short on its way here.\nAsk for it again, or for a file. Nothing has been changed.";
const NEWER =
  "This link was made by a newer version of the site.\nReload the page, and tap Update if it is offered. Nothing has been changed.";

/**
 * @param {CompressionStream | DecompressionStream} stream
 * @param {BlobPart} bytes
 */
async function through(stream, bytes, most = Number.POSITIVE_INFINITY) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > most) throw new RangeError();
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * The result belongs after an address's `#`, which never reaches a server.
 * @param {unknown} data
 * @param {number} format
 */
export async function pack(data, format) {
  const packed = await through(new CompressionStream("deflate"), JSON.stringify(data));
  const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `${format}.${letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Throws, with a message for the user, unless the link is whole and in the `latest` format or an earlier one.
 * @param {string} packed
 * @param {number} latest
 * @param {number} mostBytes
 * @returns {Promise<{ format: number, data: unknown }>}
 */
export async function unpack(packed, latest, mostBytes) {
  // A chat program may take a sentence's full stop or bracket for part of the link.
  const [, format, code] = packed.match(/^([1-9]\d*)\.([\w-]+)\W*$/) ?? [];
  if (!format) throw new Error(DAMAGED);
  if (Number(format) > latest) throw new Error(NEWER);
  try {
    const letters = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    const text = new TextDecoder().decode(
      await through(new DecompressionStream("deflate"), bytes, mostBytes),
    );
    return { format: Number(format), data: JSON.parse(text) };
  } catch (error) {
    const tooBig = `This link is past the limit of ${mostBytes / 1024} KB.\nNothing has been changed.`;
    throw new Error(error instanceof RangeError ? tooBig : DAMAGED);
  }
}
