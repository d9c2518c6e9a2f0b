"""SVG colours: light cards on a dark background. No information is conveyed by colour alone."""

from cardrules._core.interfaces.scene import Hue, TagStyle

BACKGROUND = "#12282d"
PANEL = "#1d3c42"
DIVIDER = "#3d6268"
LIGHT_TEXT = "#f1f5f0"
DIM_LIGHT_TEXT = "#aec8c8"
GOLD = "#f4c552"

CARD_BACKGROUND = "#fbf6e9"
EQUIPMENT_BACKGROUND = "#ebe2c9"
EXHAUSTED_BACKGROUND = "#c5cbc9"
CARD_BACK = "#34446e"
DARK_TEXT = "#20252a"
DIM_DARK_TEXT = "#4f565c"
WHITE = "#ffffff"
SLATE = "#55606a"
ORANGE = "#ff8a4a"

HUES = {
    Hue.GREY: SLATE,
    Hue.BROWN: "#87560a",
    Hue.GREEN: "#25734f",
    Hue.CRIMSON: "#a83642",
    Hue.BLUE: "#3558a2",
    Hue.RED: "#b03a26",
    Hue.VIOLET: "#6c46a8",
    Hue.PINK: "#ad3a74",
}

# (background, foreground) by tag style.
TAG_COLOURS = {
    TagStyle.PLAIN: ("#ddd5bd", DARK_TEXT),
    TagStyle.SPENT: ("#3a4248", WHITE),
    TagStyle.HARM: ("#a82323", WHITE),
    TagStyle.HELP: ("#c6e6c4", "#14451c"),
    TagStyle.LOVE: ("#f8cfe0", "#771544"),
    TagStyle.FIGHT: (ORANGE, DARK_TEXT),
    TagStyle.FOCUS: (GOLD, DARK_TEXT),
}
