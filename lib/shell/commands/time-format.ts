export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
export const [MINUTE, DAY] = [60_000, 86_400_000];

const namers = new Map<string, Intl.DateTimeFormat>();

/** With no `zone`, the browser's. One that is unknown counts as UTC, as in glibc. */
function zoneName(at: number, zone: string | undefined, timeZoneName: "longOffset" | "short"): string {
  const key = `${zone} ${timeZoneName}`;
  try {
    if (!namers.has(key)) namers.set(key, new Intl.DateTimeFormat("en-US", { timeZone: zone, timeZoneName }));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return zoneName(at, "UTC", timeZoneName);
  }
  return namers.get(key)?.format(at).split(" ").at(-1) ?? "";
}

/** Minutes ahead of UTC, in a text that ends like `+09:00`. */
export function offsetIn(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

export const offsetAt = (at: number, zone?: string): number => offsetIn(zoneName(at, zone, "longOffset"));

const COMPOUNDS: Record<string, string> = {
  F: "%Y-%m-%d",
  T: "%H:%M:%S",
  X: "%H:%M:%S",
  R: "%H:%M",
  D: "%m/%d/%y",
  x: "%m/%d/%y",
  r: "%I:%M:%S %p",
  c: "%a %b %e %H:%M:%S %Y",
  h: "%b",
};

const dayOfYear = (clock: Date): number => Math.floor((+clock - Date.UTC(clock.getUTCFullYear(), 0)) / DAY);

/** `strftime`, with GNU's flags. */
export function formatTime(format: string, at: number, zone?: string): string {
  const offset = offsetAt(at, zone);
  const clock = new Date(at + offset * MINUTE);
  const [year, month, weekday, hour] = [
    clock.getUTCFullYear(),
    clock.getUTCMonth(),
    clock.getUTCDay(),
    clock.getUTCHours(),
  ];
  const thursday = new Date(+clock + (4 - (weekday || 7)) * DAY);
  const two = (value: number): string => String(value).padStart(2, "0");
  const [offsetHours, offsetMinutes] = [
    (offset < 0 ? "-" : "+") + two(Math.floor(Math.abs(offset) / 60)),
    two(Math.abs(offset) % 60),
  ];
  const numbers: Record<string, [value: number, width: number, padding?: string]> = {
    Y: [year, 1],
    y: [year % 100, 2],
    C: [Math.floor(year / 100), 2],
    m: [month + 1, 2],
    q: [Math.floor(month / 3) + 1, 1],
    d: [clock.getUTCDate(), 2],
    e: [clock.getUTCDate(), 2, " "],
    H: [hour, 2],
    k: [hour, 2, " "],
    I: [hour % 12 || 12, 2],
    l: [hour % 12 || 12, 2, " "],
    M: [clock.getUTCMinutes(), 2],
    S: [clock.getUTCSeconds(), 2],
    s: [Math.floor(at / 1000), 1],
    j: [dayOfYear(clock) + 1, 3],
    u: [weekday || 7, 1],
    w: [weekday, 1],
    U: [Math.floor((dayOfYear(clock) + 7 - weekday) / 7), 2],
    W: [Math.floor((dayOfYear(clock) + 8 - (weekday || 7)) / 7), 2],
    V: [Math.floor(dayOfYear(thursday) / 7) + 1, 2],
    G: [thursday.getUTCFullYear(), 1],
  };
  const texts: Record<string, string | undefined> = {
    A: DAYS[weekday],
    a: DAYS[weekday]?.slice(0, 3),
    B: MONTHS[month],
    b: MONTHS[month]?.slice(0, 3),
    p: hour < 12 ? "AM" : "PM",
    P: hour < 12 ? "am" : "pm",
    z: offsetHours + offsetMinutes,
    ":z": `${offsetHours}:${offsetMinutes}`,
    n: "\n",
    t: "\t",
    "%": "%",
  };
  return format.replace(/%([-_0^]?)(\d*)(:z|.)/g, (whole, flag: string, width: string, code: string) => {
    if (code === "N")
      return `${String(clock.getUTCMilliseconds()).padStart(3, "0")}000000`.slice(0, Number(width || 9));
    if (code === "Z") return zoneName(at, zone, "short");
    const [value, usual = 0, padding = "0"] = numbers[code] ?? [];
    if (value !== undefined)
      return String(value).padStart(flag === "-" ? 0 : Number(width || usual), { _: " ", 0: "0" }[flag] ?? padding);
    const text = COMPOUNDS[code] ? formatTime(COMPOUNDS[code], at, zone) : texts[code];
    return (flag === "^" ? text?.toUpperCase() : text)?.padStart(Number(width)) ?? whole;
  });
}

export const FULL_TIME = "%F %T.%N %z";
