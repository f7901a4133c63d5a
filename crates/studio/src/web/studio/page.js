// Switches between the studio's views, and starts each when it is first seen.

import { byId, say } from "../dom.js";

/** @type {Record<string, () => Promise<unknown>>} */
const VIEWS = { maze: () => import("./maze.js"), shader: () => import("./shader.js"), model: () => import("./model.js") };

function route() {
  const wanted = Object.keys(VIEWS).find((name) => `#${name}` == location.hash) ?? "maze";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("href") == `#${wanted}` ? "page" : null;
  for (const name of Object.keys(VIEWS)) byId(name, HTMLElement).hidden = name != wanted;
  scrollTo(0, 0);
  VIEWS[wanted]().catch((error) => say(byId(`${wanted}-message`, HTMLElement), error));
}

addEventListener("hashchange", route);
route();
