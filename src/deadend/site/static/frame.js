// Shows one of the app's pages in a new frame, so that its scripts start afresh as they do after a real navigation.

import { base, linkTo, routeOf, send } from "./app.js";

const loaded = (element) => new Promise((resolve) => (element.onload = element.onerror = resolve));

/**
 * Returns a frame that holds the page, ready but out of sight, or null if this version's files are gone from the host.
 * `navigation` has what navigation.js exports, and `visit` for links and forms.
 */
export async function makeFrame(html, navigation) {
  const frame = Object.assign(document.createElement("iframe"), { src: new URL("frame.html", base) });
  document.getElementById("pages").append(frame);
  await loaded(frame);
  const { contentWindow: inner, contentDocument: page } = frame;
  if (page?.documentElement.id !== "blank") return frame.remove() ?? null;

  inner.siteNavigation = navigation;
  inner.fetch = async (address, options) => (await send(routeOf(address), options)).response;
  inner.addEventListener("submit", (event) => submit(event, navigation));
  for (const kind of ["click", "auxclick", "contextmenu"]) inner.addEventListener(kind, (event) => follow(event, navigation));

  const parsed = new inner.DOMParser().parseFromString(html, "text/html");
  parsed.querySelector("base").href = base.pathname; // a page that was made ahead could not know it
  page.documentElement.replaceWith(parsed.documentElement);
  await Promise.all([...page.querySelectorAll("link[rel=stylesheet]")].map(loaded));
  await Promise.all([...page.querySelectorAll("script[src]")].map(run));
  inner.dispatchEvent(new inner.PageTransitionEvent("pageshow"));
  frame.title = page.title;
  return frame;
}

/** A script that DOMParser made never runs, so a new one takes its place. */
function run(inert) {
  const script = inert.ownerDocument.createElement("script");
  for (const { name, value } of inert.attributes) script.setAttribute(name, value);
  script.async = false;
  inert.replaceWith(script);
  return loaded(script);
}

function follow(event, { visit }) {
  const link = event.target.closest?.("a[href]");
  if (!link || event.defaultPrevented || link.protocol === "blob:") return;
  const route = link.href.startsWith(linkTo("")) ? link.hash.slice(2) : routeOf(link.href);
  const plain = event.type === "click" && !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (route === null) link.target = "_blank";
  else if (!plain && !link.hasAttribute("download")) link.href = linkTo(route); // an address for another tab
  else if (event.type !== "contextmenu") {
    event.preventDefault();
    visit(route, { download: link.hasAttribute("download") });
  }
}

function submit(event, { visit }) {
  const { target: form, submitter } = event;
  const attribute = (name) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const method = attribute("method")?.toLowerCase() ?? "get";
  if (event.defaultPrevented || method === "dialog") return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form, submitter));
  const route = routeOf(attribute("action") ?? location.hash.slice(2));
  if (method === "post") visit(route, { method, body });
  else visit(`${route.split("?")[0]}?${body}`);
}
