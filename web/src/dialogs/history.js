// Past games, by session, to review or to export.

import { joined, t } from "../language.js";
import { day } from "../ui/dates.js";
import { closeDialogs, keepFilled } from "../ui/dialog.js";
import { button, fill, find, make, setText, unseen } from "../ui/dom.js";
import { notifyOfError } from "../ui/notices.js";
import { download } from "../ui/share.js";
import { showOpenedMatches } from "./opened-matches.js";

/** @import { ListedGame, ListedSession, Send } from "../types.js" */

/** @param {Send} send */
export function setUpHistory(send) {
  /** @param {ListedGame} game */
  function gameEntry({ number, date, winner, title, detail }) {
    async function review() {
      closeDialogs();
      notifyOfError(await send({ type: "review", number }));
    }
    const words = make(
      "span",
      {},
      unseen(t("Review: {title}", { title })),
      make("b", { "aria-hidden": "true" }, title),
      make("small", {}, joined([day(date), detail])),
    );
    return button(
      { class: "entry" },
      review,
      make("span", { class: `disc ${winner ?? "nobody"}` }),
      words,
    );
  }

  /** @param {ListedSession} session */
  function sessionEntry({ number, date, terms, isMatch, games }) {
    const save = async () => download(await send({ type: "export", session: number }));
    const heading = make(
      "div",
      { class: "spread" },
      make("h3", {}, terms ?? t("Since {date}", { date: day(date) })),
      button({ class: "link" }, save, isMatch ? t("Export match") : t("Export session")),
    );
    return make("div", {}, heading, ...games.map(gameEntry));
  }

  keepFilled("history", async () => {
    const { answer } = await send({ type: "past_games" });
    if (!answer) return;
    setText("#history-most", answer.kept);
    find("#history-empty").hidden = answer.sessions.length > 0;
    fill(find("#sessions"), answer.sessions, sessionEntry);
    await showOpenedMatches(send);
  });
}
