/** A made-up network to try the page with: three close groups, and a few weak ties between them. */

const [GROUPS, SIZE] = [3, 8];

export function exampleNetwork() {
  const name = (/** @type {number} */ vertex) => `${"abc"[Math.floor(vertex / SIZE)]}${(vertex % SIZE) + 1}`;
  const rows = ["from,to,weight"];
  for (let from = 0; from < GROUPS * SIZE; from++) {
    for (let to = from + 1; to < GROUPS * SIZE; to++) {
      const scatter = (7 * from * from + 13 * to + from * to) % 11;
      const weight = name(from)[0] === name(to)[0] ? scatter - 2 : 2 * scatter - 18;
      if (weight > 0) rows.push(`${name(from)},${name(to)},${weight}`);
    }
  }
  return rows.join("\n");
}
