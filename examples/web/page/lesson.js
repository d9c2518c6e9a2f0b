// The lesson before a player's first move: one rule per step, so that it fits without scrolling.

import { getCatalog } from "./catalog.js";
import { createButton, h } from "./dom.js";
import { t } from "./language.js";
import { loadValue, saveValue } from "./storage.js";

/** @import { GameId } from "../typecheck/page" */

export class Lesson {
  step = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  // Returns null if the lesson of `game` has been dismissed.
  /** @param {GameId} game */
  render(game) {
    if (loadValue(`taught-${game}`)) return null;
    const { rules } = getCatalog().help[game];
    const dismiss = () => {
      saveValue(`taught-${game}`, true);
      this.onChange();
    };
    const advance = () => {
      this.step++;
      this.onChange();
    };
    const isLastStep = this.step === rules.length - 1;
    return h(
      "section.tutorial",
      h(
        "header",
        h("h2", t("how-to-play"), " ", h("small", `${this.step + 1}/${rules.length}`)),
        createButton("got-it", t("got-it"), dismiss, { class: isLastStep && "primary" }),
        !isLastStep && createButton("next-rule", t("lesson.next"), advance, { class: "primary" }),
      ),
      h("p", { "aria-live": "polite" }, rules[this.step]),
      this.step === 0 && h("p.tip", t("lesson.tap")),
    );
  }
}
