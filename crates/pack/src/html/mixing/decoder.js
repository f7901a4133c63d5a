// Unpacks a text that was coded by context mixing, and runs it. `model.rs` and `coder.rs` mirror it.
//
// The logit of each bit is a sum of weights, one or two for each context, and AdaGrad trains them
// as it goes. Only + - * / and square roots touch a fraction, so every engine gets the same bits.
//
// `decoder.rs` shortens this file. It fills in the names in capitals (see `blanks.d.ts`), and keeps
// a line that ends in "if X" only when X holds.

for (
  // Declared here, so that the text finds no stray globals and the tables can be freed.
  let
    // The low six bits of each character are a digit. It comes first, for the sake of deflate.
    coded = CODED, // if inline
    /** @type {Record<any, Cell>} */ cells = {},
    // What contexts are picked from: eight bytes, latest first, and then the summaries below.
    /** @type {number[]} */ recent = [],
    // Each open bracket, with the byte before it.
    /** @type {number[]} */ brackets = [], // if brackets
    digits = innerHTML, // if disk
    // Each of the file's characters stands for its rank.
    alphabet = [...new Set(digits)].sort(), // if disk
    text = '',
    // A hash of the letters since the last byte that was not one.
    word = 0,
    // The last four bytes that were not letters.
    marks = 0,
    // How far into `range` the coded number lies.
    offset = 0,
    range = 1,
    read = START,
    // A handler looks up globals slowly, through its element and the document.
    root = Math.sqrt, // if handler
    /** @type {Cell[]} */ nodes,
    /** @type {number} */ byte,
    /** @type {number} */ bit,
    /** @type {number} */ sum;
  text.length < LENGTH || LAUNCH;

) {
  // Each context has a binary tree, with a node for every start of a byte that has followed it.
  nodes = MASKS.map((mask) =>
    cells[KEY(mask, recent.filter((node, index) => mask >> index & 1))] ??= ROOT);
  for (byte = 1; byte < TOP; byte += byte + bit) {
    for (; range < 1e6; range *= 255) // if disk
      offset = offset * 255 + alphabet.indexOf(digits[read++]); // if disk
    for (; range < 1e6; range *= 256) // if served
      offset = offset * 256 + FILE[read++]; // if served
    for (; range < 1e6; range *= 64) // if inline
      offset = offset * 64 | coded.charCodeAt(read++) & 63; // if inline

    sum = 1;
    nodes = nodes.map((node, index) => (
      node = node[byte & 1] ??= FRESH,
      sum += node[WEIGHT],
      // A second weight is shared by this context's nodes that have seen the same last few bits.
      sum += (cells[node[HISTORY] * 32 + index] ??= FRESH)[WEIGHT], // if histories
      node
    ));
    // (1 + x / 128) ** 128 stands in for exp(x), which engines round differently.
    for (bit = 7; bit--; ) sum *= sum;

    // The part of the range that means a one. Neither part is ever empty.
    bit = (range - 2) / (1 + sum) + 1 | 0;
    bit = offset < bit ? (range = bit, 1) : (offset -= bit, range -= bit, 0);

    // From here on, `sum` is the error.
    sum = 1 / (1 + sum) - bit;
    nodes.map((node, index) => {
      node[WEIGHT] += sum / root(node[SQUARES] += sum * sum) / NODE_INERTIA;
      index = node[HISTORY] * 32 + index; // if histories
      // The bits follow a leading one, which sticks when it reaches the top.
      node[HISTORY] = node[HISTORY] * 2 & 255 | node[HISTORY] & 128 | bit; // if histories
      node = cells[index]; // if histories
      node[WEIGHT] += sum / root(node[SQUARES] += sum * sum) / HISTORY_INERTIA; // if histories
    });
  }
  text += String.fromCharCode(byte -= TOP);

  word = byte > 64 && byte % 32 < 27 ? word * 31 + byte | 0 : (marks = marks << 8 | byte, 0);
  // Square and curly brackets differ only in bit 5.
  if (byte == 40 || (byte | 32) == 123) brackets.push(byte << 8 | recent[0]); // if brackets
  if (byte == 41 || (byte | 32) == 125) brackets.pop(); // if brackets
  recent = [byte, ...recent.slice(0, 7), word, marks, marks << 16,
    brackets[brackets.length - 1] | 0, // if brackets
  ];
}
