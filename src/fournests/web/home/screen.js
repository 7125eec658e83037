/** The first screen: one click to play. */

/** @import { Route } from "../shell/router.js" */
/** @import { Listing } from "../types.js" */

import { startGame } from "../game/start.js";
import { awaitsYou, playersLine } from "../library/listing.js";
import { get } from "../shell/api.js";
import { button, linkButton } from "../shell/buttons.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { oneAtATime } from "../shell/notices.js";
import { refreshSession, server } from "../shell/server.js";
import { t } from "../shell/words.js";
import { HUMAN } from "../table/names.js";

import { openLanDialog } from "./lan.js";

/** @type {Route} */
export async function homeScreen() {
  /** @type {[Listing[], unknown]} */
  const [games] = await Promise.all([get("/api/tables"), refreshSession()]);
  const unfinished =
    games.find(awaitsYou) ?? games.find(({ status }) => status === "playing" || status === "waiting");
  const { may_create, owner, offline } = server.session;
  const actions = [
    may_create
      ? [
          button(t("home.play"), oneAtATime(playNow), { kind: "primary large" }),
          h("p", { class: "quiet" }, t("home.play.about")),
        ]
      : h("p", {}, t("error.creating_is_off")),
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

function playNow() {
  const { board, usual_seats, usual_computer } = server.setup;
  const [own, other] = usual_seats[2].map((seat) => board.colours[seat]);
  return startGame({
    preset: "classic",
    switches: {},
    seats: { [own]: HUMAN, [other]: usual_computer },
    names: {},
  });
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
