// Modal dialogs.

import { createButton, findByKey, h, queryAll } from "./dom.js";
import { t } from "./language.js";
import { lockButtonsUnderLastTap } from "./tap-guard.js";

/** @import { Child } from "../typecheck/page" */

/** @param {string} selector */
const closeMatchingDialogs = (selector) =>
  queryAll(selector, document).forEach((dialog) =>
    /** @type {HTMLDialogElement} */ (dialog).close(),
  );

export const closeDialogs = () => closeMatchingDialogs("dialog");

/** @param {string} title @param {...Child} content */
export function showDialog(title, ...content) {
  closeMatchingDialogs("dialog:not(:has(.cards))"); // a card list stays open behind a card's dialog
  const openerKey = /** @type {HTMLElement} */ (document.activeElement).dataset.key;
  function onclose() {
    dialog.remove();
    // Restore the focus by key, because the opener may have been re-rendered.
    if (openerKey && document.activeElement === document.body) findByKey(openerKey)?.focus();
  }
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.target === dialog && event.detail < 2) dialog.close(); // a click on the backdrop
  }
  const header = h(
    "header",
    h("h2", title),
    createButton("close", t("close"), () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose, onclick }, h("div", header, content));
  document.body.append(dialog);
  dialog.showModal();
  lockButtonsUnderLastTap(dialog);
}

/** @param {string} question @param {string} note @param {string} confirmLabel @param {() => void} onConfirm */
export function showConfirmation(question, note, confirmLabel, onConfirm) {
  function handleConfirm() {
    closeDialogs();
    onConfirm();
  }
  const cancelButton = createButton("no", t("cancel"), closeDialogs, { autofocus: true });
  showDialog(
    question,
    h("p", note),
    h(
      "div.choices",
      createButton("yes", confirmLabel, handleConfirm, {
        class: "primary",
        "data-irreversible": true,
      }),
      cancelButton,
    ),
  );
}
