// The ending's line about the bot's game of the same deal. The bot plays a little at each request, so a tap never waits long.

import { askUnseen } from "./requests.js";

async function follow(line) {
  let answer;
  do answer = await askUnseen(line.dataset.from);
  while (answer?.playing);
  line.innerHTML = answer?.html ?? "";
}

const line = document.getElementById("rival");
if (line) follow(line);
