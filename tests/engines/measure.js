// The room around each formula of a page. It goes by the symbols, since WebKit misjudges the box
// of the whole.
[...document.querySelectorAll("article math")].map((math) => {
  const picture = math.closest(".drawn-formula")?.querySelector("svg");
  const kinds = "mi, mn, mo, mtext, mfrac, msqrt, mroot";
  const symbols = picture ? [picture] : [...math.querySelectorAll(kinds)];
  const boxes = symbols.map((symbol) => symbol.getBoundingClientRect()).filter((box) => box.width);
  const holder = math.closest(".formula, .long-formula");
  const frame = (holder ?? document.documentElement).getBoundingClientRect();
  const least = (room) => Math.min(...boxes.map(room));
  return boxes.length && {
    text: math.textContent,
    holder: holder?.className,
    lines: math.getClientRects().length,
    inTable: Boolean(math.closest("table")),
    left: least((box) => box.left - frame.left),
    right: least((box) => frame.right - box.right),
    above: least((box) => box.top - frame.top),
    below: least((box) => frame.bottom - box.bottom),
    scroll: holder ? holder.scrollWidth - holder.clientWidth : 0,
  };
}).filter(Boolean)
