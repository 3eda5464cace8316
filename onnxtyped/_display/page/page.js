"use strict";
// Draws the screens that atlas.py describes. Text from the model only ever becomes a text node.
// The address says what is shown: #3 is a screen, #n7 a node, #v9 a value, #3/n7 both, and #3/p2
// the values of a box.

const byId = (id) => document.getElementById(id);
const { screens, layouts, nodes, values, operators } = JSON.parse(byId("data").textContent);
const [canvas, scene, search] = ["canvas", "scene", "search"].map(byId);
const MOST_LISTED = 200;

nodes.forEach((node, number) => {
  for (const value of node.outputs ?? []) (values[value].writers ??= []).push(number);
  const read = [...(node.inputs ?? []).map(([value]) => value), ...(node.captures ?? [])];
  for (const value of new Set(read)) (values[value].readers ??= []).push(number);
  if ("opens" in node) (screens[node.opens].callers ??= []).push(number);
});

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(3)) if (child) element.append(child);
  return element;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS(canvas.namespaceURI, tag), attributes, children);
const classes = (...names) => ({ class: names.filter(Boolean).join(" ") });
const span = (style, ...children) => html("span", classes(style), children);
const link = (place, ...children) => html("a", { href: `#${place}` }, children);

// The panel

const nodeName = (number) => nodes[number].name ?? `${operators[nodes[number].operator].name} (no name)`;
const factList = (facts = []) =>
  facts.length && html("dl", {}, facts.map(([name, text]) => [html("dt", {}, name), html("dd", {}, text)]));
const noteList = (notes = []) =>
  notes.map(([kind, text]) => html("p", classes("note", kind), html("b", {}, `${kind} `), text));

function section(title, items = [], show) {
  const more = items.length > MOST_LISTED && html("li", classes("quiet"), `and ${items.length - MOST_LISTED} more`);
  return items.length && [html("h2", {}, title), html("ul", {}, items.slice(0, MOST_LISTED).map(show), more)];
}

function shade(level, { kind, is_signed }) {
  if (kind === "filters" || !is_signed) return `hsl(0 0% ${(level / 15) * 100}%)`;
  return `hsl(${level < 8 ? 215 : 5} 70% ${100 - Math.abs(level - 7.5) * 8.5}%)`;
}

function figure(picture) {
  const [tiles, rows, columns] = picture.shape;
  const isBars = picture.kind === "histogram";
  const across = Math.min(tiles, 8);
  const cell = Math.min(Math.floor((isBars ? 336 : tiles > 1 ? 38 : 144) / Math.max(rows, columns)), 24);
  const [width, height] = [columns * cell + 4, rows * cell + 4];
  const image = html("canvas", {
    role: "img",
    "aria-label": picture.caption,
    width: across * width,
    height: isBars ? 46 : Math.ceil(tiles / across) * height,
  });
  const pen = image.getContext("2d");
  [...picture.cells].forEach((digit, at) => {
    const level = parseInt(digit, 16);
    const [tile, row] = [Math.floor(at / (rows * columns)), Math.floor(at / columns) % rows];
    const x = (tile % across) * width + (at % columns) * cell;
    pen.fillStyle = isBars ? "#6d7cec" : shade(level, picture);
    if (isBars) pen.fillRect(x, 45 - level * 3, cell - 1, level * 3 + 1);
    else pen.fillRect(x, Math.floor(tile / across) * height + row * cell, cell, cell);
  });
  return html("figure", {}, image, html("figcaption", {}, picture.caption));
}

function valueFacts(value) {
  const type = [value.type ?? "unknown type", value.literal].filter(Boolean).join(" = ");
  const constant = value.literal || value.facts ? (value.writers ?? []) : [];
  const notes = [...(value.notes ?? []), ...constant.flatMap((node) => nodes[node].notes ?? [])];
  return [span("type", type), noteList(notes), value.picture && figure(value.picture), factList(value.facts)];
}

