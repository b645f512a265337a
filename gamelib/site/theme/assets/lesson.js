// Exercises, played from their tables.
store.ready.then(() => {
  const lesson = document.querySelector("[data-lesson-page]")?.dataset.lessonPage;
  // A link with no step starts the lesson again; Back, a reload and « Reprendre » all name one.
  const paged = document.querySelector(".gl-lesson"), revisiting = location.search === "?revoir";
  const resuming = Boolean(location.hash) || !paged;
  // What a table leaves out: a `data-note` says whether a later `data-noted` of the same name shows, or else its `data-unnoted`.
  const { notes } = places.of(lesson);
  let lines; // Those of every table of the page.

  for (const root of document.querySelectorAll(".gamelib-panel[data-key]")) {
    const { key } = root.dataset;
    let table, current = 0;
    function read() {
      lines ??= JSON.parse(document.querySelector(".gl-lines").textContent);
      return (table ??= JSON.parse(root.querySelector("script").textContent));
    }
    const noted = (names) => names.split(" ").some((name) => notes[`${key} ${name}`]);
    function go(number) {
      show(table.views[(current = number)][0].map((line) => lines[line]).join("\n"));
      for (const { dataset } of root.querySelectorAll("[data-note]")) notes[`${key} ${dataset.note}`] = "shows" in dataset;
      for (const part of root.querySelectorAll("[data-noted]")) part.hidden = !noted(part.dataset.noted);
      for (const part of root.querySelectorAll("[data-unnoted]")) part.hidden = noted(part.dataset.unnoted);
    }
    const show = mountPanel(root, (action) => {
      go(read().views[current][1][action] ?? current);
      if (lesson && table.views[current][3]) places.miss(lesson, table.views[current][3]);
      if (lesson && !revisiting) places.note(lesson, (place) => Object.assign(place, { notes: { ...place.notes, ...notes }, views: { ...place.views, [key]: table.names[current] } }));
      if (table.views[current][2]) root.dispatchEvent(new Event("solved", { bubbles: true }));
    });
    // A key with a dash was once its first part alone.
    const { views } = places.of(lesson), former = key.split("-")[0];
    const name = lesson && !revisiting && (views[key] ?? views[former]), left = name ? read().names.indexOf(name) : 0;
    if (left > 0 && (resuming || !table.views[left][2])) go(left);
    else if (name) places.note(lesson, (place) => [key, former].forEach((one) => delete place.views[one]));
    root.panel = { show, untouched: () => !current };
  }
  if (paged) showSteps(places.missed(lesson), (number) => places.note(lesson, (place) => (place.step = number)));
});
