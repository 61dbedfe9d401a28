// What does not fit on the table as it stands: things off the screen, overlapping, cut short, or too small to tap.
() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (it) => it.checkVisibility({ visibilityProperty: true }) && it.getBoundingClientRect().width,
    );
  const name = (it) => `${it.id || it.className} "${it.textContent.slice(0, 24)}"`;
  const box = (it) => it.getBoundingClientRect();
  const misfits = [];

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) misfits.push("the page scrolls");

  for (const it of shown("#game button, .plate, .card, .ribbon, .words, .tags > *, .step")) {
    const { left, top, right, bottom } = box(it);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5)
      misfits.push(`${name(it)} is off the screen`);
  }
  for (const it of shown("#game button:enabled")) {
    if (Math.min(box(it).width, box(it).height) < 43.5) misfits.push(`${name(it)} is too small`);
  }
  for (const it of shown(".button, .amount, .pile-head, .pile-foot, #round")) {
    if (it.scrollWidth > it.clientWidth + 1) misfits.push(`${name(it)} is cut short`);
  }

  const apart = shown(
    ".plate, .fan:not(.empty), .words:has(> :not(:empty)), #moves button, #clock, #pot-total, #welcome, .bar button, " +
      ".pile, .hundred-foot .button, .own .tags > *, .roomy .tags > *",
  );
  for (const [i, first] of apart.entries()) {
    for (const second of apart.slice(i + 1)) {
      const [a, b] = [box(first), box(second)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 2 && !first.contains(second))
        misfits.push(`${name(first)} overlaps ${name(second)}`);
    }
  }
  return misfits;
};
