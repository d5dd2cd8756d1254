// Downloading a backup, and restoring one.

import { t } from "../language.js";
import { withDays } from "../ui/dates.js";
import { confirmFirst, keepFilled } from "../ui/dialog.js";
import { find, onClick, setText } from "../ui/dom.js";
import { readAsBase64 } from "../ui/files.js";
import { notifyOfError } from "../ui/notices.js";
import { download } from "../ui/share.js";

/** @import { Send } from "../types.js" */

const LARGEST_BYTES = 10_000_000;

/** @param {Send} send */
export function setUpBackup(send) {
  const chooser = find("#backup-file", HTMLInputElement);
  const refuse = (/** @type {string} */ reason) => setText("#backup-error", reason);

  /** @param {File} file */
  async function restore(file) {
    // Checked here as well as in Python, so that a huge file is never even read.
    if (file.size > LARGEST_BYTES)
      return refuse(t("This file is over 10 MB, so it is not a backup."));
    const base64 = await readAsBase64(file);
    if (base64 === null) return refuse(t("This file could not be read."));
    const { answer, error } = await send({ type: "restore", base64 });
    if (!answer) return refuse(error ?? "");
    const text = t("{summary} It replaces the game, scores, history and settings here.", {
      summary: withDays(answer.summary),
    });
    if (await confirmFirst({ title: t("Restore this backup?"), text, action: t("Restore") })) {
      notifyOfError(await send({ type: "restore", base64, confirmed: true }));
    }
  }

  keepFilled("backup", async () => {
    refuse("");
    const { answer } = await send({ type: "recovery_offer" });
    find("#recovery").hidden = !answer;
    find("#recover").onclick = async () => {
      if (!answer) return;
      const question = { ...answer, text: withDays(answer.text), action: t("Bring it back") };
      if (await confirmFirst(question)) notifyOfError(await send({ type: "recover" }));
    };
  });
  for (const button of ["#download-backup", "#ios-backup"]) {
    onClick(button, async () => download(await send({ type: "backup" })));
  }
  onClick("#restore-backup", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await restore(file);
    chooser.value = "";
  });
}
