// The screen that an invitation link opens.

import { getCatalog, getDeckName, getGameTitle } from "./catalog.js";
import { buildHash, h, LOBBY_HASH } from "./dom.js";
import { renderForm, renderFormPanel, renderNameField } from "./forms.js";
import { renderRules } from "./help.js";
import * as host from "./host.js";
import { language, t } from "./language.js";
import { loadSeats, loadValue, saveValue } from "./storage.js";

/** @import { Invitation } from "../typecheck/page" */

const generateToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {string} table @param {string} invitation */
export async function renderInvitationScreen(table, invitation) {
  // Generate and store the token before the request, so that joining is idempotent if the response
  // is lost.
  const token = loadValue(invitation) ?? saveValue(invitation, generateToken());
  const requestBody = { invitation, own_token: token };
  const openTable = () => location.replace(buildHash({ table, token }));
  const details = await host.fetchInvitation(table, requestBody);
  if (details.state === "yours") {
    openTable();
    return null;
  }

  /** @param {FormData} data */
  async function submitJoin(data) {
    await host.joinTable(table, { ...requestBody, name: data.get("name") });
    openTable();
  }
  const joinForm = renderForm(
    t("sit-down"),
    t("sitting-down"),
    submitJoin,
    h("div.fields", renderNameField()),
  );
  const spectateLink = h("a.button", { href: buildHash({ table }) }, t("just-watch"));
  const hostSeat = loadSeats().find((seat) => seat.table === table && seat.seat === 0);
  if (hostSeat && details.state !== "over") {
    const hostSeatLink = h(
      "a.button.primary",
      { href: buildHash({ table, token: hostSeat.token }) },
      t("to-your-seat"),
    );
    const isOpen = details.state === "open";
    const joinAnyway = isOpen && h("details", h("summary", t("invitation.anyway")), joinForm);
    const warning = h("p.error", t(isOpen ? "invitation.own.note" : "invitation.own.used"));
    return renderFormPanel(t("invitation.own"), warning, hostSeatLink, joinAnyway);
  }
  if (details.state !== "open") {
    const errorText = h("p.error", { role: "alert" }, t(`invitation.${details.state}`));
    const lobbyLink = h("a.button", { href: LOBBY_HASH }, t("new-game"));
    return renderFormPanel(
      getGameTitle(details.game),
      errorText,
      h("div.choices", spectateLink, lobbyLink),
    );
  }
  const name = details.host[language];
  return renderFormPanel(
    t("invitation.title", { name, game: getGameTitle(details.game) }),
    renderGameOptions(details),
    joinForm,
    h("p.help-text", t("invitation.once", { name })),
    h("h2", t("how-to-play")),
    renderRules(details.game),
    spectateLink,
  );
}

/** @param {Invitation} offer */
function renderGameOptions({ decks, location }) {
  const locationText = getCatalog().locations[location];
  /** @param {string} heading @param {string} text */
  const renderNote = (heading, text) => h("p.note", h("b", heading), " ", text);
  return h(
    "div.notes",
    renderNote(t("deck.yours"), getDeckName(decks[1])),
    renderNote(t("deck.theirs"), getDeckName(decks[0])),
    locationText && renderNote(locationText.name, locationText.text),
  );
}
