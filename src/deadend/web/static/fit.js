// Cards take the largest size at which a whole hand fits its space, and keep their names and the words that fit whole.

const SHAPE = 88 / 63;
const SMALLEST = 34;
const ROOMY = 66; // from this width, a hand takes another row only for much larger cards
const NARROWEST = 0.72; // of its width, to which a word may be condensed
const TALLEST = 0.75; // of its card, that a name may take
const NAMES = "[data-fit] .name, .place .label";
const TEXTS = `${NAMES}, [data-fit] :is(.tag, .text), [data-optional]`;
const spaces = new WeakMap(); // for each hand and each holder of words, the space that it was last fitted to
const fitted = new WeakSet(); // the texts

/** Fits the cards and words that are new, or whose space has changed. */
export function fit() {
  // Each pass only reads or only writes, since every read after a write lays the table out again.
  const all = [...document.querySelectorAll("[data-fit]")];
  const unsized = all.flatMap((hand) => [...hand.children]).filter((card) => !card.style.width);
  for (const card of unsized) card.style.display = "none"; // or it would be laid out at the wrong size first
  const dealt = new Set(unsized.map((card) => card.parentElement));
  for (const hand of dealt) hand.style.paddingInline = "";
  const hands = all.filter((hand) => isUnfitted(hand, spaceIn(hand)) || dealt.has(hand));
  for (const hand of hands) hand.style.paddingInline = "";
  for (const [index, size] of hands.map(bestSize).entries()) resize(hands[index], size);
  const texts = [...document.querySelectorAll(TEXTS)];
  const holders = [...new Set(texts.map(holderOf))].filter((it) => isUnfitted(it, `${it.offsetWidth} ${it.offsetHeight}`));
  fitWords(texts.filter((text) => holders.includes(holderOf(text)) || !fitted.has(text)));
}

const holderOf = (text) => text.closest(".card, .place") ?? text.parentElement;

function spaceIn(hand) {
  const { width, height, paddingTop, paddingBottom, gap } = getComputedStyle(hand);
  return [width, height, paddingTop, paddingBottom, gap, hand.children.length].join();
}

/** Returns whether an element was last fitted to another space, and notes this one. */
function isUnfitted(element, space) {
  const before = spaces.get(element);
  spaces.set(element, space);
  return space !== before;
}

function bestSize(hand) {
  const style = getComputedStyle(hand);
  const [gap, rowGap] = [parseFloat(style.columnGap), parseFloat(style.rowGap)];
  const width = hand.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - 2; // it is rounded
  const height = hand.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  const shape = parseFloat(style.getPropertyValue("--shape")) || SHAPE; // a crowd may ask for squatter cards
  const cards = hand.children.length;
  let [best, inARow] = [0, cards];
  for (let rows = 1; rows <= cards; rows++) {
    const across = Math.ceil(cards / rows);
    const size = Math.min((width + gap) / across - gap, ((height + rowGap) / rows - rowGap) / shape);
    if (size > best * (best < ROOMY ? 1 : 1.12)) [best, inARow] = [size, across];
  }
  // Rows of even length look better than a full one and a stub.
  const padding = inARow < cards && best >= SMALLEST ? `${(hand.clientWidth - inARow * (best + gap) + gap) / 2 - 1}px` : "";
  return { width: `${Math.max(SMALLEST, Math.floor(best))}px`, padding, crowded: cards > 0 && best < SMALLEST };
}

function resize(hand, { width, padding, crowded }) {
  for (const card of hand.children) {
    if (card.style.width === width) continue;
    Object.assign(card.style, { width, display: "" });
    for (const text of card.querySelectorAll(TEXTS)) release(text);
  }
  hand.style.paddingInline = padding;
  hand.classList.toggle("crowded", crowded);
}

/** The card is marked too, as with `tag-omitted`. A `:has()` for these would make each one restyle the table. */
function mark(text, how, isOn = true) {
  text.classList.toggle(how, isOn);
  if (text.matches(".name, .tag, .text")) holderOf(text).classList.toggle(`${text.classList[0]}-${how}`, isOn);
}

/** Undoes what `fitWords` did to a text. */
function release(text) {
  if (!fitted.delete(text)) return;
  for (const how of ["omitted", "broken", "shortened"]) mark(text, how, false);
  text.style.removeProperty("--condense");
  if (text.dataset.whole) text.firstElementChild.textContent = text.dataset.whole;
}

/** Condenses a word that is a little too wide. A name that is wider still is broken, and any other text left out. */
function fitWords(texts) {
  const names = texts.filter((text) => text.matches(NAMES));
  for (const text of texts) {
    release(text);
    fitted.add(text);
  }
  const measured = texts.map((text) => {
    const words = text.matches(".name, .tag, .label") && text.firstElementChild;
    const condense = words ? Math.min(1, (text.clientWidth - 2) / words.offsetWidth) : 1;
    const cut = text.scrollHeight > text.clientHeight + 4 || (!words && text.scrollWidth > text.clientWidth);
    return { text, condense, cut };
  });
  for (const { text, condense, cut } of measured) {
    if (condense < NARROWEST) mark(text, names.includes(text) ? "broken" : "omitted");
    else if (cut && !names.includes(text)) mark(text, "omitted");
    else if (condense < 1) text.style.setProperty("--condense", condense);
  }
  shorten(names);
}

/** Ends with an ellipsis each name that is too long for its card. A tap on the card still gives all of it. */
function shorten(names) {
  const room = (name) => name.closest(".face, .place").clientHeight * TALLEST;
  const tooLong = names.filter((name) => name.firstElementChild?.offsetHeight > room(name) && name.textContent.length > 4);
  for (const name of tooLong) {
    name.dataset.whole ??= name.textContent;
    mark(name, "shortened");
    const letters = [...name.textContent];
    name.firstElementChild.textContent = `${letters.slice(0, letters.length * 0.8 - 1).join("").trimEnd()}…`;
  }
  if (tooLong.length) shorten(tooLong);
}

document.fonts.addEventListener("loadingdone", () => {
  for (const text of document.querySelectorAll(TEXTS)) release(text);
  fit();
});
