// The lobby: this browser's saved games, the new-game form and the record upload.

import { choices, getCatalog, getDeckName, getGameTitle } from "./catalog.js";
import { showConfirmation } from "./dialog.js";
import { buildHash, createButton, h, setChildren } from "./dom.js";
import { PageError } from "./errors.js";
import { renderForm, renderFormPanel, renderNameField } from "./forms.js";
import { getGlossaryTerm, renderPips, renderTermButton, showHelpDialog } from "./help.js";
import * as host from "./host.js";
import { language, t } from "./language.js";
import { loadSeats, removeSeat } from "./storage.js";

/** @import { Child, GameId, GameStatus, SavedSeat } from "../typecheck/page" */

const MAX_RECORD_LENGTH = 65_536;

// The form's values, preserved when a language change re-renders it.
/** @type {Record<string, string>} */
const formValues = { game: "cardia", bot: "level-2" };

export function renderLobby() {
  return [
    renderSavedGames(),
    renderFormPanel(t("lobby.title"), renderNewGameForm(), renderRecordInput()),
    h("p.credit", !host.isMultiplayer && `${t("lobby.private")} `, t("lobby.credit")),
  ];
}

// `describeValue` returns the help text for the selected value.
/** @param {string} label @param {string} name @param {string[][]} options
 *  @param {(value: string) => Child} [describeValue] */
function renderSelect(label, name, options, describeValue) {
  const note = h("p.help-text");
  function onchange() {
    formValues[name] = selectElement.value;
    setChildren(note, describeValue?.(selectElement.value));
  }
  /** @param {string[]} pair */
  const renderOption = ([value, text]) =>
    h("option", { value, selected: value === formValues[name] }, text);
  const selectElement = h("select", { name, onchange }, options.map(renderOption));
  onchange();
  return h("div", h("label.field", label, selectElement), note);
}

/** @param {string} deck */
function renderAffinities(deck) {
  const letters = [...new Set(choices.reserves[deck] ?? "")];
  const affinityLabels = letters.map((letter) =>
    h("span", renderPips(letter), getCatalog().affinities[letter]),
  );
  return (
    letters.length > 0 &&
    renderTermButton("prestige", ["affinity", "cost", "resource"], affinityLabels, deck)
  );
}

/** @param {GameId} game */
function renderGameOptions(game) {
  const decks = choices.decks[game].map((id) => [id, getDeckName(id)]);
  const { locations, help } = getCatalog();
  const locationOptions = Object.entries(locations).map(([id, { name }]) => [id, name]);
  if (game === "prestige") formValues["prestige-1"] ??= decks[1][0];
  return [
    renderSelect(t("deck.yours"), `${game}-0`, decks, renderAffinities),
    renderSelect(t("deck.theirs"), `${game}-1`, decks, renderAffinities),
    game === "cardia" &&
      renderSelect(
        getGlossaryTerm(game, "location"),
        "location",
        [["", t("location.none")], ["random", t("location.random")], ...locationOptions],
        (id) => (locations[id] ?? help.cardia.glossary.location).text,
      ),
  ];
}

function renderNewGameForm() {
  const getSelectedGame = () => /** @type {GameId} */ (formValues.game);
  const options = h("div.fields", renderGameOptions(getSelectedGame()));
  const games = Object.entries(getCatalog().help).map(([value, { title, rules }]) => {
    function onchange() {
      formValues.game = value;
      setChildren(options, renderGameOptions(getSelectedGame()));
    }
    const checked = value === getSelectedGame();
    const radio = h("input", { type: "radio", name: "game", value, checked, onchange });
    const showHelp = () => showHelpDialog(/** @type {GameId} */ (value));
    return h(
      "div.game",
      h("label", radio, h("strong", title), h("span", rules[0])),
      createButton(`lesson ${value}`, t("how-to-play"), showHelp, { class: "term" }),
    );
  });
  const opponents = Object.entries(getCatalog().bots).map(([id, name], index) => [
    id,
    `${name} · ${t("level", { number: index + 1 })}`,
  ]);
  if (host.isMultiplayer) opponents.unshift(["", t("opponent.friend")]);

  /** @param {FormData} data */
  async function submitNewGame(data) {
    const { table, token } = await host.createTable({
      game: getSelectedGame(),
      decks: [data.get(`${getSelectedGame()}-0`), data.get(`${getSelectedGame()}-1`)],
      location: data.get("location") || null,
      bot: data.get("bot") || null,
      name: data.get("name"),
    });
    location.hash = buildHash({ table, token });
  }

  return renderForm(
    t("deal"),
    t(host.isMultiplayer ? "dealing" : "starting-python"),
    submitNewGame,
    h("div.games", { role: "radiogroup", "aria-label": t("game") }, games),
    h("div.fields", renderNameField(), renderSelect(t("opponent"), "bot", opponents)),
    options,
  );
}

function renderRecordInput() {
  const statusText = h("p", { role: "alert" });
  async function onchange() {
    const [file] = input.files;
    if (!file) return;
    setChildren(statusText, t("opening"));
    try {
      if (file.size > MAX_RECORD_LENGTH) throw new PageError("too-large", file.name);
      const { table } = await host.openRecord(await file.text());
      location.hash = buildHash({ table, review: "1" });
    } catch (error) {
      setChildren(statusText, h("span.error", error.message));
      input.value = ""; // so that the same file can be chosen again
    }
  }
  const input = h("input", { type: "file", onchange });
  return h("div.record", h("label.button", t("record.open"), input), statusText);
}

/** @param {number | null} seat @param {Partial<GameStatus> & { over?: boolean }} game */
function formatGameStatus(seat, { to_act, outcome, over }) {
  if (seat === null || !to_act) return t(over ? "finished" : "continue");
  if (!outcome) return t(to_act.includes(seat) ? "your-move" : "their-move");
  if (outcome.winner === null) return t("drawn");
  return t(outcome.winner === seat ? "won" : "lost");
}

function renderSavedGames() {
  const section = h("section.form-panel.saved-games");
  /** @param {SavedSeat} seat */
  function renderEntry(seat) {
    const { table, token, game, names, bot, over, when } = seat;
    // On a server, only a current status proves that no rematch is running.
    let isKnownOver = over && !host.isMultiplayer;
    function removeEntry() {
      removeSeat(seat);
      render();
    }
    const confirmRemoval = () =>
      showConfirmation(t("forget.ask"), t("forget.note"), t("forget"), removeEntry);
    const date = new Date(when).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const players = [h("bdi", names[0]), " – ", h("bdi", getCatalog().bots[bot] ?? names[1])];
    const statusText = h("em", formatGameStatus(seat.seat, seat));
    // The opponent may have moved, or accepted a rematch, since the status was stored.
    host.fetchStatus(table).then((status) => {
      if (!status) return;
      isKnownOver = over && Boolean(status.outcome);
      setChildren(statusText, formatGameStatus(seat.seat, status));
    });
    const summary = h("span", h("b", getGameTitle(game)), h("span", players), h("small", date));
    return h(
      "li",
      h("a", { href: buildHash({ table, token }) }, summary, statusText),
      createButton(`forget ${table}`, "×", () => (isKnownOver ? removeEntry : confirmRemoval)(), {
        class: "secondary",
        "aria-label": t("forget"),
      }),
    );
  }
  function render() {
    const sortedSeats = loadSeats().toSorted((a, b) => Number(a.over) - Number(b.over));
    section.hidden = !sortedSeats.length;
    setChildren(section, h("h2", t("your-games")), h("ul", sortedSeats.map(renderEntry)));
  }
  render();
  return section;
}
