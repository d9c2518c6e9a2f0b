"""A page object that drives the UI as a user does, by clicking and reading."""

import json
import random

from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 664}
PHONE_LANDSCAPE = {"width": 664, "height": 390}
SMALL_PHONE = {"width": 320, "height": 568}

expect.set_options(timeout=60_000)

# Reads the status and the available controls in one call, to save browser round trips.
_READ_CONTROLS = """() => ({
    status: document.querySelector(".table")?.dataset.status,
    moves: [...document.querySelectorAll("main [data-move]")].map(button => button.dataset.move),
    chooser: document.querySelector("main [data-key^='choose ']")?.dataset.key,
    selected: Boolean(document.querySelector(".selected")),
    confirm: Boolean(document.querySelector("[data-key=confirm]")),
})"""

# A card with several moves opens a dialog, whose first move is then clicked. So does a losing move.
_CLICK = """css => [css, "dialog[open] [data-move], dialog[open] [data-key=yes]"]
    .forEach(each => document.querySelector(each)?.click())"""

# Times out after 50 ms, since the mutation may occur on another player's page.
_WAIT_FOR_MUTATION = """() => new Promise(resolve => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true });
    setTimeout(() => resolve(observer.disconnect()), 50);
})"""


class PageDriver:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.frames, self.sent, self.errors = [], [], []
        self.rng = random.Random(0)
        self.preferred_moves = ("resource", "play", "attack")
        self.page.on("websocket", self._record_frames)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.root = self.page
        if url:
            self.page.goto(url)

    def _record_frames(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def enter_frame(self):
        self.root = self.page.wait_for_selector("iframe").content_frame()

    def locate(self, selector):
        return self.root.locator(selector)

    @property
    def question(self):
        return self.locate(".question")

    @property
    def dialog(self):
        return self.locate("dialog[open]")

    @property
    def view(self):
        return [frame for frame in map(json.loads, self.frames) if "names" in frame][-1]["view"]

    @property
    def moves_sent(self):
        return [message["moves"] for message in self.sent if message["type"] == "move"]

    def press_buttons(self, *names):
        for name in names:
            scope = self.dialog if self.dialog.count() else self.root
            scope.get_by_role("button", name=name, exact=True).click()

    def press_buttons_by_key(self, *keys):
        for key in keys:
            self.locate(f"[data-key='{key}']").click()

    def fill_new_game_form(self, game, opponent, name=""):
        self.locate(f"[name=game][value={game}]").check()
        self.locate("[name=name]").fill(name)
        self.locate("[name=bot]").select_option(opponent)
        if game == "cardia":
            self.locate("[name=cardia-1]").select_option("II")

    def start_game(self, game, opponent, name=""):
        self.fill_new_game_form(game, opponent, name)
        self.locate("form .primary").click()
        self.wait_for_status("asked")

    def get_share_link(self, label):
        return self.root.get_by_label(label).input_value()

    def wait_for_status(self, *statuses):
        self.locate(",".join(f"[data-status={status}]" for status in statuses)).wait_for()

    def read_controls(self):
        return self.root.evaluate(_READ_CONTROLS)

    def click_moves(self, *moves):
        for move in moves:
            self.locate(f"main [data-move='{move}']").click()

    def submit_moves(self, *moves):
        self.click_moves(*moves)
        self.locate("[data-key=confirm]").click()

    def choose_next_selector(self, controls):
        """Return the selector of a preferred move, else Confirm, else `pass`, else any move."""
        preferred = [move for move in controls["moves"] if move.startswith(self.preferred_moves)]
        if controls["chooser"] and not (preferred or controls["selected"]):
            return f"main [data-key='{controls['chooser']}']"
        if controls["selected"] or (controls["confirm"] and not preferred):
            return "[data-key=confirm]"
        fallback = [move for move in controls["moves"] if move in ("pass", "keep")]
        return f"main [data-move='{self.rng.choice(preferred or fallback or controls['moves'])}']"

    def fits_viewport(self):
        return self.root.evaluate(
            """[document.documentElement, ...document.querySelectorAll(
                ".table > *, .player, .form-panel, dialog[open]")]
            .every(box => box.scrollWidth <= box.clientWidth)"""
        )

    def expect_in_viewport(self, selector):
        """Wait until the first match of `selector` is fully inside the viewport."""
        expect(self.locate(selector).first).to_be_in_viewport(ratio=0.98)


def play_game(*players, moves=2_000, on_prompt=lambda player: None):
    """Click until the game is over, or until `moves` batches have been confirmed."""
    idle_polls = 0
    while moves:
        snapshots = [player.read_controls() for player in players]
        if {controls["status"] for controls in snapshots} == {"over"}:
            return
        idle_polls += 1
        assert idle_polls < 3_000, f"the game is stuck: {snapshots}"
        for player, controls in zip(players, snapshots, strict=True):
            if controls["status"] in ("asked", "staged"):
                on_prompt(player)
                selector = player.choose_next_selector(controls)
                # A game has hundreds of clicks, so skip Playwright's actionability checks.
                player.root.evaluate(_CLICK, selector)
                moves, idle_polls = moves - ("confirm" in selector), 0
                break
        else:
            players[0].root.evaluate(_WAIT_FOR_MUTATION)
