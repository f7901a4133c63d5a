// The types of the names that `decoder.rs` fills in before `decoder.js` runs.

/** Two children, a weight, the sum of its squared errors, and the last bits seen. */
interface Cell {
  [bit: number]: Cell;
  weight: number;
  squares: number;
  history: number;
}

// These become the indices 2, 3 and 4, since a cell is an array.
declare const WEIGHT: "weight";
declare const SQUARES: "squares";
declare const HISTORY: "history";

/** A new cell that will only have children. */
declare const ROOT: Cell;
/** A new cell that has learnt nothing. */
declare const FRESH: Cell;
/** Becomes an array of its arguments, which a property lookup joins with commas. */
declare function KEY(mask: number, values: number[]): string;

/** For each context, the entries of `recent` that make it up. There are at most 32. */
declare const MASKS: number[];
/** What the steps of the two kinds of weight are divided by. */
declare const NODE_INERTIA: number;
declare const HISTORY_INERTIA: number;

/** The bytes in the text. */
declare const LENGTH: number;
/** 128 if they are all ASCII, or else 256. */
declare const TOP: number;

/** Where the first digit of the coded number is. */
declare const START: number;
/** Runs `text`, and is false. */
declare const LAUNCH: false;

/** The coded number, in a ZIP's page. */
declare const CODED: string;
/** A served page's own bytes. */
declare const FILE: Uint8Array;
/** From disk, the decoder runs in a handler of the element that holds the digits. */
declare const innerHTML: string;
