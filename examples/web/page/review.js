// Step-by-step review of a finished game from either seat, and download of its record.

import { createButton, h, showNotification } from "./dom.js";
import { t } from "./language.js";

/** @import { ReviewStep } from "../typecheck/page" */
/** @import { Session } from "./session.js" */

export class Review {
  step = 0;
  /** @type {ReviewStep | null} */
  position = null;

  /** @param {Session} session @param {number} seat @param {() => void} onChange */
  constructor(session, seat, onChange) {
    this.session = session;
    this.seat = seat;
    this.onChange = onChange;
  }

  /** @param {number} requestedStep */
  async goToStep(requestedStep, seat = this.seat) {
    const step = Math.max(0, Math.min(requestedStep, (this.position?.count ?? Infinity) - 1));
    Object.assign(this, { step, seat });
    try {
      const position = await this.session.sendRequest("step", { step, seat });
      if (step === this.step && seat === this.seat) this.position = position;
      this.onChange();
    } catch (error) {
      if (step && !this.position)
        this.goToStep(0); // the step in the URL is out of range
      else showNotification(error.message);
    }
  }

  /** @param {string[]} names @param {() => void} onClose */
  renderControls(names, onClose) {
    const lastStep = this.position.count - 1;
    const onchange = () => this.goToStep(slider.valueAsNumber);
    const range = { type: "range", max: lastStep, value: this.step, onchange };
    const slider = h("input", { ...range, "data-key": "slider", "aria-label": t("review") });
    /** @param {"previous" | "next"} key @param {string} symbol @param {number} offset */
    const renderStepButton = (key, symbol, offset) =>
      // Override `onclick`, so that both clicks of a double click count.
      createButton(key, symbol, null, {
        "aria-label": t(`review.${key}`),
        onclick: () => this.goToStep(this.step + offset),
      });
    const otherSeat = 1 - this.seat;
    return [
      h(
        "div.stepper",
        renderStepButton("previous", "‹", -1),
        slider,
        renderStepButton("next", "›", 1),
      ),
      createButton("side", t("review.as", { name: names[otherSeat] }), () =>
        this.goToStep(this.step, otherSeat),
      ),
      createButton("end-review", t("close"), onClose),
    ];
  }
}

/** @param {Session} session @param {string} game */
export async function downloadRecord(session, game) {
  try {
    const { record } = await session.sendRequest("record");
    const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
    h("a", { href, download: `${game}-${new Date().toISOString().slice(0, 10)}.txt` }).click();
  } catch (error) {
    showNotification(error.message);
  }
}
