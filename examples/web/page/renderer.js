// Renders the game screen: the header, the board, the log and the prompt panel.

import { animateChanges, captureLayout } from "./animation.js";
import { getGameTitle } from "./catalog.js";
import { createButton, findByKey, h, queryAll, setChildren } from "./dom.js";
import { GAMES } from "./games.js";
import { showHelpDialog } from "./help.js";
import { t } from "./language.js";
import { drawConnectors, fitCards, renderPreservingFocus } from "./layout.js";
import { Lesson } from "./lesson.js";
import { showDeckLists, showMenu } from "./menu.js";
import { formatQuestion, renderActions, renderAlerts, renderNotes } from "./panel.js";
import { lockButtonsUnderLastTap } from "./tap-guard.js";

/** @import { Game } from "../typecheck/page" */
/** @import { Scene } from "./scene.js" */
/** @import { TableScreen } from "./table.js" */

const MOVE_CONTROLS = "[data-move], [data-key=confirm], [data-key=attack-all], [data-key=end-turn]";

export class TableRenderer {
  header = h("header");
  board = h("section.board");
  logTitle = h("h2");
  result = h("p.last-result", { role: "status" });
  alerts = h("div.alerts");
  notes = h("div.notes");
  question = h("p.question", { role: "status", tabindex: -1 });
  answers = h("div.choices");
  lesson = new Lesson(() => this.render());
  scrollKey = "";
  isBannerDismissed = false;
  /** @type {Game["move"] | undefined} */
  selectedMove;

  /** @param {TableScreen} screen */
  constructor(screen) {
    this.screen = screen;
    const { logElement, recentElement } = screen.gameLog;
    /** @param {KeyboardEvent} event */
    function onkeydown({ key }) {
      if (key === "Escape") screen.truncateDraft(0);
    }
    this.board.onclick = () => screen.skipPauses();
    this.element = h(
      "div.table",
      { onkeydown },
      this.header,
      h(
        "section.prompt",
        this.result,
        recentElement,
        this.alerts,
        this.notes,
        this.question,
        this.answers,
      ),
      this.board,
      h("aside.log", this.logTitle, logElement),
    );
  }

  render() {
    const { screen } = this;
    const { status } = screen;
    this.element.dataset.status = status;
    this.element.classList.toggle("previewing", Boolean(screen.draft.preview));
    const scene = screen.state && screen.createScene();
    const questionText = formatQuestion(screen, scene);
    if (this.question.textContent !== questionText) this.question.textContent = questionText;
    if (!scene) return;
    document.title = `${status === "asked" ? `${t("your-move")} · ` : ""}${getGameTitle(scene.game)}`;
    const previousLayout = captureLayout(this.board);
    renderPreservingFocus(() => this.renderScene(scene), this.question);
    for (const control of queryAll(MOVE_CONTROLS, this.element))
      control.ariaDisabled = String(!screen.isReady);
    // When the draft becomes complete, move the focus to the confirm button.
    if (scene.selectedMove && scene.selectedMove !== this.selectedMove)
      findByKey("confirm").focus({ preventScroll: true });
    this.selectedMove = scene.selectedMove;
    this.fitRecentEvents();
    fitCards(this.board);
    drawConnectors(this.board, GAMES[scene.game].getConnectors(scene));
    lockButtonsUnderLastTap(this.element, String(screen.state.view.event_count));
    animateChanges(scene, this.board, previousLayout, screen.movements.splice(0));
  }

  /** @param {Scene<Game>} scene */
  renderScene(scene) {
    const { screen } = this;
    const step = screen.review?.position;
    this.board.ariaLabel = t("table");
    this.logTitle.textContent = screen.gameLog.logElement.ariaLabel = t("log");
    setChildren(this.header, this.renderHeader(scene));
    // Render the board first: the moves left in `scene.unassignedMoves` become panel buttons.
    setChildren(
      this.board,
      this.renderTutorial(scene),
      GAMES[scene.game].renderBoard(scene),
      this.renderResultBanner(scene),
    );
    setChildren(this.alerts, renderAlerts(screen, scene));
    setChildren(this.notes, renderNotes(screen, scene));
    setChildren(this.answers, renderActions(screen, scene));
    // Omit the outcome line, which the question or an alert shows, and the lines up to the result.
    const { result, question } = scene.words;
    const lines = (step?.lines ?? screen.gameLog.recentLines).filter((line) => line !== question);
    if (this.result.textContent !== (result ?? "")) this.result.textContent = result;
    screen.gameLog.render(
      step?.chapters ?? screen.gameLog.chapters,
      lines.slice(lines.lastIndexOf(result) + 1),
    );
  }

