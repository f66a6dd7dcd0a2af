const figure = document.createElement("ergm-figure");
figure.setAttribute("preset", "yin-1");
document.querySelector("main")?.append(figure);
