// The rules behind the stand-in Wordle pages. Each page supplies its own markup as a view.
//
// Query parameters:
//   word=crane   the secret
//   reject=a,b   words the page refuses; every other word is accepted
//   played=a,b   rows already on the board; no help dialog opens
//   typed=abc    letters already in the current row
//   speed=10     divides the delays, but not how long a rejection shows
//   stall=1      takes letters but never answers Enter
//   lie=1        colours every new guess green, green, green, green, yellow
//   hard=1       refuses guesses that break hard mode
//   silent=1     refuses with neither mark nor toast
//
// Every five-letter submission, accepted or not, is POSTed to /submitted?word=...
"use strict";

const ROWS = 6;
const LENGTH = 5;
const FLIP_MS = 1700;
const STATISTICS_MS = 1500; // after the last flip
const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];
const LIE = ["correct", "correct", "correct", "correct", "present"];

const query = new URLSearchParams(location.search);
const flag = (name) => query.get(name) === "1";
const param = (name) => (query.get(name) ?? "").toLowerCase();
const list = (name) => param(name).split(",").filter(Boolean);

/** Run `action` after `ms`, scaled by the `speed` parameter. */
function later(ms, action) {
  return setTimeout(action, ms / (Number(param("speed")) || 1));
}

/** The first element of an HTML fragment. */
function element(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return document.adoptNode(template.content.firstElementChild);
}

/** The help dialog's 15 example tiles, three of them coloured; `tile` gives one tile's markup. */
function examples(tile) {
  return [["mango", 0, "correct"], ["fjord", 2, "present"], ["quilt", 4, "absent"]]
    .map(([word, at, colour]) => [...word].map((letter, i) => tile(letter, i === at ? colour : "")))
    .map((tiles) => `<div class="example">${tiles.join("")}</div>`)
    .join("");
}

/** Greens claim their letters first; yellows take what is left, from the left. */
function score(guess, secret) {
  const unclaimed = [...secret].filter((letter, i) => letter !== guess[i]);
  return [...guess].map((letter, i) => {
    if (letter === secret[i]) return "correct";
    if (!unclaimed.includes(letter)) return "absent";
    unclaimed.splice(unclaimed.indexOf(letter), 1);
    return "present";
  });
}

/** Why hard mode refuses `guess`, or undefined if it does not. */
function hardModeFault(guess, history) {
  for (const { word, colours } of history) {
    const moved = colours.findIndex((colour, i) => colour === "correct" && guess[i] !== word[i]);
    if (moved >= 0) return `${ORDINALS[moved]} letter must be ${word[moved].toUpperCase()}`;
    const spare = [...guess];
    for (const letter of [...word].filter((_, i) => colours[i] !== "absent")) {
      if (!spare.includes(letter)) return `Guess must contain ${letter.toUpperCase()}`;
      spare.splice(spare.indexOf(letter), 1);
    }
  }
}

/**
 * Run one game on `view`, which has these methods (rows count from 0):
 *   type(row, letters)           show the letters typed so far
 *   reveal(row, word, colours)   start the flip
 *   settle(row, word, colours)   show the row as it is after the flip
 *   mark(row, on)                set or clear the rejection mark
 *   toast(message), help(), statistics()
 *   covered()                    whether a dialog is keeping keys from the board
 * and these quirks:
 *   markMs           how long the rejection mark stays
 *   renderMs         how long a letter takes to appear; letters typed meanwhile are dropped
 *   keysDuringFlip   whether keys count while a row flips
 *   mainEnterOnly    whether the keypad's Enter is ignored
 */
function play(view) {
  const secret = param("word") || "crane";
  const history = list("played").slice(0, ROWS).map((word) => ({ word, colours: score(word, secret) }));
  let letters = param("typed").slice(0, LENGTH);
  let flipping = false;
  let rendering = false;
  let markTimer;

  const won = () => history.some(({ colours }) => colours.every((colour) => colour === "correct"));
  const over = () => won() || history.length === ROWS;

  function type(letter) {
    if (rendering || letters.length === LENGTH) return;
    const show = () => {
      letters += letter;
      rendering = false;
      view.type(history.length, letters);
    };
    rendering = true;
    if (view.renderMs) later(view.renderMs, show);
    else show();
  }

  function erase() {
    letters = letters.slice(0, -1);
    view.type(history.length, letters);
  }

  function refuse(message) {
    if (flag("silent")) return;
    const row = history.length;
    view.mark(row, true);
    view.toast(message);
    clearTimeout(markTimer);
    // At any speed, or a busy machine would miss it.
    markTimer = setTimeout(() => view.mark(row, false), view.markMs);
  }

  function submit() {
    const word = letters;
    if (word.length === LENGTH) fetch(`/submitted?word=${word}`, { method: "POST" }).catch(() => {});
    if (flag("stall")) return;
    if (word.length < LENGTH) return refuse("Not enough letters");
    if (list("reject").includes(word)) return refuse("Not in word list");
    const fault = flag("hard") && hardModeFault(word, history);
    if (fault) return refuse(fault);

    const row = history.length;
    const colours = flag("lie") ? LIE : score(word, secret);
    history.push({ word, colours });
    const last = over();
    letters = "";
    flipping = true;
    view.mark(row, false);
    view.reveal(row, word, colours);
    later(FLIP_MS, () => {
      flipping = false;
      view.settle(row, word, colours);
      if (last) finish();
    });
  }

  function finish() {
    view.toast(won() ? "Solved" : secret.toUpperCase());
    later(STATISTICS_MS, () => view.statistics());
  }

  addEventListener("keydown", (event) => {
    if (over() || view.covered() || (flipping && !view.keysDuringFlip)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter") {
      event.preventDefault(); // or it would press whichever button has the focus
      if (!view.mainEnterOnly || event.code === "Enter") submit();
    } else if (event.key === "Backspace") erase();
    else if (/^[a-z]$/i.test(event.key)) type(event.key.toLowerCase());
  });

  history.forEach(({ word, colours }, row) => view.settle(row, word, colours));
  if (over()) finish();
  else view.type(history.length, letters);
  if (history.length === 0) view.help();
}
