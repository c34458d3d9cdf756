// A chart as a file of its own: black on white, with its size in points and its text as text. The
// explorer's links hold its token, and stay behind.
function asSvg(chart) {
  const copy = chart.cloneNode(true);
  const { width, height } = chart.viewBox.baseVal;
  copy.setAttribute("width", `${width}pt`);
  copy.setAttribute("height", `${height}pt`);
  copy.setAttribute("stroke-linejoin", "round");
  for (const link of copy.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  for (const node of copy.querySelectorAll("[style]")) {
    node.setAttribute("style", node.getAttribute("style").replace(/currentColor/gi, "#000"));
  }
  return `<?xml version="1.0" encoding="utf-8"?>\n${new XMLSerializer().serializeToString(copy)}\n`;
}

function offerFigures(scope) {
  for (const figure of scope.querySelectorAll("figure")) {
    const caption = figure.querySelector("figcaption");
    const words = caption.textContent.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["chart"];
    const name = `${words.slice(0, 8).join("-")}.svg`;
    const node = button("copy", () => download(name, asSvg(figure.querySelector("svg")), "image/svg+xml"), "SVG");
    node.title = "Save as SVG";
    caption.append(" ", node);
  }
}

offerFigures(document);