const valueItem = (number, role) =>
  html("li", {}, role && span("role", role), span("name", link(`v${number}`, values[number].name)), valueFacts(values[number]));
const nodeItem = (number) =>
  html("li", {}, span("role", operators[nodes[number].operator].name), span("name", link(`n${number}`, nodeName(number))));

function nodePanel(number) {
  const node = nodes[number];
  const operator = operators[node.operator];
  const given = node.attributes ?? [];
  const defaults = (operator.defaults ?? [])
    .filter(([name]) => !given.some(([other]) => other === name))
    .map(([name, text]) => [name, span("quiet", `${text} (default)`)]);
  const hover = (operator.text ?? "").split("`").map((text, at) => (at % 2 ? html("code", {}, text) : text));
  return [
    html("h1", {}, operator.name),
    span("name", node.name),
    span("type", operator.origin),
    noteList(node.notes ?? (node.mark && [[node.mark, ""]])),
    html("p", {}, hover),
    "opens" in node && node.opens !== view.screen && html("p", {}, link(node.opens, `Open ${screens[node.opens].title}`)),
    factList(node.facts),
    given.length + defaults.length && [html("h2", {}, "Attributes"), factList([...given, ...defaults])],
    section("Inputs", node.inputs, ([value, role]) => valueItem(value, role)),
    section("Read by its graphs", node.captures, (value) => valueItem(value)),
    section("Outputs", node.outputs, (value) => valueItem(value)),
  ];
}

const valuePanel = (value) => [
  html("h1", {}, value.name),
  valueFacts(value),
  section("Written by", value.writers, nodeItem),
  section("Read by", value.readers, nodeItem),
];

function screenPanel(screen) {
  const ports = (kind) => (screen.boxes ?? []).flatMap((box) => (box.kind === kind ? box.values : []));
  const counts = (screen.operators ?? []).map(([name, count]) => [name, String(count)]);
  return [
    html("h1", {}, screen.title),
    factList(screen.facts),
    section("Inputs", ports("input"), (value) => valueItem(value)),
    section("Outputs", ports("output"), (value) => valueItem(value)),
    section("Run by", screen.callers, nodeItem),
    counts.length && [html("h2", {}, "Operators"), factList(counts)],
  ];
}

function showPanel(id, ...content) {
  if (content.length) byId(id).replaceChildren(html("div", {}, content.flat()));
  for (const each of ["results", "details", "overview"]) byId(each).hidden = each !== id;
  byId(id).parentElement.scrollTop = 0;
}

// The graph

const view = { screen: -1, x: 0, y: 0, scale: 1 };
const lastViews = new Map();
let boxElements = [];
let arrowElements = [];

function boxPlace(box, at) {
  if (box.values) return `${view.screen}/${box.values.length > 1 ? `p${at}` : `v${box.values[0]}`}`;
  return [box.opens, "node" in box ? `n${box.node}` : undefined].filter((part) => part !== undefined).join("/");
}

function drawBox(box, at, [x, y, width, height]) {
  const rx = box.values ? 15 : 7;
  const behind = box.kind === "stack" ? [8, 4] : "opens" in box ? [4] : [];
  let right = width + 4;
  const badges = [...(box.badges ?? [])].reverse().map(([kind, text]) => {
    const size = text.length * 6.4 + 9;
    right -= size + 2;
    const shapes = [svg("rect", { x: right, y: -8, width: size, height: 15, rx: 7.5 }), svg("text", { x: right + size / 2, y: 3 }, text)];
    return svg("g", classes("badge", kind), shapes);
  });
  const lines = box.lines ?? [];
  const attributes = {
    href: `#${boxPlace(box, at)}`,
    transform: `translate(${x} ${y})`,
    "aria-label": [box.title, box.mark, ...lines].filter(Boolean).join(", "),
  };
  return svg(
    "a",
    { ...attributes, ...classes("box", box.kind, box.colour, box.mark) },
    behind.map((shift) => svg("rect", { class: "frame", x: shift, y: shift, width, height, rx })),
    svg("rect", { class: "frame", width, height, rx }),
    svg("rect", { class: "ring", x: -3, y: -3, width: width + 6, height: height + 6, rx: rx + 3 }),
    svg("text", { class: "title", x: width / 2, y: 19.5 }, box.title),
    lines.map((line, row) => svg("text", { x: width / 2, y: 35 + 14 * row }, line)),
    badges,
  );
}

