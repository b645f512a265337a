
// Follows the panels' script, in one module.
export default {
  render({ model, el }) {
    el.classList.add("gamelib-panel");
    el.lang = "fr";
    // Otherwise JupyterLab takes Enter and Space for its own shortcuts.
    el.dataset.lmSuppressShortcuts = "true";
    let untouched = true;
    const send = (action, typed) => {
      untouched = false;
      model.send({ action, typed, seen: model.get("turn") });
    };
    const show = mountPanel(el, send, { followLinks: false });
    const update = () => {
      show(model.get("html"));
      el.classList.toggle("gl-solved", model.get("solved"));
      if (model.get("warning")) show.notice(model.get("warning"), "bad");
    };
    update();
    model.on("change:turn", update);
    el.addEventListener("suite", () => el.closest(".jp-Cell")?.nextElementSibling?.scrollIntoView());
    // For the application, which shows a lesson one step at a time.
    el.panel = { show, untouched: () => untouched, afresh: () => model.send({ afresh: true }) };
  },
};
