// The sheet that opens over a page, and the question before a step that cannot be taken back.

const sheet = document.getElementById("sheet");
const question = document.getElementById("confirm");

export function showSheet(html) {
  const content = sheet.querySelector(".content");
  content.innerHTML = html;
  sheet.querySelector(".problem").textContent = "";
  // A screen reader says the title and these parts. The rules that are cited below them wait to be read.
  const gist = [...content.querySelectorAll(":scope > :is(p, .sums, .primary), .facts > p")];
  content.setAttribute("aria-describedby", gist.map((part, n) => (part.id ||= `gist-${n}`)).join(" "));
  if (!sheet.open) sheet.showModal();
  content.scrollTop = 0;
  content.focus();
  sheet.dispatchEvent(new Event("filled", { bubbles: true }));
}

/** The content takes the focus, since Orca says nothing when one opens on a button. */
function showDialog(dialog) {
  dialog.showModal();
  dialog.querySelector(".content[tabindex]")?.focus();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export const labelOf = (button) => button.getAttribute("aria-label") ?? (button.querySelector("span") ?? button).textContent.trim();

/** Asks whether to go on. The button that does so has the words of the one that was pressed, or its data-verb. */
export function confirmed(text, button = document.activeElement) {
  question.querySelector("p").textContent = text;
  question.querySelector("[value=yes]").textContent = button.dataset.verb ?? labelOf(button);
  showDialog(question);
  return new Promise((resolve) => {
    question.onclose = () => question.open || resolve(false);
    // The answer does not wait for "close", which comes only with the screen's next frame.
    question.onsubmit = (event) => {
      event.preventDefault();
      question.close();
      resolve(event.submitter.value === "yes");
    };
  });
}

// Enter on the question itself means no.
question.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("form")) return;
  event.preventDefault();
  event.stopPropagation(); // or the table, which then sees no dialog, would play its suggested move
  if (!event.repeat) question.close();
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-close]")) target.closest("dialog").close();
  // A click on the dialog itself is one on its backdrop. The second half of a double click is not meant for that.
  if (target instanceof HTMLDialogElement && event.detail < 2) target.close();
  const opener = target.closest("[data-show]");
  if (opener) showDialog(document.getElementById(opener.dataset.show));
});
