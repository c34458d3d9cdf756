const cellText = (cell) => cell.textContent.trim().replace(/\s+/g, " ");
const isNumber = (cell) => cell.tagName === "TD" && cell.classList.contains("number");
// A number as a program or a spreadsheet reads it.
const bare = (cell) => cellText(cell).replaceAll("−", "-").replace(/^\+|,/g, "");

function asCsv(table) {
  const header = [...table.rows[0].cells];
  const isInterval = header.map((_, place) =>
    [...table.rows].some((row) => row.cells[place].classList.contains("interval")),
  );
  return csv(
    [...table.rows].map((row, number) =>
      [...row.cells].flatMap((cell, place) => {
        if (!isInterval[place]) return isNumber(cell) ? bare(cell) : cellText(cell);
        if (number === 0) return ["low", "high"].map((end) => `${cellText(header[place - 1])} ${end}`);
        const [low, high = ""] = bare(cell).split(" to ");
        return [low, high];
      }),
    ),
  );
}

const LATEX = {
  "\\": "\\textbackslash{}", "~": "\\textasciitilde{}", "^": "\\textasciicircum{}",
  "<": "\\textless{}", ">": "\\textgreater{}", "|": "\\textbar{}", "[": "{[}", "*": "{*}",
  "−": "$-$", "–": "--", "’": "'", "↑": "$\\uparrow$", "↓": "$\\downarrow$", "κ": "$\\kappa$",
};

function asLatex(table) {
  const escaped = (cell) =>
    [...cellText(cell)].map((c) => LATEX[c] ?? ("&%$#_{}".includes(c) ? `\\${c}` : c)).join("");
  const [header, ...body] = [...table.rows].map((row) => `${[...row.cells].map(escaped).join(" & ")} \\\\`);
  const columns = [...table.rows[0].cells].map((cell) => (cell.classList.contains("number") ? "r" : "l"));
  return [`\\begin{tabular}{${columns.join("")}}`, "\\hline", header, "\\hline", ...body, "\\hline", "\\end{tabular}\n"].join("\n");
}

function copyButton(box, name, write) {
  const node = button("copy", async () => {
    const text = write(box.querySelector("table"));
    try {
      await navigator.clipboard.writeText(text);
      node.textContent = "Copied";
      setTimeout(() => (node.textContent = name), 1200);
    } catch {
      // Without the clipboard, the text is shown to be copied by hand.
      box.querySelector("textarea")?.remove();
      box.appendChild(element("textarea", text)).select();
    }
  }, name);
  node.title = `Copy as ${name}`;
  return node;
}

function sortBy(table, heading) {
  const numeric = heading.classList.contains("number");
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : numeric;
  for (const cell of heading.parentNode.cells) cell.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const key = (row) => (numeric ? parseFloat : String)(bare(row.cells[heading.cellIndex]));
  const order = (a, b) => (numeric ? a - b : a.localeCompare(b, undefined, { numeric: true }));
  const rows = [...table.tBodies[0].rows];
  // Empty cells and n/a stay at the end.
  const known = rows.filter((row) => !Number.isNaN(key(row)));
  known.sort((a, b) => (descending ? -1 : 1) * order(key(a), key(b)));
  table.tBodies[0].prepend(...known);
}

function offerTables(scope) {
  for (const box of scope.querySelectorAll(".table")) {
    const table = box.querySelector("table");
    box.querySelector(".heading").append(copyButton(box, "CSV", asCsv), copyButton(box, "LaTeX", asLatex));
    for (const heading of table.rows[0].cells) {
      heading.append(button("sort", () => sortBy(table, heading), ...heading.childNodes));
    }
  }
}

offerTables(document);

// On paper nothing can be unfolded, but the SQL stays as the reader left it.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open]):not(.code)");
  folded.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});

