const cellText = (cell) => cell.textContent.trim().replace(/\s+/g, " ");
const isNumber = (cell) => cell.tagName === "TD" && cell.classList.contains("number");
// A number as a program or a spreadsheet reads it.
const bare = (cell) => cellText(cell).replaceAll("−", "-").replace(/^\+|,/g, "");

// A cell's text, with its marked words written as `mark` has them.
function markedText(cell, plain, mark) {
  const text = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return plain(node.data);
    const inner = [...node.childNodes].map(text).join("");
    const kind = Object.keys(LATEX_MARKS).find((name) => node.classList.contains(name));
    return kind ? mark(inner, kind) : inner;
  };
  return text(cell).trim().replace(/\s+/g, " ");
}

function asCsv(table) {
  const isInterval = [...table.rows[0].cells].map((_, place) =>
    [...table.rows].some((row) => row.cells[place].classList.contains("interval")),
  );
  return csv(
    [...table.rows].map((row, number) =>
      [...row.cells].flatMap((cell, place) => {
        if (!isInterval[place]) return isNumber(cell) ? bare(cell) : markedText(cell, String, (word, kind) => `${word} [${kind}]`);
        if (number === 0) return ["low", "high"].map((end) => cellText(cell).replace(/interval$/, end));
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
const LATEX_MARKS = { synonym: "textbf", antonym: "textit", broader: "underline" };
// In points: the text of LaTeX's article class, a letter at \footnotesize, and a column's padding.
const [TEXT_WIDTH, LETTER, PADDING] = [345, 4.7, 6];
// A longer text is wrapped.
const MOST_LETTERS = 18;

// It needs no package. A table that is too wide goes on below, with its first column repeated.
function asLatex(table) {
  const escaped = (text) => [...text].map((c) => LATEX[c] ?? ("&%$#_{}".includes(c) ? `\\${c}` : c)).join("");
  const [header, ...body] = [...table.rows].map((row) => [...row.cells]);
  const columns = header.map((heading, place) => {
    const isRight = heading.classList.contains("number");
    const letters = Math.max(...body.map((row) => cellText(row[place]).length), ...cellText(heading).split(" ").map((word) => word.length + 1));
    const wraps = !isRight && letters > MOST_LETTERS;
    // TeX breaks no word at these by itself.
    const breakable = (text) => escaped(text).replace(/(\\_|[,=/])(?=\S)/g, "$1\\allowbreak{}");
    const cells = body.map((row) => markedText(row[place], wraps ? breakable : escaped, (word, kind) => `\\${LATEX_MARKS[kind]}{${word}}`));
    const words = cellText(heading).split(" ");
    const side = isRight ? "r" : "l";
    const title = wraps ? breakable(cellText(heading))
      : cellText(heading).length > letters ? `\\shortstack[${side}]{${words.map(escaped).join("\\\\")}}` : escaped(cellText(heading));
    return { cells: [title, ...cells], side, wraps, letters, width: LETTER * (wraps ? MOST_LETTERS : letters) + PADDING };
  });
  const total = (some) => some.reduce((sum, column) => sum + column.width, 0);
  const parts = [[columns[0]]];
  for (const column of columns.slice(1)) {
    if (parts.at(-1).length > 1 && total(parts.at(-1)) + column.width > TEXT_WIDTH) parts.push([columns[0]]);
    parts.at(-1).push(column);
  }
  const tabular = (part) => {
    const wrapped = part.reduce((sum, column) => sum + column.wraps * column.letters, 0);
    const width = (column) => Math.floor(column.width - PADDING + (Math.max(0, TEXT_WIDTH - total(part)) * column.letters) / wrapped);
    const [top, ...rows] = columns[0].cells.map((_, row) => `${part.map((column) => column.cells[row]).join(" & ")} \\\\`);
    const kinds = part.map((column) => (column.wraps ? `p{${width(column)}pt}` : column.side)).join("");
    return [`\\noindent\\begin{tabular}{${kinds}}`, "\\hline", top, "\\hline", ...rows, "\\hline", "\\end{tabular}"].join("\n");
  };
  return `{\\footnotesize\\setlength{\\tabcolsep}{3pt}\n${parts.map(tabular).join("\n\\par\\medskip\n")}\\par}\n`;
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

// A table that is wider than its box is set tighter, or else as a stack of labelled rows.
const fittedWidths = new WeakMap();
const fitting = new ResizeObserver((changes) => {
  for (const { target: box, contentRect } of changes) {
    if (fittedWidths.get(box) === contentRect.width) continue;
    fittedWidths.set(box, contentRect.width);
    const scroller = box.parentNode.querySelector(".scroll");
    for (const layout of ["", "tight", "stacked"]) {
      scroller.className = `scroll ${layout}`;
      if (scroller.scrollWidth <= scroller.clientWidth) break;
    }
  }
});

function offerTables(scope) {
  for (const box of scope.querySelectorAll(".table")) {
    const table = box.querySelector("table");
    box.querySelector(".heading").append(copyButton(box, "CSV", asCsv), copyButton(box, "LaTeX", asLatex));
    const labels = [...table.rows[0].cells].map(cellText);
    for (const cell of table.querySelectorAll("td")) cell.dataset.label = labels[cell.cellIndex];
    fitting.observe(box.querySelector(".heading"));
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

