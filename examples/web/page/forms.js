// Form components of the lobby and the invitation screen.

import { createButton, h, LOBBY_HASH, setChildren } from "./dom.js";
import { renderLanguagePicker, t } from "./language.js";
import { loadValue, saveValue } from "./storage.js";

/** @import { Child } from "../typecheck/page" */

/** @param {string} title @param {...Child} content */
export const renderFormPanel = (title, ...content) =>
  h("section.form-panel", h("header", h("h1", title), renderLanguagePicker()), content);

/** @param {Error} error @param {() => void} retry @param {boolean} hasLobby */
export const renderErrorPanel = (error, retry, hasLobby) =>
  renderFormPanel(
    t("failure.title"),
    h("p.error", { role: "alert" }, error.message),
    h(
      "div.choices",
      createButton("retry", t("try-again"), retry, { class: "primary" }),
      hasLobby && h("a.button", { href: LOBBY_HASH }, t("to-lobby")),
    ),
  );

export function renderNameField() {
  const input = h("input", {
    name: "name",
    maxlength: 24,
    placeholder: t("optional"),
    autocomplete: "nickname",
    value: loadValue("name"),
    oninput: () => saveValue("name", input.value),
  });
  return h("label.field", t("your-name"), input);
}

// Renders a form that awaits `submit`. If that rejects, it shows the error and a retry button.
/** @param {string} label @param {string} pendingLabel
 *  @param {(data: FormData) => Promise<void>} submit @param {...Child} content */
export function renderForm(label, pendingLabel, submit, ...content) {
  const submitButton = h("button.primary", label);
  const errorText = h("p.error", { role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    setChildren(errorText);
    Object.assign(submitButton, { disabled: true, textContent: pendingLabel });
    try {
      await submit(new FormData(element));
    } catch (error) {
      setChildren(errorText, error.message);
      Object.assign(submitButton, { disabled: false, textContent: t("try-again") }).focus();
    }
  }
  const element = h("form", { onsubmit }, content, errorText, submitButton);
  return element;
}