function drawArrow(arrow, [curve, tip, middle]) {
  const d = `M${curve[0]} C${curve.slice(1).join(" ")}`;
  const [x, y] = curve.at(-1);
  const [dx, dy] = [(tip[0] - x) / 2, (tip[1] - y) / 2];
  const lines = arrow.lines ?? [];
  const left = middle && middle[0] + 2 - Math.max(...lines.map((line) => line.length)) * 3.05;
  const carried = arrow.values.slice(0, 20).map((value) => `${values[value].name}  ${values[value].type ?? ""}`);
  return svg(
    "g",
    classes("arrow", arrow.removed && "removed"),
    svg("title", {}, carried.join("\n")),
    svg("path", { class: "reach", d }),
    svg("path", { d }),
    svg("polygon", { points: [tip, x - dy, y + dx, x + dy, y - dx].join() }),
    lines.map((line, row) => svg("text", { x: left, y: middle[1] + 9 + 12 * row - 6 * lines.length }, line)),
  );
}

const layoutNow = () => layouts[screens[view.screen].layout];

function moveTo(x, y, scale = view.scale) {
  // Some of the graph always stays in sight.
  const within = (at, size, room) => Math.min(Math.max(at, 60 - size * scale), room - 60);
  const [width, height] = layoutNow().size;
  Object.assign(view, { x: within(x, width, canvas.clientWidth), y: within(y, height, canvas.clientHeight), scale });
  scene.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${scale})`);
  lastViews.set(view.screen, [view.x, view.y, scale]);
}

function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  const scale = Math.min(Math.max(view.scale * factor, 0.1), 4);
  moveTo(x - ((x - view.x) * scale) / view.scale, y - ((y - view.y) * scale) / view.scale, scale);
}

// A graph that would be too small to read is shown from its top, unless `isWhole`.
function fit(isWhole) {
  const [width, height] = layoutNow().size;
  const [across, down] = [canvas.clientWidth, canvas.clientHeight];
  const whole = Math.min((across - 48) / width, (down - 64) / height, 1.25);
  const scale = isWhole || whole > 0.62 ? Math.max(whole, 0.1) : Math.min(Math.max((across - 48) / width, 0.62), 0.9);
  const [x, , size] = layoutNow().boxes.reduce((a, b) => (b[1] < a[1] ? b : a), [0, Infinity, 0]);
  const spare = across - width * scale;
  const left = spare > 0 ? spare / 2 : Math.min(Math.max(across / 2 - (x + size / 2) * scale, spare - 8), 8);
  moveTo(left, Math.max((down - 16 - height * scale) / 2, 24), scale);
}

function reveal(at) {
  const [x, y, width, height] = layoutNow().boxes[at].map((number) => number * view.scale);
  const shifted = (now, start, size, room) =>
    now + start >= 0 && now + start + size <= room ? now : (room - size) / 2 - start;
  moveTo(shifted(view.x, x, width, canvas.clientWidth), shifted(view.y, y, height, canvas.clientHeight));
}

function drawScreen(number) {
  const [screen, before] = [screens[number], view.screen];
  const hadFocus = canvas.contains(document.activeElement);
  view.screen = number;
  const layout = layoutNow();
  boxElements = (screen.boxes ?? []).map((box, at) => drawBox(box, at, layout.boxes[at]));
  arrowElements = (screen.arrows ?? []).map((arrow, at) => drawArrow(arrow, layout.arrows[at]));
  const downwards = [...boxElements.keys()].sort((a, b) => layout.boxes[a][1] - layout.boxes[b][1]);
  scene.replaceChildren(...arrowElements, ...downwards.map((at) => boxElements[at]));
  const trail = [];
  for (let at = number; at !== undefined; at = screens[at].parent) {
    trail.unshift(span("", "›"), link(at, screens[at].title));
  }
  byId("trail").replaceChildren(...trail.slice(1));
  byId("up").disabled = number === 0;
  if (lastViews.has(number)) moveTo(...lastViews.get(number));
  else fit(false);
  const left = boxElements[(screen.boxes ?? []).findIndex((box) => box.opens === before)];
  if (hadFocus) (left ?? canvas).focus({ preventScroll: true });
}

// Places

// A constant has no box, and is shown in its first reader.
function boxedNode(number) {
  const near = [number, ...(nodes[number].outputs ?? []).flatMap((value) => values[value].readers ?? [])];
  return near.find((each) => "screen" in nodes[each]);
}

function follow() {
  const [, given, kind, digits] = /^#(\d+)?\/?(?:([nvp])(\d+))?$/.exec(location.hash) ?? [];
  const [node, value] = [kind === "n" && nodes[digits], kind === "v" && values[digits]];
  const ends = value && [...(value.writers ?? []), ...(value.readers ?? [])];
  const boxed = node ? boxedNode(+digits) : ends ? ends.map(boxedNode).find((each) => each >= 0) : undefined;
  const holdsValue = (box) => value && box.values?.includes(+digits);
  const isPort = screens[0].boxes?.some(holdsValue);
  const number = screens[given] ? +given : isPort ? 0 : (nodes[boxed]?.screen ?? 0);
  if (number !== view.screen) drawScreen(number);
  const { boxes = [], arrows = [] } = screens[number];
  const bundle = kind === "p" && boxes[digits]?.values;
  let chosen = bundle ? +digits : boxes.findIndex(holdsValue);
  if (chosen < 0 && boxed !== undefined) chosen = boxes.findIndex((box) => box.node === boxed);
  boxElements.forEach((element, at) => element.classList.toggle("chosen", at === chosen));
  arrows.forEach((arrow, at) => {
    const isNear = value ? arrow.values.includes(+digits) : arrow.ends.includes(chosen);
    arrowElements[at].classList.toggle("near", isNear);
  });
  if (chosen >= 0) reveal(chosen);
  if (node) showPanel("details", nodePanel(+digits));
  else if (value) showPanel("details", valuePanel(value));
  else if (bundle) showPanel("details", section("Values", bundle, (each) => valueItem(each)));
  else if (number) showPanel("details", screenPanel(screens[number]));
  else showPanel("overview");
}

function goUp() {
  location.hash = screens[view.screen].parent ?? 0;
}

// Search

let index;

function find() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) return follow();
  index ??= [
    ...screens.map((screen, at) => [at, screen.title, "group"]).slice(1),
    ...nodes.map((node, at) => [`n${at}`, nodeName(at), operators[node.operator].name]),
    ...values.map((value, at) => [`v${at}`, value.name ?? "", value.type ?? "value"]),
  ].map(([place, name, kind]) => {
    const keys = (/^n/.test(place) ? [name, kind] : [name]).map((text) => text.toLowerCase());
    return { place, name, kind, keys };
  });
  const found = index.filter(({ keys }) => words.every((word) => keys.some((key) => key.includes(word))));
  const isExact = ({ keys }) => keys.includes(words.join(" "));
  found.sort((a, b) => isExact(b) - isExact(a));
  const trailOf = (at) => (at ? `${trailOf(screens[at].parent)} › ${screens[at].title}` : screens[0].title);
  const item = ({ place, name, kind }) =>
    html("li", {}, link(place, span("name", name), span("type", screens[place] ? trailOf(place) : kind)));
  showPanel("results", section(`${found.length} found`, found, item) || html("p", classes("quiet"), "Nothing was found."));
}

// Pointer and keyboard

const pointers = new Map();
let travelled = 0;

canvas.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  pointers.set(event.pointerId, event);
  travelled = 0;
});
addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((each) => each !== last);
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  pointers.set(event.pointerId, event);
  travelled += apart(event, last);
  if (other) zoom(apart(event, other) / apart(last, other) || 1);
  else moveTo(view.x + event.clientX - last.clientX, view.y + event.clientY - last.clientY);
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => pointers.delete(event.pointerId));
canvas.addEventListener("dragstart", (event) => event.preventDefault());
canvas.addEventListener("click", (event) => {
  if (event.detail && travelled > 5) event.preventDefault();
  else if (event.target === canvas && /[nvp]/.test(location.hash)) location.hash = view.screen;
});
canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const { left, top } = canvas.getBoundingClientRect();
    const factor = Math.exp(-Math.max(Math.min(event.deltaY, 25), -25) / 100);
    if (event.ctrlKey || event.metaKey) zoom(factor, event.clientX - left, event.clientY - top);
    else moveTo(view.x - event.deltaX, view.y - event.deltaY);
  },
  { passive: false },
);
// On the document: an SVG element that listens for focus becomes a stop for Tab.
document.addEventListener("focusin", ({ target }) => {
  if (boxElements.includes(target) && !pointers.size) reveal(boxElements.indexOf(target));
});

function step(dx, dy) {
  const middles = layoutNow().boxes.map(([x, y, width, height]) => [x + width / 2, y + height / 2]);
  const from = middles[boxElements.indexOf(document.activeElement)];
  if (!from) return (scene.querySelector(".chosen") ?? scene.querySelector(".box"))?.focus({ preventScroll: true });
  const costs = middles.map(([x, y]) => {
    const [ahead, aside] = [(x - from[0]) * dx + (y - from[1]) * dy, (x - from[0]) * dy + (y - from[1]) * dx];
    return ahead > 1 ? ahead + Math.abs(aside) * (dy ? 0.5 : 3) : Infinity;
  });
  const least = Math.min(...costs);
  if (least < Infinity) boxElements[costs.indexOf(least)].focus({ preventScroll: true });
}

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = {
  "/": () => search.focus(),
  "+": () => zoom(1.25),
  "=": () => zoom(1.25),
  "-": () => zoom(0.8),
  0: () => fit(true),
  Backspace: goUp,
  Escape: () => (/[nvp]/.test(location.hash) ? (location.hash = view.screen) : goUp()),
};

function searchAction({ key, target }) {
  const results = byId("results").hidden ? [] : [...byId("results").querySelectorAll("a")];
  const at = results.indexOf(target);
  const leave = () => {
    search.value = "";
    canvas.focus();
    follow();
  };
  return {
    ArrowDown: () => results[at + 1]?.focus(),
    ArrowUp: () => (results[at - 1] ?? search).focus(),
    Enter: () => results[Math.max(at, 0)]?.click(),
    Escape: leave,
  }[key];
}

function actionFor(event) {
  if (event.target === search || byId("results").contains(event.target)) return searchAction(event);
  const [dx, dy] = DIRECTIONS[event.key] ?? [];
  if (dx === undefined) return KEYS[event.key];
  if (event.target.closest("aside")) return undefined;
  return event.shiftKey ? () => moveTo(view.x - dx * 80, view.y - dy * 80) : () => step(dx, dy);
}

addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
byId("results").addEventListener("click", ({ target }) => {
  if (!target.closest("a")) return;
  canvas.focus();
  if (target.closest("a").hash === location.hash) follow();
});
search.addEventListener("input", find);
search.addEventListener("focus", () => {
  search.select();
  if (search.value) find();
});
byId("up").addEventListener("click", goUp);
byId("closer").addEventListener("click", KEYS["+"]);
byId("further").addEventListener("click", KEYS["-"]);
byId("fit").addEventListener("click", KEYS[0]);
byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
});
addEventListener("hashchange", follow);
follow();
