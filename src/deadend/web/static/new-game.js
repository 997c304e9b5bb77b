// The form for a new game. A house rule that is left empty is the difficulty's, which its placeholder shows.

import { showQuery } from "./navigation.js";

const form = document.getElementById("new-game");
let usual = form && chosenRules(); // the rules that the house rules change

function chosenRules() {
  const { rules, byDeck = "{}" } = form.querySelector("[name=difficulty]:checked").dataset;
  return new Map(Object.entries(JSON.parse(byDeck))).get(form.elements.deck.value) ?? JSON.parse(rules);
}

// A deck's own rules are offered with that deck alone, and choosing the deck chooses them.
function offerOwnRules(isNewDeck) {
  const offers = [...form.querySelectorAll(".own-rules")];
  for (const offer of offers) offer.hidden = offer.dataset.deck !== form.elements.deck.value;
  const own = offers.find((offer) => !offer.hidden)?.control;
  const isStale = offers.some((offer) => offer.hidden && offer.control.checked);
  if (isStale || (isNewDeck && own)) (own ?? form.querySelector("[name=difficulty][value=book]")).checked = true;
}

function refresh({ type, target } = {}) {
  offerOwnRules(type === "input" && target.name === "deck");
  const untouched = houseRules().filter((input) => type === "input" && input !== target && input.checked === isOnByDefault(input));
  usual = chosenRules();
  for (const input of untouched) input.checked = isOnByDefault(input);
  for (const input of houseRules()) if (input.type === "number") input.placeholder = usual[input.name];

  const changed = houseRules().some((input) => (input.type === "number" ? input.value : input.checked !== isOnByDefault(input)));
  const rated = !changed && form.elements.deck.value === form.dataset.ratedDeck;
  document.getElementById("changed").hidden = !changed;
  document.getElementById("unrated").hidden = rated;
  for (const rate of form.querySelectorAll("[data-rated]")) rate.hidden = !rated;

  const query = new URLSearchParams(new FormData(form));
  for (const link of document.querySelectorAll(".languages a")) {
    link.setAttribute("href", `${form.dataset.page}?${query}&lang=${link.lang}`);
  }
  if (type !== "pageshow") showQuery(`?${query}`); // so that Back and a reload find the form as it was left
}

const houseRules = () => [...form.querySelectorAll("#house-rules input:not([type=hidden])")];
const isOnByDefault = (input) => (input.name === "choose" ? usual.choose.includes(input.value) : usual[input.name] === true);

if (form) {
  form.addEventListener("input", refresh);
  addEventListener("pageshow", refresh); // going back may restore what was typed
  // A browser cannot point at a wrong value inside a folded panel, and would refuse the form in silence.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  form.addEventListener("click", ({ target }) => {
    if (target.id === "today") form.elements.deal.value = target.value;
    if (target.id === "clear-rules") {
      for (const input of houseRules()) {
        if (input.type === "number") input.value = "";
        else input.checked = isOnByDefault(input);
      }
    }
    if (target.type === "button") refresh();
  });
}
