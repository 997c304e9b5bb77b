// Every page but the table.

import { listen } from "./actions.js";
import { go, reload } from "./navigation.js";
import "./new-game.js";
import "./open-link.js";
import "./qr.js";
import { ask, say } from "./requests.js";
import "./rival.js";
import "./share.js";

listen(() => reload());

document.addEventListener("change", ({ target }) => {
  if (target.dataset.upload && target.files[0]) upload(target);
});

async function upload(input) {
  const [file] = input.files;
  const { upload: address, mostMb, tooBig } = input.dataset;
  if (file.size > mostMb * 2 ** 20) say(`${file.name}: ${tooBig}`);
  else {
    const answer = await ask(`${address}?file=${encodeURIComponent(file.name)}`, file);
    if (answer) go(answer.go);
  }
  input.value = "";
}
