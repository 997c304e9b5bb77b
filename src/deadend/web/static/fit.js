// Cards take the largest size at which a whole hand fits its space.

const SHAPE = 88 / 63;
const SMALLEST = 34;

export function fit() {
  for (const hand of document.querySelectorAll("[data-fit]")) {
    hand.style.paddingInline = "";
    const style = getComputedStyle(hand);
    const [gap, rowGap] = [parseFloat(style.columnGap), parseFloat(style.rowGap)];
    const width = hand.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - 2; // it is rounded
    const height = hand.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
    const cards = hand.children.length;
    let [best, inARow] = [0, cards];
    for (let rows = 1; rows <= cards; rows++) {
      const across = Math.ceil(cards / rows);
      const size = Math.min((width + gap) / across - gap, ((height + rowGap) / rows - rowGap) / SHAPE);
      if (size > best * 1.12) [best, inARow] = [size, across];
    }
    // Rows of even length look better than a full one and a stub.
    if (inARow < cards && best >= SMALLEST) hand.style.paddingInline = `${(hand.clientWidth - inARow * (best + gap) + gap) / 2 - 1}px`;
    hand.style.setProperty("--card", `${Math.max(SMALLEST, Math.floor(best))}px`);
    hand.classList.toggle("crowded", cards > 0 && best < SMALLEST);
  }
}
