// Lets the prose drive a figure and follow it, with nothing but the element's public surface.

for (const button of document.querySelectorAll("button")) {
  const { figure: id = "", step, n } = button.dataset;
  const figure = /** @type {HTMLElementTagNameMap["hanoi-tower"]} */ (document.getElementById(id));
  button.addEventListener("click", () => {
    if (n) figure.setAttribute("n", n);
    if (step) figure.step = step;
    figure.scrollIntoView({ block: "nearest" });
  });
  figure.addEventListener("hanoi-step", ({ detail }) => {
    button.ariaCurrent = step && !n && detail.step === BigInt(step) ? "step" : null;
  });
}
