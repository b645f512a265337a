// The home page's filter, where there are many games.
(() => {
  const form = document.querySelector(".gl-filter"), games = [...document.querySelectorAll(".gl-cards > li")];
  if (!form) return;
  const letters = (text) => folded(text).replace(/[^a-z0-9]/g, "");

  function filter() {
    const { nom, joueurs, age } = Object.fromEntries(new FormData(form));
    const named = games.filter((game) => letters(game.querySelector("b").textContent).includes(letters(nom)));
    for (const game of games) {
      // What a sheet does not say rules nothing out.
      const { fewest = 0, most = Infinity, from = 0 } = game.dataset;
      const suits = (!joueurs || (+fewest <= +joueurs && +joueurs <= +most)) && (!age || +from <= +age);
      game.hidden = !(suits && named.includes(game));
    }
    const count = games.filter((game) => !game.hidden).length;
    const none = named.length ? "Aucun jeu ne convient à cet âge ou à ce nombre de joueurs." : "Aucun jeu du club ne porte ce nom.";
    form.querySelector("[role=status]").textContent = count ? `${count} jeu${count > 1 ? "x" : ""}` : none;
  }
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("pageshow", () => setTimeout(filter)); // Back fills the form in again.
})();
