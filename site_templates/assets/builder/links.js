// A character as a link: #share=1.<its JSON, deflated, in base64url>. Deflate's checksum shows any damage.
const FORMAT = "1";

const DAMAGED = "This link is damaged, perhaps cut short on its way here.\nAsk for it again, or for the character's file. Nothing has been changed.";
const NEWER = "This link was made by a newer version of the builder.\nReload the page and try again. Nothing has been changed.";

async function through(stream, bytes, most = Infinity) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let size = 0, read; !(read = await reader.read()).done; chunks.push(read.value)) {
    if ((size += read.value.length) > most) throw new RangeError();
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function toLink(fields) {
  const packed = await through(new CompressionStream("deflate"), JSON.stringify(fields));
  const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const code = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#share=${FORMAT}.${code}`;
}

export async function fromLink(share, mostBytes) {
  // A chat program may take a sentence's full stop or bracket for part of the link.
  const [, format, code] = share.match(/^(\d+)\.([\w-]+)\W*$/) ?? [];
  if (Number(format) > Number(FORMAT)) throw new Error(NEWER);
  if (format !== FORMAT) throw new Error(DAMAGED);
  try {
    const packed = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(await through(new DecompressionStream("deflate"), packed, mostBytes)));
  } catch (error) {
    const tooBig = `This link is past the limit of ${mostBytes / 1024} KB.\nNothing has been changed.`;
    throw new Error(error instanceof RangeError ? tooBig : DAMAGED);
  }
}
