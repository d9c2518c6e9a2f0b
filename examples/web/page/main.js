// The router. Tokens are in the URL fragment, which is never sent in a request.

import { choices, loadChoices } from "./catalog.js";
import { closeDialogs } from "./dialog.js";
import { findByKey, h, setChildren, showNotification } from "./dom.js";
import { renderErrorPanel } from "./forms.js";
import * as host from "./host.js";
import { renderInvitationScreen } from "./invitation.js";
import { t } from "./language.js";
import { renderLobby } from "./lobby.js";
import { loadValue, saveValue } from "./storage.js";
import { TableScreen } from "./table.js";

const main = document.getElementById("screen");
/** @type {TableScreen | null} */
let currentScreen;
let navigationCount = 0;

function closeScreen() {
  currentScreen?.close();
  currentScreen = null;
  closeDialogs();
  document.title = `${t("play")} · cardrules`;
}

/** @param {Error} error */
function showError(error) {
  closeScreen();
  setChildren(main, renderErrorPanel(error, renderRoute, Boolean(choices)));
}

async function renderRoute() {
  const navigationId = ++navigationCount;
  closeScreen();
  setChildren(main, h("p.form-panel", t("opening")));
  const parameters = new URLSearchParams(location.hash.slice(1));
  const { table, token, invitation, review, side } = Object.fromEntries(parameters);
  if (!host.isMultiplayer) saveValue("address", location.hash, "sessionStorage");
  try {
    await loadChoices();
    const isInvitation = table && invitation && host.isMultiplayer;
    const content = isInvitation
      ? await renderInvitationScreen(table, invitation)
      : !table && renderLobby();
    if (navigationId !== navigationCount) return; // superseded by a later navigation
    if (table && !isInvitation)
      currentScreen = new TableScreen({ table, token }, Number(review), Number(side), showError);
    setChildren(main, currentScreen?.element ?? content);
  } catch (error) {
    if (navigationId === navigationCount) showError(error);
  }
}

// The manual's iframe loses its fragment on a reload or a navigation, so restore it.
const lastHash = loadValue("address", "sessionStorage");
if (!host.isMultiplayer && !location.hash && lastHash) history.replaceState(null, "", lastHash);

addEventListener("hashchange", renderRoute);
addEventListener("storage-failed", () => showNotification(t("unstored")));
addEventListener("resize", () => currentScreen?.render());
// Timers are suspended in a background tab, whose connection may have died meanwhile.
addEventListener("visibilitychange", () => host.isMultiplayer && currentScreen?.session.ping());
addEventListener("beforeunload", (event) => {
  if (host.isMultiplayer && currentScreen?.session.outbox.length) event.preventDefault();
});
addEventListener("language-changed", () =>
  currentScreen
    ? currentScreen.reloadLanguage()
    : renderRoute().then(() => findByKey("language")?.focus()),
);
renderRoute();
