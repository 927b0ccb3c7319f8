// Draws the words on tiles, since the browser can order, join and find a font for any script.
// typesetting.rs and fonts.rs in crates/ui/src/platform/page declare the same functions.

const faces = (() => {
  const MEASURING_SIZE = 100;
  /** The player marks where it will draw an emoji. An em space is as wide as the font is large. */
  const GAP_MARK = "\ufffc";
  const GAP = "\u2003";
  /** No font has these. Firefox writes a letter's number in its box, which is wider beyond U+FFFF. */
  const UNASSIGNED = ["\u0378", "\u{50000}"];

  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  const font = (size) => `${size}px sans-serif`;
  const withGaps = (line) => line.replaceAll(GAP_MARK, GAP);

  function measure(text) {
    pen.font = font(MEASURING_SIZE);
    pen.direction = "ltr";
    pen.textAlign = "left";
    return pen.measureText(text);
  }

  /** The size of its ink, and then where that lies in the room that it takes. */
  function figuresOf(letter) {
    const ink = measure(letter);
    const size = [ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight, ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent];
    return [...size, ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent, ink.width];
  }

  /** A browser does not say which letters it has, but it draws the same box for all that it lacks. */
  function isDrawnAsBox(letter) {
    if (/[\0-\x7f\s\ufffc\p{Default_Ignorable_Code_Point}]/u.test(letter)) return false;
    // An accent may be moved and take no room, so only its size counts.
    const own = figuresOf(letter).slice(0, /\p{Mn}/u.test(letter) ? 2 : undefined);
    return UNASSIGNED.map(figuresOf).some((box) => own.every((figure, index) => Math.abs(figure - box[index]) < 0.01));
  }

  const lacking = new Map();
  function isLacking(letter) {
    if (!lacking.has(letter)) lacking.set(letter, isDrawnAsBox(letter));
    return lacking.get(letter);
  }

  /** The middle of each gap, as a share of the line's width. A canvas does not tell where it puts things; an element does. */
  function placesOfGaps(text, direction) {
    const span = Object.assign(document.createElement("span"), { textContent: text, dir: direction });
    span.style.cssText = `position: fixed; visibility: hidden; white-space: pre; font: ${font(MEASURING_SIZE)}`;
    document.body.append(span);
    const whole = span.getBoundingClientRect();
    const places = Array.from(text.matchAll(GAP), ({ index }) => {
      const range = new Range();
      range.setStart(span.firstChild, index);
      range.setEnd(span.firstChild, index + 1);
      const gap = range.getBoundingClientRect();
      return (gap.left + gap.width / 2 - whole.left) / whole.width;
    });
    span.remove();
    return places;
  }

  return {
    width: (line) => measure(withGaps(line)).width / MEASURING_SIZE,
    hasEveryLetter: (line) => !Array.from(line).some(isLacking),

    clear(width, height) {
      Object.assign(canvas, { width, height });
    },

    write(line, isRightToLeft, size, x, y, ink) {
      const [text, direction] = [withGaps(line), isRightToLeft ? "rtl" : "ltr"];
      Object.assign(pen, { font: font(size), direction, textAlign: "center", fillStyle: ink });
      pen.fillText(text, x, y);
      const { width } = pen.measureText(text);
      const places = text.includes(GAP) ? placesOfGaps(text, direction) : [];
      return Float32Array.from(places, (share) => x + (share - 0.5) * width);
    },

    pixels: () => new Uint8Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer),

    carriedEmoji() {
      const digits = document.getElementById("cargo").dataset.emoji ?? "";
      return new TextDecoder().decode(Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0)));
    },
  };
})();
