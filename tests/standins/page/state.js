export const options = JSON.parse(document.getElementById("stand-in-options").textContent);

export const state = {
  /** The chats on screen, the live one last. Only ChatGPT's app shell keeps more than one. */
  screens: [],
  sidebar: [],
  navigating: true,
  /** Counts of finished view changes and of started replies, by which a test knows that its click took effect. */
  views: 0,
  replies: 0,
};

export const liveScreen = () => state.screens.at(-1);

const redraws = new EventTarget();
export const onRedraw = (draw) => redraws.addEventListener("redraw", draw);
export const redraw = () => redraws.dispatchEvent(new Event("redraw"));

export function update(target, changes) {
  Object.assign(target, changes);
  redraw();
}
