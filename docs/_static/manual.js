// Furo resets the menu's scroll position on every page, which can hide the current entry.
addEventListener("DOMContentLoaded", () => {
  const menu = document.querySelector(".sidebar-scroll");
  const currentEntry = menu.querySelector(".current-page");
  if (!currentEntry) return; // The search page and the index have no entry.
  const offset = currentEntry.getBoundingClientRect().top - menu.getBoundingClientRect().top;
  menu.scrollTo({ top: offset - menu.clientHeight / 2, behavior: "instant" });
});
