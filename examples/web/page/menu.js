// The game menu and its actions: share links, deck lists, leaving and conceding.

import { renderCard, renderCardGroup, renderTag } from "./card.js";
import { getDeckName } from "./catalog.js";
import { showConfirmation, showDialog } from "./dialog.js";
import { buildHash, createButton, h, LOBBY_HASH, showNotification } from "./dom.js";
import { GAMES } from "./games.js";
import { showHelpDialog } from "./help.js";
import * as host from "./host.js";
import { renderLanguagePicker, t } from "./language.js";
import { saveValue } from "./storage.js";

/** @import { TableScreen } from "./table.js" */

/** @param {string} label @param {Record<string, string>} parameters */
export function renderShareLink(label, parameters) {
  const value = new URL(buildHash(parameters), location.href).href;
  const input = h("input", {
    readonly: true,
    value,
    "data-key": value,
    onfocus: () => input.select(),
  });
  async function copyLink() {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      showNotification(t("copied"));
    } catch {
      showNotification(t("copy.by-hand"));
    }
  }
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  return h(
    "div.link",
    h("label.field", label, input),
    createButton(`copy ${value}`, t("copy"), copyLink),
    isLocal && h("p.error", t("link.local")),
  );
}

/** @param {TableScreen} screen */
export const renderInvitationLink = ({ address: { table }, state: { invitation } }) =>
  renderShareLink(t("invitation.send"), { table, invitation });

/** @param {TableScreen} screen */
export function showDeckLists(screen) {
  const scene = screen.createScene();
  const { ids, lists } = screen.state.decks;
  /** @param {number} seat @param {string} ownerName */
  function renderDeckList(seat, ownerName) {
    const faces = lists[seat].map(([id, copies]) => {
      const face = GAMES[scene.game].createFace(scene, id);
      return renderCard(scene, { ...face, tags: [copies > 1 && renderTag(`×${copies}`)] });
    });
    return [
      h("h3", h("bdi", ownerName), " ", h("small", getDeckName(ids[seat]))),
      renderCardGroup(ownerName, faces),
    ];
  }
  const areDecksEqual = String(lists[0]) === String(lists[1]);
  const renderBothLists = () =>
    [scene.nearSeat, scene.farSeat].map((seat) => renderDeckList(seat, scene.names[seat]));
  showDialog(t("cards"), areDecksEqual ? renderDeckList(0, t("both-players")) : renderBothLists());
}

/** @param {TableScreen} screen */
export function showMenu(screen) {
  const { settings, isPlaying, address, state } = screen;
  /** @param {"paced" | "autoPass"} key */
  function renderSetting(key) {
    function onchange() {
      settings[key] = checkbox.checked;
      saveValue(settings.key, settings);
      screen.sendForcedMove();
      screen.render();
    }
    const checkbox = h("input", { type: "checkbox", name: key, checked: settings[key], onchange });
    return h(
      "label.setting",
      checkbox,
      h("span", t(`setting.${key}`), h("small", t(`setting.${key}.note`))),
    );
  }
  const leaveGame = () => location.assign(LOBBY_HASH);
  const confirmLeave = () =>
    showConfirmation(t("leave.ask"), t("leave.note"), t("leave"), leaveGame);
  const sendConcession = () => screen.sendMoves(["concede"]);
  const confirmConcession = () =>
    showConfirmation(t("concede.ask"), t("concede.note"), t("concede"), sendConcession);
  showDialog(
    t("menu"),
    h(
      "div.choices",
      createButton("help", t("how-to-play"), () => showHelpDialog(state.view.game)),
      createButton("cards", t("cards"), () => showDeckLists(screen)),
    ),
    renderLanguagePicker(),
    renderSetting("paced"),
    isPlaying && renderSetting("autoPass"),
    host.isMultiplayer && renderShareLink(t("link.watch"), { table: address.table }),
    address.token && h("p.help-text", t("link.own")),
    h(
      "div.choices",
      createButton("new-game", t("new-game"), isPlaying ? confirmLeave : leaveGame),
      isPlaying && createButton("concede", t("concede"), confirmConcession),
    ),
  );
}
