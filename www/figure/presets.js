/** Named figures, as the attributes that draw them. @type {Record<string, Record<string, string>>} */
export const presets = {
  "yin-1": { view: "surface", subgraphs: "triangle 5-cycle" },
};
