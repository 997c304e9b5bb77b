// Puts the poster in the player's language, and starts the shell if the browser can run it.
// Old browsers must be able to read this file, so it keeps to the JavaScript of 2009.

(function () {
  var settings = JSON.parse(document.getElementById("settings").textContent);
  // The language is kept for this address, and for this deck at any other, as the games are.
  var keys = ["deadend:" + location.pathname.replace(/[^/]*$/, ""), "deadend:" + settings.name];
  var chosen = /[?&]lang=(\w+)/.exec(location.hash + location.search);
  var wishes = [chosen && chosen[1]];
  try {
    wishes.push(localStorage.getItem(keys[0] + ":language"), localStorage.getItem(keys[1] + ":language"));
  } catch (denied) {}

  var site = (window.site = { settings: settings, keys: keys, framed: true }); // framed: by a page of another origin
  try {
    site.framed = top.location.origin !== location.origin;
  } catch (denied) {}

  site.speak = function (language) {
    site.language = document.documentElement.lang = language;
    site.words = settings.words[language];
    var holders = document.querySelectorAll("[data-say]");
    for (var i = 0; i < holders.length; i++) holders[i].textContent = site.words[holders[i].getAttribute("data-say")];
  };

  /** Shows the poster with a message in place of the progress, and the buttons that have these ids. */
  site.tell = function (message, buttons) {
    if (message === "not-loaded") window.rescue && window.rescue();
    var all = document.querySelectorAll("#poster .button");
    for (var i = 0; i < all.length; i++) all[i].hidden = buttons.indexOf(all[i].id) < 0;
    document.getElementById("message").textContent = site.words[message];
    document.getElementById("loading").hidden = true;
    document.getElementById("poster").hidden = false;
  };

  var known = wishes.concat(navigator.languages || navigator.language, "en").map(function (tag) {
    return String(tag).toLowerCase().split("-")[0];
  });
  site.speak(known.filter(Object.prototype.hasOwnProperty, settings.words)[0]);
  document.title = site.words.title;
  document.getElementById("own-tab").href = location.href;
  document.getElementById("retry").onclick = function () {
    location.reload();
  };

  var needed = ["WebAssembly", "Worker", "DecompressionStream", "HTMLDialogElement", "CSS"];
  var able = needed.every(function (name) {
    return window[name];
  });
  if (!able || !CSS.supports("selector(:has(a))")) return site.tell("too-old", []);
  if (location.protocol === "file:") return site.tell("needs-host", []);
  if (window.origin === "null") return site.tell("sandboxed", ["own-tab"]);

  document.getElementById("loading").hidden = false;
  var shell = document.createElement("script");
  shell.type = "module";
  shell.src = settings.app + "site/shell.js";
  shell.onerror = function () {
    site.tell("not-loaded", ["retry"]);
  };
  document.head.appendChild(shell);
})();
