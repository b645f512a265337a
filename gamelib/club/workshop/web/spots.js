// Marking spots on a photo: the right one first. With a keyboard, arrows move a cross and Enter marks.
const MOST = 3, APART = 12, STEP = 5; // In hundredths of the photo.

export default {
  render({ model, el }) {
    el.innerHTML = '<b></b><p role="status"></p><div class="gl-spots" tabindex="0" role="application"><img alt=""><div></div></div><button class="gl-button">Effacer les endroits</button>';
    const [label, status, frame, erase] = el.children, [photo, marks] = frame.children;
    frame.setAttribute("aria-label", (label.textContent = model.get("description")));
    const spots = () => model.get("value").split("\n").filter(Boolean).map((spot) => spot.split(" ").map(Number));
    let cross = [50, 50];

    function show() {
      photo.src = model.get("photo");
      frame.hidden = !model.get("photo");
      erase.hidden = !spots().length;
      const placed = ([x, y], name, words) => `<i class="${name}" style="left:${x}%;top:${y}%">${words}</i>`;
      marks.innerHTML = spots().map((spot, n) => placed(spot, n ? "gl-wrong" : "", n ? "faux" : "bon")).join("") + placed(cross, "gl-cross", "+");
      const next = ["Cliquez sur le bon endroit.", "Cliquez maintenant sur un mauvais endroit.", "Vous pouvez cliquer sur un second mauvais endroit."];
      status.textContent = frame.hidden ? "Choisissez d’abord la photo." : next[spots().length] ?? "Les trois endroits sont marqués.";
    }

    function keep(marked) {
      model.set("value", marked.map((spot) => spot.join(" ")).join("\n"));
      model.save_changes();
    }

    function mark(spot) {
      const isNear = spots().some(([x, y]) => Math.hypot(x - spot[0], y - spot[1]) < APART);
      if (isNear) status.textContent = "C’est trop près d’un autre endroit pour un doigt : cliquez plus loin.";
      else if (spots().length < MOST) keep([...spots(), spot]);
    }

    const within = (share) => Math.max(4, Math.min(96, Math.round(share)));
    photo.onclick = ({ offsetX, offsetY }) => mark([(100 * offsetX) / photo.width, (100 * offsetY) / photo.height].map(within));
    frame.onkeydown = (event) => {
      const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!move && event.key !== "Enter") return;
      event.preventDefault();
      if (!move) return mark(cross);
      cross = cross.map((share, n) => within(share + STEP * move[n]));
      show();
    };
    erase.onclick = () => keep([]);
    model.on("change:value change:photo", show);
    show();
  },
};