  // Sizes the element to the last lines that fit whole, and to at least one.
  // Scrolls only if the lines or the height changed.
  fitRecentEvents() {
    const { recentElement } = this.screen.gameLog;
    const style = getComputedStyle(recentElement);
    const limit = Number(style.getPropertyValue("--line-count")) * parseFloat(style.lineHeight) + 1;
    const boxes = [...recentElement.children].map((line) => line.getBoundingClientRect());
    const suffixHeights = boxes.map(({ top }) => boxes.at(-1).bottom - top);
    const height = suffixHeights.find((each) => each <= limit) ?? suffixHeights.at(-1) ?? 0;
    recentElement.style.setProperty("--visible-height", `${height}px`);
    const scrollKey = [recentElement.textContent, recentElement.clientHeight].join();
    if (scrollKey !== this.scrollKey) recentElement.scrollTop = recentElement.scrollHeight;
    this.scrollKey = scrollKey;
  }

  // Renders the winner and the match score from the end of the game until it is dismissed.
  /** @param {Scene<Game>} scene */
  renderResultBanner({ view: { outcome }, names, viewerSeat, nearSeat, farSeat }) {
    this.isBannerDismissed &&= Boolean(this.screen.state.view.outcome);
    if (this.screen.status !== "over" || this.isBannerDismissed) return null;
    const dismiss = () => {
      this.isBannerDismissed = true;
      this.render();
    };
    const { winner } = outcome;
    const { wins, needed } = this.screen.state.match;
    const score = { wins: `${wins[nearSeat]} – ${wins[farSeat]}`, needed };
    const result = winner === null ? "drawn" : winner === viewerSeat ? "won" : "lost";
    const title =
      viewerSeat === null && winner !== null ? t("winner", { name: names[winner] }) : t(result);
    return h(
      "div.result-banner",
      { "data-result": result },
      h("h2", title),
      this.isMatch && h("p", t(Math.max(...wins) >= needed ? "match.over" : "match.score", score)),
      createButton("dismiss", "×", dismiss, { "aria-label": t("close") }),
    );
  }

  /** @param {Scene<Game>} scene */
  renderHeader(scene) {
    const { view, names, game } = scene;
    const { wins } = this.screen.state.match;
    const isLogOpen = this.element.classList.contains("log-open");
    const toggleLog = () => {
      this.element.classList.toggle("log-open");
      this.render();
      this.screen.gameLog.logElement.scrollTop = this.screen.gameLog.logElement.scrollHeight;
    };
    /** @param {number} seat */
    const renderWinCount = (seat) => [h("bdi", names[seat]), h("b", wins[seat])];
    return [
      h("h1", h("span", getGameTitle(game)), " ", h("small", GAMES[game].formatProgress(view))),
      this.isMatch &&
        wins[0] + wins[1] > 0 &&
        h("p.match-score", renderWinCount(scene.farSeat), renderWinCount(scene.nearSeat)),
      createButton("log", t("log"), toggleLog, {
        class: "secondary narrow-only",
        "aria-pressed": String(isLogOpen),
      }),
      createButton("help", t("how-to-play"), () => showHelpDialog(game), {
        class: "secondary wide-only",
      }),
      createButton("cards", t("cards"), () => showDeckLists(this.screen), {
        class: "secondary wide-only",
      }),
      createButton("menu", t("menu"), () => showMenu(this.screen), { class: "secondary" }),
    ];
  }

  // Renders the lesson before the player's first move.
  /** @param {Scene<Game>} scene */
  renderTutorial({ game }) {
    const { state, isPlaying, draft } = this.screen;
    return isPlaying && state.next_number === 1 && !draft.preview && this.lesson.render(game);
  }

  // Whether there is a match score to show. An opened record is a single game, with no seat.
  get isMatch() {
    const { view, match } = this.screen.state;
    const winsInThisGame = Number(typeof view.outcome?.winner === "number");
    return view.seat !== null || match.wins[0] + match.wins[1] > winsInThisGame;
  }
}
