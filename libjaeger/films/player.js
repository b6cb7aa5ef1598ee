// Shows the frames that page.py packed. It knows no rule, and a game's words go in only as text.

const SVG = "http://www.w3.org/2000/svg";
const NOTES_SHOWN = 4;
const byId = (id) => document.getElementById(id);

const packed = Uint8Array.from(atob(byId("film").textContent), (letter) => letter.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const film = await new Response(unpacked).json();
const shots = film.shots.map(([level, seconds, colors, signs, caption]) => (
  { level, seconds, colors, signs, caption }
));
const last = shots.length - 1;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function setAll(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// One value for each cell, drawn by an element that is made when the cell first needs one.
class Track {
  constructor(name, make, paint) {
    Object.assign(this, { name, make, paint });
  }

  enter({ rows, cols }) {
    Object.assign(this, { cols, nodes: [], drawn: new Int32Array(rows * cols) });
    this.values = new Int32Array(rows * cols);
    byId(this.name).replaceChildren();
  }

  apply(shot) {
    const changes = shot[this.name];
    for (let n = 0; n < changes.length; n += 2) this.values[changes[n]] = changes[n + 1];
  }

  draw() {
    this.values.forEach((value, cell) => {
      if (value === this.drawn[cell]) return;
      const [x, y] = [cell % this.cols, Math.floor(cell / this.cols)].map((n) => n * film.cell);
      this.nodes[cell] ??= byId(this.name).appendChild(this.make(x, y));
      this.paint(this.nodes[cell], value);
      this.drawn[cell] = value;
    });
  }
}

const shape = (tag, attributes) => setAll(document.createElementNS(SVG, tag), attributes);
const tracks = [
  new Track(
    "colors",
    (x, y) => shape("rect", { x, y, width: film.cell, height: film.cell }),
    (node, value) => node.setAttribute("fill", film.palette[value] || "none"),
  ),
  new Track(
    "signs",
    (x, y) => shape("g", { transform: `translate(${x + film.cell / 2} ${y + film.cell / 2})` }),
    (node, value) => { node.innerHTML = film.contents[value]; },
  ),
];

function enter(level) {
  const [x, y] = [-film.cell, -film.cell];
  const [width, height] = [level.cols, level.rows].map((cells) => (cells + 2) * film.cell);
  setAll(byId("board"), { viewBox: `${x} ${y} ${width} ${height}` });
  setAll(byId("ground"), { x, y, width, height, fill: level.ground });
  byId("under").innerHTML = level.under;
  byId("over").innerHTML = level.over;
  for (const track of tracks) track.enter(level);
}

function hudLine(line) {
  if (typeof line === "string") return element("p", line);
  const [label, value, max] = line;
  return element("label", label, setAll(element("progress"), { value, max }), `${value}/${max}`);
}

function askBox([title, text, options], answer) {
  const items = options.map((option) => element("li", option));
  items[answer]?.classList.add("chosen");
  return [element("b", title), element("p", text), element("ol", ...items)];
}

function latestNotes(frame) {
  const items = [];
  for (let n = frame; n >= 0 && items.length < NOTES_SHOWN; n--) {
    for (const note of [...(shots[n].caption.notes ?? [])].reverse()) {
      items.push(setAll(element("li", note), { class: n === frame ? "new" : "" }));
    }
  }
  return items;
}

function showCaption(frame) {
  const { figures, action, refused, ending, ask, hud, seen } = shots[frame].caption;
  byId("panel").hidden = !figures;
  if (!figures) return;
  const [score, gold, step, tick] = figures;
  const words = { score, gold, step, tick, action, seen };
  words.refused = refused && `Refused: ${refused}`;
  words.ending = ending && `The end: ${ending}`;
  for (const [id, text] of Object.entries(words)) byId(id).textContent = text ?? "";
  byId("ask").replaceChildren(...(ask ? askBox(ask, shots[frame + 1]?.caption.answer) : []));
  byId("hud").replaceChildren(...(hud ?? []).map(hudLine));
  byId("notes").replaceChildren(...latestNotes(frame));
}

let shown = -1;

function show(wanted) {
  const frame = Math.max(0, Math.min(wanted, last));
  const { level } = shots[frame];
  const moved = level !== shots[shown]?.level;
  if (moved) enter(film.levels[level]);
  if (moved || frame < shown) {
    for (const track of tracks) track.values.fill(0);
    shown = shots.findIndex((shot) => shot.level === level) - 1;
  }
  while (shown < frame) {
    shown++;
    for (const track of tracks) track.apply(shots[shown]);
  }
  for (const track of tracks) track.draw();
  showCaption(frame);
  byId("slider").value = frame;
  byId("place").textContent = `${frame} / ${last}`;
}

let request = null;

function pause() {
  cancelAnimationFrame(request);
  request = null;
  byId("play").textContent = "Play";
}

function play() {
  if (shown === last) show(0);
  let [before, owed] = [null, 0];
  const advance = (now) => {
    // A hidden tab gets no frames, and must not leap ahead when it comes back.
    owed += (Math.min(now - (before ?? now), 250) / 1000) * byId("speed").value;
    before = now;
    let frame = shown;
    while (frame < last && owed >= shots[frame].seconds) owed -= shots[frame++].seconds;
    if (frame !== shown) show(frame);
    if (frame === last) pause();
    else request = requestAnimationFrame(advance);
  };
  request = requestAnimationFrame(advance);
  byId("play").textContent = "Pause";
}

function seek(frame) {
  pause();
  show(frame);
}

const controls = {
  play: () => (request === null ? play() : pause()),
  back: () => seek(shown - 1),
  next: () => seek(shown + 1),
};
for (const [id, act] of Object.entries(controls)) byId(id).onclick = act;
byId("slider").oninput = (event) => seek(Number(event.target.value));
document.onkeydown = (event) => {
  const act = { " ": controls.play, ArrowLeft: controls.back, ArrowRight: controls.next }[event.key];
  if (!act || event.target === byId("speed") || event.altKey || event.metaKey) return;
  event.preventDefault();
  act();
};

for (const [drawing, name] of film.legend) {
  const icon = shape("svg", { viewBox: "-10 -10 20 20" });
  icon.innerHTML = drawing;
  byId("legend").append(element("span", icon, name));
}
byId("slider").max = last;
byId("speed").value = film.speed;
byId("place").style.minWidth = `${2 * String(last).length + 3}ch`;
show(0);
