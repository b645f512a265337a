// Goes from screen to screen. What a screen answers is in its table of views, as in a lesson.
(() => {
  const { lines, screens } = JSON.parse(document.getElementById("deck").textContent);
  const wall = document.getElementById("wall"), ANSWER = ":réponse";
  let screen = 0, view = 0;
  const views = () => screens[screen].views;
  const answerOf = (number) => screens[number].views[0][1][ANSWER] ?? 0;

  // The words shrink only if they would not fit: the picture never does.
  function fit() {
    const stage = wall.querySelector(".gl-stage, .gl-clock");
    for (let size = 100; size >= 50; size -= 5) {
      stage.style.fontSize = `${size}%`;
      if (stage.scrollHeight <= stage.clientHeight + 2) break;
    }
  }

  function draw() {
    const [numbers, , solved] = views()[view], answered = solved && view > 0;
    show(numbers.map((number) => lines[number]).join("\n"));
    wall.classList.toggle("gl-answered", answered);
    const [width, height] = wall.querySelector(".gl-fit")?.style.aspectRatio.split("/") ?? [];
    wall.classList.toggle("gl-wide", width / height > 1.1 && !screens[screen].choices);
    fit();
    clock.follow(screen, screens[screen].minutes);
    history.replaceState(null, "", `#${screen + 1}${answered ? "-reponse" : ""}`);
    document.getElementById("count").textContent = `${screen + 1}/${screens.length}`;
    document.getElementById("block").textContent = screens[screen].block;
  }
  const show = mountPanel(wall, (action) => {
    view = views()[view][1][action] ?? view;
    draw();
  }, { followLinks: false });

  function go(number, at = 0, moves = true) {
    [screen, view] = [number, at];
    draw();
    if (moves) show.enter([], true);
  }
  const next = () => {
    if (!views()[view][2]) go(screen, answerOf(screen));
    else if (screen < screens.length - 1) go(screen + 1);
  };
  const back = () => {
    if (view) go(screen);
    else if (screen) go(screen - 1, answerOf(screen - 1), false);
  };
  function goToTheAddress() {
    const number = Math.max(0, Math.min((parseInt(location.hash.slice(1)) || 1) - 1, screens.length - 1));
    go(number, location.hash.endsWith("-reponse") ? answerOf(number) : 0, false);
  }
  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.());
  const pressing = (action) => () => wall.querySelector(`[data-act="${action}"]`)?.click();

  const KEYS = {
    ArrowRight: next, ArrowDown: next, PageDown: next, " ": next, Enter: next,
    ArrowLeft: back, ArrowUp: back, PageUp: back, Backspace: back,
    Home: () => go(0), End: () => go(screens.length - 1),
    f: fullScreen, F5: fullScreen, // A clicker sends F5 to start the show.
    a: pressing("A"), b: pressing("B"), c: pressing("C"), r: pressing(":revoir"),
  };
  addEventListener("keydown", (event) => {
    const act = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    const onAButton = event.target.matches("button, summary, a") && [" ", "Enter"].includes(event.key);
    if (!act || onAButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
  // After a click, Space must go on, and not press that button again.
  addEventListener("click", (event) => event.detail && document.activeElement?.blur());
  addEventListener("resize", fit);
  addEventListener("hashchange", goToTheAddress);
  document.fonts.ready.then(fit);
  for (const [id, act] of Object.entries({ back, next, full: fullScreen })) {
    document.getElementById(id).onclick = (event) => {
      absorbSecondTap(event);
      act();
    };
  }
  goToTheAddress();
})();
