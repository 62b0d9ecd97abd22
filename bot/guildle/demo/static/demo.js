// Runs inside simcord's app.js, just before it starts: names not declared here are its own.
{
  // Each tab keeps its member through a reload. The key differs for each run of the demo.
  const memberKey = `member${location.hash}`;
  ui.viewer.addEventListener("change", (event) => sessionStorage.setItem(memberKey, event.target.value), true);
  const plainFetch = window.fetch.bind(window);
  window.fetch = (path, options) => {
    const viewer_id = sessionStorage.getItem(memberKey);
    const opening = path === "/api/pages" && viewer_id;
    return plainFetch(path, opening ? { ...options, body: JSON.stringify({ viewer_id }) } : options);
  };

  // Enter sends a command that is typed in full and needs nothing more; the list would only choose it.
  let commands = [];
  ui.composer.addEventListener("focus", () => {
    request("/api/commands").then((catalog) => { commands = catalog.entries; }, () => {});
  });
  ui.composerForm.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.target !== ui.composer) return;
    const command = commands.find((each) => `/${each.invocation}` === ui.composer.value.trim());
    if (!command || command.options.some((option) => option.required)) return;
    event.preventDefault();
    event.stopPropagation();
    ui.composerForm.requestSubmit();
  }, true);

  // The page scrolls only when its target changes, but a board that is edited may have grown.
  const remember = rememberReceipt;
  rememberReceipt = (receipt) => {
    if (receipt.outcomes?.some((outcome) => outcome.messageId === state.targetId)) state.targetId = null;
    remember(receipt);
  };

  // A form opens with its box ready for typing. simcord would choose the × button, so Enter would close it.
  document.addEventListener("focusin", (event) => {
    const opening = event.target.matches(".modal-close") && !event.relatedTarget?.closest(".modal-dialog");
    if (opening) document.querySelector(".modal-input")?.focus();
  });

  const toolbarButton = (id, textContent) => Object.assign(
    document.createElement("button"), { id, textContent, type: "button", className: "toolbar-button" },
  );

  const place = toolbarButton("place", "DM");
  const goTo = (dm) => {
    place.textContent = dm ? "Server" : "DM";
    dispatch("refresh", { dm });
  };
  place.addEventListener("click", () => goTo(place.textContent === "DM"));
  ui.viewer.addEventListener("change", () => { place.textContent = "DM"; });

  // As in Discord, a link to the DM opens it, and a command's mention puts it in the message box.
  document.addEventListener("click", (event) => {
    if (event.target.closest("a[href*='/channels/@me/']")) {
      event.preventDefault();
      goTo(true);
    } else if (event.target.matches(".command-mention")) {
      ui.composer.value = event.target.textContent;
      ui.composer.focus();
      ui.composer.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }, true);

  const nextDay = toolbarButton("next-day", "Next day");
  // A double tap skips one day.
  let tappedAt = -Infinity;
  nextDay.addEventListener("click", (event) => {
    if (event.timeStamp - tappedAt > 600) dispatch("refresh", { next_day: true });
    tappedAt = event.timeStamp;
  });
  ui.toolbar.append(place, nextDay);
  ui.toolbar.querySelector(".preview-brand").textContent = "Guildle demo";
  ui.viewer.parentElement.firstChild.textContent = "You are ";
}
