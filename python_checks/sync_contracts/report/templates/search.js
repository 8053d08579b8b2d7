const searchInput = document.getElementById("search");
const flowSelect = document.getElementById("flow");
const normalizeText = (text) => text.toLowerCase().replaceAll("_", " ");
const causes = [...document.querySelectorAll(".cause")].map((element) => ({
  element,
  wasOpen: element.open,
  rows: [...element.querySelectorAll("tbody tr")].map((row) => ({
    row,
    text: normalizeText(element.querySelector("summary").textContent + row.textContent),
  })),
}));

function filterFindings() {
  const terms = normalizeText(searchInput.value).split(/\s+/).filter(Boolean);
  const isFiltered = terms.length > 0 || flowSelect.value !== "";
  let matchCount = 0;
  for (const { element, wasOpen, rows } of causes) {
    const previousMatchCount = matchCount;
    for (const { row, text } of rows) {
      const matchesFlow = flowSelect.value === "" || row.dataset.flowId === flowSelect.value;
      row.hidden = !(matchesFlow && terms.every((term) => text.includes(term)));
      if (!row.hidden) matchCount += 1;
    }
    element.hidden = matchCount === previousMatchCount;
    element.open = isFiltered || wasOpen;
  }
  const scopeSuffix = document.querySelector(".footnote") ? " among the findings on this page" : "";
  document.getElementById("match-count").value = isFiltered ? `${matchCount} found${scopeSuffix}` : "";
}

if (searchInput) {
  searchInput.form.addEventListener("input", filterFindings);
  searchInput.form.addEventListener("submit", (event) => event.preventDefault());
  for (const link of document.querySelectorAll("[data-flow]")) {
    link.addEventListener("click", () => {
      flowSelect.value = link.dataset.flow;
      filterFindings();
      document.getElementById("findings").scrollIntoView();
    });
  }
}
