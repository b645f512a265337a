// A text box that shows bold, lists, tables and pictures as they will look. Python turns its HTML into text.
const EMPTY = "<td><br></td>";
const run = (command, html) => () => document.execCommand(command, false, html);
const enter = (cell) => getSelection().selectAllChildren(cell);

function cellInHand() {
  const node = getSelection().anchorNode;
  return (node?.closest ? node : node?.parentElement)?.closest("td, th") ?? null;
}

function addRow() {
  const row = cellInHand().parentElement;
  row.insertAdjacentHTML("afterend", `<tr>${EMPTY.repeat(row.children.length)}</tr>`);
  enter(row.nextElementSibling.firstElementChild);
}

const TOOLS = {
  Gras: run("bold"),
  Liste: run("insertUnorderedList"),
  "Liste numérotée": run("insertOrderedList"),
  Exemple: run("insertHTML", "<p><b>Exemple&nbsp;:</b>&nbsp;</p>"),
  Tableau(box) {
    box.insertAdjacentHTML("beforeend", `<table class="gl-grid">${`<tr>${EMPTY}${EMPTY}</tr>`.repeat(2)}</table><p><br></p>`);
    enter([...box.querySelectorAll("table")].pop().rows[0].cells[0]);
  },
};
// Shown while the caret is in a table. A row or a column that is left empty is not kept.
const IN_A_TABLE = {
  "+ Ligne": addRow,
  "+ Colonne"() {
    const { cellIndex, parentElement } = cellInHand();
    for (const row of parentElement.closest("table").rows) row.cells[cellIndex]?.insertAdjacentHTML("afterend", EMPTY);
  },
  "Ôter la ligne": () => cellInHand().parentElement.remove(),
};

export default {
  render({ model, el }) {
    el.innerHTML = '<b></b><div class="gl-rich" contenteditable role="textbox" aria-multiline="true"></div><div class="gl-row"></div>';
    const [label, box, tools] = el.children;
    box.setAttribute("aria-label", (label.textContent = model.get("description")));
    const show = () => (box.innerHTML = model.get("html"));
    show();
    model.on("change:html", show);
    box.oninput = () => model.send({ html: box.innerHTML.replace(/ src="[^"]*"/g, "") });
    box.onpaste = (event) => {
      event.preventDefault();
      document.execCommand("insertText", false, event.clipboardData.getData("text/plain"));
    };
    box.onkeydown = (event) => {
      event.stopPropagation(); // JupyterLab would take a letter for a shortcut.
      const cells = [...(cellInHand()?.closest("table").querySelectorAll("td, th") ?? [])];
      const next = event.key === "Tab" && cells[cells.indexOf(cellInHand()) + (event.shiftKey ? -1 : 1)];
      if (!next && !(event.key === "Enter" && cells.length)) return;
      event.preventDefault();
      next ? enter(next) : addRow();
    };
    for (const [name, work] of Object.entries({ ...TOOLS, ...IN_A_TABLE })) {
      const button = Object.assign(tools.appendChild(document.createElement("button")), { className: "gl-button", textContent: name });
      button.onmousedown = (event) => event.preventDefault(); // The selection stays.
      button.onclick = () => {
        box.focus();
        work(box);
        box.oninput();
      };
    }
    function offer() {
      for (const button of tools.children) button.style.display = button.textContent in IN_A_TABLE && !box.contains(cellInHand()) ? "none" : "";
    }
    document.addEventListener("selectionchange", offer);
    offer();
    box.dataset.lmSuppressShortcuts = "true";
    return () => document.removeEventListener("selectionchange", offer);
  },
};
