// The part of the player that runs in the browser. It goes into the page as its
// own source text, so it may use nothing from outside itself.

/** One step, already drawn. */
export type Step = {
  caption: string;
  /** SVG that stays for all later steps. */
  trail?: string;
  /** SVG for this step alone. */
  now: string;
};

/** All that a player shows. It holds no rules: only pictures and words. */
export type Recording = {
  /** The figure, wide and then narrow, with comments where a step's SVG goes. */
  layouts: string[];
  steps: Step[];
  /** The time from one step to the next while it plays. */
  stepMs: number;
  note: string;
  style: string;
  words: Record<
    "title" | "back" | "forward" | "play" | "pause" | "slider",
    string
  >;
};

/** Puts a player in the place of the still picture in `host`. */
export function mount(host: HTMLElement, recording: Recording): void {
  const { layouts, steps, stepMs, note, style, words } = recording;
  // A shadow root keeps each player's styles and parts to itself.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.innerHTML =
    `<style>${style}</style><section role="group"><img><div><button id="back">←</button><button id="play"></button
  ><button id="forward">→</button><input type="range" min="0" value="0"></div
  ><p id="caption"></p><p id="note"></p></section>`;
  const part = (selector: string): HTMLElement => root.querySelector(selector)!;
  const [image, slider] = [
    root.querySelector("img")!,
    root.querySelector("input")!,
  ];
  const last = steps.length - 1;
  let timer: ReturnType<typeof setInterval> | undefined;

  const draw = (): void => {
    const index = slider.valueAsNumber;
    const { caption, now } = steps[index];
    const trail = steps.slice(0, index + 1).map((step) => step.trail ?? "")
      .join("");
    const layout = layouts[
      matchMedia("(max-width: 560px)").matches ? layouts.length - 1 : 0
    ];
    const svg = layout.replace("<!--trail-->", () => trail).replace(
      "<!--now-->",
      () => now,
    );
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    image.alt = slider.ariaValueText = part("#caption").textContent = caption;
    part("#back").ariaDisabled = `${index === 0}`;
    part("#forward").ariaDisabled = `${index === last}`;
    part("#play").textContent = timer ? words.pause : words.play;
    // Announcing every step of a running player would drown a screen reader.
    part("#caption").ariaLive = timer ? "off" : "polite";
  };
  const stepBy = (change: number): void => {
    clearInterval(timer);
    timer = undefined;
    slider.valueAsNumber += change;
    draw();
  };
  const tick = (): void => {
    slider.valueAsNumber += 1;
    if (slider.valueAsNumber === last || !host.isConnected) stepBy(0);
    else draw();
  };

  part("#back").onclick = () => stepBy(-1);
  part("#forward").onclick = () => stepBy(1);
  slider.oninput = () => stepBy(0);
  part("#play").onclick = () => {
    if (timer) return stepBy(0);
    if (slider.valueAsNumber === last) slider.valueAsNumber = 0;
    // It never starts by itself, and with reduced motion it is a slow slide show.
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    timer = setInterval(tick, calm ? 1500 : stepMs);
    draw();
  };
  // JupyterLab would take the arrow keys for moving between cells.
  host.dataset.lmSuppressShortcuts = "true";
  part("section").tabIndex = -1;
  part("section").onkeydown = (event) => {
    const change = ["ArrowLeft", "", "ArrowRight"].indexOf(event.key) - 1;
    if (change === -2 || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    stepBy(change);
  };

  part("section").ariaLabel = words.title;
  part("#back").ariaLabel = words.back;
  part("#forward").ariaLabel = words.forward;
  part("#note").textContent = note;
  slider.ariaLabel = words.slider;
  slider.max = `${last}`;
  draw();
}
