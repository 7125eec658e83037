/** The first screen: one click to play. */

/** @import { Route } from "../shell/router.js" */
/** @import { Listing } from "../types.js" */

import { playedLast, startGame } from "../game/start.js";
import { awaitsYou, playersLine } from "../library/listing.js";
import { get, send } from "../shell/api.js";
import { button, linkButton, shortForm } from "../shell/buttons.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { oneAtATime } from "../shell/notices.js";
import { showScreen } from "../shell/router.js";
import { refreshSession, server } from "../shell/server.js";
import { t } from "../shell/words.js";
import { HUMAN, playersOf } from "../table/names.js";
import { openChildrensGame } from "./children.js";
import { openLanDialog } from "./lan.js";

/** @type {Route} */
export async function homeScreen() {
  /** @type {[Listing[], unknown]} */
  const [games] = await Promise.all([get("/api/tables"), refreshSession()]);
  const unfinished =
    games.find(awaitsYou) ?? games.find(({ status }) => status === "playing" || status === "waiting");
  const { may_create, owner, offline } = server.session;
  const actions = [
    may_create ? startButtons() : whyNot(),
    unfinished && resumeLink(unfinished),
    h(
      "div",
      { class: "home-pairs" },
      may_create && linkButton(t("new.invite"), "#/new/invite", { icon: "people" }),
      linkButton(t(offline ? "host.join" : "invite.join"), "#/join", { icon: "enter" }),
      may_create && linkButton(t("new.title"), "#/new", { icon: "add" }),
      linkButton(t("games.title"), "#/games", { icon: "moves" }),
      linkButton(t("study.progress.title"), "#/progress", { icon: "chart" }),
      linkButton(t("study.analyse"), "#/analyse", { icon: "analyse" }),
      linkButton(t("learn.title"), "#/learn", { icon: "bulb" }),
      owner && !offline && button(t("network.title"), oneAtATime(openLanDialog), { icon: "phone" }),
      owner && !offline && linkButton(t("owner.title"), "#/owner", { icon: "settings" }),
    ),
  ];
  const picture = h("div", { class: "home-picture" });
  const title = t("shell.product");
  const element = h(
    "div",
    { class: "home" },
    h("div", { class: "home-title" }, h("h1", {}, title), h("p", {}, t("home.tagline"))),
    picture,
    h("div", { class: "home-actions" }, ...actions),
  );
  // The picture only decorates, so the screen stays as it is if it cannot be fetched.
  const start = () =>
    import("./picture.js").then(
      ({ drawPicture }) => drawPicture(picture),
      () => {},
    );
  return { title, element, start };
}

function whyNot() {
  if (!server.session.has_password) return h("p", {}, t("error.creating_is_off"));
  const give = oneAtATime(async (/** @type {string} */ password) => {
    server.session = await send("POST", "/api/friends", { password });
    await showScreen();
  });
  const input = h("input", { type: "password", autocomplete: "current-password", maxlength: 100 });
  return [h("p", {}, t("home.password")), shortForm(t("owner.password"), input, t("host.open"), give)];
}

function startButtons() {
  const { wanted, forChildren } = playedLast();
  const now = button(
    t("home.play"),
    oneAtATime(() => startGame(usualGame())),
    { kind: "primary large" },
  );
  const children = button(t("children.title"), openChildrensGame, { kind: "large", icon: "hello" });
  if (!wanted || JSON.stringify(wanted) === JSON.stringify(usualGame()))
    return [now, h("p", { class: "quiet" }, t("home.play.about")), children];
  const seats = Object.entries(wanted.seats).map(([colour, player], seat) => ({
    seat,
    colour,
    player,
    name: wanted.names?.[colour] ?? "",
  }));
  const again = button(
    t("home.again"),
    oneAtATime(() => startGame(wanted, { forChildren })),
    { kind: "primary large again" },
  );
  again.append(h("small", {}, playersOf({ seats })));
  [now.className, children.className] = ["button", "button"];
  now.prepend(icon("play"));
  return [again, h("div", { class: "home-pairs" }, now, children)];
}

function usualGame() {
  const { board, usual_seats, usual_computer } = server.setup;
  const [own, other] = usual_seats[2].map((seat) => board.colours[seat]);
  return {
    preset: "classic",
    switches: {},
    seats: { [own]: HUMAN, [other]: usual_computer },
    names: {},
  };
}

/** @param {Listing} game */
function resumeLink(game) {
  const words = h(
    "span",
    {},
    h("b", {}, t(awaitsYou(game) ? "prompt.playing.you" : "home.continue")),
    " ",
    playersLine(game),
  );
  return h("a", { class: "button resume", href: `#/game/${game.id}` }, words, icon("next"));
}
