import { FigureElement, TAG } from "./element/figure-element.js";

// A post with several figures may well include this script several times.
if (!customElements.get(TAG)) customElements.define(TAG, FigureElement);
