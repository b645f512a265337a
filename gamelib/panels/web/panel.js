// Shows a panel's view and sends back what was pressed. It knows no game and no rule.
function mountPanel(root, send, { followLinks = true } = {}) {
  const MAX_FILE_BYTES = 1000000;
  const screen = root.querySelector(".gl-view") ?? root.appendChild(document.createElement("div"));
  screen.className = "gl-view";
  // A live region must outlast the views that it announces.
  const voice = root.appendChild(document.createElement("div"));
  voice.className = "gl-voice";
  voice.setAttribute("role", "status");

  const one = (selector) => screen.querySelector(selector);
  const all = (selector) => [...screen.querySelectorAll(selector)];
  const words = (selector) => all(selector).map((part) => part.textContent.trim());
  const summary = (details) => details.firstElementChild.textContent;
  const asked = () => words(":is(.gl-trophy, .gl-left):not([hidden]), .gl-words :is(h2, p, li), .gl-recap span, .gl-goal, .gl-choices button > span");
  const answered = () => words(".gl-say > p");
  let last = null; // The press that waits for its view.
  let landed, pressedAt = 0, endMotion = () => {}, nextReply;

  // For those who cannot read, each answer lights up as it is spoken, and so does its place in the picture.
  function say(sentences) {
    function light(sentence) {
      const spoken = all(".gl-choice").find((choice) => choice.lastElementChild.textContent === sentence);
      for (const part of all(".gl-choice, .gl-target")) part.classList.toggle("gl-spoken", part.dataset.act === spoken?.dataset.act);
    }
    speech.say(sentences, light);
  }

  function press(action, typed = {}) {
    clearTimeout(nextReply);
    last = { action };
    pressedAt = performance.now();
    speech.hush();
    send(action, typed);
  }

  function closeSheets(except) {
    for (const sheet of all(".gl-over[open]").filter((open) => open !== except)) {
      if (sheet.contains(document.activeElement)) sheet.firstElementChild.focus({ preventScroll: true });
      sheet.open = false;
    }
  }

  // An answer to a touch that changes nothing in the game.
  function remark(sentence, tone = "info") {
    one(".gl-say")?.remove();
    one(".gl-answer").insertAdjacentHTML("afterbegin", `<div class="gl-say gl-${tone}" tabindex="-1"><p></p></div>`);
    one(".gl-say p").textContent = voice.textContent = sentence;
    speech.say([sentence]);
  }

  // News of the device or of another tab. It never takes the answer's place.
  function notice(sentence, tone = "info") {
    one(".gl-notice")?.remove();
    one(".gl-answer").insertAdjacentHTML("beforebegin", `<div class="gl-notice gl-${tone}"><p></p></div>`);
    one(".gl-notice p").textContent = voice.textContent = sentence;
  }

  // A notebook may have no site at hand: there a rule unfolds in place.
  function unfoldRule(link) {
    const line = link.closest("li, p"), open = line.querySelector(".gl-statement");
    if (open) return open.remove();
    const statement = line.appendChild(document.createElement("em"));
    statement.className = "gl-statement";
    voice.textContent = statement.textContent = link.title;
  }

  const OWN_ACTIONS = {
    "@fermer": () => closeSheets(),
    "@suite": () => root.dispatchEvent(new Event("suite", { bubbles: true })),
    "@partager": () => root.dispatchEvent(new Event("share")),
    "@écouter"() {
      speech.on = !speech.on;
      speech.hush();
      say([...answered(), ...asked()]);
    },
  };

  root.addEventListener("click", (event) => {
    let pressed = event.target.closest("[data-act]:not(form, input), button, summary, a");
    const board = event.detail && event.target.closest(".gl-stage > .gl-board");
    if (board) pressed = touched(board, event) ?? pressed;
    const skips = event.target.matches(".gl-playing");
    if ((pressed || skips) && !pressed?.matches(".gl-repeats")) {
      absorbSecondTap(event);
      const secondKey = event.isTrusted && !event.detail && pressed === landed && performance.now() - pressedAt < DOUBLE_TAP;
      if (secondKey) return event.preventDefault();
    }
    if (skips) return one(".gl-hurry") ? press(one(".gl-hurry").dataset.act) : endMotion();
    if (!event.target.closest(".gl-notice :is(button, input)")) one(".gl-notice")?.remove();
    const sheet = event.target.closest(".gl-over");
    if (!sheet && board && one(".gl-over[open]:not(.gl-help)")) return closeSheets();
    closeSheets(sheet);
    if (pressed?.matches("a[title]") && !followLinks) {
      event.preventDefault();
      event.stopPropagation();
      return unfoldRule(pressed);
    }
    const { act, says, place } = pressed?.dataset ?? {}, picture = one(".gl-fit")?.dataset ?? {};
    if (says) remark(says);
    else if (place && picture.elsewhere) remark(picture.elsewhere, "asks" in picture ? "bad" : "info");
    else if (Object.keys(OWN_ACTIONS).includes(act)) OWN_ACTIONS[act]();
    else if (act) press(act);
  });
  // On a page that has just opened, the first Tab goes straight to the thing to play.
  let tabbing = false;
  document.addEventListener("pointerdown", () => (tabbing = false));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Tab") return;
    tabbing = true;
    const first = one('.gl-target[tabindex="0"]') ?? one(".gl-ordering button, .gl-controls button");
    if (event.shiftKey || !event.target.matches("body, .gl-step") || !first?.offsetWidth || root.closest(".jp-Notebook")) return;
    event.preventDefault();
    first.focus();
  });
  root.addEventListener("keydown", (event) => {
    // After a click, arrows are left to the page: a projector's remote turns the slides with them.
    const next = tabbing && event.target.matches(".gl-target") && neighbour(all(".gl-target"), event);
    if (next) {
      event.preventDefault();
      event.stopPropagation();
      [event.target.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    }
    if (event.key === "Escape") {
      endMotion();
      closeSheets();
    }
    if (!["Enter", " "].includes(event.key)) landed = null; // The next press is a choice.
    else if (event.repeat && event.target.matches("button")) event.preventDefault();
  });
  root.addEventListener("toggle", ({ target }) => {
    if (!target.open || !target.matches(".gl-over")) return;
    closeSheets(target);
    const hint = target.querySelector(".gl-hint");
    if (hint) speech.say([hint.textContent]);
  }, true);
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    press(event.target.dataset.act, Object.fromEntries(new FormData(event.target)));
  });
  root.addEventListener("change", ({ target }) => {
    if (!target.files?.length) return;
    const reader = new FileReader();
    reader.onload = () => press(target.dataset.act, { fichier: reader.result });
    // One letter past the limit is enough for Python to refuse the file, and a letter takes four bytes at most.
    reader.readAsText(target.files[0].slice(0, 4 * (MAX_FILE_BYTES + 1)));
  });

  function dress() {
    root.classList.toggle("gl-staged", Boolean(one(".gl-stage")));
    root.classList.toggle("gl-speaks", Boolean(speech.voice()));
    one('[data-act="@écouter"]')?.setAttribute("aria-pressed", speech.on);
  }
  speech.watch(dress);
  dress();

  // The same button if it is still there, and never one that throws the game away.
  function focusAfter(action) {
    const shown = (selector) => all(selector).filter((found) => found.offsetWidth && !found.disabled && !found.closest("details:not([open])"));
    const same = shown("button").filter((button) => button.dataset.act === action);
    [landed] = [
      ...same.filter((button) => !button.matches(".gl-target")),
      ...shown(".gl-controls .gl-main"),
      ...same.filter(() => one(".gl-controls .gl-group, .gl-tried")), // Copying a table, or trying another letter.
      ...shown(".gl-choice"),
      ...shown('.gl-target[tabindex="0"]'),
      ...shown(".gl-say, .gl-page :is(input, select), .gl-main"),
    ];
    landed?.focus({ preventScroll: true });
  }

  // A view that shows one turn of several names the press that brings the next.
  function pressOn() {
    const { next, hold } = one("[data-next]")?.dataset ?? {};
    if (!next) return;
    const action = wantsMotion() ? next : one(".gl-hurry").dataset.act;
    nextReply = setTimeout(() => {
      last = { action };
      send(action, {});
    }, wantsMotion() ? Number(hold) : 0);
  }

  function perform(sentences) {
    const stage = one(".gl-stage");
    if (!stage) return;
    endMotion = playStage(stage, () => {
      say(sentences);
      if (wantsMotion() && one(".gl-cheer:not([hidden])")) animatePoses(one(".gl-cheer"));
      pressOn();
    });
  }

  // A view that no press of this panel asked for is only shown.
  function show(view) {
    const focused = screen.contains(document.activeElement), before = asked(), cause = last;
    const open = new Set(all("details[open]:is(.gl-stays, :not(.gl-over))").map(summary));
    const scrolled = one(".gl-stays[open] .gl-sheet")?.scrollTop;
    last = null;
    clearTimeout(nextReply);
    endMotion(true);
    screen.innerHTML = view;
    for (const details of all("details")) details.open = open.has(summary(details));
    dress();
    if (scrolled) one(".gl-stays .gl-sheet")?.scrollTo(0, scrolled);
    if (focused) focusAfter(cause?.action);
    root.dispatchEvent(new Event("shown", { bubbles: true }));
    if (!cause) return pressOn();
    voice.textContent = [...answered(), ...words(".gl-goal, .gl-notice p")].join(" ");
    const fits = root.offsetHeight <= innerHeight;
    (fits ? root : one(".gl-say"))?.scrollIntoView({ block: "nearest" });
    const anew = asked().some((sentence) => !before.includes(sentence));
    one(".gl-stage")?.classList.toggle("gl-asks-anew", anew);
    perform([...answered(), ...(anew && !one(".gl-good") ? asked() : [])]);
  }

  // For a host that hides panels: this one has come into view.
  show.enter = (moves) => (moves ? perform(asked()) : say(asked()));
  show.notice = notice;
  show.leave = () => endMotion(true);
  return show;
}
