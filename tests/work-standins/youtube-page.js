/** Runs in the page. It has only the markup that the site's player and details are known by. */
export function installYouTube() {
  const SAMPLES_A_SECOND = 3000;
  const FASTEST_RATE = 16;
  const one = (selector) => document.querySelector(selector);
  const media = one("video");
  const next = (type) => new Promise((resolve) => media.addEventListener(type, resolve, { once: true }));

  /** A silent WAV. As a blob, it can be sought without range requests. */
  function silence(seconds) {
    const size = seconds * SAMPLES_A_SECOND;
    const words = (...values) => new Uint32Array(values);
    const format = [words(16, 0x10001, SAMPLES_A_SECOND, SAMPLES_A_SECOND, 0x80001)];
    const parts = [
      "RIFF",
      words(36 + size),
      "WAVEfmt ",
      ...format,
      "data",
      words(size),
      new Uint8Array(size).fill(128),
    ];
    return URL.createObjectURL(new Blob(parts, { type: "audio/wav" }));
  }

  async function load(seconds) {
    media.muted = true;
    media.defaultPlaybackRate = FASTEST_RATE;
    media.src = silence(seconds);
    await next("canplay");
  }

  async function playTo(time) {
    await media.play();
    while (media.currentTime < time && !media.ended) await next("timeupdate");
    media.pause();
  }

  async function seek(time) {
    media.currentTime = time;
    await next("seeked");
  }

  async function ad(seconds) {
    const [time, length] = [media.currentTime, media.duration];
    one("#movie_player").classList.add("ad-showing");
    await load(seconds);
    await playTo(seconds);
    await load(length);
    await seek(time);
    one("#movie_player").classList.remove("ad-showing");
  }

  function describe({ id, title, channel, description }) {
    for (const element of document.querySelectorAll("ytd-watch-flexy, ytd-watch-metadata"))
      element.setAttribute("video-id", id);
    one("h1").textContent = title;
    one("#channel-name a").textContent = channel;
    one("#expanded").textContent = description;
  }

  window.youtube = { load, playTo, seek, ad, describe, go: (address) => history.pushState(null, "", address) };
}
