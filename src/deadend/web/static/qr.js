// The front page's button for a QR code, where the game has an address that another phone can open.

import { linkTo } from "./navigation.js";

const button = document.getElementById("qr");
const address = linkTo("")?.split("#")[0];

if (button && address) {
  // The site shows each page in a frame of its own, so it is the parent that another site may have framed.
  button.dataset.open = `qr?${new URLSearchParams({ address, framed: parent === top ? "" : "yes" })}`;
  button.hidden = false;
}
