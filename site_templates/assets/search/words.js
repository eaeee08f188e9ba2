// English words: when two are nearly the same.

/** A word in the singular and in American spelling. */
export function plainForm(word) {
  if (word.length < 4) return word;
  return word
    .replace(/(..)ies$/, "$1y")
    .replace(/(ss|x|ch|sh|[^aeo]us)es$/, "$1")
    .replace(/([^s])s$/, "$1")
    .replace(/(...)our/, "$1or")
    .replace(/(...[iy])s(e|ed|ing|ation)$/, "$1z$2")
    .replace(/fence/, "fense")
    .replace(/([tb])re$/, "$1er")
    .replace(/oeuvr(e?)/, "euver");
}

/** A word's consonants as they sound, which outlast a guess at its spelling: "sheeka" for "sheikah". */
export function sound(word) {
  const heard = plainForm(word).replace(/ph/g, "f").replace(/c(?=[eiy])|z/g, "s").replace(/[cq]/g, "k");
  return (heard[0].replace(/[aeiou]/, "a") + heard.slice(1).replace(/[aeiouyhw]/g, "")).replace(/(.)\1+/g, "$1");
}

const rows = [0, 1, 2].map(() => new Uint8Array(256));

/** How many letters must be added, dropped, changed or swapped to make `b` of `a`; past `most`, Infinity. */
export function slips(a, b, most) {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  let [older, last, row] = rows;
  for (let j = 0; j <= b.length; j++) last[j] = j;
  for (let i = 1; i <= a.length; i++) {
    let least = (row[0] = i);
    for (let j = 1; j <= b.length; j++) {
      let count = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) count = Math.min(count, older[j - 2] + 1);
      row[j] = count;
      least = Math.min(least, count);
    }
    if (least > most) return Infinity;
    [older, last, row] = [last, row, older];
  }
  return last[b.length] > most ? Infinity : last[b.length];
}
