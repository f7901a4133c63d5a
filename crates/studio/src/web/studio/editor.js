// A text area with line numbers, which marks the line of an error.

import { byId, say } from "../dom.js";
import { Refusal } from "./api.js";

const TYPING_MS = 150;

export class Editor {
  /** @param {string} id @param {string} text @param {() => void} onChange It is called when typing pauses. */
  constructor(id, text, onChange) {
    this.area = byId(id, HTMLTextAreaElement);
    this.gutter = byId(`${id}-lines`, HTMLElement);
    this.message = byId(`${id}-error`, HTMLButtonElement);
    this.line = 0;
    this.column = 0;
    let timer = 0;
    this.area.value = text;
    this.area.oninput = () => {
      this.number();
      clearTimeout(timer);
      timer = setTimeout(onChange, TYPING_MS);
    };
    this.area.onscroll = () => (this.gutter.scrollTop = this.area.scrollTop);
    this.message.onclick = () => this.goToError();
    this.number();
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    this.area.value = text;
    this.area.dispatchEvent(new Event("input"));
  }

  number() {
    const numbers = this.text.split("\n").map((_, index) => `${index + 1}\n`);
    const mark = Object.assign(document.createElement("mark"), { textContent: numbers[this.line - 1] ?? "" });
    this.gutter.replaceChildren(numbers.slice(0, Math.max(this.line - 1, 0)).join(""), mark, numbers.slice(this.line).join(""));
    this.gutter.scrollTop = this.area.scrollTop;
  }

  /** Shows an error, or with none, clears it. @param {unknown} [error] */
  complain(error) {
    if (error instanceof Error && error.name == "AbortError") return;
    const { line = 0, column = 0 } = error instanceof Refusal ? error.facts : {};
    [this.line, this.column, this.message.hidden] = [line, column, !error];
    this.area.ariaInvalid = String(Boolean(error));
    this.area.style.setProperty("--error-line", String(line || -9));
    say(this.message, line && error instanceof Error ? new Error(`Line ${line}: ${error.message}`) : error ?? "");
    this.number();
  }

  goToError() {
    const before = this.text.split("\n").slice(0, Math.max(this.line - 1, 0));
    const at = before.reduce((sum, line) => sum + line.length + 1, Math.max(this.column - 1, 0));
    this.area.setSelectionRange(at, at);
    this.area.focus();
  }
}
