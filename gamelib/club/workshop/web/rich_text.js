// A text box that shows bold, lists, tables and pictures as they will look. Python turns its HTML into text.
const TOOLS = {
  Gras: ["bold"],
  Liste: ["insertUnorderedList"],
  "Liste numérotée": ["insertOrderedList"],
  Tableau: ["insertHTML", '<table class="gl-grid"><tr><th>Colonne</th><th>Colonne</th></tr><tr><td>Case</td><td>Case</td></tr></table><p><br></p>'],
  Exemple: ["insertHTML", "<p><b>Exemple&nbsp;:</b>&nbsp;</p>"],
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
      const row = getSelection().anchorNode?.parentElement?.closest("tr");
      if (event.key !== "Enter" || !row) return;
      event.preventDefault();
      row.insertAdjacentHTML("afterend", `<tr>${"<td>…</td>".repeat(row.children.length)}</tr>`);
      box.oninput();
    };
    for (const [name, [command, html]] of Object.entries(TOOLS)) {
      const button = Object.assign(tools.appendChild(document.createElement("button")), { className: "gl-button", textContent: name });
      button.onmousedown = (event) => event.preventDefault(); // The selection stays.
      button.onclick = () => {
        box.focus();
        document.execCommand(command, false, html);
      };
    }
    box.dataset.lmSuppressShortcuts = "true";
  },
};
