// Gives a region new HTML. A card that stays the same is kept, so that it is not styled, laid out and painted again.

const LISTS = "ul, li, .hand, .kit, .stored"; // these stay too, and are refilled in their turn
const sources = new WeakMap(); // the HTML that a node came as, before fit.js or an animation changed it

const htmlOf = (node) => node.outerHTML ?? node.data;
const isSame = (old, fresh) => sources.get(old) === htmlOf(fresh);
const isSameList = (old, fresh) => fresh.matches?.(LISTS) && old.tagName === fresh.tagName && old.className === fresh.className;
const picturesIn = (nodes) => nodes.flatMap((node) => [...(node.querySelectorAll?.("img") ?? [])]);

/** With `anew`, only pictures are kept. */
export function refill(region, html, anew) {
  const draft = document.createElement("template");
  draft.innerHTML = html;
  merge(region, draft.content, anew);
}

function merge(holder, draft, anew) {
  const [spare, drafted] = [[...holder.childNodes], [...draft.childNodes]];
  const kept = drafted.map((fresh) => !anew && take(spare, (old) => isSame(old, fresh)));
  const wanted = drafted.map((fresh, index) => {
    if (kept[index]) return kept[index];
    const list = !anew && take(spare, (old) => isSameList(old, fresh));
    if (!list) return remember(fresh);
    sources.set(list, htmlOf(fresh));
    merge(list, fresh);
    return list;
  });
  for (const old of spare) old.remove();
  movePictures(picturesIn(spare), picturesIn(wanted.filter((node) => !node.isConnected)));
  for (const [index, node] of wanted.entries()) {
    if (holder.childNodes[index] !== node) holder.insertBefore(node, holder.childNodes[index] ?? null);
  }
}

function remember(node) {
  sources.set(node, htmlOf(node));
  if (node.matches?.(LISTS)) node.childNodes.forEach(remember);
  return node;
}

/** Pictures that stay are moved, not made again, so that they never blink. A copy stays behind, for a card that leaves. */
function movePictures(spare, wanted) {
  for (const picture of wanted) {
    const old = take(spare, (it) => it.outerHTML === picture.outerHTML);
    old?.replaceWith(old.cloneNode());
    if (old) picture.replaceWith(old);
  }
}

/** Takes the first node that passes the test out of the list, and returns it. */
function take(nodes, test) {
  const index = nodes.findIndex(test);
  return index < 0 ? null : nodes.splice(index, 1)[0];
}

for (const region of document.querySelectorAll("main > section")) region.childNodes.forEach(remember);
