// Words enter a page as text nodes only, never as markup.
function element(description, ...children) {
  const [tag, ...classes] = description.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  node.append(...children);
  return node;
}

function button(description, action, ...children) {
  const node = element(`button.${description}`, ...children);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

function download(name, text, type) {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// An apostrophe keeps a spreadsheet from running a cell.
function csv(rows) {
  const cell = (text) => {
    const safe = FORMULA.test(text.replace(/^'+/, "")) ? `'${text}` : text;
    return /[",;\t\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return rows.map((row) => `${row.map(cell).join(",")}\n`).join("");
}

