// The odds of each result, as tables whose rows are bars.
import { el } from "../dom.js";

function drawBar({ label, chance, percent, or_more, length }, outcome) {
  const happened = label === outcome;
  return el(
    "tr",
    { class: happened && "happened" },
    el("th", { scope: "row" }, label, happened && el("span", { class: "visually-hidden" }, " (this roll)")),
    el("td", { class: "bar", title: `Exactly ${chance}` }, el("span", { style: `--length:${length}` }), percent),
    or_more && el("td", {}, or_more),
  );
}

function drawChart({ label, bars, average }, outcome) {
  const column = (name) => el("th", { scope: "col" }, name);
  return el(
    "table",
    { class: "chart" },
    el("caption", {}, label, average && el("span", { class: "muted" }, ` average ${average}`)),
    el("thead", {}, el("tr", {}, column("Result"), column("Chance"), average && column("Or more"))),
    el("tbody", {}, bars.map((bar) => drawBar(bar, outcome))),
  );
}

/** `shown` holds the results of the roll on display, whose bars are marked. */
export function drawCharts(charts, shown) {
  return el("div", { class: "charts" }, charts.map((chart) => drawChart(chart, shown[chart.key])));
}
