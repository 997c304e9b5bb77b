// A browser may hold an index.html whose files the host has since replaced. This is written into that page, so it runs
// even then, and loads the host's page instead. It does that once for each version.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers must be able to read this
window.rescue = function () {
  var app = JSON.parse(document.getElementById("settings").textContent).app;
  if (history.state === app) return;
  fetch(location.pathname + location.search, { cache: "reload" }).then(function (response) {
    return response.text().then(function (page) {
      if (!response.ok || page.indexOf(app) >= 0) return;
      history.replaceState(app, "");
      location.reload();
    });
  }).catch(function () {});
};
if (!window.site) window.rescue();
