// Shows a panel's view and sends back what was pressed. It knows no game and no rule.
function mountPanel(root, send, { followLinks = true } = {}) {
  const MAX_FILE_BYTES = 1000000;
  const screen = root.querySelector(".gl-view") ?? root.appendChild(document.createElement("div"));
  screen.className = "gl-view";
  // A live region must outlast the views that it announces.
  const voice = root.appendChild(document.createElement("div"));
  voice.className = "gl-voice";
  voice.setAttribute("role", "status");

  root.addEventListener("click", (event) => {
    const link = event.target.closest("a[title]");
    if (link && !followLinks) {
      event.preventDefault();
      event.stopPropagation();
      const line = link.closest("li, p");
      const open = line.querySelector(".gl-statement");
      if (open) return open.remove();
      const statement = line.appendChild(document.createElement("em"));
      statement.className = "gl-statement";
      voice.textContent = statement.textContent = link.title;
    }
    const pressed = event.target.closest("[data-act]:not(form, input)");
    if (pressed) send(pressed.dataset.act, {});
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.act, Object.fromEntries(new FormData(event.target)));
  });
  root.addEventListener("change", ({ target }) => {
    if (!target.files?.length) return;
    const reader = new FileReader();
    reader.onload = () => send(target.dataset.act, { fichier: reader.result.split(",")[1] ?? "" });
    // One byte past the limit is enough for Python to refuse the file.
    reader.readAsDataURL(target.files[0].slice(0, MAX_FILE_BYTES + 1));
  });

  const all = (selector) => [...screen.querySelectorAll(selector)];
  const summary = (details) => details.firstElementChild.textContent;

  return function show(view, { announce = true } = {}) {
    const focused = screen.contains(document.activeElement) ? document.activeElement : null;
    const open = new Set(all("details[open]").map(summary));
    screen.innerHTML = view;
    for (const details of all("details")) details.open = open.has(summary(details));
    if (focused) {
      const buttons = all("button").filter((button) => !button.closest("details:not([open])"));
      const next =
        buttons.find((button) => button.textContent === focused.textContent) ??
        buttons.find((button) => button.matches(".gl-main")) ??
        buttons[0];
      next?.focus({ preventScroll: true });
    }
    if (!announce) return;
    voice.textContent = all(".gl-say p, .gl-say li, .gl-goal").map((part) => part.textContent).join(" ");
    if (focused || root.matches(":hover")) screen.querySelector(".gl-alert")?.scrollIntoView({ block: "nearest" });
  };
}
