// The home page's filter, where there are many games.
(() => {
  const form = document.querySelector(".gl-filter"), games = [...document.querySelectorAll(".gl-cards > li")];
  if (!form) return;
  const letters = (text) => folded(text).replace(/[^a-z0-9]/g, "");

  function filter() {
    const { nom, joueurs, age } = Object.fromEntries(new FormData(form));
    for (const game of games) {
      // What a sheet does not say rules nothing out.
      const { fewest = 0, most = Infinity, from = 0 } = game.dataset;
      const suits = (!joueurs || (+fewest <= +joueurs && +joueurs <= +most)) && (!age || +from <= +age);
      game.hidden = !(suits && letters(game.querySelector("b").textContent).includes(letters(nom)));
    }
    const count = games.filter((game) => !game.hidden).length;
    form.querySelector("[role=status]").textContent = count ? `${count} jeu${count > 1 ? "x" : ""}` : "Aucun jeu ne convient.";
  }
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("pageshow", () => setTimeout(filter)); // Back fills the form in again.
})();
