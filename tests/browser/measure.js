// What is wrong with a panel as it stands, and where its fixed parts are.
const look = (panel) => {
  const one = (selector) => panel.querySelector(selector), box = (part) => part?.getBoundingClientRect();
  const outside = ({ left, top, right, bottom }) => Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  const buttons = [...panel.querySelectorAll("button, summary, .gl-onwards a")].filter((part) => part.checkVisibility());
  const [ask, say, picture] = [one(".gl-ask"), box(one(".gl-say")), box(one(".gl-fit"))];
  const faults = [
    ...[panel, ask, ...buttons].filter((part) => outside(box(part))).map((part) => `out of view: ${part.className}`),
    ...buttons.filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44).map((part) => `small: ${part.className}`),
    [".gl-top", ".gl-under"].map(one).some((part) => part.scrollHeight > part.clientHeight + 2) && "the prompt is cut",
    picture && picture.height < 0.45 * innerHeight && "the picture is tiny",
    say && picture && say.left < picture.right && picture.bottom - say.top > 20 && "the answer hides the picture",
  ].filter(Boolean).map((fault) => `${fault} (${ask.textContent} ${one(".gl-say p")?.textContent})`);
  const die = box(one('.gl-target[data-act=hasard]')), controls = box(one(".gl-controls"));
  return { faults, places: { scroll: scrollY, controls: controls.bottom, die: die && [die.x, die.y].join() } };
};

// Presses real buttons until every view of the step's table has been seen.
// A quiz has the same view at each score: those count as one.
const walk = (panel) => {
  if (panel.matches(".gl-told")) return { faults: look(panel).faults, unseen: 0 };
  const { views } = JSON.parse(panel.querySelector("script").textContent);
  const faults = [], fixed = {}, seen = new Set(), html = views.map(([lines]) => lines.join());
  for (let current = 0; ; ) {
    const seenNow = look(panel);
    faults.push(...seenNow.faults);
    for (const [part, place] of Object.entries(seenNow.places)) {
      if (place !== undefined && (fixed[part] ??= place) !== place) faults.push(`${part} moved`);
    }
    seen.add(html[current]);
    const ways = new Map([[current, []]]);
    let way;
    for (const [view, path] of ways) {
      if (!seen.has(html[view]) && (way = path)) break;
      for (const [action, next] of Object.entries(views[view][1])) if (!ways.has(next)) ways.set(next, [...path, action]);
    }
    if (!way) return { faults: [...new Set(faults)], unseen: new Set(html).size - seen.size };
    for (const action of way) {
      panel.querySelector(`[data-act="${action}"]`).click();
      current = views[current][1][action];
    }
  }
};

// Where each travelling peg is at these times, once this button is pressed.
const journeys = (button, times) => {
  button.click();
  const pegs = document.getAnimations().filter(({ effect }) => effect.target.matches("[opacity]") && effect.target.querySelector("ellipse"));
  return pegs.map((motion) => times.map((time) => {
    motion.currentTime = time;
    const { e, f } = motion.effect.target.getScreenCTM();
    return [Math.round(e), Math.round(f)];
  }));
};
