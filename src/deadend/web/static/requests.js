// Asking the server, and telling the player when that fails.

const toast = document.getElementById("toast");
let fading;

export function say(message) {
  const inDialog = document.querySelector("#sheet[open] .problem");
  if (inDialog) {
    inDialog.textContent = message;
    return;
  }
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close(); // it would cover the toast
  toast.textContent = message;
  clearTimeout(fading);
  fading = setTimeout(hush, 5000 + 60 * message.length);
}

export function hush() {
  toast.textContent = "";
}

toast.addEventListener("click", hush);

/** Returns the server's answer, or null after telling the player of a failure. With a body, it is a POST. */
export async function ask(address, body) {
  let answer;
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(address, { method, body, headers: { "X-Deadend": "1" } });
    const isJson = response.headers.get("Content-Type") === "application/json";
    answer = isJson ? await response.json() : { error: (await response.text()) || `HTTP ${response.status}` };
  } catch {
    answer = { error: document.body.dataset.offline };
  }
  if (!answer.error) return answer;
  say(answer.error);
  return null;
}
