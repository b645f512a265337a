
// Follows the panels' script, in one module.
export default {
  render({ model, el }) {
    el.classList.add("gamelib-panel");
    el.lang = "fr";
    // Otherwise JupyterLab takes Enter and Space for its own shortcuts.
    el.dataset.lmSuppressShortcuts = "true";
    const send = (action, typed) => model.send({ action, typed, seen: model.get("turn") });
    const show = mountPanel(el, send, { followLinks: false });
    show(model.get("html"));
    model.on("change:turn", () => show(model.get("html")));
    el.addEventListener("suite", () => el.closest(".jp-Cell")?.nextElementSibling?.scrollIntoView());
  },
};
